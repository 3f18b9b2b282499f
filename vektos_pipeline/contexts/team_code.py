"""The team's own code: what it declares and imports, and its pages as the graders read them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.package_names import package_names
from vektos_pipeline.contexts.usage import Usage
from vektos_pipeline.graders.engine import Engine
from vektos_pipeline.graders.knowledge.ownership import Ownership
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.policy import Policy
from vektos_pipeline.graders.registry import built_in, load_graders
from vektos_pipeline.graders.violation import Grade, Violation
from vektos_pipeline.syntax.project import STYLESHEETS, Project, is_gradable
from vektos_pipeline.systems.discovery.tree import Tree, peek
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.tsconfig import AliasesOnDisk

MOST_PAGES = 1500
"""Of a larger project, this many files are graded, evenly spread."""

_WORD = re.compile(rb"""\w+="[\w-]+"|[A-Z]\w*(?:\.[A-Z]\w*)*""")
_VARIABLE = re.compile(rb"""(--[\w-]++)(?:["'`]|\s*:)""")
_CLASS = re.compile(rb"(?:\.|@utility\s+)(-?[a-zA-Z_][\w-]*)")
_IMPORT = re.compile(rb"""\bimport\s([^;'"()]*)["']([^"'\n]+)["']""")


@dataclass(frozen=True)
class TeamCode:
    system: DesignSystem
    files: Mapping[str, bytes] = field(default_factory=dict)
    root: Path | None = None
    policy: Policy | None = None

    @classmethod
    def read(cls, system: DesignSystem, config: ConfigFile) -> Self:
        """The scripts and stylesheets beside the configuration, and in the folders below."""
        paths = (path for path in Tree(config.root).files if is_gradable(path.name))
        files = {shown(path): peek(path).encode() for path in paths}
        policy = Policy(config, [entry.grader for entry in load_graders(config)])
        return cls(system, files, config.root.resolve(), policy)

    def has_word(self, name: str) -> bool:
        """For a capitalised name, or an attribute with its value."""
        return name.encode() in self._words

    def has_in_packages(self, name: str) -> bool:
        """For a capitalised name."""
        return name in self._package_names

    def declares(self, name: str) -> bool:
        """For a custom property or a class."""
        return name.encode() in self._declared

    def has_module(self, path: str) -> bool:
        """Whether the system's folder has a file or a folder by this name."""
        wanted = re.compile(
            rf"/{re.escape(self.system.name.split('/')[-1])}/(?:.+/)?{re.escape(path)}[./]"
        )
        return any(wanted.search(f"/{file}") for file in self.files)

    def imports(self, module: str, name: str) -> bool:
        return module in self._sources.get(name, ())

    def prefers_another(self, name: str) -> bool:
        """Whether the team imports something by this name more often from outside the system."""
        owns = vocabulary_of(self.system).owns
        sources = self._sources.get(name, Counter()).items()
        own = sum(count for module, count in sources if owns(module) or "/ui/" in module)
        return sum(count for _, count in sources) > 2 * own

    def failing(self, violations: Sequence[Violation]) -> Sequence[Violation]:
        """Those that the team's settings for `vektos grade` do not let pass."""
        return self.policy.apply(Grade(list(violations))).violations if self.policy else violations

    @cached_property
    def usage(self) -> Usage:
        vocabulary, ownership = vocabulary_of(self.system), Ownership(self.system, self.root)
        project = Project(self.files, vocabulary, ownership, AliasesOnDisk(), ownership.is_exempt)
        pages = [
            path
            for path in project.paths
            if path.endswith(("x", ".js", *STYLESHEETS))
            and not (project.is_in_system(path) or (self.policy and self.policy.excludes(path)))
        ]
        pages = pages[:: len(pages) // MOST_PAGES + 1]
        engine = Engine([entry.grader for entry in built_in()], self.system)
        tally = engine.check_files(project, pages)
        read = (path for path in pages if path not in tally.unreadable and path not in tally.exempt)
        violations = self.failing(engine.settle(tally).violations)
        return Usage(self.system, [project.document(path) for path in read], violations)

    @cached_property
    def _words(self) -> set[bytes]:
        found = {word for content in self.files.values() for word in _WORD.findall(content)}
        return found.union(*(word.split(b".") for word in found if b"." in word))

    @cached_property
    def _package_names(self) -> frozenset[str]:
        return package_names(self.root) if self.root else frozenset()

    @cached_property
    def _declared(self) -> set[bytes]:
        found = set()
        for path, content in self.files.items():
            found.update(_VARIABLE.findall(content))
            found.update(_CLASS.findall(content) if path.endswith(STYLESHEETS) else ())
        return found

    @cached_property
    def _sources(self) -> dict[str, Counter[str]]:
        """The modules from which each capitalised name is imported, outside the system itself."""
        found: dict[str, Counter[str]] = {}
        is_in_system = Ownership(self.system, self.root)
        for path, content in self.files.items():
            for names, module in () if is_in_system(path) else _IMPORT.findall(content):
                for name in re.findall(rb"\b([A-Z]\w*)\b(?! as )", names):
                    found.setdefault(name.decode(), Counter())[module.decode()] += 1
        return found
