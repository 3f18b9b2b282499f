"""Tokens from a Tailwind 3 configuration or preset, with the stock scales that it keeps."""

import re
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.systems.model import DesignSystem, Tailwind
from vektos_pipeline.systems.node import ask_node
from vektos_pipeline.systems.tokens.roles import roles_of_scale
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import StylesheetReader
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

_LONE_VARIABLE = re.compile(r"(?:\w+\()?var\((--[\w-]+)\)[^v]*")


def read_tailwind3(path: Path, reader: StylesheetReader) -> Scales:
    request = {"file": path, "keys": list(_CATEGORIES)}
    answer = ask_node("tailwind.ts", request, path, reader.sources)
    reader.read_text(answer["css"], path)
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
        tailwind=Tailwind(3, answer["prefix"], classes=tuple(sorted(reader.sheet.classes))),
        protected_paths=("tailwind.config.*",),
    )
    return Scales(list(drafts.values()), system)
