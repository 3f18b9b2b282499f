"""Which files are the design system's own, and which are nobody's work."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.systems.model import DesignSystem

_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s++|//[^\n]*+|/\*.*?(?:\*/|\Z))*+", re.S)
_GENERATED = re.compile(
    rb"@generated\b|generated.*(?:(?:do not|don't|never|not make any) (?:edit|modify|change)"
    rb"|be overwritten)|do not (?:edit|modify).*generated",
    re.I | re.S,
)
_LONGEST_HEADER = 600
_DECLARED = re.compile(rb"(--[\w-]++)\s*+:")
_A_THEME = 20
_MINIFIED_LINE = 250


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
        self._system, self._root = system, root and f"{root}".rstrip(os.sep) + os.sep
        self._packages: dict[str, object] = {}
        self._on_disk = cache(_on_disk)
        # Someone who grades an installed package means it as code that uses the system.
        self._protected = tuple(p for p in system.protected_paths if p != "node_modules/")

    def __call__(self, name: str) -> bool:
        if (path := self._on_disk(name)) is None:
            return False
        return self._is_in_package(path) or self._matches(path, self._protected)

    def is_exempt(self, name: str, content: bytes) -> bool:
        """Whether a file was generated, or is the system's and copied into an application.

        A system that is a package of its own is graded when asked for: it has authors to tell.
        """
        if (path := self._on_disk(name)) is None:
            return False
        header = _HEADER.match(content[:_LONGEST_HEADER])
        if ".min." in path.rpartition(os.sep)[2] or (header and _GENERATED.search(header[0])):
            return True
        if _is_minified(path, content):
            return True
        if path.endswith(".css") and _mark(content) in words("libraries", "scaffolds"):
            return True
        if path.endswith(".css") and self._is_another_theme(content):
            return True
        # Chakra's command line copies its snippets there.
        if self._system.name == "@chakra-ui/react" and Path(path).match("components/ui/*"):
            return True
        return self._matches(path, self._system.own_paths) and not self._is_in_package(path)

    def _is_another_theme(self, stylesheet: bytes) -> bool:
        """Whether it declares the tokens over again, as the copy that a generator leaves does."""
        declared = {name.decode() for name in _DECLARED.findall(stylesheet)}
        return sum(token.variable in declared for token in self._system.tokens) >= _A_THEME

    def _is_in_package(self, path: str) -> bool:
        folder = path.rpartition(os.sep)[0]
        return bool(self._system.components) and self._package_of(folder) == self._system.name

    def _matches(self, path: str, patterns: tuple[str, ...]) -> bool:
        if not (patterns and self._root and path.startswith(self._root)):
            return False
        return path_matcher(patterns)(path.removeprefix(self._root))

    def _package_of(self, folder: str) -> object:
        if folder not in self._packages:
            try:
                with open(f"{folder}/package.json", "rb") as file:
                    name = json.load(file)["name"]
            except (OSError, ValueError, LookupError, TypeError, RecursionError):
                name = self._package_of(folder.rpartition(os.sep)[0]) if folder else None
            self._packages[folder] = name
        return self._packages[folder]


def without_bundles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With minified files emptied. They repeat the sources, and following them takes minutes."""
    return {
        path: _emptied(path, text) if _is_minified(path, text) else text
        for path, text in files.items()
    }


def _emptied(path: str, content: bytes) -> bytes:
    """A stylesheet's variables still exist, though their values are not followed."""
    if not path.endswith(".css"):
        return b""
    names = dict.fromkeys(_DECLARED.findall(content))
    return b":root {\n%b}\n" % b"".join(name + b": inherit;\n" for name in names)


def _is_minified(path: str, content: bytes) -> bool:
    """Whether its lines are long, and full of code: an embedded picture has no punctuation."""
    if not path.endswith((".js", ".mjs", ".cjs", ".css")):
        return False
    # A small chunk is mostly its licence, and is told by its imports.
    if b'}from"./' in content:
        return True
    if len(content) < _MINIFIED_LINE * (content.count(b"\n") + 1):
        return False
    return 50 * sum(map(content.count, b",;{}")) > len(content)


def _mark(content: bytes) -> str:
    return hashlib.sha256(b"".join(content.split())).hexdigest()[:16]


def _on_disk(name: str) -> str | None:
    return os.path.abspath(name) if os.path.isfile(name) else None
