"""Finds the files that declare a package's tokens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.systems.discovery.tree import Tree, manifest_of, peek
from vektos_pipeline.toolchain.manifests import export_targets

_CONFIG = re.compile(r"(panda|tailwind)[.-](config|preset)\.[cm]?[jt]s")
_IMPORTS_TAILWIND = re.compile(r"""@import\s+(url\()?["']tailwindcss""")
_ROOT_VARIABLES = re.compile(
    r"(:root|:host|\bhtml\b|theme|\.dark)[^{}]{0,300}\{[^{}]*?--[\w-]+\s*:"
)
_IMPORT = re.compile(r"""@import\s+(?:url\()?["'](\.[^"']+)""")
_TOKEN_JSON = re.compile(r'"\$value"\s*:|"value"\s*:\s*"(#|\{)')
_SASS_TOKEN_FILE = re.compile(
    r"_?([\w-]*tokens|variables|vars|theme|colou?rs|spacing|typography)\.s[ac]ss", re.I
)
_PUBLISHED_NAMES = ("tokens", "primitives", "variables", "theme", "styles", "style", "index")


@dataclass(frozen=True)
class TokenFiles:
    paths: Sequence[Path]
    rank: int
    """How surely these are a design system's: a build tool's configuration outranks loose CSS."""
    styling: str | None = None
    """Given where the file's name does not tell."""


def is_tailwind_4(css: str) -> bool:
    """Only Tailwind 3 has `@tailwind base`, and it ignores a `@theme` that was pasted in."""
    return bool(_IMPORTS_TAILWIND.search(css)) or ("@theme" in css and "@tailwind base" not in css)


def find_own_tokens(files: Sequence[Path]) -> TokenFiles | None:
    """The token sources among one package's source files."""
    configs = [file for file in files if _CONFIG.fullmatch(file.name)]
    sheets = _entry_stylesheets(files)
    if panda := [file for file in configs if file.name.startswith("panda")]:
        return TokenFiles(panda[:1], rank=4)
    if is_tailwind_4("".join(peek(sheet) for sheet in files if sheet.suffix == ".css")):
        return TokenFiles(sheets, rank=3)
    if configs:
        return TokenFiles([configs[0], *sheets], rank=3)
    documents = _resolvers(files)[:1] or [f for f in files if _is_token_json(f)]
    if documents:
        return TokenFiles(documents, rank=2)
    sheets = sheets or _sass_tokens(files)
    return TokenFiles(sheets, rank=1) if sheets else None


def find_published_tokens(package: Path) -> TokenFiles | None:
    """The token sources of an installed package, which often ships each in several builds."""
    files = [file for file in Tree(package).files if "internal" not in file.parent.name]
    if preset := _preset(package):
        return preset
    if configs := [file for file in files if _CONFIG.fullmatch(file.name)]:
        return TokenFiles(configs[:1], rank=4)
    named = [f for name in _PUBLISHED_NAMES for f in files if f.name == f"{name}.css"]
    others = [file for file in files if file.suffix == ".css" and ".module." not in file.name]
    ordered = [*sorted(named, key=lambda file: len(file.parts)), *others[:20]]
    if main := next(filter(declares_tokens, ordered), None):
        themes = [file for file in others if file.stem in ("light", "dark")][:2]
        return TokenFiles(list(dict.fromkeys([main, *themes])), rank=3 if main in named else 1)
    documents = _resolvers(files) or [file for file in files if _is_token_json(file)]
    return TokenFiles(documents[:1], rank=2) if documents else None


def _preset(package: Path) -> TokenFiles | None:
    manifest = manifest_of(package)
    styling = re.search("panda|tailwind", str(manifest))
    if not styling or not re.search("preset|config", package.name):
        return None
    targets = export_targets(manifest, ("import", "default", "require")).get(".", [])
    mains = (package / main for main in (*targets, manifest.get("main")) if isinstance(main, str))
    main = next((main for main in mains if main.suffix.endswith("js") and main.is_file()), None)
    return TokenFiles([main], rank=4, styling=styling[0]) if main else None


def _entry_stylesheets(files: Sequence[Path]) -> list[Path]:
    """The stylesheets with tokens, less those that another of them imports."""
    sheets = [
        file
        for file in files
        if file.suffix == ".css" and ".module." not in file.name and declares_tokens(file)
    ]
    imported = {path for sheet in sheets for path in _imports(sheet)}
    return [sheet for sheet in sheets if sheet.resolve() not in imported] or sheets


def _imports(sheet: Path) -> list[Path]:
    return [(sheet.parent / target).resolve() for target in _IMPORT.findall(peek(sheet))]


def declares_tokens(sheet: Path) -> bool:
    return any(is_tailwind_4(text) or _ROOT_VARIABLES.search(text) for text in texts_of(sheet))


def texts_of(sheet: Path) -> list[str]:
    """Its own, and that of the files beside it that it imports."""
    return [peek(file) for file in (sheet, *_imports(sheet))]


def _sass_tokens(files: Sequence[Path]) -> list[Path]:
    """The Sass files that are named for tokens, and declare variables or custom properties."""
    named = (file for file in files if _SASS_TOKEN_FILE.fullmatch(file.name))
    return [file for file in named if re.search(r"^(\$|\s+--)[\w-]+\s*:", peek(file), re.M)]


def _resolvers(files: Sequence[Path]) -> list[Path]:
    """Each names the token files that it is made of."""
    named = (f for f in files if f.suffix == ".json" and re.search("resolver|tokens", f.name, re.I))
    return [file for file in named if '"resolutionOrder"' in peek(file)]


def _is_token_json(file: Path) -> bool:
    is_json = file.suffix in (".json", ".tokens") and "lock" not in file.name
    return is_json and _TOKEN_JSON.search(peek(file)[:20_000]) is not None
