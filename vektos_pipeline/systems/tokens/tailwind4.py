"""Tokens from Tailwind 4's `@theme`, over the stock theme. Only plugins need Node."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.systems.model import DesignSystem, Tailwind
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.systems.tokens.roles import roles_of_scale
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import Sheet, StylesheetReader, ThemeEntry
from vektos_pipeline.systems.tokens.tailwind3 import (
    is_installed_near,
    read_tailwind3,
    unread_plugins,
)
from vektos_pipeline.systems.tokens.variables import LIGHT, Draft, Variable

STOCK_THEME = Path(__file__).with_name("tailwind_stock.json")

_NAMESPACES = {
    "color": "colors",
    "background-color": "colors",
    "text-color": "colors",
    "border-color": "colors",
    "ring-color": "colors",
    "outline-color": "colors",
    "spacing": "spacing",
    "padding": "spacing",
    "margin": "spacing",
    "gap": "spacing",
    "container": "sizes",
    "width": "sizes",
    "height": "sizes",
    "size": "sizes",
    "max-width": "sizes",
    "min-width": "sizes",
    "max-height": "sizes",
    "min-height": "sizes",
    "text": "fontSizes",
    "font": "fonts",
    "font-weight": "fontWeights",
    "leading": "lineHeights",
    "tracking": "letterSpacings",
    "radius": "radii",
    "border-width": "borderWidths",
    "shadow": "shadows",
    "inset-shadow": "insetShadows",
    "drop-shadow": "dropShadows",
    "text-shadow": "textShadows",
    "blur": "blurs",
    "ease": "easings",
    "animate": "animations",
    "aspect": "aspectRatios",
    "background-image": "gradients",
    "breakpoint": "breakpoints",
}
_NAME = re.compile(rf"--({'|'.join(sorted(_NAMESPACES, key=len, reverse=True))})(?:-(.+))?")
# Any multiple of `--spacing` is valid. These are the ones worth suggesting.
_STEPS = (0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, *range(4, 13), 14, *range(16, 65, 4), 72, 80, 96)


def read_tailwind4(path: Path, reader: StylesheetReader) -> Scales:
    """The tokens of the stylesheets that `reader` has read, of which `path` is the first."""
    sheet = reader.sheet
    stock = _stock_theme(path, reader.sources)
    theme = _apply(sheet.theme, {entry.name: entry for entry in stock})
    declared = set(sheet.variables)
    for name, entry in theme.items():
        variable = sheet.variables.setdefault(name, Variable(entry.place))
        variable.values.setdefault(LIGHT, entry.value)

    drafts: dict[tuple[str, str], Draft] = {}
    own = {entry.name for entry in sheet.theme}
    for entry in theme.values():
        if draft := _draft(entry, sheet, declared, stock=entry.name not in own):
            known = drafts.get((draft.category, draft.name))
            if known and not known.stock:
                both = dict.fromkeys(
                    known.roles + draft.roles if known.roles and draft.roles else ()
                )
                draft = replace(known, roles=tuple(both))
            drafts[draft.category, draft.name] = draft
    team = {key: draft for key, draft in drafts.items() if not draft.stock}
    unread: list[str] = []
    for added in _from_javascript(reader):
        unread += added.system.tailwind.unread_plugins if added.system.tailwind else ()
        drafts |= {(d.category, d.name): d for d in added.drafts if not d.stock} | team

    unit = theme["--spacing"].value if "--spacing" in theme else None
    steps = _spacing_steps(unit, stock="--spacing" not in own) if unit else []
    everything = [*drafts.values(), *(s for s in steps if (s.category, s.name) not in drafts)]
    system = DesignSystem(
        name="",
        styling="tailwind",
        breakpoints=tuple(draft.name for draft in everything if draft.category == "breakpoints"),
        tailwind=Tailwind(4, sheet.prefix, unit, tuple(sorted(sheet.classes)), tuple(unread)),
        protected_paths=("tailwind.config.*",),
    )
    return Scales([draft for draft in everything if draft.category != "breakpoints"], system)


def _from_javascript(reader: StylesheetReader) -> Iterator[Scales]:
    """What each stylesheet's `@plugin`s add, and then each `@config`."""
    sheet, sources = reader.sheet, reader.sources
    for file in dict.fromkeys(plugin.file for plugin in sheet.plugins):
        plugins = [plugin for plugin in sheet.plugins if plugin.file == file]
        if any(p.name.startswith(".") or is_installed_near(p.name, file, sources) for p in plugins):
            yield read_tailwind3(file.resolve(), reader, plugins)
        else:
            unread = unread_plugins((plugin.name for plugin in plugins), file, sources)
            tailwind = Tailwind(4, unread_plugins=unread)
            yield Scales([], DesignSystem("", "tailwind", tailwind=tailwind))
    for config in sheet.configs:
        yield read_tailwind3(config.resolve(), reader)


