"""A TOML file that a person wrote, able to say on which line a key stands.

This module needs only the standard library, because `vektos grade` reads it on every start.
"""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.machine import expand_home
from vektos_pipeline.text import read_text

DEFAULT_NAME = "vektos.toml"

Key = Sequence[str | int]

_TABLE_LINES = re.compile(r"""["']?[ \t]*=[ \t]*\[[ \t]*(?:#.*)?\n((?:[ \t]*(?:[{#].*)?\n)*)""")
_TABLE_LINE = re.compile(r"^[ \t]*\{", re.M)


@dataclass(frozen=True)
class ConfigFile:
    """The parsed file. Floats are read as `Decimal`, so that prices are exact."""

    path: Path
    data: Mapping[str, Any] = field(default_factory=dict)
    text: str = ""

    @property
    def root(self) -> Path:
        """The working directory: paths in the file are relative to it."""
        return self.path.absolute().parent

    def locate(self, written: str) -> Path:
        """Where a path in the file leads. It need not exist, nor need the user of `~user`."""
        return Path(os.path.normpath(self.root / expand_home(written)))

    def error(self, key: Key, problem: str) -> UserError:
        """The error to raise about `key`, such as `("prices", 0, "input")`."""
        line = self._line_of(key)
        place = f"{self.path}:{line}" if line else str(self.path)
        name = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key)
        return UserError(f"{place}: {name[1:]}: {problem}" if key else f"{place}: {problem}")

    def _line_of(self, key: Key) -> int | None:
        """The line of the deepest part of `key` that is written in the file."""
        position, found = 0, None
        for index, part in enumerate(key):
            if isinstance(part, int):
                continue
            name = re.escape(part)
            pattern = re.compile(rf"""^[^#\n]*?(?<![\w-])["']?({name})["']?\s*[=.\]]""", re.M)
            matches = list(pattern.finditer(self.text, position))
            if not matches:
                break
            following = key[index + 1] if index + 1 < len(key) else 0
            nth = following if isinstance(following, int) and following < len(matches) else 0
            position, found = matches[nth].start(), matches[nth].start(1)
            entries = self._inline_tables(matches[0].end(1))
            if isinstance(following, int) and 0 < following < len(entries):
                position = found = entries[following]
        return None if found is None else self.text.count("\n", 0, found) + 1

    def _inline_tables(self, key_end: int) -> list[int]:
        """Where each entry's line starts, if the key's value is a list of tables, one a line."""
        value = _TABLE_LINES.match(self.text, key_end)
        if not value:
            return []
        return [line.start() for line in _TABLE_LINE.finditer(self.text, *value.span(1))]


def read_toml(path: Path) -> ConfigFile:
    text = read_text(path)
    try:
        return ConfigFile(path, tomllib.loads(text, parse_float=Decimal), text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}. Correct it there.") from error
    except (RecursionError, ValueError) as error:
        raise UserError(
            f"{path} nests too deeply or has too long a number. Simplify it."
        ) from error


def read_config(path: Path | None = None) -> ConfigFile:
    """The file at `path`, which must exist; without one, `vektos.toml` here, which need not."""
    if path is None and not Path(DEFAULT_NAME).exists():
        return ConfigFile(Path(DEFAULT_NAME))
    return read_toml(path or Path(DEFAULT_NAME))
