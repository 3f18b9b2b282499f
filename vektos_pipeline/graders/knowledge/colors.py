"""Colours in Oklch, where a difference in each coordinate is roughly the one that people see."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

# Oklab's definition: from linear sRGB, and back.
_TO_CONES = (
    (0.4122214695, 0.5363325373, 0.0514459933),
    (0.2119034958, 0.6806995506, 0.1073969535),
    (0.0883024592, 0.2817188391, 0.6299787017),
)
_TO_OKLAB = (
    (0.2104542683, 0.7936177747, -0.0040720430),
    (1.9779985324, -2.4285922420, 0.4505937096),
    (0.0259040425, 0.7827717125, -0.8086757549),
)
_FROM_OKLAB = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_FROM_CONES = (
    (4.0767416361, -3.3077115393, 0.2309699032),
    (-1.2684379733, 2.6097573493, -0.3413193760),
    (-0.0041960761, -0.7034186179, 1.7076146941),
)


class Oklch(NamedTuple):
    lightness: float
    chroma: float
    hue: float
    alpha: float

    @property
    def is_grey(self) -> bool:
        """Cool and warm greys count. The lighter a colour, the less chroma shows as a tint."""
        return self.chroma < min(0.05, 0.005 + 0.14 * max(0, 1 - self.lightness))

    @property
    def srgb(self) -> list[float]:
        """Red, green and blue. They lie from 0 to 1 if a common screen can show the colour."""
        turn = math.radians(self.hue)
        lab = self.lightness, self.chroma * math.cos(turn), self.chroma * math.sin(turn)
        return [
            math.copysign(1.055 * abs(c) ** (1 / 2.4) - 0.055, c)
            if abs(c) > 0.0031308
            else 12.92 * c
            for c in _times(_FROM_CONES, [cone**3 for cone in _times(_FROM_OKLAB, lab)])
        ]

    def over(self, page: str) -> "Oklch":
        """As it looks on a `white` or a `black` page."""
        behind = (1 - self.alpha) * (page == "white")
        return _from_srgb([channel * self.alpha + behind for channel in self.srgb], 1)

    def hue_from(self, other: "Oklch") -> float:
        return abs((self.hue - other.hue + 180) % 360 - 180)


@lru_cache(maxsize=5000)
def is_color_name(word: str) -> bool:
    from tinycss2.color4 import parse_color

    return word not in ("transparent", "currentcolor") and parse_color(word) is not None


@lru_cache(maxsize=5000)
def oklch(text: str) -> Oklch | None:
    """None for what is no colour, or depends on a variable."""
    from tinycss2.color4 import Color as Parsed
    from tinycss2.color4 import parse_color

    try:
        parsed = parse_color(text.strip()) if len(text) < 100 else None
        if not isinstance(parsed, Parsed):
            return None
        if parsed.space == "oklch":
            return Oklch._make(parsed.to("oklch"))
        if parsed.space in ("srgb", "hsl", "hwb"):
            return _from_srgb(parsed.to("srgb").coordinates, parsed.alpha)
        # Importing it takes a third of the time for one file, so only a rare space pays for it.
        from coloraide import Color

        color = Color(text.strip()).convert("oklch")
        return Oklch._make([*color.coords(nans=False), color.alpha(nans=False)])
    except (ValueError, ArithmeticError):
        return None


def _from_srgb(channels: Sequence[float], alpha: float) -> Oklch:
    linear = [
        math.copysign(((abs(c) + 0.055) / 1.055) ** 2.4, c) if abs(c) > 0.04045 else c / 12.92
        for c in channels
    ]
    cones = [math.cbrt(cone) for cone in _times(_TO_CONES, linear)]
    lightness, a, b = _times(_TO_OKLAB, cones)
    return Oklch(lightness, math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360, alpha)


def _times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, vector)) for row in matrix]
