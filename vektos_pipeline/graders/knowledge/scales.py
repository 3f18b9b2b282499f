"""Whether a token could stand for a value. Where none could, writing it out is no mistake."""

import re

from vektos_pipeline.graders.knowledge.css_values import raw_color, raw_length, without_strings
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.nearest_measure import pixels
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered

_OF_ITS_SURROUNDINGS = re.compile(r"\d(?:[dsl]?v(?:[whib]|min|max)|cq\w++|fr)\b|\benv\(", re.I)
_ONLY_A_VARIABLE = re.compile(r"(?:[a-z-]++:)?(?:--[\w-]++|var\(--[\w-]++\))")
_SIZE = re.compile(r"(?:min|max)?(?:[wW]idth|[hH]eight)")
_EM = re.compile(r"\dem\b")
_OFFSET = re.compile(r"^(?:inset|top$|right$|bottom$|left$|translate|scroll)")
_SIZE_VARIABLE = re.compile(r"(?<!font)(?<!text)-(?:width|height|size|offset|[whxy])$", re.I)
# The scales that shorthands, and properties for which Panda names none, take their lengths from.
_SCALES = {"borders": "borderWidths", "font": "fontSizes"}
_SMALL_GAP = 8
"""In pixels. Below it a gap is fitted by eye, and the next step would not look the same."""
_DISPLAY = 1.25
"""Type that is so many times the largest step is a figure or a hero, and no text."""
_LARGEST_CONTROL = 64
"""In pixels. Up to here a scale has a step for every purpose."""


def scale_of(vocabulary: Vocabulary, prop: str) -> str:
    """The scale that a property takes its lengths from. Empty if it has none."""
    if prop.startswith("--"):
        return "sizes" if _SIZE_VARIABLE.search(prop) else "spacing"
    if prop == "strokeWidth":  # It counts in the drawing's own units.
        return ""
    if _SIZE.fullmatch(vocabulary.longhand(prop)):
        return "sizes"
    category = vocabulary.category(prop) or prop
    return _SCALES.get(category, vocabulary.category(prop))


@remembered
def could_be_a_token(
    vocabulary: Vocabulary, prop: str, value: str, scales: tuple[str, ...]
) -> bool:
    """For a value that is no colour, of a property that takes its tokens from `scales`."""
    if "breakpoints" in scales:
        return bool(vocabulary.system.breakpoints)
    scales = tuple(scale for scale in scales if _has_scale(vocabulary, scale))
    if not scales or _is_free(value):
        return False
    is_own = any(_is_own(vocabulary, s) for s in scales)
    if "%" in value and not raw_length(vocabulary, prop, value):
        return False
    if is_geometry(vocabulary, prop):
        is_offset = bool(_OFFSET.match(vocabulary.longhand(prop)))
        return _fits_a_box(vocabulary, value, scales, is_own=is_own, is_offset=is_offset)
    if is_own:
        return True
    if "spacing" in scales and vocabulary.system.library and _is_librarys_gap(vocabulary, value):
        return False
    follows_the_text = bool(_EM.search(value)) and "letterSpacings" not in scales
    if "(" in value or "%" in value or follows_the_text or _is_beyond(vocabulary, value, scales):
        return False
    return not words("css", "kept_to").isdisjoint(scales)


def is_geometry(vocabulary: Vocabulary, prop: str) -> bool:
    """Whether a property says how large a box is, or where it stands."""
    return scale_of(vocabulary, prop) == "sizes" or bool(_OFFSET.match(vocabulary.longhand(prop)))


def is_written_color(vocabulary: Vocabulary, prop: str, value: str, *, names: bool = True) -> bool:
    """Whether a value has a colour that a token could stand for. A mask's is only its opacity."""
    is_painted = "colors" in vocabulary.scales and "mask" not in prop.lower()
    return is_painted and raw_color(vocabulary, prop, value, names=names) is not None


def _is_free(value: str) -> bool:
    value = without_strings(value) if "url(" in value else value
    is_keyword = value.strip().lower() in words("css", "keywords", "all") or not value.strip()
    return is_keyword or bool(
        _OF_ITS_SURROUNDINGS.search(value) or _ONLY_A_VARIABLE.fullmatch(value)
    )


def _has_scale(vocabulary: Vocabulary, scale: str) -> bool:
    return scale in vocabulary.scales or scale in vocabulary.library.multiples


@remembered
def _is_own(vocabulary: Vocabulary, scale: str) -> bool:
    """Whether the team drew up the scale, and did not just get it with a tool or a library."""
    tokens = vocabulary.scales.get(scale, {}).values()
    return not vocabulary.system.library and 2 * sum(t.stock for t in tokens) < len(tokens)


def _is_beyond(vocabulary: Vocabulary, value: str, scales: tuple[str, ...]) -> bool:
    """Whether it is far larger than any step, as a pill's radius or a poster's type is."""
    size, steps = pixels(value) or 0, _steps(vocabulary, scales)
    if scales == ("fontSizes",) and steps and size > _DISPLAY * max(steps):
        return True
    is_endless = "spacing" in scales and "spacing" in vocabulary.library.multiples
    return size > _LARGEST_CONTROL and size > 2 * max(steps, default=0) and not is_endless


def _is_librarys_gap(vocabulary: Vocabulary, value: str) -> bool:
    """Whether each length is small and near no step, or is a step that is written in pixels."""
    steps = _steps(vocabulary, ("spacing",))
    allowed = steps if vocabulary.library.spaces_in_pixels else ()
    sizes = [abs(size) for size in map(pixels, value.split()) if size]
    small = max(_SMALL_GAP, min(steps, default=0))
    return bool(sizes) and all(
        size in allowed or (size < small and all(abs(size - step) > 0.1 * step for step in steps))
        for size in sizes
    )


def _fits_a_box(
    vocabulary: Vocabulary, value: str, scales: tuple[str, ...], *, is_own: bool, is_offset: bool
) -> bool:
    """Widths, heights and offsets follow their content, so that a scale cannot foresee them all."""
    size = abs(pixels(value) or 0)
    if not size:
        return is_own
    steps = _steps(vocabulary, scales)
    if is_own:
        return is_offset or any(0.5 <= step / size <= 2 for step in steps)
    if vocabulary.system.library:
        return False
    return size in steps


@remembered
def _steps(vocabulary: Vocabulary, scales: tuple[str, ...]) -> frozenset[float]:
    tokens = (token for scale in scales for token in vocabulary.scales.get(scale, {}).values())
    return frozenset(filter(None, (pixels(token.values["light"]) for token in tokens)))
