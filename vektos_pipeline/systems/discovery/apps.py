"""Finds the app in a repository, and the library that its pages are built from."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.discovery.libraries import (
    FEWEST_KINDS,
    Library,
    installed_library,
    own_libraries,
)
from vektos_pipeline.systems.discovery.tree import (
    Tree,
    declared_dependencies,
    manifest_of,
    peek,
)
from vektos_pipeline.systems.libraries import Adapter, library_of
from vektos_pipeline.systems.sources import is_installed, shown
from vektos_pipeline.systems.startup import Startup, find_entry
from vektos_pipeline.systems.startup.installed import built_on, find_package, has_components
from vektos_pipeline.systems.startup.names import package_of
from vektos_pipeline.systems.startup.resolving import Resolver
from vektos_pipeline.toolchain.packing import SCRIPTS

_IMPORTED = re.compile(r"""\b(?:from|require\()\s*["']([^"'\n]+)["']""")
_ON_THE_SIDE = re.compile(r"doc|example|demo|playground|sandbox|storybook|template|e2e")
_MOST_READ = 3000


def find_entries_of_apps(repository: Tree) -> list[Path]:
    """The entry of each app, the likeliest first: the root's, or else the largest product's."""

    def rank(package: Path) -> tuple[bool, bool, int]:
        name = package.relative_to(repository.root).as_posix()
        size = sum(file.suffix in (".tsx", ".jsx") for file in repository.files_of(package))
        return package != repository.root, bool(_ON_THE_SIDE.search(name)), -size

    entries = {
        package: entry
        for package in repository.packages
        # What a library starts is its own playground.
        if (manifest := manifest_of(package))
        and not manifest.keys() & {"exports", "types", "module"}
        if (entry := find_entry(package))
    }
    return [entries[package] for package in sorted(entries, key=rank)]


@dataclass(frozen=True)
class Usage:
    """What an app's scripts import."""

    startup: Startup
    repository: Tree

    def libraries(self) -> list[Library]:
        """Those that the app uses, the one that is its design system first."""
        found = [*self._packaged(), *own_libraries(self.startup.root, self.repository, as_app=True)]
        providers = set(map(package_of, self.startup.packages))

        def rank(library: Library) -> tuple[bool, bool, int, bool]:
            is_package = library.path == library.package
            # A team's package that wraps a library is imported less often than it is meant to be.
            is_wrapper = is_package and not library_of([library.name or ""])
            is_wrapper = is_wrapper and library.name in providers and bool(self.adapter(library))
            # A folder called `components` has the app's own parts, made from the system's.
            is_system = library.path.name != "components" and library.kinds >= FEWEST_KINDS
            return is_wrapper, is_package or is_system, self._users(library), is_package

        return sorted(found, key=rank, reverse=True)

    def adapter(self, library: Library) -> Adapter | None:
        """That of the library, or of the one that it is built on."""
        if library.path == library.package:
            name = library.name or ""
            mounted = library_of(self.startup.packages)
            own = library_of([name])
            return own or (mounted if mounted and mounted in self._beneath(name) else None)
        inside = Counter(
            adapter
            for file, specifiers in self._imports.items()
            if library.path in file.parents and (adapter := library_of(specifiers))
        )
        return max(inside, key=inside.__getitem__, default=None)

    def imports(self, package: str) -> bool:
        return package in self._packages

    def _beneath(self, name: str) -> list[Adapter | None]:
        return [library_of([other]) for other in built_on(name, self.startup.root)]

    def _packaged(self) -> Sequence[Library]:
        root = self.startup.root
        found: list[Library] = []
        declared = declared_dependencies(root)
        names = [*map(package_of, self.startup.packages), *self._packages]
        for name in dict.fromkeys(n for n in names if n in declared or n in self._packages):
            package, adapter = find_package(name, root), library_of([name])
            if adapter and name in declared and package is None:
                raise UserError(
                    f"The app uses {name}, which is not installed. "
                    f"Install the packages in {shown(root)} first."
                )
            if package is None or (adapter and name != self._main_package(adapter)):
                continue
            if not is_installed(package.resolve()):
                found += own_libraries(self._in_repository(package), self.repository)
            elif adapter:
                found.append(Library(package, package, name, FEWEST_KINDS))
            elif has_components(name, root):
                found += installed_library(package)
        return found

    def _main_package(self, adapter: Adapter) -> str | None:
        declared = declared_dependencies(self.startup.root)
        return next((name for name in adapter.packages if name in declared), None)

    def _in_repository(self, linked: Path) -> Path:
        target = linked.resolve()
        return next((p for p in self.repository.packages if p.resolve() == target), target)

    def _users(self, library: Library) -> int:
        """How many scripts outside the library import it."""
        if library.path == library.package:
            return self._packages[library.name or ""]
        resolver = Resolver(self.startup.root)
        return sum(
            any(library.path in target.parents for target in filter(None, targets))
            for file, specifiers in self._imports.items()
            if library.path not in file.parents
            for targets in [(resolver.file(file, specifier) for specifier in specifiers)]
        )

    @cached_property
    def _packages(self) -> Counter[str]:
        """How many scripts import each package. Those that only wrap it are not pages."""
        return Counter(
            name
            for file, specifiers in self._imports.items()
            if "ui" not in file.relative_to(self.startup.root).parts
            for name in {package_of(each) for each in specifiers if not each.startswith(".")}
        )

    @cached_property
    def _imports(self) -> dict[Path, list[str]]:
        files = [f for f in self.repository.files_of(self.startup.root) if f.suffix in SCRIPTS]
        return {file: _IMPORTED.findall(peek(file)) for file in files[:_MOST_READ]}
