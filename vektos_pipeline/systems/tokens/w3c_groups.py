"""Lists the tokens in a set, with what they inherit from their groups and by `$extends`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.tokens.stylesheet import DEEPEST_NESTING
from vektos_pipeline.systems.tokens.variables import LIGHT
from vektos_pipeline.systems.tokens.w3c_documents import (
    Documents,
    TokenSet,
    Tree,
    member,
    value_key,
)

_MOST_NODES = 50_000
_CYCLE = "$extends leads in a cycle, or to no group. Name another group."


@dataclass(frozen=True)
class Entry:
    """A token in one theme. On the way to it, a group."""

    file: Path
    theme: str
    path: tuple[str, ...] = ()
    value: Any = None
    kind: str = ""
    description: str = ""
    deprecated: str | None = None
    extensions: Tree = field(default_factory=dict)

    @property
    def name(self) -> str:
        return ".".join(self.path)

    def error(self, problem: str) -> UserError:
        return UserError(f"{shown(self.file)}: {self.name}: {problem}")


@dataclass
class Walk:
    own: TokenSet
    sets: Sequence[TokenSet]
    """All that there are. References reach across them."""
    documents: Documents
    _visited: int = 0

    def entries(self) -> Iterator[Entry]:
        return self._entries(self.own.tree, Entry(self.own.file, self.own.theme))

    def _entries(self, node: Tree, at: Entry) -> Iterator[Entry]:
        self._count(at)
        node = self._extended(node, at)
        kind = next((node[k] for k in ("$type", "type") if isinstance(node.get(k), str)), at.kind)
        key = value_key(node)
        mark = node.get("$deprecated", node.get("deprecated") if key else None)
        note = at.deprecated if mark is None else mark if isinstance(mark, str) else None
        at = replace(at, kind=kind.lower(), deprecated="" if mark is True else note)
        if at.path and (key or "$ref" in node):
            extensions = given if isinstance(given := node.get("$extensions"), dict) else {}
            description = str(node.get("$description") or node.get("description") or "")
            token = replace(at, description=description, extensions=extensions)
            value = node[key] if key else {"$ref": node["$ref"]}
            for theme, written in _by_theme(value, extensions, at.theme).items():
                yield replace(token, theme=theme, value=self._followed(written, at))
        for name, child in node.items():
            is_member = name == "$root" or not (name.startswith("$") or key == "value")
            if is_member and isinstance(child, dict):
                path = at.path if name in ("$root", "@", "DEFAULT") else (*at.path, name)
                yield from self._entries(child, replace(at, path=path))

    def _count(self, at: Entry) -> None:
        self._visited += 1
        if self._visited > _MOST_NODES:
            problem = f"there are over {_MOST_NODES:,} tokens and groups by here. Split the file."
            raise replace(at, path=at.path[:1]).error(problem)

    def _extended(self, node: Tree, at: Entry, depth: int = 0) -> Tree:
        """A group with the members of the one that it `$extends`."""
        target = node.get("$extends")
        target = target.get("$ref") if isinstance(target, dict) else target
        if not isinstance(target, str):
            return node
        self._count(at)
        if max(depth, len(at.path)) > DEEPEST_NESTING:
            raise at.error(_CYCLE)
        keys, trees = self._target(target)
        # A dark set's group extends the whole of another, of which that set may hold only a part.
        bases = [base for tree in trees if (base := self._group(tree, keys, at, depth + 1))]
        if not bases:
            raise at.error(f"it extends {target}, which is no group in any token file. Correct it.")
        own = {key: value for key, value in node.items() if key != "$extends"}
        return reduce(_merged, [*bases, own])

    def _group(self, tree: Tree, keys: Sequence[str], at: Entry, depth: int) -> Tree | None:
        """The group under `keys`, which may itself have come by `$extends`."""
        node: Any = tree
        for key in keys:
            node = self._extended(node, at, depth).get(key)
            if not isinstance(node, dict):
                return None
        if value_key(node):
            raise at.error(_CYCLE)
        return self._extended(node, at, depth)

    def _target(self, written: str) -> tuple[list[str], list[Tree]]:
        """The keys that an alias or a pointer names, and the trees to look in, weakest first."""
        if written.startswith("{"):
            keys = written.strip("{} ").split(".")
        else:
            file, keys = self.documents.locate(written, self.own.file)
            if file != self.own.file:
                return keys, [self.documents.read(file)]
        trees = [one.tree for one in self.sets if one.theme in (LIGHT, self.own.theme)]
        return keys, trees

    def _followed(self, value: Any, at: Entry, depth: int = 0) -> Any:
        """`value` with each `$ref` as an alias, or as the part of a value that it points at."""
        if depth > DEEPEST_NESTING:
            raise at.error("$ref leads in a cycle. Give one token a value of its own.")
        if isinstance(value, list):
            return [self._followed(item, at, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value
        if not isinstance(value.get("$ref"), str):
            return {key: self._followed(item, at, depth + 1) for key, item in value.items()}
        keys, trees = self._target(value["$ref"])
        if "$value" not in keys[:-1]:
            return f"{{{'.'.join(keys)}}}"
        parts = [part for tree in trees if (part := member(tree, keys)) is not None]
        if not parts:
            raise at.error(f"it refers to {'.'.join(keys)}, which is in no token file. Correct it.")
        if "$ref" in json.dumps(parts[-1]):
            raise at.error("$ref leads to another $ref. Point it at the value itself.")
        return parts[-1]


def _merged(base: Tree, own: Tree) -> Tree:
    """Groups merge at every depth, and a token is replaced whole."""

    def is_group(key: str, node: Any) -> bool:
        return not key.startswith("$") and isinstance(node, dict) and not value_key(node)

    both = (key for key in own if is_group(key, own[key]) and is_group(key, base.get(key)))
    return {**base, **own, **{key: _merged(base[key], own[key]) for key in both}}


def _by_theme(value: Any, extensions: Tree, theme: str) -> dict[str, Any]:
    """A token's values: its own, and those under `$extensions.mode` or `.modes`."""
    values = value if isinstance(value, dict) and LIGHT in value else {theme: value}
    modes = extensions.get("mode") or extensions.get("modes")
    if isinstance(modes, dict):
        return values | {name.lower(): given for name, given in modes.items()}
    return values
