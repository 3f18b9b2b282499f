"""Finds the files to grade under some paths, leaving out what git would."""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from vektos_pipeline.errors import UserError
from vektos_pipeline.syntax.project import is_gradable
from vektos_pipeline.syntax.source import SIZE_LIMIT
from vektos_pipeline.text import read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# Installed or generated, whether or not a .gitignore says so.
_SKIPPED = frozenset({".git", ".next", ".vektos", "node_modules", "styled-system"})

_Rules = tuple[tuple[str, "GitIgnoreSpec"], ...]
"""The .gitignore files in force, each with its folder, the innermost first."""


@dataclass
class Files:
    """By the name that is shown: relative to the working directory, if they lie under it."""

    contents: dict[str, bytes] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)


def read_files(paths: Sequence[Path]) -> Files:
    """A path that is named is graded even where it is ignored. Each file is read once."""
    for path in paths:
        if not os.path.lexists(path):
            raise UserError(f"{path} does not exist. Check the path.")
    finder = _Finder()
    for path in paths:
        finder.add(os.path.abspath(path))
    return finder.files


class _Finder:
    def __init__(self) -> None:
        self.files = Files()
        self._seen: set[tuple[int, int]] = set()
        self._here = f"{Path.cwd()}{os.sep}"

    def add(self, path: str) -> None:
        if not os.path.isdir(path):
            if is_gradable(path) or not os.path.exists(path):
                self._read(path)
            return
        # Links wait until the end, so that a file is shown under its real name.
        pending, links = [(path, True, _inherited(Path(path)))], list[tuple[str, bool, _Rules]]()
        while pending or links:
            current, is_folder, rules = (pending or links).pop()
            if not is_folder:
                self._read(current)
                continue
            for entry, is_inner_folder, inner in self._entries(current, rules):
                (links if entry.is_symlink() else pending).append(
                    (entry.path, is_inner_folder, inner)
                )

    def _entries(
        self, folder: str, rules: _Rules
    ) -> Iterator[tuple["os.DirEntry[str]", bool, _Rules]]:
        try:
            if not self._is_new(os.stat(folder)):
                return
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name, reverse=True)
        except OSError as error:
            self._refuse(folder, error)
            return
        if any(entry.name == ".gitignore" for entry in entries):
            rules = (*_rules_in(Path(folder)), *rules)
        for entry in entries:
            # DirEntry's own raises on a link loop.
            is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
            is_wanted = entry.name not in _SKIPPED if is_folder else is_gradable(entry.name)
            if is_wanted and not _is_ignored(entry.path + "/" * is_folder, rules):
                yield entry, is_folder, rules

    def _read(self, path: str) -> None:
        try:
            if not self._is_new(status := os.stat(path)):
                return
            if not stat.S_ISREG(status.st_mode):
                self.files.unreadable[self._name(path)] = "is not a regular file. Leave it out."
                return
            with open(path, "rb") as file:
                # One byte over the limit is enough for it to be refused.
                wanted = -1 if status.st_size <= SIZE_LIMIT else SIZE_LIMIT + 1
                self.files.contents[self._name(path)] = file.read(wanted)
        except OSError as error:
            self._refuse(path, error)

    def _is_new(self, status: os.stat_result) -> bool:
        known = len(self._seen)
        self._seen.add((status.st_dev, status.st_ino))
        return len(self._seen) > known

    def _refuse(self, path: str, error: OSError) -> None:
        reason = f"cannot be read: {error.strerror}. Repair it, or leave it out."
        self.files.unreadable[self._name(path)] = reason

    def _name(self, path: str) -> str:
        return path.removeprefix(self._here).replace(os.sep, "/")


def _inherited(folder: Path) -> _Rules:
    """The rules from above a folder, up to its repository, less those that ignore the folder."""
    line = [folder, *folder.parents]
    top = next((each for each in line if (each / ".git").exists()), Path.cwd())
    above = line[1 : line.index(top) + 1] if top in line else []
    rules = (rule for parent in above for rule in _rules_in(parent))
    return tuple(rule for rule in rules if not _is_ignored(f"{folder}/", (rule,)))


def _rules_in(folder: Path) -> _Rules:
    if not (folder / ".gitignore").is_file():
        return ()
    from pathspec import GitIgnoreSpec

    valid = []
    for line in read_text(folder / ".gitignore").splitlines():
        try:
            GitIgnoreSpec.from_lines([line])
        except ValueError:
            continue  # Git passes over a broken pattern too.
        valid.append(line)
    return ((str(folder), GitIgnoreSpec.from_lines(valid)),)


def _is_ignored(path: str, rules: _Rules) -> bool:
    for folder, spec in rules:
        relative = path.removeprefix(folder).lstrip(os.sep)
        if (verdict := spec.check_file(relative).include) is not None:
            return verdict
    return False
