"""A set of files that are graded together, so that values can be followed between them."""

import gc
import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property

from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.flow import STEP_LIMIT, Flow
from vektos_pipeline.syntax.import_graph import SCRIPTS, Aliased, ImportGraph
from vektos_pipeline.syntax.model import Dialect, Style
from vektos_pipeline.syntax.reads import Question
from vektos_pipeline.syntax.sass import SASS
from vektos_pipeline.syntax.sass_values import SassValues
from vektos_pipeline.syntax.source import Source, Unreadable

STYLESHEETS = (".css", *SASS)

_MOST_KEPT = 2000
_DECLARED_VARIABLE = re.compile(rb"""(--[\w-]++)(?:["'`]|\s*:)""")
_DECLARED_CLASS = re.compile(rb"(?:\.|@utility\s+)(-?[a-zA-Z_][\w-]*)")


def is_gradable(path: str) -> bool:
    return path.lower().endswith((*SCRIPTS, *STYLESHEETS))


class Project:
    def __init__(
        self,
        files: Mapping[str, bytes],
        dialect: Dialect,
        is_in_system: Callable[[str], bool] = lambda path: False,
        aliased: Aliased = lambda folder, specifier: (),
        is_exempt: Callable[[str, bytes], bool] = lambda path, content: False,
    ) -> None:
        self._files = files
        self.paths = sorted(filter(is_gradable, files))
        self.dialect = dialect
        self.is_in_system = cache(is_in_system)
        self.is_exempt = cache(lambda path: path in files and is_exempt(path, files[path]))
        """Whether a file is read for the values in it, but charged for nothing."""
        self._graph = ImportGraph(files, dialect, aliased, self.is_in_system)
        self._documents: dict[str, Document] = {}
        self.flow, self.reads = Flow(self._graph), self._graph.reads

    def document(self, path: str) -> Document:
        """Raises `Unreadable` for a file that is binary or too large."""
        self.reads.asked.add(("file", path))
        if path not in self._documents:
            module = self._graph.load(path) if path.lower().endswith(SCRIPTS) else None
            source = module.source if module else Source(path, self._files[path])
            self._documents[path] = Document(self, source, module)
        return self._documents[path]

    def importers(self, path: str) -> list[str]:
        return self._graph.importers(path)

    def reuse(self, other: "Project") -> None:
        """Takes over what another project has parsed of the files that are the same in both."""
        self._graph.reuse(other._graph)

    def release(self) -> None:
        """Call between files: renews the limit on steps, and keeps memory bounded."""
        self.flow.steps_left = STEP_LIMIT
        if len(self._documents) > _MOST_KEPT:
            self._documents.clear()
            self._graph.forget()
            self.flow = Flow(self._graph)
            gc.collect()  # Callers pause the collector, and documents refer to each other.

    def answer(self, question: Question) -> object:
        """What the files say to something that `reads` noted, from their text alone."""
        match question:
            case "file", path if path in self._files:
                return hashlib.sha256(self._files[path]).hexdigest()[:20], self.is_exempt(path)
            case "target", folder, specifier:
                return self._graph.target(folder, specifier)
            case "users", path, name:
                return self._graph.user_paths(path, name)
            case "variable", name:
                return self._declaring.get(name)
            case "class", name:
                return self._classes.get(name.encode())
            case "sass", name:
                return self.sass_values.declaring.get(name)
        return None

    @cached_property
    def sass_values(self) -> SassValues:
        return SassValues(
            self._files,
            self.dialect,
            lambda path: self.document(path).sass,
            self.is_in_system,
            self.reads,
        )

    def declarations(self, variable: str) -> list[Style]:
        """Where the graded files give a custom property its value."""
        self.reads.asked.add(("variable", variable))
        found = []
        for path in self._declaring.get(variable, ()):
            with suppress(Unreadable):
                found += self.document(path).custom_properties.get(variable, [])
        return found

    def mentions_variable(self, name: str) -> bool:
        """Whether a graded file may declare a custom property."""
        self.reads.asked.add(("variable", name))
        return name in self._declaring

    def declares_class(self, name: str) -> bool:
        self.reads.asked.add(("class", name))
        return name.encode() in self._classes

    def stylesheets_with(self, name: str) -> Iterator[Document]:
        """The pages' stylesheets that may have rules for a class."""
        self.reads.asked.add(("class", name))
        for path in self._classes.get(name.encode(), ()):
            if not self.is_in_system(path):
                with suppress(Unreadable):
                    (document := self.document(path)).read()
                    yield document

    @cached_property
    def _declaring(self) -> dict[str, list[str]]:
        # From the text, so that only the files that matter are parsed.
        found = defaultdict(list)
        for path in self.paths:
            for name in set(_DECLARED_VARIABLE.findall(self._files[path].replace(b"\0", b""))):
                found[name.decode()].append(path)
        return found

    @cached_property
    def _classes(self) -> dict[bytes, list[str]]:
        found = defaultdict(list)
        for path in self.paths:
            if path.lower().endswith(STYLESHEETS):
                for name in set(_DECLARED_CLASS.findall(self._files[path].replace(b"\0", b""))):
                    found[name].append(path)
        return found
