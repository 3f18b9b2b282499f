"""The import aliases that tsconfig.json and jsconfig.json declare."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.text import read_text

_NAMES = ("tsconfig.json", "jsconfig.json")
# Graders follow these unasked, and a system without them keeps the hash that it had.
_USUAL = re.compile(r"([@~#]|src)/task/\*")
_MOST_FILES = 32

Read = Callable[[Path], str | None]
"""A file's text, or None if there is no such file."""


@dataclass(frozen=True)
class Aliases:
    paths: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The targets of each pattern. `baseUrl` is the pattern `*`."""

    def expand(self, specifier: str) -> Iterator[str]:
        """The paths that a specifier may stand for, by the most specific pattern first."""
        for pattern in sorted(self.paths, key=lambda one: ("*" in one, -one.find("*"))):
            prefix, star, suffix = pattern.partition("*")
            matches = specifier.startswith(prefix) and specifier.endswith(suffix)
            if matches and (star or specifier == pattern):
                middle = specifier[len(prefix) : len(specifier) - len(suffix)]
                yield from (target.replace("*", middle, 1) for target in self.paths[pattern])


def _on_disk(path: Path) -> str | None:
    try:
        return read_text(path)
    except UserError:
        return None


def aliases_near(folder: Path, read: Read = _on_disk) -> Aliases:
    """Those of the nearest configuration, and of the projects that it refers to.

    One that cannot be read gives none: it is the compiler's to report.
    """
    candidates = (parent / name for parent in (folder, *folder.parents) for name in _NAMES)
    nearest = next((file for file in candidates if read(file) is not None), None)
    projects = [nearest] if nearest else []
    paths: dict[str, list[str]] = {}
    for project in projects:
        paths = _paths(list(_chain(project, read))) | paths
        for reference in _list(_parse(project, read).get("references")):
            if isinstance(reference, dict) and isinstance(written := reference.get("path"), str):
                file = _joined(project.parent, written)
                file = file if file.suffix == ".json" else file / _NAMES[0]
                projects += [file] if file not in projects and len(projects) < _MOST_FILES else []
    return Aliases(paths)


class AliasesOnDisk:
    """Expands specifiers for files that are named as `vektos grade` shows them."""

    def __init__(self) -> None:
        self._here = str(Path.cwd())
        self._read = cache(_on_disk)
        self._near = cache(self._find)

    def _find(self, folder: str) -> Aliases:
        """By way of the parent's, since hundreds of folders share one configuration."""
        path = os.path.normpath(os.path.join(self._here, folder))
        parent = os.path.dirname(path)
        if parent == path or any(os.access(f"{path}/{name}", os.F_OK) for name in _NAMES):
            return aliases_near(Path(path), self._read)
        return self._near(parent)

    def __call__(self, folder: str, specifier: str) -> Iterator[str]:
        for path in self._near(folder).expand(specifier):
            yield path.removeprefix(f"{self._here}{os.sep}").replace(os.sep, "/")


def aliases_into(folder: Path, project: Path) -> dict[str, tuple[str, ...]]:
    """The aliases of a project that can lead into one of its folders, as seen from that folder."""
    found: dict[str, tuple[str, ...]] = {}
    for pattern, targets in aliases_near(project).paths.items():
        for target in targets:
            fixed = Path(target.partition("*")[0])
            if fixed.is_relative_to(folder):
                inside = (pattern, Path(target).relative_to(folder).as_posix())
            elif target.endswith(f"{os.sep}*") and folder.is_relative_to(fixed):
                inside = (pattern.replace("*", f"{folder.relative_to(fixed).as_posix()}/*"), "*")
            else:
                continue
            if not _USUAL.fullmatch(inside[0]):
                found[inside[0]] = (*found.get(inside[0], ()), inside[1])
    return found


def _paths(chain: list[tuple[Path, Mapping[str, Any]]]) -> dict[str, list[str]]:
    def inherited(key: str, kind: type) -> tuple[Path, Any] | None:
        return next(((at, one[key]) for at, one in chain if isinstance(one.get(key), kind)), None)

    def place(folder: Path, written: str) -> Path:
        return _joined(folder, written.replace("${configDir}", str(chain[0][0])))

    base_url, given = inherited("baseUrl", str), inherited("paths", dict)
    base = place(*base_url) if base_url else None
    paths = {
        pattern: [str(place(base or given[0], t)) for t in _list(targets) if isinstance(t, str)]
        for pattern, targets in given[1].items()
    } if given else {}  # fmt: skip
    return paths | {"*": [*paths.get("*", []), str(base / "*")]} if base else paths


def _chain(project: Path, read: Read) -> Iterator[tuple[Path, Mapping[str, Any]]]:
    """The folder and compiler options of a file and of all that it extends, strongest first."""
    pending = [project]
    for _ in range(_MOST_FILES):
        if not pending:
            return
        config = _parse(file := pending.pop(), read)
        options = config.get("compilerOptions")
        yield file.parent, options if isinstance(options, dict) else {}
        for written in _list(config.get("extends")):
            found = (base for base in _bases(file.parent, str(written)) if read(base) is not None)
            pending += [base] if (base := next(found, None)) else []


def _bases(folder: Path, written: str) -> Iterator[Path]:
    installed = (parent / "node_modules" for parent in (folder, *folder.parents))
    for root in (folder,) if written.startswith((".", "/")) else installed:
        path = _joined(root, written)
        yield from (path, Path(f"{path}.json"), path / _NAMES[0])


def _parse(file: Path, read: Read) -> Mapping[str, Any]:
    import jsonc

    try:
        config = jsonc.loads(read(file) or "{}")
    except (ValueError, RecursionError):
        return {}
    return config if isinstance(config, dict) else {}


def _joined(folder: Path, written: str) -> Path:
    return Path(os.path.normpath(folder / written.replace("\\", "/")))


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
