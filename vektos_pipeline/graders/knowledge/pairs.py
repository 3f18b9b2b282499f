"""Colours that only work together: a text and its ground, or one colour for each category."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from vektos_pipeline.graders.knowledge.colors import Oklch, oklch
from vektos_pipeline.graders.knowledge.markup import ancestors, descendants, markup_of
from vektos_pipeline.graders.knowledge.nearest_color import color_of, is_reversed_by_a_theme
from vektos_pipeline.graders.knowledge.tailwind import Utility, read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import ClassName
from vektos_pipeline.syntax.source import Place
from vektos_pipeline.systems.model import Token

_NO_STATUS = ((180, 240), (275, 360))
"""The hues from teal to sky, and from indigo to pink."""
_HUE_BAND = 30
_LIGHT_GROUND = 0.75
_STOPS = frozenset({"from", "via", "to"})
_FEWEST_CATEGORIES = 3


def fixed_partner(
    vocabulary: Vocabulary, name: ClassName, root: str, token: Token, document: Document
) -> str | None:
    """The class of a fixed ground, text or stop by which `token` would be lost in another theme."""
    if root not in ("bg", "text", *_STOPS) or not is_reversed_by_a_theme(token):
        return None
    if (element := _by_place(document).get(name.around)) is None:
        return None
    markup = markup_of(document, vocabulary)
    if root in _STOPS:
        classes = markup.look(element).classes
        stops = (pair for stop in _STOPS - {root} for pair in _painted(vocabulary, classes, stop))
        return min((written for written, stop in stops if _fixed_color(stop)), default=None)
    other, others = ("text", descendants) if root == "bg" else ("bg", ancestors)
    for each in (element, *others(element)):
        painted = dict(_painted(vocabulary, markup.look(each).classes, other))
        follows_theme = any("dark" in utility.variants for utility in painted.values())
        for written, utility in painted.items():
            if not utility.variants:
                is_fixed = not follows_theme and _fixed_color(utility) and "/" not in written
                return written if is_fixed else None
    return None


def is_on_a_fixed_ground(vocabulary: Vocabulary, name: ClassName, document: Document) -> bool:
    """Whether the nearest opaque fill behind a text is a dark one that no theme changes."""
    if (element := _by_place(document).get(name.around)) is None:
        return False
    markup = markup_of(document, vocabulary)
    for each in (element, *ancestors(element)):
        classes = markup.look(each).classes
        for root in ("from", "bg"):
            for written, fill in _painted(vocabulary, classes, root):
                if not fill.variants and "/" not in written:
                    color = _fixed_color(fill)
                    return color is not None and color.lightness < _LIGHT_GROUND
    return False


def tells_categories_apart(vocabulary: Vocabulary, classes: Iterable[str], root: str) -> bool:
    """Whether the colours that one element can have are many, and not all of them a status."""
    colors = (_fixed_color(utility) for _, utility in _painted(vocabulary, classes, root))
    hues = {color.hue for color in colors if color and not color.is_grey}
    is_many = len({hue // _HUE_BAND for hue in hues}) >= _FEWEST_CATEGORIES
    return is_many and any(low < hue < high for hue in hues for low, high in _NO_STATUS)


def _painted(
    vocabulary: Vocabulary, classes: Iterable[str], root: str
) -> Iterator[tuple[str, Utility]]:
    for written in classes:
        utility = read_class(vocabulary, written)
        if utility and utility.root == root:
            is_color = utility.token.category == "colors" if utility.token else oklch(utility.value)
            if is_color:
                yield written, utility


def _fixed_color(utility: Utility) -> Oklch | None:
    if utility.token:
        return color_of(utility.token) if utility.token.palette else None
    return oklch(utility.declaration()[1])


@lru_cache(maxsize=1)
def _by_place(document: Document) -> dict[Place, Element]:
    return {element.place: element for element in document.elements}
