"""Tells whether a suggestion is certain: it draws exactly what it replaces, and needs no import."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from vektos_pipeline.graders.knowledge import css_values
from vektos_pipeline.graders.knowledge.colors import Oklch, oklch
from vektos_pipeline.graders.knowledge.nearest_color import color_of
from vektos_pipeline.graders.knowledge.nearest_measure import measure_of
from vektos_pipeline.graders.knowledge.spelling import in_class, in_style
from vektos_pipeline.graders.knowledge.tailwind import read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary
from vektos_pipeline.syntax.model import ClassName, Style
from vektos_pipeline.systems.model import Token

_WORD = re.compile(r"(?:[^\s()]|\((?:[^()]|\([^()]*+\))*+\))++")
_SASS_ARITHMETIC = re.compile(r"\$|\s[-+*/]\s")
# tailwind-merge knows no other names, and would keep both of two classes that clash.
_USUAL_STEP = re.compile(r"[\d.]+|\d*x[sl]|sm|md|lg|DEFAULT")


@dataclass(frozen=True)
class Certainty:
    vocabulary: Vocabulary
    rem_is_16px: bool

    def of_style(self, style: Style, suggestion: str) -> bool:
        # A variable may go into arithmetic, and a chart may paint a prop on a canvas.
        if style.notation in ("attribute", "member") or style.written.startswith(("--", "$")):
            return False
        value = css_values.plain(style.value)
        if style.is_dynamic or _SASS_ARITHMETIC.search(value):
            return False
        old = _WORD.findall(value[1:-1] if css_values.is_escape_hatch(style) else value)
        pairs = zip_longest(old, _WORD.findall(css_values.plain(suggestion)), fillvalue="")
        return all(
            raw == new or new in self._in_style(raw, style, alone=len(old) == 1)
            for raw, new in pairs
        )

    def _in_style(self, raw: str, style: Style, *, alone: bool) -> Iterator[str]:
        vocabulary, system = self.vocabulary, self.vocabulary.system
        category = vocabulary.category(style.property)
        if color := oklch(raw):
            tokens = self._colors(color, in_every_theme="dark" in " ".join(style.selectors).lower())
        else:
            scale = "borderWidths" if category == "borders" else category
            is_pixels = style.is_number and category != "fontWeights"
            tokens = self._measures(f"{raw}px" if is_pixels else raw, self._scale(scale))
        by_name = style.notation == "panda" and (alone or system.styling == "panda")
        for token in tokens:
            negative = raw.startswith("-") and not token.values["light"].startswith("-")
            written = in_style(vocabulary, token, style, negative=negative, alone=alone)
            # A library's variables may exist only inside its own components.
            if written and (by_name or ("var(--" in written and not system.library)):
                yield written

    def of_class(self, name: ClassName, suggestion: str) -> bool:
        vocabulary = self.vocabulary
        utility = read_class(vocabulary, name.value)
        if utility is None or name.is_dynamic:
            return False
        raw = utility.declaration()[1]
        if color := color_of(utility.token) if utility.token else oklch(raw):
            # A shade is often chosen because it stays as it is in the dark.
            is_fixed = bool(utility.token) or "dark" in utility.variants
            tokens = self._colors(color, in_every_theme=is_fixed)
        else:
            # A class for a font size sets the line height too.
            scales = (self._scale(scale) for scale in utility.scales if scale != "fontSizes")
            steps = [
                token for scale in scales for token in scale if _USUAL_STEP.fullmatch(token.name)
            ]
            tokens = self._measures(raw, [*steps, *self._step(suggestion, utility.scales)])
        return any(in_class(vocabulary, t, name.value, utility) == suggestion for t in tokens)

    def _scale(self, category: str) -> Iterable[Token]:
        return self.vocabulary.scales.get(category, {}).values()

    def _step(self, suggestion: str, scales: tuple[str, ...]) -> Iterator[Token]:
        """In Tailwind 4, `h-150` is on the scale and yet is no token."""
        tailwind, count = self.vocabulary.system.tailwind, re.search(r"-(\d+)!?$", suggestion)
        if tailwind and tailwind.spacing_unit and count and "spacing" in scales:
            yield Token(
                "spacing", count[1], {"light": f"calc({tailwind.spacing_unit} * {count[1]})"}
            )

    def _colors(self, color: Oklch, *, in_every_theme: bool) -> Iterator[Token]:
        for token in self._scale("colors"):
            own = (
                color_of(token, theme) for theme in (token.values if in_every_theme else ["light"])
            )
            if all(each and _on_screen(each) == _on_screen(color) for each in own):
                yield token

    def _measures(self, raw: str, tokens: Iterable[Token]) -> Iterator[Token]:
        for token in tokens if (wanted := measure_of(raw)) else ():
            value = token.values["light"]
            own = measure_of(value)
            if not (own and wanted and own.unit == wanted.unit):
                continue
            size = wanted.amount if own.amount < 0 else abs(wanted.amount)
            is_comparable = self.rem_is_16px or ("rem" in raw) == ("rem" in value)
            if is_comparable and math.isclose(own.amount, size):
                yield token


def _on_screen(color: Oklch) -> list[int]:
    return [round(255 * channel) for channel in (*color.srgb, color.alpha)]
