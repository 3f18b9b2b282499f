"""Finds the token to write instead, and words the advice."""

import math
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from vektos_pipeline.graders.knowledge.colors import Point, oklab
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, is_semantic, remembered
from vektos_pipeline.syntax.model import Notation
from vektos_pipeline.systems.model import Token

_PIXELS = {"": 1.0, "px": 1.0, "rem": 16.0, "em": 16.0, "pt": 4 / 3}
_UNITLESS = ("fontWeights", "lineHeights", "zIndex")
_SYNONYMS = {"bold": "700", "bolder": "700", "black": "900", "normal": "400", "light": "300"}
_MOST_LISTED = 12
_GREY = 0.03
"""The chroma below which a colour looks grey."""
# Colours for one setting only, which are seldom what was meant.
_SPECIAL = re.compile(
    r"\bon[A-Z-]|inverse|focus|sidebar|chart|hover|disabled|(?<!muted)-foreground"
)


@remembered
def nearest_color(vocabulary: Vocabulary, color: str, jobs: tuple[str, ...]) -> Token | None:
    """The closest semantic colour that may do one of `jobs`."""
    target = oklab(color)
    distances = [
        (_distance(target, point) + 0.15 * bool(_SPECIAL.search(token.name)), token)
        for token in fitting_colors(vocabulary, jobs)
        if target and (point := oklab(token.values["light"]))
    ]
    return min(distances, key=lambda pair: pair[0])[1] if distances else None


def _distance(target: Point, other: Point) -> float:
    """Hue and chroma weigh most: a blue is best replaced by a colour, and a grey by a grey."""
    weight = 8 if math.hypot(*target[1:]) < _GREY else 2
    return math.hypot(target[0] - other[0], weight * math.dist(target[1:], other[1:]))


def fitting_colors(vocabulary: Vocabulary, jobs: tuple[str, ...]) -> list[Token]:
    """The semantic colours that may do one of `jobs`."""
    colors = list(vocabulary.scales.get("colors", {}).values())
    semantic = [token for token in colors if is_semantic(token)] or colors
    return [t for t in semantic if not (jobs and t.roles) or set(t.roles) & set(jobs)]


@remembered
def nearest_measure(vocabulary: Vocabulary, category: str, measure: str) -> Token | None:
    """The token of a scale whose size, weight or the like is closest, if any is close."""
    target = pixels(_SYNONYMS.get(measure, measure) if category == "fontWeights" else measure)
    sizes = [
        (abs(size - abs(target)), token)
        for token in vocabulary.scales.get(category, {}).values()
        if target and (size := pixels(token.values["light"])) and 0.5 <= size / abs(target) <= 2
    ]
    return min(sizes, key=lambda pair: pair[0])[1] if sizes else None


def pixels(measure: str) -> float | None:
    match = re.fullmatch(r"([-+]?(?:\d{1,9}(?:\.\d++)?|\.\d++))(px|r?em|pt|)", measure.strip())
    return float(match[1]) * _PIXELS[match[2]] if match else None


@remembered
def nearest_name(
    vocabulary: Vocabulary, category: str, name: str, jobs: tuple[str, ...] = ()
) -> Token | None:
    """The token that a wrong name was probably meant to be."""
    scale = vocabulary.scales.get(category, {})
    if category == "colors":
        scale = {token.name: token for token in fitting_colors(vocabulary, jobs)}
    elif category in _UNITLESS and (token := nearest_measure(vocabulary, category, name)):
        return token
    elif (step := pixels(name)) is not None:
        steps = [(abs(n - abs(step)), key) for key in scale if (n := pixels(key)) is not None]
        return scale[min(steps)[1]] if steps else None
    return scale.get(closest(name, scale) or "")


def spelt(token: Token | None, notation: Notation) -> str | None:
    """A token as it is written in a notation."""
    if token is None:
        return None
    if notation == "panda":
        return token.name
    return f"var({token.variable})" if token.variable else None


@remembered
def advice(vocabulary: Vocabulary, suggestion: str | None, category: str) -> str:
    """What to write instead, as a sentence."""
    if suggestion:
        return f"Use {suggestion}." if len(suggestion) > 3 else f'Use "{suggestion}".'
    scale = vocabulary.scales.get(category, {}).values()
    if names := [token.name for token in scale if is_semantic(token) and token.name != "DEFAULT"]:
        return f"Use one of the {category} tokens ({listed(names)})."
    return "Use the system's tokens."


def listed(names: Iterable[str]) -> str:
    shown = list(names)
    return ", ".join(shown[:_MOST_LISTED]) + (", …" if len(shown) > _MOST_LISTED else "")


def closest(name: str, choices: Iterable[str]) -> str | None:
    return _closest(name[:100], frozenset(choices))


@lru_cache(maxsize=500)
def _closest(name: str, choices: frozenset[str]) -> str | None:
    return next(iter(get_close_matches(name, sorted(choices), n=1)), None)
