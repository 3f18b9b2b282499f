"""Tokens from a Tailwind 3 configuration or preset, with the stock scales that it keeps."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.systems.model import DesignSystem, Tailwind
from vektos_pipeline.systems.node import ask_node
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.systems.tokens.roles import roles_of_scale
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import Plugin, Sheet, StylesheetReader
from vektos_pipeline.systems.tokens.variables import LIGHT, Draft

# The keys of `theme` that feed each category. Where two hold one name, the first wins.
_KEYS = {
    "colors": "colors backgroundColor textColor borderColor ringColor outlineColor fill stroke "
    "divideColor placeholderColor caretColor accentColor textDecorationColor gradientColorStops",
    "spacing": "spacing padding margin gap space inset translate",
    "sizes": "maxWidth width height size minWidth minHeight maxHeight flexBasis",
    "fontSizes": "fontSize",
    "fontWeights": "fontWeight",
    "fonts": "fontFamily",
    "lineHeights": "lineHeight",
    "letterSpacings": "letterSpacing",
    "radii": "borderRadius",
    "borderWidths": "borderWidth ringWidth outlineWidth",
    "shadows": "boxShadow",
    "dropShadows": "dropShadow",
    "blurs": "blur",
    "easings": "transitionTimingFunction",
    "durations": "transitionDuration",
    "animations": "animation",
    "aspectRatios": "aspectRatio",
    "zIndex": "zIndex",
    "opacity": "opacity",
    "gradients": "backgroundImage",
}
_CATEGORIES = {key: category for category, keys in _KEYS.items() for key in keys.split()}

# Common plugins that add no colour or measure, so that nothing is lost if they are not installed.
_THEMELESS = re.compile(
    r"@tailwindcss/(typography|forms|aspect-ratio|container-queries|line-clamp)"
    r"|tailwindcss-(animated?|radix|react-aria-components)|tailwind-scrollbar(-hide)?"
)
_LONE_VARIABLE = re.compile(r"(?:(?:hsla?|rgba?|hwb|(?:ok)?l(?:ab|ch))\()?var\((--[\w-]+)\)[^v]*")


def read_tailwind3(
    path: Path, reader: StylesheetReader, plugins: Sequence[Plugin] | None = None
) -> Scales:
    """The configuration `path`. Given the `plugins` of that stylesheet, one with only those."""
    rules = [{"name": one.name, "options": one.options} for one in plugins] if plugins else None
    request = {"file": path.absolute(), "keys": list(_CATEGORIES), "plugins": rules}
    answer = ask_node("tailwind.ts", request, path, reader.sources)
    _add_below(answer["css"], path, reader)
    reader.sheet.classes.update(answer["classes"])

    drafts: dict[tuple[str, str], Draft] = {}
    for key, category in _CATEGORIES.items():
        for name, written in answer["scales"][key].items():
            if category == "colors" and name in ("DEFAULT", "none", "auto"):
                continue
            if known := drafts.get((category, name)):
                if known.roles:
                    roles = tuple(dict.fromkeys(known.roles + roles_of_scale(key)))
                    drafts[category, name] = replace(known, roles=roles)
                continue
            value = written.replace(" / <alpha-value>", "").replace("<alpha-value>", "1")
            variable = _LONE_VARIABLE.fullmatch(value)
            drafts[category, name] = Draft(
                category,
                name,
                {LIGHT: value},
                variable=variable[1] if variable else None,
                stock=answer["stock"][key].get(name) == written,
                roles=roles_of_scale(key),
            )
    system = DesignSystem(
        name="",
        styling="tailwind",
        breakpoints=tuple(answer["breakpoints"]),
        tailwind=Tailwind(
            3,
            answer["prefix"],
            classes=tuple(sorted(reader.sheet.classes)),
            unread_plugins=unread_plugins(answer["unread"], path, reader.sources),
        ),
        protected_paths=("tailwind.config.*",),
    )
    return Scales(list(drafts.values()), system)


def is_installed_near(name: str, file: Path, sources: Sources) -> bool:
    """Whether a plugin's package is there. A cached system is loaded again once it is."""
    package = "/".join(name.split("/")[: 2 if name.startswith("@") else 1])
    manifests = (at / "node_modules" / package / "package.json" for at in file.resolve().parents)
    return any(map(sources.exists, manifests))


def unread_plugins(names: Iterable[str], file: Path, sources: Sources) -> tuple[str, ...]:
    """Those of the plugins that were not run which may add to the theme."""
    unread = sorted(set(names))
    for name in unread:
        is_installed_near(name, file, sources)
    return tuple(name for name in unread if not _THEMELESS.fullmatch(name))


def _add_below(css: str, path: Path, reader: StylesheetReader) -> None:
    """Reads the plugins' styles, which the team's own stylesheets override."""
    added = StylesheetReader(Sheet(local=reader.sheet.local), reader.sources)
    added.read_text(css, path)
    reader.sheet.classes |= added.sheet.classes
    for name, variable in added.sheet.variables.items():
        known = reader.sheet.variables.setdefault(name, variable)
        known.values = variable.values | known.values