def _stock_theme(path: Path, sources: Sources) -> list[ThemeEntry]:
    """The theme of the Tailwind that is installed beside `path`, or else the one Vektos knows."""
    for folder in path.resolve().parents:
        if sources.exists(installed := folder / "node_modules/tailwindcss/theme.css"):
            return read_stock_theme(installed, sources)
    table = json.loads(STOCK_THEME.read_bytes())["theme"]
    return [ThemeEntry(name, value, "Tailwind's theme") for name, value in table.items()]


def read_stock_theme(path: Path, sources: Sources) -> list[ThemeEntry]:
    reader = StylesheetReader(Sheet(), sources)
    reader.read_file(path)
    return [replace(entry, inline=False) for entry in reader.sheet.theme]


def _apply(entries: list[ThemeEntry], theme: dict[str, ThemeEntry]) -> dict[str, ThemeEntry]:
    """`theme` after `entries`, of which `--color-*: initial` clears a namespace."""
    for entry in entries:
        if entry.value != "initial":
            theme[entry.name] = entry
        elif entry.name.endswith("*"):
            theme = {name: kept for name, kept in theme.items() if not _clears(entry.name, name)}
        else:
            theme.pop(entry.name, None)
    return theme


def _clears(pattern: str, name: str) -> bool:
    """`--font-*` clears `--font-sans`, but not the namespace `--font-weight`."""
    cleared, found = _NAME.fullmatch(pattern), _NAME.fullmatch(name)
    same_namespace = not cleared or not found or cleared[1] == found[1]
    return same_namespace and f"{name}-".startswith(pattern[:-1])


def _draft(entry: ThemeEntry, sheet: Sheet, declared: set[str], *, stock: bool) -> Draft | None:
    found = _NAME.fullmatch(entry.name)
    # `--text-sm--line-height` belongs to `--text-sm`.
    if not found or "--" in entry.name[2:] or entry.name == "--spacing":
        return None
    category = _NAMESPACES[found[1]]
    if stock and not found[2]:
        # Bare `rounded` is fixed, whatever a team's own `--radius` says.
        return Draft(category, "DEFAULT", {LIGHT: entry.value}, stock=True)
    values, variable = sheet.variables[entry.name].values, entry.name
    if entry.inline:
        # Utilities hold the value itself, so the variable that pages see is the one it names.
        lone = re.fullmatch(r"var\((--[\w-]+)\)", entry.value)
        variable = lone[1] if lone and lone[1] in declared else variable
        values = values if variable == entry.name and lone else {LIGHT: entry.value}
    elif sheet.prefix:
        variable = f"--{sheet.prefix[:-1]}{entry.name[1:]}"
    name = re.sub(r"(?<=\d)_(?=\d)", ".", found[2] or "DEFAULT")
    roles = roles_of_scale(found[1])
    return Draft(category, name, values, variable, stock=stock, roles=roles)


def _spacing_steps(unit: str, *, stock: bool) -> list[Draft]:
    length = re.fullmatch(r"(\d*\.?\d+)([a-z]+)", unit)

    def times(step: float) -> str:
        return f"{float(length[1]) * step:g}{length[2]}" if length else f"calc({unit} * {step})"

    return [Draft("spacing", f"{step:g}", {LIGHT: times(step)}, stock=stock) for step in _STEPS]
