"""Finds where components are: the place that has the most of the usual kinds."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.systems.conventions import KINDS
from vektos_pipeline.systems.discovery.tree import Tree, declared_dependencies, manifest_of, peek
from vektos_pipeline.systems.entries import find_entries
from vektos_pipeline.systems.sources import Sources, is_installed

_FOLDER_NAMES = ("ui", "design-system", "ds", "components")
_DECLARED = re.compile(r"\b(?:function|const|class|as) ([A-Z]\w+)")
_ALIAS = re.compile(r'"([^"*]*)\*"\s*:\s*\[\s*"([^"*]*)\*"')
_MOST_READ = 500
FEWEST_KINDS = 3
# These have every kind of component and no look, so they are what systems are built from.
_HEADLESS = re.compile(r"@(ark-ui|headlessui|base-ui.*|ariakit)/.*|radix-ui|react-aria.*|storybook")


@dataclass(frozen=True)
class Library:
    package: Path
    path: Path
    """What `components` names: the package, or a folder of an application."""
    name: str | None
    """What pages import from."""
    kinds: int


def find_libraries(tree: Tree) -> list[Library]:
    """The tree's own, or else those among its dependencies. The likeliest is first."""
    if is_installed(tree.root):
        return list(installed_library(tree.root, fewest_kinds=1))
    own = [library for package in tree.packages for library in own_libraries(package, tree)]
    # Two shared wrappers in an application are not its design system.
    sure = any(lib.path == lib.package or lib.kinds >= FEWEST_KINDS for lib in own)
    installed = [
        library
        for name, package in ({} if sure else tree.dependencies()).items()
        if "react" in declared_dependencies(package)
        for library in installed_library(package)
    ]
    return sorted([*own, *installed], key=lambda lib: (lib.path != lib.package, -lib.kinds))


def own_libraries(package: Path, tree: Tree, *, as_app: bool = False) -> Iterator[Library]:
    code = [f for f in tree.files_of(package) if f.name.endswith((".tsx", ".jsx", ".d.ts"))]
    names = {file: _DECLARED.findall(peek(file)) for file in code[:_MOST_READ]}

    def kinds_under(folder: Path) -> int:
        return _count_kinds(name for f in names if folder in f.parents for name in names[f])

    if not as_app and _is_library(package) and (kinds := kinds_under(package)):
        yield Library(package, package, manifest_of(package).get("name"), kinds)
        return
    folders = {folder for file in code for folder in file.parents if package in folder.parents}
    usual = [folder for folder in folders if folder.name in _FOLDER_NAMES and kinds_under(folder)]
    if usual:
        best = min(usual, key=lambda f: (_FOLDER_NAMES.index(f.name), -kinds_under(f), str(f)))
        yield Library(package, best, _alias_of(best, package), kinds_under(best))


def _is_library(package: Path) -> bool:
    """Whether a package is there to be imported. `npm init` gives applications a `main` too."""
    manifest = manifest_of(package)
    if manifest.keys() & {"exports", "types", "typings", "module"}:
        return True
    indexes = (
        peek(package / f"{base}index.{end}") for base in ("src/", "") for end in ("ts", "tsx")
    )
    return any(re.search(r"^export (?!default)", index, re.M) for index in indexes)


def installed_library(package: Path, fewest_kinds: int = FEWEST_KINDS) -> Iterator[Library]:
    if fewest_kinds > 1 and _HEADLESS.fullmatch(str(manifest_of(package).get("name"))):
        return
    entries = [entry.file for entry in find_entries(package, Sources(package))]
    if not entries or not entries[0].name.endswith(("ts", "tsx")):
        return
    stems = (name for file in Tree(package).files for name in (file.name, file.parent.name))
    names = [re.sub(r"[-_]|\..*", "", stem) for stem in {*stems}]
    # A package may only pass on what others export, as in `export * from "@acme/button"`.
    names += re.findall(r"""\b[A-Z]\w+|(?<=/)\w+(?=["'])""", peek(entries[0]))
    if (kinds := _count_kinds(names)) >= fewest_kinds:
        yield Library(package, package, manifest_of(package).get("name"), kinds)


def _count_kinds(names: Iterable[str]) -> int:
    found = {name.lower() for name in names}
    return sum(not found.isdisjoint(usual.lower().split()) for usual in KINDS.values())


def _alias_of(folder: Path, package: Path) -> str:
    """How pages import from an application's `folder`, such as `@/components/ui`."""
    for name in ("tsconfig.json", "tsconfig.app.json", "jsconfig.json"):
        text = peek(package / name)
        base = re.search(r'"baseUrl"\s*:\s*"([^"]*)"', text)
        for alias, target in _ALIAS.findall(text):
            root = Path(os.path.normpath(package / (base[1] if base else ".") / target))
            if folder.is_relative_to(root):
                return f"{alias}{folder.relative_to(root).as_posix()}".removesuffix("/.")
    # The application has no alias for it, so pages use the one that every fixture offers.
    return f"@/{folder.relative_to(package).as_posix().removeprefix('src/')}"
