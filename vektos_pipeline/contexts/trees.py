"""The working directory, on disk or at a git revision. No path or link leads out of it."""

import os
import posixpath
import subprocess
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Literal, Protocol

from vektos_pipeline.errors import UserError
from vektos_pipeline.text import MEGABYTE, read_bytes

MAX_DEPTH = 12

Kind = Literal["file", "folder"]


class Tree(Protocol):
    """Files by their path from the working directory."""

    def look(self, path: str) -> tuple[Kind, str]:
        """What `path` is, and where it leads once links are followed."""
        ...

    def names(self, folder: str) -> list[str]: ...

    def read(self, file: str) -> bytes: ...


def inside(root: Path, written: str) -> str:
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


@dataclass(frozen=True)
class Disk:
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
class Revision:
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
            return inside(self.root, target + rest)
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
