"""Colours in Oklch, where a difference in each coordinate is roughly the one that people see."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from coloraide import Color


class Oklch(NamedTuple):
    lightness: float
    chroma: float
    hue: float
    alpha: float

    @property
    def is_grey(self) -> bool:
        """Cool and warm greys count. The lighter a colour, the less chroma shows as a tint."""
        return self.chroma < min(0.05, 0.005 + 0.14 * max(0, 1 - self.lightness))

    def over(self, page: str) -> "Oklch":
        """As it looks on a page of that colour."""
        from coloraide import Color

        own = Color("oklch", [self.lightness, self.chroma, self.hue], self.alpha)
        return _coordinates(Color.layer([own, page], space="srgb"))

    def hue_from(self, other: "Oklch") -> float:
        return abs((self.hue - other.hue + 180) % 360 - 180)


@lru_cache(maxsize=5000)
def is_color_name(word: str) -> bool:
    from tinycss2.color4 import parse_color

    return word not in ("transparent", "currentcolor") and parse_color(word) is not None


@lru_cache(maxsize=5000)
def oklch(text: str) -> Oklch | None:
    """None for what is no colour, or depends on a variable."""
    # Its import takes a fifth of the time for one file, so only a colour that needs it pays.
    from coloraide import Color

    try:
        return _coordinates(Color(text.strip())) if len(text) < 100 else None
    except (ValueError, ArithmeticError):
        return None


def _coordinates(color: "Color") -> Oklch:
    color = color.convert("oklch")
    return Oklch._make([*color.coords(nans=False), color.alpha(nans=False)])
