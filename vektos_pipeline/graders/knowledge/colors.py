"""Colours as points in Oklab, where distance is roughly how different two of them look."""

import math
from functools import lru_cache
from typing import Any

Point = tuple[float, float, float]

# Björn Ottosson's matrices: linear sRGB to cone responses, and their cube roots to Oklab.
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)


def _parse(text: str) -> Any:
    from tinycss2.color4 import parse_color

    return parse_color(text)


@lru_cache(maxsize=5000)
def is_color_name(word: str) -> bool:
    return word not in ("transparent", "currentcolor") and _parse(word) is not None


@lru_cache(maxsize=5000)
def oklab(text: str) -> Point | None:
    """None for what is no colour, or one in a rare space."""
    try:
        color = _parse(text) if len(text) < 100 else None
        if color is None or isinstance(color, str):
            return None
        if color.space in ("hsl", "hwb"):
            color = color.to("srgb")
        first, second, third = (float(channel or 0) for channel in color.coordinates)
        if color.space == "oklch":
            hue = math.radians(third)
            return first, second * math.cos(hue), second * math.sin(hue)
        if color.space == "srgb":
            return _from_srgb((first, second, third))
    except (ValueError, OverflowError):
        return None
    return (first, second, third) if color.space == "oklab" else None


def _from_srgb(channels: Point) -> Point:
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    cones = [math.cbrt(_dot(row, linear)) for row in _TO_CONES]
    lightness, a, b = (_dot(row, cones) for row in _TO_OKLAB)
    return lightness, a, b


def _dot(row: Point, column: list[float]) -> float:
    return sum(left * right for left, right in zip(row, column, strict=True))
