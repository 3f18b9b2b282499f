"""Reads a system's files and remembers what it saw, so that the result can be cached."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from vektos_pipeline.machine import expand_home
from vektos_pipeline.text import MEGABYTE, read_text
from vektos_pipeline.toolchain.manifests import Manifest, read_manifest

LARGEST_SOURCE = 5 * MEGABYTE


@dataclass
class Sources:
    """Everything that a loaded system depends on."""

    root: Path
    files: dict[str, str] = field(default_factory=dict)
    """The mark of each file, by absolute path. A file that was looked for in vain has `""`."""
    globs: dict[str, list[str]] = field(default_factory=dict)

    def text(self, path: Path) -> str:
        self.note([path])
        return read_text(Path(shown(path)), limit=LARGEST_SOURCE)

    def manifest(self, folder: Path) -> Manifest:
        """The package.json in `folder`; empty if there is none."""
        return read_manifest(Path(shown(folder))) if self.exists(folder / "package.json") else {}

    def note(self, paths: Iterable[str | Path]) -> None:
        self.files |= {str(path): _mark(str(path)) for path in paths}

    def exists(self, path: Path) -> bool:
        self.note([path])
        return bool(self.files[str(path)])

    def path(self, written: str) -> Path:
        """A path from the configuration, which may have been written on Windows."""
        return Path(os.path.normpath(self.root / expand_home(written.replace("\\", "/"))))

    def glob(self, pattern: Path) -> list[Path]:
        self.globs[str(pattern)] = _expand(pattern)
        return [Path(path) for path in self.globs[str(pattern)]]

    def present(self) -> list[Path]:
        return sorted(Path(path) for path, mark in self.files.items() if mark)

    def are_current(self) -> bool:
        return all(_mark(path) == mark for path, mark in self.files.items()) and all(
            _expand(Path(pattern)) == found for pattern, found in self.globs.items()
        )


def shown(path: Path) -> str:
    """`path` for a message: relative, if it is under the working directory."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def is_installed(path: str | Path) -> bool:
    return f"{os.sep}node_modules{os.sep}" in str(path)


def _mark(path: str) -> str:
    """A file's hash. Installed packages are many and not edited, so their size and times do."""
    try:
        if is_installed(path):
            stat = os.stat(path)  # noqa: PTH116 (thousands of calls on every start)
            return f"{stat.st_size}:{stat.st_mtime_ns}:{stat.st_ino}"
        if not os.path.isfile(path):  # noqa: PTH113
            return ""
        with open(path, "rb") as file:  # noqa: PTH123
            return hashlib.sha256(file.read(LARGEST_SOURCE + 1)).hexdigest()
    except (OSError, ValueError):
        return ""


def _expand(pattern: Path) -> list[str]:
    """The files that match. `**` enters neither links, hidden folders nor `node_modules`."""
    return sorted({str(path) for path in _matches(Path(pattern.anchor), pattern.parts[1:])})


def _matches(base: Path, parts: tuple[str, ...]) -> Iterable[Path]:
    if not parts:
        return [base] if base.is_file() else []
    part, rest = parts[0], parts[1:]
    if "*" not in part:
        return _matches(base / part, rest)
    try:
        entries = [entry for entry in os.scandir(base) if not entry.name.startswith(".")]
    except OSError:
        return []
    entries = [entry for entry in entries if entry.name != "node_modules"]
    if part != "**":
        names = [entry.name for entry in entries if fnmatchcase(entry.name, part)]
        return [path for name in names for path in _matches(base / name, rest)]
    folders = [entry.name for entry in entries if entry.is_dir(follow_symlinks=False)]
    deeper = [path for name in folders for path in _matches(base / name, parts)]
    return [*_matches(base, rest or ("*",)), *deeper]
