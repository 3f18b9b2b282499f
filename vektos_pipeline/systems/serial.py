"""A design system as JSON. What any version of Vektos wrote, every other version reads."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields
from functools import cache
from typing import Any

from vektos_pipeline.systems.model import (
    Component,
    DesignSystem,
    Example,
    Library,
    Prop,
    Tailwind,
    Token,
    UsageRule,
)

# Large systems give hundreds of components the same hundred props. Each is written once, under
# this key, and a component holds its index.
_SHARED = "shared_props"


def to_json(system: DesignSystem, *, indent: int | None = None) -> str:
    """The same text for equal systems. Fields at their default are left out."""
    uses = Counter(prop for component in system.components for prop in component.props or ())
    shared = {prop: index for index, prop in enumerate(p for p in uses if uses[p] > 1)}

    def encode(value: object) -> object:
        return shared[value] if isinstance(value, Prop) and value in shared else _to_table(value)

    document = {**_to_table(system), _SHARED: [_to_table(prop) for prop in shared]}
    return json.dumps(document, default=encode, sort_keys=True, ensure_ascii=False, indent=indent)


def from_json(text: str | bytes) -> DesignSystem:
    """Fields that this version does not know are passed over."""
    document = json.loads(text)
    shared = [_from_table(Prop, table) for table in document.get(_SHARED, ())]
    for component in document.get("components", ()):
        if (props := component.get("props")) is not None:
            component["props"] = [
                shared[prop] if isinstance(prop, int) else _from_table(Prop, prop) for prop in props
            ]
    system: DesignSystem = _from_table(DesignSystem, document)
    return system


def _to_table(value: Any) -> Mapping[str, object]:
    if isinstance(value, Mapping):
        return dict(value)
    given = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: item for field, item in given if item != _default(field)}


def _default(field: Field[object]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _each(kind: type) -> Callable[[Any], object]:
    return lambda tables: tuple(_from_table(kind, table) for table in tables)


_NESTED: Mapping[str, Callable[[Any], object]] = {
    "tokens": _each(Token),
    "components": _each(Component),
    "examples": _each(Example),
    "rules": _each(UsageRule),
    "tailwind": lambda table: _from_table(Tailwind, table),
    "library": lambda table: _from_table(Library, table),
    "keywords": lambda table: {name: tuple(words) for name, words in table.items()},
}


def _from_table(kind: type, table: Mapping[str, Any]) -> Any:
    known = _field_names(kind)
    return kind(**{name: _read(name, value) for name, value in table.items() if name in known})


def _read(name: str, value: object) -> object:
    if name in _NESTED and value is not None:
        return _NESTED[name](value)
    return tuple(value) if isinstance(value, list) else value


@cache
def _field_names(kind: type) -> frozenset[str]:
    return frozenset(field.name for field in fields(kind))
