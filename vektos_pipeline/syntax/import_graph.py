"""The files being graded, and the imports between them. Each is parsed when it is first needed."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache

from vektos_pipeline.syntax.model import Dialect
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.reads import Kept, Reads
from vektos_pipeline.syntax.scopes import Binding
from vektos_pipeline.syntax.source import Source, Unreadable

SCRIPTS = (".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs")

Aliased = Callable[[str, str], Iterable[str]]
"""The paths that the project's aliases give a specifier, in the files of a folder."""

# What these mean is the same in most projects, and so is known without a tsconfig.json.
_ALIASES = ("@/", "~/", "#/", "src/")
_FROM = re.compile(rb"""from\s*["']([^"'\n]+)["']""")
_RE_EXPORT = re.compile(rb"export(?<!\wexport)\s*[*{]")  # A leading `\b` would be ten times slower.
_RENAMED = re.compile(rb"\b(\w++)\s++as\s++(\w++)")
_DEFAULT_IMPORT = re.compile(rb"\bimport\s++(\w++)\s*+(?:,|from)")


def _passed_on(text: bytes, name: str) -> list[str]:
    """The names under which a file may export again what it imports as `name`."""
    if not _RE_EXPORT.search(text):
        return []
    renamed = _RENAMED.findall(text) if name.encode() in text else []
    names = [new for old, new in renamed if old == name.encode()]
    names += _DEFAULT_IMPORT.findall(text) if name == "default" else []
    return [name, *(each.decode() for each in names)]


@lru_cache(maxsize=10_000)
def _folder_of(path: str) -> str:
    return posixpath.dirname(path.replace("\\", "/"))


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
        self._stems = {
            name.removesuffix(suffix): path
            for suffix in reversed(SCRIPTS)
            for name, path in self._scripts.items()
            if name.endswith(suffix)
        }
        self.target, self.user_paths = cache(self._find), cache(self._find_users)
        self.reads = Reads()
        self._parsed: dict[str, Module] = {}
        self._sources: dict[tuple[str, str], Kept[Module | str]] = {}

    def forget(self) -> None:
        """Lets go of all that was parsed."""
        self._parsed.clear()
        self._sources.clear()

    def reuse(self, other: "ImportGraph") -> None:
        for path, module in other._parsed.items():
            if self._files.get(path) == other._files[path]:
                self._parsed[path] = module

    def load(self, path: str) -> Module:
        self.reads.asked.add(("file", path))
        if path not in self._parsed:
            self._parsed[path] = Module(Source(path, self._files[path]))
        return self._parsed[path]

    def imported(self, importer: Module, specifier: str) -> Module | None:
        """The graded file that a specifier names."""
        return self._readable(self._target_of(importer, specifier))

    def source_of(self, importer: Module, specifier: str) -> Module | str:
        """The graded file behind an import, or else the usual name of what is imported."""
        key = (importer.source.path, specifier)
        return self.reads.kept(self._sources, key, self._find_source, importer, specifier)

    def _find_source(self, importer: Module, specifier: str) -> Module | str:
        specifier = self._usual_specifier(importer, specifier)
        return self.imported(importer, specifier) or specifier

    def _usual_specifier(self, importer: Module, specifier: str) -> str:
        """The system's own name for one of its modules, if a page goes there by another path."""
        path = importer.source.path
        folder = _folder_of(path) if specifier.startswith(".") else ""
        usual = self._dialect.specifier_of(folder, specifier)
        if usual is None or self._is_in_system(path):
            return specifier
        # A page's own file does not become the system's by lying in a folder of the same name.
        target = self._target_of(importer, specifier)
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
        self.reads.asked.add(("users", module.source.path, name))
        found = self.user_paths(module.source.path, name)
        return [(user, exported) for path, exported in found if (user := self._readable(path))]

    def _find_users(self, path: str, name: str) -> list[tuple[str, str]]:
        pending = [(path, name)]
        seen = set(pending)
        found: dict[tuple[str, str], None] = {}
        for exporter, exported in pending:
            for user in self._importers.get(exporter, ()):
                text = self._files[user].replace(b"\0", b"")
                if exported == "default" or exported.encode() in text:
                    found[user, exported] = None
                passed_on = {(user, name) for name in _passed_on(text, exported)} - seen
                seen |= passed_on
                pending += sorted(passed_on)
        return list(found)

    @cached_property
    def _importers(self) -> dict[str | None, list[str]]:
        # From the text, so that a process need not parse the files that are another's share.
        found = defaultdict(list)
        for path in self._scripts.values():
            folder = _folder_of(path)
            for specifier in _FROM.findall(self._files[path].replace(b"\0", b"")):
                found[self.target(folder, specifier.decode(errors="replace"))].append(path)
        return found

    def _readable(self, path: str | None) -> Module | None:
        try:
            return self.load(path) if path else None
        except Unreadable:
            return None  # It is reported when its own turn comes.

    def _target_of(self, importer: Module, specifier: str) -> str | None:
        folder = _folder_of(importer.source.path)
        self.reads.asked.add(("target", folder, specifier))
        return self.target(folder, specifier)

    def _find(self, folder: str, specifier: str) -> str | None:
        if self._dialect.owns(specifier):
            return None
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
        stem = path.rpartition(".")[0] if path.endswith((".js", ".jsx")) else path
        index = "index" if path == "." else f"{path}/index"
        return self._scripts.get(path) or self._stems.get(stem) or self._stems.get(index)
