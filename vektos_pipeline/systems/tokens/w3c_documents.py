"""Design-token JSON files, and the JSON pointers within and between them."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.tokens.lenient_json import parse_json

Tree = Mapping[str, Any]

ALIAS = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class TokenSet:
    """A tree whose paths are the names of its tokens."""

    file: Path
    tree: Tree
    theme: str
    in_every_theme: bool = False
    """Whether its tokens replace those that earlier sets gave to other themes."""


@dataclass
class Documents:
    sources: Sources
    referred: set[Path] = field(default_factory=set)
    """The files that another one points into."""
    _parsed: dict[Path, Tree] = field(default_factory=dict)

    def read(self, file: Path) -> Tree:
        if file not in self._parsed:
            document = parse_json(file, self.sources.text(file))
            if not isinstance(document, dict):
                raise UserError(f"{shown(file)} should hold one object of tokens, in {{ }}.")
            self._parsed[file] = document
        return self._parsed[file]

    def locate(self, pointer: str, file: Path) -> tuple[Path, list[str]]:
        """The file and the keys that a `$ref` in `file` names."""
        address, _, fragment = map(unquote, pointer.partition("#"))
        keys = [key.replace("~1", "/").replace("~0", "~") for key in fragment.split("/") if key]
        if not address:
            return file, keys
        target = Path(os.path.normpath(file.parent / address.replace("\\", "/")))
        if not self.sources.exists(target):
            remedy = "Save it beside this file" if "://" in address else "Correct the path"
            raise UserError(f"{shown(file)}: it refers to {address}, which is no file. {remedy}.")
        self.referred.add(target)
        return target, keys


def member(node: Any, keys: list[str]) -> Any:
    """What stands under `keys`, or None."""
    try:
        for key in keys:
            node = node[int(key) if isinstance(node, list) else key]
    except (LookupError, TypeError, ValueError):
        return None
    return node


def value_key(node: Tree) -> str | None:
    """The key of a token's value. None for a group."""
    if "$value" in node:
        return "$value"
    value = node.get("value")
    # A group may have a member that is called "value".
    is_member = isinstance(value, dict) and ("$value" in value or {*value} <= {"value", "type"})
    return "value" if "value" in node and not is_member else None
