"""Reads a context's files, from disk or from git, within limits on their number and size."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.contexts.trees import MAX_DEPTH, Disk, Revision, Tree, inside
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import MEGABYTE

MAX_FILES = 500
MAX_BYTES = 10 * MEGABYTE

# Hidden files are left out as well: they are where secrets are kept.
_NOT_CONTENT = {"node_modules", "__pycache__", "Thumbs.db"}


@dataclass(frozen=True)
class Source:
    """A file, or a folder with its files by their path inside it."""

    written: str
    name: str
    content: bytes | dict[str, bytes]


def read_source(root: Path, written: str) -> Source:
    """What `written` names under `root`: a path, or `git:REVISION:PATH`."""
    tree: Tree = Disk(root.resolve())
    path = written
    if written.startswith("git:"):
        revision, _, path = written.removeprefix("git:").partition(":")
        if not revision or not path or revision.startswith("-"):
            raise UserError(f"{written} should be written as in git:main:AGENTS.md.")
        tree = Revision(root, revision)
    path = inside(root, path)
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


def _walk(tree: Tree, folder: str, depth: int) -> Iterator[tuple[str, str | None]]:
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
