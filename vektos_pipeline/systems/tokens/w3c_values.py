"""Writes the values of design-token JSON as CSS. Aliases stay as they are, in braces."""

import math
import re
from collections.abc import Mapping
from typing import Any

CATEGORIES = {
    "color": "colors",
    "fontfamily": "fonts",
    "fontfamilies": "fonts",
    "fontweight": "fontWeights",
    "fontweights": "fontWeights",
    "fontsize": "fontSizes",
    "fontsizes": "fontSizes",
    "lineheight": "lineHeights",
    "lineheights": "lineHeights",
    "letterspacing": "letterSpacings",
    "spacing": "spacing",
    "sizing": "sizes",
    "borderradius": "radii",
    "borderwidth": "borderWidths",
    "opacity": "opacity",
    "duration": "durations",
    "cubicbezier": "easings",
    "shadow": "shadows",
    "boxshadow": "shadows",
    "border": "borders",
    "gradient": "gradients",
    "typography": "textStyles",
}
"""The category for each `$type` that settles it. A `dimension` is placed by its name."""

_WEIGHTS = {
    word: weight
    for weight, words in {
        100: "thin hairline",
        200: "extralight ultralight",
        300: "light",
        400: "normal regular book roman",
        500: "medium",
        600: "semibold demibold",
        700: "bold",
        800: "extrabold ultrabold",
        900: "black heavy",
        950: "extrablack ultrablack",
    }.items()
    for word in words.split()
}
_IN_PIXELS = re.compile(r"dimension|spacing|sizing|border(radius|width)|fontsizes?|letterspacing")
_TALLEST_RATIO = 4
"""A line height above this is in pixels."""
_COMPOSITES = (
    ("offsetX", "x", "offsetY", "y", "blur", "spread", "color"),
    ("width", "style", "color"),
    ("fontWeight", "fontSize", "fontFamily"),
    ("duration", "timingFunction", "delay"),
    ("dashArray", "lineCap"),
)
_PART_KINDS = {
    "fontFamily": "fontfamily",
    "fontWeight": "fontweight",
    "timingFunction": "cubicbezier",
    **dict.fromkeys(("fontSize", "x", "y", "blur", "spread", "width"), "dimension"),
}


def to_css(value: Any, kind: str | None = None) -> str:
    """Raises `ValueError`, whose text says what is wrong with the value."""
    kind = (kind or "").lower()
    if isinstance(value, list) and value:
        return _list(value, kind)
    if isinstance(value, dict) and value:
        return _object(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("is not a finite number")
    if not isinstance(value, str | int | float) or not str(value).strip():
        raise ValueError("is empty")
    text = (f"{value:.10g}" if isinstance(value, float) else str(value)).strip()
    if kind.startswith("fontweight"):
        # Design tools name a font's style: "Semi Bold Italic".
        word = re.sub(r"[ _-]|italic$", "", text.lower())
        return str(_WEIGHTS.get(word or "normal", text))
    is_length = bool(_IN_PIXELS.fullmatch(kind))
    if re.fullmatch(r"-?\d*\.?\d+", text):
        is_tall = kind.startswith("lineheight") and float(text) > _TALLEST_RATIO
        return f"{text}px" if is_length or is_tall else text
    # Tokens Studio does arithmetic: `{spacing.base} * 2`.
    is_sum = (
        is_length
        and re.search(r"[\d})] ?[*/]|[\d}a-z)] [-+*/] ", text)
        and not re.match(r"[a-zA-Z]+\(", text)
    )
    return f"calc({text})" if is_sum else text


def _list(items: list[Any], kind: str) -> str:
    parts = [to_css(item) for item in items]
    if kind.startswith("fontfamil"):
        parts = [f'"{part}"' if re.fullmatch(r"\w+( \w+)+", part) else part for part in parts]
    function = {"cubicbezier": "cubic-bezier", "gradient": "linear-gradient"}.get(kind)
    return f"{function}({', '.join(parts)})" if function else ", ".join(parts)


def _object(value: Mapping[str, Any]) -> str:
    if "colorSpace" in value or "hex" in value:
        return _color(value)
    if "unit" in value and "value" in value:
        amount = to_css(value["value"])
        if not re.fullmatch(r"-?[\d.]+(e-?\d+)?|\{.*\}", amount):
            raise ValueError(f"should be a number with a unit, but the number is {amount!r}")
        return f"{amount}{value['unit']}"
    if isinstance(position := value.get("position"), int | float):
        return f"{to_css(value.get('color'))} {position * 100:g}%"
    keys = max(_COMPOSITES, key=lambda keys: len(value.keys() & keys))
    parts = [to_css(value[key], _PART_KINDS.get(key)) for key in keys if key in value]
    if not parts:
        raise ValueError(f"has no part that is known: it has {', '.join(value)}")
    is_inset = value.get("inset") is True or value.get("type") == "innerShadow"
    return " ".join(["inset", *parts] if is_inset else parts)


def _color(value: Mapping[str, Any]) -> str:
    space, components = value.get("colorSpace"), value.get("components")
    alpha = to_css(value.get("alpha", 1))
    if alpha == "1" and "hex" in value and (space == "srgb" or components is None):
        return to_css(value["hex"])
    if not isinstance(components, list) or len(components) != 3:
        raise ValueError("needs three components")
    first, second, third = map(to_css, components)
    tail = "" if alpha == "1" else f" / {alpha}"
    if space in ("hsl", "hwb"):
        return f"{space}({first} {second}% {third}%{tail})".replace("none%", "none")
    if space in ("lab", "lch", "oklab", "oklch"):
        return f"{space}({first} {second} {third}{tail})"
    if space == "srgb" and all(isinstance(part, int | float) for part in components):
        return f"rgb({' '.join(str(round(part * 255)) for part in components)}{tail})"
    return f"color({space} {first} {second} {third}{tail})"
