"""A folder's files and packages, listed once."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import is_installed
from vektos_pipeline.toolchain.manifests import Manifest, dependencies_in, read_manifest

_MOST_FILES = 100_000
_NEVER_SOURCE = {"node_modules", "styled-system", "storybook-static", "coverage", "__pycache__"}
_BUILT_OR_TRIAL = {"dist", "build", "out", "test", "tests", "__tests__", "fixtures", "benchmark"}


@dataclass(frozen=True)
class Tree:
    root: Path

    @cached_property
    def files(self) -> list[Path]:
        """Shallow ones first. What is built counts only in an installed package."""
        files = islice(self._walk(), _MOST_FILES)
        return sorted(files, key=lambda file: (len(file.parts), str(file)))

    @cached_property
    def packages(self) -> list[Path]:
        """The root, and every folder under it with a package.json."""
        nested = (file.parent for file in self.files if file.name == "package.json")
        return list(dict.fromkeys([self.root, *nested]))

    def files_of(self, package: Path) -> list[Path]:
        """The files under `package` that no package inside it holds."""
        inner = tuple(f"{other}{os.sep}" for other in self.packages if package in other.parents)
        lead = f"{package}{os.sep}"
        return [f for f in self.files if str(f).startswith(lead) and not str(f).startswith(inner)]

    def dependencies(self) -> dict[str, Path]:
        """The installed packages that the tree's own depend on directly."""
        return {
            name: found
            for package in self.packages
            for name in declared_dependencies(package)
            if (found := find_installed(name, package)) and is_installed(found.resolve())
        }

    def _walk(self) -> Iterator[Path]:
        skipped = _NEVER_SOURCE if is_installed(self.root) else _NEVER_SOURCE | _BUILT_OR_TRIAL
        for folder, folders, names in os.walk(self.root):
            folders[:] = sorted(name for name in folders if name not in skipped and name[0] != ".")
            yield from (Path(folder, name) for name in names)


def manifest_of(package: Path) -> Manifest:
    """A package's manifest. A broken one in some corner of a repository is passed over."""
    try:
        return read_manifest(package)
    except UserError:
        return {}


def declared_dependencies(package: Path) -> list[str]:
    return list(dependencies_in(manifest_of(package)))


def find_installed(name: str, folder: Path) -> Path | None:
    """Where Node would find the package from `folder`: by a path with no version in it, if any."""
    parents = (folder, *folder.parents, *folder.resolve().parents)
    found = (parent / "node_modules" / name for parent in parents)
    return next((package for package in found if (package / "package.json").is_file()), None)


def peek(file: Path) -> str:
    """The start of a file, to recognize it by. One that cannot be read is nothing."""
    try:
        if not file.is_file():
            return ""
        with file.open("rb") as stream:
            return stream.read(1_000_000).replace(b"\0", b"").decode(errors="replace")
    except OSError:
        return ""
