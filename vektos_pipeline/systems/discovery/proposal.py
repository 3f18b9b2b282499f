"""Puts what was found together, as the `[design_system]` table that describes it."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.discovery.app_tokens import find_app_tokens
from vektos_pipeline.systems.discovery.apps import Usage, find_entries_of_apps
from vektos_pipeline.systems.discovery.libraries import Library, find_libraries
from vektos_pipeline.systems.discovery.token_files import (
    TokenFiles,
    find_own_tokens,
    find_published_tokens,
)
from vektos_pipeline.systems.discovery.tree import Tree, declared_dependencies, find_installed
from vektos_pipeline.systems.libraries import library_of
from vektos_pipeline.systems.sources import is_installed, shown
from vektos_pipeline.systems.startup import Startup, find_entry, read_startup
from vektos_pipeline.toolchain.workspaces import owner_of

_HOLDS_TOKENS = re.compile("token|preset|primitives|styles|theme|tailwind|design|css")
_RULE_FOLDERS = {"rules", "guidelines", "docs"}


@dataclass(frozen=True)
class Proposal:
    table: Mapping[str, str | list[str]]
    """`[design_system]`, with paths relative to the folder of vektos.toml."""
    package_name: str | None = None
    package: Path | None = None
    """The folder of the package that holds the components."""
    components: Path | None = None
    """That package, or the folder in it where an application keeps them."""
    others: Sequence[str] = ()
    """Other places with components, in case the wrong one was chosen."""
    startup: Startup | None = None
    """How the app that uses the system starts, if there is one."""
    guesses: Sequence[str] = ()

    def as_data(self) -> dict[str, object]:
        named = {"package_name": self.package_name} if self.package_name else {}
        app = {"fixture": {"entry": str(self.startup.entry)}} if self.startup else {}
        return {**named, **app, "design_system": self.table}


def propose(root: Path, start: Path | None = None) -> Proposal:
    """The design system under `root`, or the one in the package at `start`."""
    root = Path(os.path.abspath(root))  # noqa: PTH100 (links are kept: pnpm's name versions)
    repository = Tree(root)
    tree = Tree(Path(os.path.normpath(root / start))) if start else repository
    libraries: list[Library] = []
    startup = tokens = adapter = None
    guesses: list[str] = []
    is_app = start is None or (not is_installed(tree.root) and find_entry(tree.root) is not None)
    named = [] if is_app else find_libraries(tree)
    if entries := _entries(tree if is_app else repository, named):
        startup = read_startup(entries[0])
        usage = Usage(startup, repository if repository.root in entries[0].parents else tree)
        libraries = named or usage.libraries() or find_libraries(tree)
        adapter = usage.adapter(libraries[0]) if libraries else library_of(startup.packages)
        tokens = find_app_tokens(startup, next(iter(libraries), None), adapter is not None)
        guesses += startup.guesses
    libraries = libraries or named or find_libraries(tree)
    library = libraries[0] if libraries else None
    # A workspace's library has the tokens, of which an app's own variables are no part.
    is_shared = library and library.path == library.package and not is_installed(library.path)
    if tokens is None or (tokens.rank == 1 and is_shared):
        tokens = next(filter(None, _token_candidates(library, tree, repository)), tokens)
        if startup and tokens and not is_shared:
            guesses.append(
                f"{shown(startup.entry)} loads no tokens, so those in {shown(tokens.paths[0])} "
                "were taken. See `tokens`."
            )
    if tokens is None:
        raise UserError(
            f"No design tokens were found in {shown(tree.root)}: no theme in an entry file, Panda "
            "or Tailwind configuration, @theme, token JSON or custom properties. Install the "
            "packages, or name the system's package or folder, as in `vektos init @acme/ui`."
        )

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path, root)).as_posix()

    if others := ", ".join(map(relative, entries[1:6])):
        guesses.append(f"{relative(entries[0])} was taken to be the app. See also {others}.")
    table: dict[str, str | list[str]] = {"tokens": [relative(path) for path in tokens.paths]}
    if tokens.styling:
        table["styling"] = tokens.styling
    if library is None:
        return Proposal(table, startup=startup, guesses=guesses)
    table["components"] = relative(library.path)
    beneath = [name for name in (adapter.packages if adapter else ()) if name != library.name]
    if imports := [name for name in beneath if usage.imports(name)]:
        table["imports"] = imports
    files = [] if is_installed(library.package) else tree.files_of(library.package)
    if any(re.search(r"\.stories\.[jt]sx?$", file.name) for file in files):
        table["stories"] = relative(library.package)
    if rules := _rule_patterns(library, files):
        table["rules"] = [relative(pattern) for pattern in rules]
    also = [relative(other.path) for other in libraries[1:]]
    return Proposal(table, library.name, library.package, library.path, also, startup, guesses)


def _entries(tree: Tree, named: Sequence[Library]) -> list[Path]:
    """Those of the apps in `tree`. Where a library was named, of the apps that use it."""
    entries = find_entries_of_apps(tree)
    return [
        entry
        for entry, app in zip(entries, map(owner_of, entries), strict=True)
        if app and all(_belongs_to(app, library) for library in named[:1])
    ]


def _belongs_to(app: Path, library: Library) -> bool:
    is_inside = library.path.is_relative_to(app) and not is_installed(library.path)
    return is_inside or library.name in declared_dependencies(app)


def _token_candidates(
    library: Library | None, tree: Tree, repository: Tree
) -> Iterator[TokenFiles | None]:
    """Where the tokens may be, the likeliest first."""
    home = library.package if library else tree.root
    if not is_installed(home):
        yield find_own_tokens(tree.files_of(home))
        yield _best_own(repository)
        yield from map(find_published_tokens, _token_packages(repository.dependencies()))
        return
    # An application's Panda or Tailwind set-up has the system's preset in it, and its choices too.
    own = None if is_installed(repository.root) else _best_own(repository)
    yield own if own and own.rank >= 3 else None
    scope = home.parent.name if home.parent.name.startswith("@") else home.name
    related = {
        name: package
        for name in (*declared_dependencies(home), *repository.dependencies())
        if name.startswith(scope) and (package := find_installed(name, home))
    }
    yield _best([find_published_tokens(p) for p in (home, *_token_packages(related))])
    yield own


def _best_own(repository: Tree) -> TokenFiles | None:
    packages = sorted(repository.packages, key=lambda path: not _HOLDS_TOKENS.search(path.name))
    return _best([find_own_tokens(repository.files_of(package)) for package in packages])


def _best(found: Sequence[TokenFiles | None]) -> TokenFiles | None:
    return max(filter(None, found), key=lambda tokens: tokens.rank, default=None)


def _token_packages(packages: Mapping[str, Path]) -> list[Path]:
    tools = ("tailwind", "@tailwindcss/", "@pandacss/", "@types/", "postcss", "@babel/")
    return [
        package
        for name, package in packages.items()
        if _HOLDS_TOKENS.search(name) and not name.startswith(tools)
    ]


def _rule_patterns(library: Library, files: Sequence[Path]) -> list[Path]:
    """A library's MDX pages and its folders of rules. An application's are about other things."""
    files = [file for file in files if library.path in file.parents]
    folders = {f.parent for f in files if f.suffix == ".md" and f.parent.name in _RULE_FOLDERS}
    has_mdx = any(file.suffix == ".mdx" for file in files)
    return [*sorted(folders), *([library.path / "**/*.mdx"] if has_mdx else [])]
