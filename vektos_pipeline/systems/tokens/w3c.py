"""Tokens from design-token JSON, as the custom properties that a build makes of them.

Both the W3C format and its forerunners are read: `$value` or `value`, and strings or objects.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.tokens.lenient_json import parse_json
from vektos_pipeline.systems.tokens.names import words_of
from vektos_pipeline.systems.tokens.selectors import Scope
from vektos_pipeline.systems.tokens.stylesheet import DEEPEST_NESTING, Sheet
from vektos_pipeline.systems.tokens.variables import DARK, LIGHT
from vektos_pipeline.systems.tokens.w3c_values import CATEGORIES, to_css
from vektos_pipeline.text import suggest

_MOST_NODES = 50_000

_ALIAS = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class _Entry:
    file: Path
    path: tuple[str, ...]
    theme: str
    value: Any
    kind: str | None
    description: str

    @property
    def name(self) -> str:
        return ".".join(self.path)

    def error(self, problem: str) -> UserError:
        return UserError(f"{shown(self.file)}: {self.name}: {problem}")


def read_token_json(
    files: Sequence[tuple[Path, str]], prefix: str, sheet: Sheet, sources: Sources
) -> None:
    """Declares the tokens of `files`, each given with its theme. Aliases reach across files."""
    entries = [entry for file, theme in files for entry in _read_file(file, theme, sources)]
    lead = "".join(f"{word}-" for word in prefix.split("-") if word)
    variables = {entry.name: _variable(lead, entry.path) for entry in entries}
    for entry in entries:
        value = _with_references(entry, variables)
        name = variables[entry.name]
        variable = sheet.declare(name, value, Scope(entry.theme), shown(entry.file))
        variable.label = entry.name
        variable.description = variable.description or entry.description
        variable.category = variable.category or CATEGORIES.get((entry.kind or "").lower())
        # Some builds keep the letter case of `fontSize`, where most write `font-size`.
        verbatim = f"--{lead}{'-'.join(entry.path)}"
        if verbatim != name and " " not in verbatim:
            sheet.declare(verbatim, value, Scope(local=True), shown(entry.file))


def _variable(lead: str, path: Sequence[str]) -> str:
    parts = (re.sub(r"(?<=[a-z])(?=[A-Z])|[^\w-]+", "-", part.strip()) for part in path)
    return f"--{lead}{'-'.join(parts).lower()}"


def _with_references(entry: _Entry, variables: Mapping[str, str]) -> str:
    def reference(alias: re.Match[str]) -> str:
        name = re.sub(r"\.(\$?value|\$root)$", "", alias[1].strip())
        if name == entry.name:
            raise entry.error("it refers to itself, in a cycle. Give it a value of its own.")
        if name not in variables:
            raise entry.error(
                f"it refers to {alias[0]}, which is no token. {suggest(name, variables)}"
            )
        return f"var({variables[name]})"

    try:
        return _ALIAS.sub(reference, to_css(entry.value, entry.kind))
    except ValueError as error:
        raise entry.error(f"its value {error}. Correct it.") from error


def _read_file(file: Path, theme: str, sources: Sources) -> list[_Entry]:
    document = parse_json(file, sources.text(file))
    if not isinstance(document, dict):
        raise UserError(f"{shown(file)} should hold one object of tokens, in {{ }}.")
    entries = [
        entry
        for group, group_theme in _token_sets(document, theme)
        for entry in _Walk(file, group).entries(group, (), group_theme, None)
    ]
    if not entries:
        raise UserError(
            f'{shown(file)} holds no tokens. Each needs a value, as in {{"$value": "#0b916c"}}.'
        )
    return entries


def _token_sets(document: dict[str, Any], theme: str) -> list[tuple[dict[str, Any], str]]:
    """The file's trees of tokens, each with its theme.

    Tokens Studio keeps several sets in one file, and their names are no part of a token's.
    """
    groups = {key: group for key, group in document.items() if isinstance(group, dict)}
    if "$themes" in document or "$metadata" in document:
        sets = {key: group for key, group in groups.items() if not key.startswith("$")}
        return [(group, DARK if DARK in words_of(key) else theme) for key, group in sets.items()]
    modes = {key: key.lower() for key in groups if key.lower() in (LIGHT, DARK)}
    if len(modes) < 2 or any(_value_key(groups[key]) for key in modes):
        return [(document, theme)]
    shared = {key: group for key, group in document.items() if key not in modes}
    return [(shared, theme), *((groups[key], mode) for key, mode in modes.items())]


def _value_key(node: Mapping[str, Any]) -> str | None:
    if "$value" in node:
        return "$value"
    value = node.get("value")
    # A group may have a member that is called "value".
    is_member = isinstance(value, dict) and ("$value" in value or {*value} <= {"value", "type"})
    return "value" if "value" in node and not is_member else None


@dataclass
class _Walk:
    file: Path
    document: Mapping[str, Any]
    visited: int = 0

    def entries(
        self, node: Mapping[str, Any], path: tuple[str, ...], theme: str, kind: str | None
    ) -> Iterator[_Entry]:
        self.visited += 1
        if self.visited > _MOST_NODES:
            problem = f"there are over {_MOST_NODES:,} tokens and groups by here. Split the file."
            raise self._error(path[:1], problem)
        node = self._extended(node, path)
        kind = next((node[k] for k in ("$type", "type") if isinstance(node.get(k), str)), kind)
        key = _value_key(node)
        if path and (key or "$ref" in node):
            description = str(node.get("$description") or node.get("description") or "")
            value = node[key] if key else {"$ref": node["$ref"]}
            for mode, given in _by_theme(value, node, theme).items():
                yield _Entry(self.file, path, mode, self._followed(given, path), kind, description)
        for name, child in node.items():
            is_member = name == "$root" or not (name.startswith("$") or key == "value")
            if is_member and isinstance(child, dict):
                inner = path if name in ("$root", "@", "DEFAULT") else (*path, name)
                yield from self.entries(child, inner, theme, kind)

    def _extended(self, node: Mapping[str, Any], path: tuple[str, ...]) -> Mapping[str, Any]:
        """A group with the members of those that it `$extends`."""
        for _ in range(DEEPEST_NESTING):
            if not isinstance(target := node.get("$extends"), str):
                return node
            parts = (
                target.removeprefix("#/").split("/") if "/" in target else target[1:-1].split(".")
            )
            base = self._at(parts, path)
            if not isinstance(base, dict) or tuple(parts) == path[: len(parts)]:
                break
            node = {**base, **{key: value for key, value in node.items() if key != "$extends"}}
            if len(path) > DEEPEST_NESTING:
                break
        raise self._error(path, "$extends leads in a cycle, or to no group. Name another group.")

    def _followed(self, value: Any, path: tuple[str, ...], depth: int = 0) -> Any:
        """`value` with each `$ref` as an alias, or as the part of a value that it points at."""
        if depth > DEEPEST_NESTING:
            raise self._error(path, "$ref leads in a cycle. Give one token a value of its own.")
        if isinstance(value, list):
            return [self._followed(item, path, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value
        if not isinstance(value.get("$ref"), str):
            return {key: self._followed(item, path, depth + 1) for key, item in value.items()}
        parts = [p.replace("~1", "/").replace("~0", "~") for p in value["$ref"].split("/")[1:]]
        if "$value" not in parts[:-1]:
            return f"{{{'.'.join(parts)}}}"
        if isinstance(part := self._at(parts, path), list | dict) and "$ref" in json.dumps(part):
            raise self._error(path, "$ref leads to another $ref. Point it at the value itself.")
        return part

    def _at(self, parts: Sequence[str], path: tuple[str, ...]) -> Any:
        node: Any = self.document
        try:
            for part in parts:
                node = node[int(part) if isinstance(node, list) else part]
        except (LookupError, TypeError, ValueError):
            problem = f"it refers to {'.'.join(parts)}, which is not in this file. Correct it."
            raise self._error(path, problem) from None
        return node

    def _error(self, path: tuple[str, ...], problem: str) -> UserError:
        return UserError(f"{shown(self.file)}: {'.'.join(path)}: {problem}")


def _by_theme(value: Any, token: Mapping[str, Any], theme: str) -> dict[str, Any]:
    """A token's values: its own, and those under `$extensions.mode` or `.modes`."""
    values = value if isinstance(value, dict) and LIGHT in value else {theme: value}
    extensions = token.get("$extensions")
    if isinstance(extensions, dict):
        modes = extensions.get("mode") or extensions.get("modes")
        if isinstance(modes, dict):
            return values | {name.lower(): given for name, given in modes.items()}
    return values
