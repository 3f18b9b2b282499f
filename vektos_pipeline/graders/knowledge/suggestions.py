"""Words the advice of a finding, and finds the name that a wrong one was meant to be."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.nearest_color import (
    Setting,
    everyday_colors,
    fitting_colors,
    meaning,
    usual_colors,
)
from vektos_pipeline.graders.knowledge.nearest_measure import measure_of, near_measures
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, is_semantic, remembered
from vektos_pipeline.systems.model import Token
from vektos_pipeline.systems.tokens.names import words_of

NONE_NEAR = "The system has no"
"""By these words a finding is known to be about a gap in the system."""
_MOST_LISTED = 12
STATES = ("hover", "active", "focus")
_NOUNS = {
    "colors": "colour",
    "spacing": "spacing",
    "sizes": "size",
    "fontSizes": "font size",
    "fontWeights": "font weight",
    "lineHeights": "line height",
    "letterSpacings": "letter spacing",
    "radii": "radius",
    "borderWidths": "border width",
    "shadows": "shadow",
}
_JOBS = {"background": "backgrounds", "icon": "icons", "border": "borders", "focus": "focus rings"}


Speller = Callable[[Token], str | None]


class Advice(NamedTuple):
    suggestion: str | None
    sentence: str


@remembered
def meant_by(vocabulary: Vocabulary, category: str, name: str, setting: Setting) -> Token | None:
    """The token that a wrong name was probably meant to be."""
    scale = {n: t for n, t in vocabulary.scales.get(category, {}).items() if t.deprecated is None}
    if category == "colors":
        usual = usual_colors(vocabulary, setting)
        # `primary-600` and `danger`, where the system has `primary` and `destructive`.
        said = meaning(words_of(re.sub(r"[.-](?:[4-7]00|default|main)$", "", name)))
        if same := [token for token in usual if meaning(words_of(token.name)) == said]:
            return same[0]
        scale = {token.name: token for token in fitting_colors(vocabulary, setting.jobs)}
        # A slip of the pen, and not another member of the family.
        return scale.get(closest(name, scale, 0.88) or "")
    if category in ("fontWeights", "lineHeights", "zIndex") and (
        near := near_measures(vocabulary, (category,), name)
    ):
        return near[0]
    if (step := measure_of(name)) and not step.unit:
        steps = [
            (abs(n.amount - step.amount), key)
            for key in scale
            if (n := measure_of(key)) and not n.unit
        ]
        gap, key = min(steps, default=(0, ""))
        return scale.get(key) if gap <= max(0.25 * step.amount, 0.5) else None
    return scale.get(closest(name, scale, 0.75) or "")


def first(spellings: Iterable[str | None]) -> str | None:
    return next(filter(None, spellings), None)


def use(suggestion: str) -> Advice:
    is_plain = len(suggestion) > 3 and " " not in suggestion
    return Advice(suggestion, f"Use {suggestion}." if is_plain else f'Use "{suggestion}".')


def noun(category: str) -> str:
    return _NOUNS.get(category, "token")


def none_near(
    vocabulary: Vocabulary, category: str, setting: Setting, spell: Speller | None = None
) -> Advice:
    job = setting.jobs[0] if setting.jobs and category == "colors" else None
    purpose = f" for {_JOBS.get(job, job)}" if job else ""
    names = _choices(vocabulary, category, setting, spell)
    remedy = f"Add one, or choose from: {names}." if names else "Add one."
    return Advice(None, f"{NONE_NEAR} {noun(category)} like it{purpose}. {remedy}")


def choose(
    vocabulary: Vocabulary, category: str, setting: Setting, spell: Speller | None = None
) -> Advice:
    if names := _choices(vocabulary, category, setting, spell):
        return Advice(None, f"Use one of the {category} tokens ({names}).")
    return Advice(None, "Use the system's tokens.")


def _choices(vocabulary: Vocabulary, category: str, setting: Setting, spell: Speller | None) -> str:
    tokens = _usable(vocabulary, category, setting.jobs)
    names = (spell(token) if spell else token.name for token in tokens)
    return listed(islice(filter(None, names), _MOST_LISTED + 1))


@remembered
def _usable(vocabulary: Vocabulary, category: str, jobs: tuple[str, ...]) -> list[Token]:
    scale: Iterable[Token] = vocabulary.scales.get(category, {}).values()
    if category == "colors":
        scale = everyday_colors(vocabulary, Setting(jobs))
    return [t for t in scale if is_semantic(t) and t.deprecated is None and t.name != "DEFAULT"]


def listed(names: Iterable[str]) -> str:
    shown = list(names)
    return ", ".join(shown[:_MOST_LISTED]) + (", …" if len(shown) > _MOST_LISTED else "")


def closest(name: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    return _closest(name[:100], frozenset(choices), likeness)


@lru_cache(maxsize=500)
def _closest(name: str, choices: frozenset[str], likeness: float) -> str | None:
    return next(iter(get_close_matches(name, sorted(choices), 1, likeness)), None)
