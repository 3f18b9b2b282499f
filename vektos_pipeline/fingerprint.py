"""Short hashes of code and data, so that nobody has to remember to bump a version."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from vektos_pipeline.bundled import PACKAGE as PACKAGE

_NOT_SOURCE = {"__pycache__", "node_modules"}


def digest(*values: object) -> str:
    """A fingerprint of JSON-like values. Decimals, dates and paths count as their text."""
    text = json.dumps(values, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def code_digest(*paths: str | Path) -> str:
    """A fingerprint of files and folders, named relative to the package or absolutely.

    It is the same wherever the code is installed, and whichever line ends it was checked out with.
    """
    sha = hashlib.sha256()
    for path in paths:
        for file in source_files(path):
            sha.update(file.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return sha.hexdigest()[:12]


def source_files(name: str | Path) -> Iterator[Path]:
    if not (path := PACKAGE / name).is_dir():
        yield path
        return
    for child in sorted(path.iterdir()):
        if child.name not in _NOT_SOURCE and not child.name.startswith("."):
            yield from source_files(child)
