"""Chooses the token that could take the place of a length, a weight, a duration or a shadow."""

import re
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.colors import oklch
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.general_tokens import is_general, words_in
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.systems.model import Token

_NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d++)?|\.\d++)"
_MEASURE = re.compile(rf"({_NUMBER})([a-z%]*)")
_SUM = re.compile(r"calc\((\S+) ([-+*/]) (\S+)\)")
_UNITS = {"rem": (16.0, "px"), "pt": (4 / 3, "px"), "s": (1000.0, "ms")}
_WEIGHTS = {"bold": "700", "bolder": "700", "black": "900", "normal": "400", "light": "300"}
_UNITLESS = ("fontWeights", "lineHeights", "zIndex", "opacity")
_PILL = 100
"""From this radius on, all that is meant is round ends."""


class Measure(NamedTuple):
    amount: float
    unit: str


def measure_of(text: str) -> Measure | None:
    """A number with its unit, or the sum or product of two, as in `calc(0.5rem - 2px)`."""
    if found := _SUM.fullmatch(text := text.strip().lower()):
        left, right = measure_of(found[1]), measure_of(found[3])
        if not left or not right or (found[2] in "+-" and left.unit != right.unit):
            return None
        a, b = left.amount, right.amount
        amount = {"+": a + b, "-": a - b, "*": a * b, "/": b and a / b}[found[2]]
        return Measure(amount, left.unit or right.unit)
    if found := _MEASURE.fullmatch(text):
        factor, unit = _UNITS.get(found[2], (1.0, found[2]))
        return Measure(float(found[1]) * factor, unit)
    return None


def pixels(text: str) -> float | None:
    """With 16 to the `rem` and the `em`."""
    amount, unit = measure_of(text) or (0, None)
    return amount * 16 if unit == "em" else amount if unit in ("", "px") else None


@remembered
def near_measures(
    vocabulary: Vocabulary, categories: tuple[str, ...], text: str, prop: str = ""
) -> list[Token]:
    """The tokens that are so close in size that a page would look the same, the best first."""
    ranked = []
    for category in categories:
        target = _read(category, text)
        for token in vocabulary.scales.get(category, {}).values():
            if category == "shadows":
                gap = _shadow_gap(text, token.values["light"])
            else:
                own = _read(category, token.values["light"])
                gap = _gap(category, target, own) if target and own else None
            if gap is not None and token.deprecated is None and is_general(vocabulary, token):
                ranked.append(((round(gap, 3), *_oddness(token, prop)), token))
    return [token for _, token in sorted(ranked, key=lambda pair: pair[0])]


def _oddness(token: Token, prop: str) -> tuple[int, ...]:
    """Of equal sizes: one that is named for the property, the team's own, the most general."""
    own, wanted = set(words_in(token.name)), set(words_in(prop))
    wanted |= {"vertical"} if wanted & {"top", "bottom", "block", "row"} else {"horizontal"}
    astray = own & words("token_words", "directions") - wanted
    return len(astray), not own & wanted, token.stock, "body" not in own, len(own - {"px"}) or 1


def _read(category: str, text: str) -> Measure | None:
    found = measure_of(_WEIGHTS.get(text, text) if category == "fontWeights" else text)
    if found and category == "radii" and (found == (50, "%") or found.amount >= _PILL):
        return Measure(9999, "px")
    return (
        found._replace(unit="px")
        if found and not found.unit and category not in _UNITLESS
        else found
    )


def _gap(category: str, target: Measure, own: Measure) -> float | None:
    size = abs(target.amount)
    if target.unit != own.unit or not size or not own.amount:
        return None
    if own.amount < 0 and (category != "letterSpacings" or target.amount > 0):
        return None
    gap = abs(abs(own.amount) - size)
    if category == "letterSpacings":
        is_near = (own.amount < 0) == (target.amount < 0) and gap <= 0.3 * size
    elif category == "fontWeights":
        is_near = gap <= 100
    elif category in ("zIndex", "borderWidths"):
        is_near = gap <= 0.5
    else:
        is_near = gap <= max(0.1 * size, min(2, size / 3) if target.unit == "px" else 0)
    return gap if is_near else None


def _shadow_gap(text: str, other: str) -> float | None:
    """Grey shadows are alike if their drop and blur are. A coloured glow is something else."""

    def layer(shadow: str) -> tuple[float, float] | None:
        colors = re.findall(r"#\w+|\w+\([^()]*\)", shadow)
        sizes = [
            pixels(word)
            for word in re.sub(r"#\w+|\w+\([^()]*\)", "", shadow).partition(",")[0].split()
        ]
        is_grey = colors and all((color := oklch(one)) and color.is_grey for one in colors)
        if not is_grey or len(sizes) < 3 or sizes[0] != 0 or not sizes[2] or sizes[1] is None:
            return None
        return sizes[1], sizes[2]

    target, own = layer(text), layer(other)
    if not target or not own:
        return None
    gap = abs(target[0] - own[0]) + abs(target[1] - own[1])
    return gap if gap <= max(2, 0.4 * sum(map(abs, target))) else None
