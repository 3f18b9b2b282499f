"""The files being graded, and the imports between them. Each is parsed when it is first needed."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from vektos_pipeline.syntax.model import Dialect
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.scopes import Binding
from vektos_pipeline.syntax.source import Source, Unreadable

SCRIPTS = (".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs")

Aliased = Callable[[str, str], Iterable[str]]
"""The paths that the project's aliases give a specifier, in the files of a folder."""

# What these mean is the same in most projects, and so is known without a tsconfig.json.
_ALIASES = ("@/", "~/", "#/", "src/")
_FROM = re.compile(rb"""from\s*["']([^"'\n]+)["']""")
_RE_EXPORT = re.compile(rb"\bexport\s*[*{]")
_RENAMED = re.compile(rb"\b(\w++)\s++as\s++(\w++)")
_DEFAULT_IMPORT = re.compile(rb"\bimport\s++(\w++)\s*+(?:,|from)")


def _passed_on(text: bytes, name: str) -> list[str]:
    """The names under which a file may export again what it imports as `name`."""
    if not _RE_EXPORT.search(text):
        return []
    names = [new for old, new in _RENAMED.findall(text) if old == name.encode()]
    names += _DEFAULT_IMPORT.findall(text) if name == "default" else []
    return [name, *(each.decode() for each in names)]


class ImportGraph:
    def __init__(
        self,
        files: Mapping[str, bytes],
        dialect: Dialect,
        aliased: Aliased,
        is_in_system: Callable[[str], bool],
    ) -> None:
        self._files, self._is_in_system = files, is_in_system
        self._dialect, self._aliased = dialect, aliased
        self._scripts = {
            posixpath.normpath(path.replace("\\", "/")): path
            for path in files
            if path.lower().endswith(SCRIPTS)
        }
        self._targets: dict[tuple[str, str], str | None] = {}
        self.parsed: dict[str, Module] = {}

    def load(self, path: str) -> Module:
        if path not in self.parsed:
            self.parsed[path] = Module(Source(path, self._files[path]))
        return self.parsed[path]

    def imported(self, importer: Module, specifier: str) -> Module | None:
        """The graded file that a specifier names."""
        return self._readable(self._target(importer.source.path, specifier))

    def usual_specifier(self, importer: Module, specifier: str) -> str:
        """The system's own name for one of its modules, if a page goes there by another path."""
        path = importer.source.path
        folder = posixpath.dirname(path.replace("\\", "/")) if specifier.startswith(".") else ""
        usual = self._dialect.specifier_of(folder, specifier)
        if usual is None or self._is_in_system(path):
            return specifier
        # A page's own file does not become the system's by lying in a folder of the same name.
        target = self._target(path, specifier)
        return usual if target is None or self._is_in_system(target) else specifier

    def importers(self, path: str) -> list[str]:
        return self._importers.get(path, [])

    def exporter(self, module: Module, name: str) -> tuple[Module, Binding] | None:
        """The declaration behind an export, through any number of `export *`."""
        pending, seen, outside = [module], {module}, []
        while pending:
            current = pending.pop()
            if name in current.links.exports:
                return current, current.links.exports[name]
            if current.links.whole_export:
                return current, Binding([(current.links.whole_export, (name,))])
            for specifier in current.links.star_exports:
                target = self.imported(current, specifier)
                if target is None:
                    outside.append((current, Binding(imported=(specifier, (name,)))))
                elif target not in seen:
                    seen.add(target)
                    pending.append(target)
        return outside[0] if len(outside) == 1 else None

    def users(self, module: Module, name: str) -> list[tuple[Module, str]]:
        """The files that may use an export, through barrels too, with the name it has there."""
        pending = [(module.source.path, name)]
        seen = set(pending)
        found: dict[tuple[str, str], None] = {}
        for exporter, exported in pending:
            for path in self._importers.get(exporter, ()):
                text = self._files[path].replace(b"\0", b"")
                if exported == "default" or exported.encode() in text:
                    found[path, exported] = None
                passed_on = {(path, name) for name in _passed_on(text, exported)} - seen
                seen |= passed_on
                pending += sorted(passed_on)
        return [(user, exported) for path, exported in found if (user := self._readable(path))]

    @cached_property
    def _importers(self) -> dict[str | None, list[str]]:
        # From the text, so that a process need not parse the files that are another's share.
        found = defaultdict(list)
        for path in self._scripts.values():
            for specifier in _FROM.findall(self._files[path].replace(b"\0", b"")):
                found[self._target(path, specifier.decode(errors="replace"))].append(path)
        return found

    def _readable(self, path: str | None) -> Module | None:
        # An unreadable file is reported when its own turn comes.
        with suppress(Unreadable):
            return self.load(path) if path else None
        return None

    def _target(self, importer: str, specifier: str) -> str | None:
        key = (posixpath.dirname(importer.replace("\\", "/")), specifier)
        if key not in self._targets:
            self._targets[key] = None if self._dialect.owns(specifier) else self._find(*key)
        return self._targets[key]

    def _find(self, folder: str, specifier: str) -> str | None:
        if specifier.startswith("."):
            # A run's files are named from src/task/, which an import may leave and enter again.
            path = posixpath.normpath(posixpath.join(folder, specifier))
            return self._script(path) or self._script(path.removeprefix("../task/"))
        found = next(filter(None, map(self._script, self._aliased(folder, specifier))), None)
        if found or not specifier.startswith(_ALIASES):
            return found
        tail = specifier.partition("/")[2]
        while True:
            for base in (folder, posixpath.join(folder, "src")):
                if found := self._script(posixpath.join(base, tail)):
                    return found
            if folder == (folder := posixpath.dirname(folder)):
                return self._script(tail.removeprefix("task/"))

    def _script(self, path: str) -> str | None:
        stem = re.sub(r"\.jsx?$", "", path)
        index = "index" if path == "." else f"{path}/index"
        names = (path, *(base + suffix for base in (stem, index) for suffix in SCRIPTS))
        return next((self._scripts[name] for name in names if name in self._scripts), None)
