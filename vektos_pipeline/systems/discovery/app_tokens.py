"""Finds the tokens of an app among what its entry file loads, and nowhere else."""

import re
from collections.abc import Iterator
from pathlib import Path

from vektos_pipeline.systems.discovery.libraries import Library
from vektos_pipeline.systems.discovery.token_files import (
    TokenFiles,
    declares_tokens,
    is_tailwind_4,
    texts_of,
)
from vektos_pipeline.systems.discovery.tree import manifest_of, peek
from vektos_pipeline.systems.startup import Startup
from vektos_pipeline.systems.startup.installed import find_package
from vektos_pipeline.systems.startup.names import package_of
from vektos_pipeline.toolchain.manifests import export_targets
from vektos_pipeline.toolchain.packing import SCRIPTS

_SASS_TOKENS = re.compile(r"^\s*(\$[\w-]+\s*:|@(use|import|forward)\s+[\"'](?!sass:|http))", re.M)
_IMPORTS_A_PACKAGE = re.compile(r"""@import\s+(?:url\()?["'](?!https?:|\.|/)""")
_OF_TOKENS = re.compile(r"token|primitives|theme|design|open-props")


def find_app_tokens(
    startup: Startup, library: Library | None, has_adapter: bool
) -> TokenFiles | None:
    sheets = list(_token_sheets(startup, library))
    own = [sheet for sheet in startup.stylesheets if isinstance(sheet, Path)]
    text = "".join(text for sheet in own for text in texts_of(sheet))
    if has_adapter:
        return TokenFiles([startup.entry, *sheets], rank=5)
    if panda := _configs(startup.root, "panda"):
        return TokenFiles(panda[:1], rank=4)
    if is_tailwind_4(text):
        return TokenFiles(sheets, rank=3)
    if re.search(r"@tailwind\b", text) and (configs := _configs(startup.root, "tailwind")):
        return TokenFiles([configs[0], *sheets], rank=3)
    if startup.has_theme_object:
        return TokenFiles([startup.entry, *sheets], rank=3)
    return TokenFiles(sheets, rank=1) if sheets else None


def _configs(root: Path, tool: str) -> list[Path]:
    return [file for file in sorted(root.glob(f"{tool}.config.*")) if file.suffix in SCRIPTS]


def _token_sheets(startup: Startup, library: Library | None) -> Iterator[Path]:
    for sheet in startup.stylesheets:
        if isinstance(sheet, Path):
            yield from [sheet] if _has_tokens(sheet) else []
        # The variables of a carousel or a map are no tokens of the system.
        elif _is_of_system(package_of(sheet), library) and (file := _in_package(sheet, startup)):
            yield from [file] if _has_tokens(file) else []


def _has_tokens(sheet: Path) -> bool:
    pattern = _IMPORTS_A_PACKAGE if sheet.suffix == ".css" else _SASS_TOKENS
    return declares_tokens(sheet) or pattern.search(peek(sheet)) is not None


def _is_of_system(package: str, library: Library | None) -> bool:
    name = (library and library.name) or ""
    family = package.removeprefix("@").partition("/")[0]
    return family in name or _OF_TOKENS.search(package) is not None


def _in_package(specifier: str, startup: Startup) -> Path | None:
    name = package_of(specifier)
    if (package := find_package(name, startup.root)) is None:
        return None
    subpath = f".{specifier.removeprefix(name)}"
    targets = export_targets(manifest_of(package), ("style", "import", "default")).get(subpath, [])
    files = (package / target for target in (*targets, subpath))
    return next((file for file in files if file.is_file()), None)
