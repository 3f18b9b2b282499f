"""Puts what was found together, as the `[design_system]` table that describes it."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.discovery.libraries import Library, find_libraries
from vektos_pipeline.systems.discovery.token_files import (
    TokenFiles,
    find_own_tokens,
    find_published_tokens,
)
from vektos_pipeline.systems.discovery.tree import Tree, declared_dependencies, find_installed
from vektos_pipeline.systems.sources import is_installed, shown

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

    def as_data(self) -> dict[str, object]:
        named = {"package_name": self.package_name} if self.package_name else {}
        return {**named, "design_system": self.table}


def propose(root: Path, start: Path | None = None) -> Proposal:
    """The design system under `root`, or the one in the package at `start`."""
    root = Path(os.path.abspath(root))  # noqa: PTH100 (links are kept: pnpm's name versions)
    repository = Tree(root)
    tree = Tree(Path(os.path.normpath(root / start))) if start else repository
    libraries = find_libraries(tree)
    library = libraries[0] if libraries else None
    tokens = next(filter(None, _token_candidates(library, tree, repository)), None)
    if tokens is None:
        raise UserError(
            f"No design tokens were found in {shown(tree.root)}: no Panda or Tailwind "
            "configuration, @theme, token JSON or custom properties. Install the packages, "
            "or name the system's package or folder, as in `vektos init @acme/ui`."
        )

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path, root)).as_posix()

    table: dict[str, str | list[str]] = {"tokens": [relative(path) for path in tokens.paths]}
    if tokens.styling:
        table["styling"] = tokens.styling
    if library is None:
        return Proposal(table)
    table["components"] = relative(library.path)
    files = [] if is_installed(library.package) else tree.files_of(library.package)
    if any(re.search(r"\.stories\.[jt]sx?$", file.name) for file in files):
        table["stories"] = relative(library.package)
    if rules := _rule_patterns(library, files):
        table["rules"] = [relative(pattern) for pattern in rules]
    others = [relative(other.path) for other in libraries[1:]]
    return Proposal(table, library.name, library.package, library.path, others)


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
