"""Checks what people wrote against a pydantic model, and explains the first mistake."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from vektos_pipeline.config.file import ConfigFile, Key
from vektos_pipeline.text import suggest

T = TypeVar("T")


class Section(BaseModel):
    """A table that people write. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def validate(file: ConfigFile, kind: type[T], value: object, at: Key = ()) -> T:
    """`value`, which stands at the key `at` of `file`, as a `kind`."""
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the one to report.
        first = max(error.errors(), key=lambda e: (e["type"] == "extra_forbidden", len(e["loc"])))
        key = _written_key(value, first)
        raise file.error((*at, *key), _explain(first, kind)) from None


def section(file: ConfigFile, name: str, kind: type[T]) -> T:
    """The table `[name]`, with its defaults where the file has none."""
    return validate(file, kind, file.data.get(name, {}), (name,))


def _written_key(value: Any, error: ErrorDetails) -> Key:
    """The error's place, less the names that pydantic gives to the members of a union."""
    key: list[str | int] = []
    for part in error["loc"]:
        in_table = isinstance(value, Mapping) and part in value
        if in_table or (isinstance(value, list | tuple) and isinstance(part, int)):
            key.append(part)
            value = value[part]
    return [*key, error["loc"][-1]] if error["type"] == "missing" else key


def _explain(error: ErrorDetails, kind: object) -> str:
    match error["type"]:
        case "extra_forbidden":
            name = str(error["loc"][-1])
            return f"there is no such option. {suggest(name, set(_option_names(kind)) - {name})}"
        case "missing":
            return "this is required. Add it."
        case "value_error" | "assertion_error":
            return error["msg"].partition(", ")[2]
        case "tuple_type" | "list_type" | "frozen_set_type":
            expected = "should be a list, in [ ]"
        case "model_type" | "dict_type":
            expected = "should be a table"
        case _:
            expected = error["msg"].removeprefix("Input ")
    given = error["input"]
    return f"{expected}, but is {(repr(given) if isinstance(given, str) else str(given))[:80]}."


def _option_names(kind: object) -> Iterator[str]:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield field.alias or name
            yield from _option_names(field.annotation)
    for argument in get_args(kind):
        yield from _option_names(argument)
