"""Finds the adapter of a component library. Each is one file in `kit/libraries/`."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ADAPTERS = Path(__file__).with_name("kit") / "libraries"

_PACKAGES = re.compile(r"^export const packages = (\[.*\]);$", re.M)


@dataclass(frozen=True)
class Adapter:
    file: Path
    packages: tuple[str, ...]
    """Those that hold the library's components, the main one first."""

    @property
    def name(self) -> str:
        return self.file.stem


def library_of(specifiers: Iterable[str]) -> Adapter | None:
    """The adapter for the first of `specifiers` that has one. A subpath counts as its package."""
    for specifier in specifiers:
        for adapter in _adapters():
            if any(f"{specifier}/".startswith(f"{package}/") for package in adapter.packages):
                return adapter
    return None


@cache
def _adapters() -> list[Adapter]:
    found = ((file, _PACKAGES.search(file.read_text())) for file in sorted(ADAPTERS.glob("*.tsx")))
    return [Adapter(file, tuple(json.loads(line[1]))) for file, line in found if line]
