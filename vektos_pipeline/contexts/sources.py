"""Reads a context's files, from disk or from git, without ever leaving the working directory."""

import os
import posixpath
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Literal, Protocol

from vektos_pipeline.errors import UserError
from vektos_pipeline.text import MEGABYTE, read_bytes

MAX_FILES = 500
MAX_BYTES = 10 * MEGABYTE
MAX_DEPTH = 12

Kind = Literal["file", "folder"]

# Hidden files are left out as well: they are where secrets are kept.
_NOT_CONTENT = {"node_modules", "__pycache__", "Thumbs.db"}


class _Tree(Protocol):
    """Files by their path from the working directory."""

    def look(self, path: str) -> tuple[Kind, str]:
        """What `path` is, and where it leads once links are followed."""
        ...

    def names(self, folder: str) -> list[str]: ...

    def read(self, file: str) -> bytes: ...


@dataclass(frozen=True)
class Source:
    """A file, or a folder with its files by their path inside it."""

    written: str
    name: str
    content: bytes | dict[str, bytes]


def read_source(root: Path, written: str) -> Source:
    """What `written` names under `root`: a path, or `git:REVISION:PATH`."""
    tree: _Tree = _Disk(root.resolve())
    path = written
    if written.startswith("git:"):
        revision, _, path = written.removeprefix("git:").partition(":")
        if not revision or not path or revision.startswith("-"):
            raise UserError(f"{written} should be written as in git:main:AGENTS.md.")
        tree = _Revision(root, revision)
    path = _inside(root, path)
    name = posixpath.basename(path) if path != "." else root.resolve().name
    kind, target = tree.look(path)
    if kind == "file":
        return Source(written, name, tree.read(target))
    files, size = {}, 0
    for count, (inner, file) in enumerate(_walk(tree, target, depth=0), 1):
        if file is not None:
            files[inner] = tree.read(file)
            size += len(files[inner])
        if count > MAX_FILES or size > MAX_BYTES:
            limits = f"{MAX_FILES} files or {MAX_BYTES // MEGABYTE} MB"
            raise UserError(f"{written} holds over {limits}. Name a smaller folder.")
    return Source(written, name, files)


def _inside(root: Path, written: str) -> str:
    """`written` as a plain relative path. It may not step outside, even to come back."""
    path = Path(written.replace("\\", "/"))
    if path.is_relative_to(root):
        path = path.relative_to(root)
    plain = posixpath.normpath(path.as_posix())
    if PureWindowsPath(plain).anchor or plain.split("/")[0] in ("..", "~") or "\0" in plain:
        raise _outside(written, "is")
    return plain


def _outside(path: str, verb: str) -> UserError:
    return UserError(f"{path} {verb} outside the working directory. Copy it inside.")


def _walk(tree: _Tree, folder: str, depth: int) -> Iterator[tuple[str, str | None]]:
    """Each entry's path inside `folder`, with the file that it leads to, or None for a folder."""
    if depth > MAX_DEPTH:
        raise UserError(f"{folder} nests over {MAX_DEPTH} deep, or links to itself. Flatten it.")
    for name in sorted(tree.names(folder)):
        if name.startswith(".") or name in _NOT_CONTENT:
            continue
        kind, target = tree.look(posixpath.normpath(f"{folder}/{name}"))
        yield name, target if kind == "file" else None
        if kind == "folder":
            yield from ((f"{name}/{rest}", file) for rest, file in _walk(tree, target, depth + 1))


@dataclass(frozen=True)
class _Disk:
    root: Path

    def look(self, path: str) -> tuple[Kind, str]:
        target = Path(os.path.realpath(self.root / path))
        if not target.is_relative_to(self.root):
            raise _outside(path, "links to a place")
        try:
            kind: Kind = "folder" if target.is_dir() else "file"
        except OSError as error:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from error
        return kind, target.relative_to(self.root).as_posix()

    def names(self, folder: str) -> list[str]:
        try:
            return [child.name for child in (self.root / folder).iterdir()]
        except OSError as error:
            raise UserError(f"{folder} cannot be read: {error.strerror}.") from error

    def read(self, file: str) -> bytes:
        return read_bytes(self.root / file)


@dataclass(frozen=True)
class _Revision:
    root: Path
    revision: str

    def look(self, path: str) -> tuple[Kind, str]:
        for _ in range(MAX_DEPTH):
            if path == ".":
                return "folder", path
            link, entry = self._deepest_entry(path)
            mode, kind, _, size = entry[:4]
            if mode == b"120000":
                path = self._follow(link, path.removeprefix(link))
            elif link != path:
                raise self._missing(path)
            elif kind != b"blob":
                return "folder", path
            elif int(size) > MEGABYTE:
                raise UserError(f"{path} at {self.revision} is over 1 MB. Name a smaller file.")
            else:
                return "file", path
        raise UserError(f"{path} at {self.revision} links to itself. Name a real file.")

    def _deepest_entry(self, path: str) -> tuple[str, list[bytes]]:
        """Git lists nothing below a link, so the nearest parent that it has may be one."""
        parts = path.split("/")[:MAX_DEPTH]
        for known in (path, *("/".join(parts[:end]) for end in range(len(parts) - 1, 0, -1))):
            if entry := self._git("ls-tree", "--long", self.revision, "--", known).split():
                return known, entry
        raise self._missing(path)

    def _follow(self, link: str, rest: str) -> str:
        target = posixpath.join(posixpath.dirname(link), os.fsdecode(self.read(link)))
        try:
            return _inside(self.root, target + rest)
        except UserError:
            raise _outside(f"{link} at {self.revision}", "links to a place") from None

    def _missing(self, path: str) -> UserError:
        return UserError(f"{path} is not in git at {self.revision}. Check the path.")

    def names(self, folder: str) -> list[str]:
        listing = self._git("ls-tree", "-z", "--name-only", self.revision, "--", f"{folder}/")
        return [posixpath.basename(path) for path in os.fsdecode(listing).split("\0") if path]

    def read(self, file: str) -> bytes:
        return self._git("cat-file", "blob", f"{self.revision}:./{file}")

    def _git(self, *arguments: str) -> bytes:
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(
                command, cwd=self.root, stdin=subprocess.DEVNULL, capture_output=True, timeout=60
            )
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            raise UserError(
                f"git could not be run ({error}). Install it, or name a file."
            ) from error
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
            raise UserError(
                f"git cannot read {self.revision} in {self.root}: {said}. "
                "Check the name; a shallow clone may have to fetch it first."
            )
        return done.stdout
