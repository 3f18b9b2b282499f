"""Which files are the design system's own."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from vektos_pipeline.systems.model import DesignSystem


@cache
def path_matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    """A test for patterns in the manner of .gitignore, whatever the letter case."""
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines(pattern.lower() for pattern in patterns)
    return lambda path: spec.match_file(path.lower())


class Ownership:
    """Tells the system's sources on disk, which may wrap native elements and other libraries.

    A run's files are never asked about: nothing that an agent writes is the system's.
    """

    def __init__(self, system: DesignSystem, root: Path | None = None) -> None:
        """`root` is the folder that the system's protected paths start from."""
        self._system, self._root = system, root
        self._packages: dict[Path, object] = {}

    def __call__(self, name: str) -> bool:
        path = Path(name).absolute()
        try:
            if not path.is_file():
                return False
        except (OSError, ValueError):
            return False
        if self._system.components and self._package_of(path.parent) == self._system.name:
            return True
        if self._root is None or not path.is_relative_to(self._root):
            return False
        # Someone who grades an installed package means it as code that uses the system.
        patterns = tuple(p for p in self._system.protected_paths if p != "node_modules/")
        return path_matcher(patterns)(path.relative_to(self._root).as_posix())

    def _package_of(self, folder: Path) -> object:
        if folder not in self._packages:
            try:
                name = json.loads((folder / "package.json").read_bytes())["name"]
            except (OSError, ValueError, LookupError, TypeError, RecursionError):
                name = None if folder == folder.parent else self._package_of(folder.parent)
            self._packages[folder] = name
        return self._packages[folder]
