"""What a token's name and value tell about it."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import TypeVar

from tinycss2.color4 import parse_color

T = TypeVar("T")

_WORD = re.compile(r"[A-Z]?[a-z\d]+|[A-Z]+(?![a-z])")
_COLOR_FUNCTION = re.compile(
    r"(rgba?|hsla?|hwb|(ok)?lab|(ok)?lch|color|color-mix)\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
)
# Channels for `hsl(var(--primary))`, as shadcn/ui wrote them for Tailwind 3.
_CHANNELS = re.compile(r"[\d.]+(deg)?,? [\d.]+%,? [\d.]+%")
_LENGTH = re.compile(r"0|-?[\d.]+(px|r?em|%|pt|ch|ex|[dsl]?v[wh])|(calc|clamp|min|max)\(.*", re.S)
_TIME = re.compile(r"[\d.]+m?s")

_HINTS = {
    "shadows": "shadows?|elevation",
    "letterSpacings": "letter.?spacings?|tracking",
    "lineHeights": "line.?heights?|leading|lh",
    "fontWeights": "weights?",
    "zIndex": "z.?index|z|layers?",
    "opacity": "opacity",
    "easings": "ease|easings?|timing",
}
_LENGTH_HINTS = {
    "breakpoints": "breakpoints?|screens?",
    "radii": "radius|radii|rounded|corner",
    "blurs": "blurs?",
    "borderWidths": "(border|stroke|outline).?widths?|borders?",
    "fontSizes": "font.?sizes?|fs|fz|text|font|type|typography",
    "spacing": "spacer?s?|spacings?|gap|padding|margin|gutter|inset",
    "sizes": "sizes?|sizing|width|height|container|dimensions?",
}


def words_of(name: str) -> list[str]:
    """`fgColor-onAccent` is `fg`, `color`, `on` and `accent`."""
    return [word.lower() for word in _WORD.findall(name)]


def look_up(patterns: Mapping[str, T], name: str) -> T | None:
    """The value of the longest pattern that `name` matches."""
    matching = [pattern for pattern in patterns if fnmatchcase(name, pattern.removeprefix("--"))]
    return patterns[max(matching, key=len)] if matching else None


def is_color(value: str) -> bool:
    value = value.lower()
    if _COLOR_FUNCTION.fullmatch(value) or _CHANNELS.fullmatch(value):
        return True
    return " " not in value and "(" not in value and parse_color(value) is not None


def is_length(value: str) -> bool:
    return _LENGTH.fullmatch(value.lower()) is not None


def infer_category(name: str, value: str) -> str | None:
    """The scale that a custom property belongs to, if its name and resolved value agree on one."""
    if is_color(value):
        return "colors"
    value = value.lower()
    if _TIME.fullmatch(value):
        return "durations"
    if "gradient(" in value:
        return "gradients"
    dotted = ".".join(words_of(name))
    hints = _HINTS | (_LENGTH_HINTS if is_length(value) else {"fonts": "family|families|typeface"})
    for category, hint in hints.items():
        if re.search(rf"(^|\.)({hint})(\.|$)", dotted):
            return category
    if re.search(r"(^|\.)fonts?(\.|$)", dotted) and re.match(r"""["'a-z-].*[,"']|.*serif""", value):
        return "fonts"
    return "colors" if "color" in dotted and value.startswith("var(") else None
