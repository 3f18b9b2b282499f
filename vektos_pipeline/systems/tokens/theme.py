"""Tokens from a theme that lives in scripts, which the library's own code evaluates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from vektos_pipeline.config.system import SystemOptions
from vektos_pipeline.systems.libraries import Adapter, library_of
from vektos_pipeline.systems.model import DesignSystem, Library
from vektos_pipeline.systems.node import ask_node
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.startup import read_startup
from vektos_pipeline.systems.tokens.custom_properties import read_custom_properties
from vektos_pipeline.systems.tokens.names import infer_category, look_up
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import Sheet
from vektos_pipeline.systems.tokens.variables import DARK, LIGHT, Draft, Variable

Design = Mapping[str, Any]
"""What an adapter says in one colour scheme. `kit/libraries/adapter.ts` has its fields."""

_GENERAL_ADAPTER = "theme-object.tsx"
_STARTS_AN_APP = re.compile(r"createRoot|hydrateRoot|\brender\(|<html\b|<Component\b|<Outlet\b")
_IMPORTED = re.compile(r"""(?:from|require\()\s*["']([\w@][^"']*)""")
_THEME_FILE = re.compile(r"theme|token|palette|colou?r|typography|shadow", re.I)
_IN_PIXELS = ("spacing", "sizes", "radii", "fontSizes", "borderWidths", "breakpoints")


@dataclass(frozen=True)
class Theme:
    file: Path
    light: Design
    dark: Design
    own_files: Sequence[Path]
    """The team's scripts that went into it."""
    engines: Sequence[str]
    """The packages that its providers come from."""


def is_entry(file: Path, sources: Sources) -> bool:
    return bool(_STARTS_AN_APP.search(sources.text(file)))


def adapter_for(file: Path, options: SystemOptions, sources: Sources) -> Adapter | None:
    """That of the system's package, or of a package that `file` uses or the system wraps."""
    manifests = [sources.manifest(folder) for folder in _component_folders(options, sources)]
    named = [str(manifest.get("name")) for manifest in manifests]
    keys = ("dependencies", "peerDependencies")
    wrapped = [name for manifest in manifests for key in keys for name in manifest.get(key, ())]
    return library_of([*named, *_packages_of(file, sources), *wrapped])


def evaluate_theme(file: Path, options: SystemOptions, sources: Sources) -> Theme:
    startup = read_startup(file) if is_entry(file, sources) else None
    sources.note(startup.files if startup else ())
    adapter = adapter_for(file, options, sources)
    folders = [folder.resolve() for folder in _component_folders(options, sources)]
    request = {
        "file": file,
        "providers": startup and startup.providers,
        "adapter": adapter.file.name if adapter else _GENERAL_ADAPTER,
        "packages": [each / "node_modules" for one in folders for each in (one, *one.parents)],
    }
    answer = ask_node("theme.ts", request, file, sources)
    light, dark = (answer["designs"][scheme] for scheme in (LIGHT, DARK))
    engines = () if adapter else _packages_of(file, sources)
    return Theme(file, light, dark, list(map(Path, answer["own"])), engines)


def _packages_of(file: Path, sources: Sources) -> Sequence[str]:
    if is_entry(file, sources):
        return read_startup(file).packages
    return _IMPORTED.findall(sources.text(file))


def _component_folders(options: SystemOptions, sources: Sources) -> list[Path]:
    return [sources.path(written) for written in options.components]


def read_theme(theme: Theme, sheet: Sheet, options: SystemOptions, root: Path) -> Scales:
    """The theme's tokens, and then those of the stylesheets' variables that are none of them."""
    design = theme.light
    drafts = list(_drafts(theme, sheet, options))
    taken = {draft.variable for draft in drafts}
    private = re.compile(design.get("private_variables", "$^"))
    categories = {**design.get("categories", {}), **options.categories}
    in_css = read_custom_properties(sheet, options.model_copy(update={"categories": categories}))
    others = [d for d in in_css.drafts if d.variable not in taken]
    others = [draft for draft in others if not private.match(draft.variable or "")]
    _declare(theme, drafts, sheet)

    library = msgspec.convert(design["library"], Library)
    own = (file.relative_to(root) for file in theme.own_files if file.is_relative_to(root))
    system = DesignSystem(
        name="",
        styling="css",
        breakpoints=tuple(design.get("breakpoints", in_css.system.breakpoints)),
        conditions=tuple(design.get("conditions", ())),
        properties=design.get("properties", {}),
        shorthands=design.get("shorthands", {}),
        keywords={name: tuple(words) for name, words in design.get("keywords", {}).items()},
        kinds=design.get("kinds", {}),
        protected_paths=tuple(f"/{p.as_posix()}" for p in own if _THEME_FILE.search(str(p))),
        library=replace(library, packages=(*library.packages, *theme.engines)),
    )
    return Scales([*drafts, *others], system)


def _drafts(theme: Theme, sheet: Sheet, options: SystemOptions) -> Iterator[Draft]:
    dark = {(token["category"], token["name"]): token["value"] for token in theme.dark["tokens"]}
    for token in theme.light["tokens"]:
        name, value, variable = token["name"], token["value"], token.get("variable")
        category = look_up(options.categories, name) or token["category"] or _placed(name, value)
        unit = "px" if category in _IN_PIXELS and not isinstance(value, str) else ""
        values = _by_scheme(f"{value}{unit}", f"{dark.get((token['category'], name), value)}{unit}")
        if theme.light.get("themed_in_css") and variable in sheet.variables:
            values |= sheet.variables[variable].values
        yield Draft(
            category,
            name,
            values,
            variable,
            roles=tuple(token.get("roles", ())),
            path=token.get("path"),
            unit=unit,
            palette=token.get("palette", False) if token["category"] else None,
        )


def _by_scheme(light: str, dark: str) -> dict[str, str]:
    return {LIGHT: light} if light == dark else {LIGHT: light, DARK: dark}


def _placed(name: str, value: str | float) -> str:
    """The category of a theme object's value, where a number may be pixels."""
    return infer_category(name, value if isinstance(value, str) else f"{value}px") or "other"


def _declare(theme: Theme, drafts: Sequence[Draft], sheet: Sheet) -> None:
    """Lets the theme's variables be referred to. They replace a stylesheet's of the same name."""
    place, dark = shown(theme.file), theme.dark.get("variables", {})
    for name, value in theme.light.get("variables", {}).items():
        sheet.variables[name] = Variable(place, _by_scheme(value, dark.get(name, value)))
    for draft in drafts:
        if draft.variable:
            sheet.variables[draft.variable] = Variable(place, dict(draft.values), label=draft.name)
