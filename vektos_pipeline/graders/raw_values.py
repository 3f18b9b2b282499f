"""Colours, lengths and numbers that are written out where the system has tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge import css_values
from vektos_pipeline.graders.knowledge.class_suggestions import for_raw_class
from vektos_pipeline.graders.knowledge.css_values import raw_color, raw_length
from vektos_pipeline.graders.knowledge.data import table
from vektos_pipeline.graders.knowledge.scales import (
    could_be_a_token,
    is_geometry,
    is_written_color,
    scale_of,
)
from vektos_pipeline.graders.knowledge.style_suggestions import for_raw_style
from vektos_pipeline.graders.knowledge.tailwind import Utility, read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of
from vektos_pipeline.syntax.model import HOLE, ClassName, Notation, Style

RAW_COLOR = Rule(
    name="raw-color",
    explanation="A hex value, a colour name, or `rgb()`, `hsl()`, `oklch()` and the rest, also "
    "inside shorthands and gradients. It stays the same in every theme. `inherit`, `currentColor`, "
    "`transparent` and `url(#id)` are fine, and a name counts only where the property takes a "
    "colour. So are a mask's colours, and a well-known company's own in a file that names it. A "
    "value gives one finding at most, a colour before a length.",
    bad='css({ color: "#526065" });',
    good='css({ color: "fg.muted" });',
)
RAW_LENGTH = Rule(
    name="raw-length",
    explanation="A length such as `12px` or `1.5rem`, [where a token could "
    "stand](grading.md#where-a-token-could-stand). `0`, `auto`, `fr` and viewport units are fine. "
    "So are percentages, except in font sizes, margins, padding, gaps and radii.",
    bad='css({ p: "12px" });',
    good='css({ p: "3", width: "100%" });',
)
RAW_NUMBER = Rule(
    name="raw-number",
    explanation="A number that becomes a length or a font weight, [where a token could "
    "stand](grading.md#where-a-token-could-stand). `0` is fine, and so are "
    "`opacity`, `flex`, `order`, `zIndex`, `lineHeight` and the like. In `css()`, a number that "
    "names a token is that token.",
    bad="<div style={{ width: 320 }} />;",
    good="<div className={css({ p: 4 })} style={{ opacity: 0.5 }} />;",
)
ESCAPE_HATCH = Rule(
    name="escape-hatch",
    explanation='Square brackets that take a value past the type check: Panda\'s `"[#fff]"`, and '
    "Tailwind's `p-[13px]`, [where a token could stand](grading.md#where-a-token-could-stand). "
    "Arbitrary variants such as `data-[open]:`, and variables such as `bg-(--color-muted)`, are "
    "fine.",
    bad='css({ bg: "[#fff]" });',
    good='css({ bg: "bg.surface" });',
)

_NOUNS = {RAW_COLOR: "a raw colour", RAW_LENGTH: "a raw length", RAW_NUMBER: "a raw number"}
_THINNED_BLACK = re.compile(r"rgba\(0, ?0, ?0, ?(0?\.\d+|0)\)")
_MEASURED_SCALES = frozenset(
    {"spacing", "sizes", "fontSizes", "fontWeights", "radii", "borders", "borderWidths"}
    | {"letterSpacings", "blurs"}
)


class Raw(NamedTuple):
    rule: Rule
    text: str


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    for style in document.styles:
        if not _defines_a_token(vocabulary, style, document):
            yield from _check_style(vocabulary, style)
    for name in document.classes:
        utility = read_class(vocabulary, name.value)
        if not utility or utility.kind != "arbitrary" or _is_a_brands(utility.value, name):
            continue
        # Tailwind makes no rule for a class that is put together as the page runs.
        is_unbuilt = name.is_dynamic and HOLE in utility.value
        if is_unbuilt or _is_bracketed_value(vocabulary, *utility.declaration(), utility.scales):
            yield _arbitrary_value(vocabulary, name, utility, document)


def _check_style(vocabulary: Vocabulary, style: Style) -> Iterator[Violation]:
    if css_values.is_escape_hatch(style):
        inside = css_values.plain(style.value)[1:-1]
        scales = (vocabulary.category(style.property),)
        is_a_tokens = css_values.references(vocabulary, style.property, inside, style.notation)
        if any(name.token for name in is_a_tokens) or _is_bracketed_value(
            vocabulary, style.property, inside, scales
        ):
            yield _report(vocabulary, style, Raw(ESCAPE_HATCH, inside))
        return
    own = _raw_in(vocabulary, style.property, style.value, style.notation, style.is_number)
    if own and (_is_a_brands(own.text, style) or _is_drawn_to_fit(vocabulary, style, own)):
        own = None
    if own and vocabulary.system.library and _is_a_scrim(vocabulary, style):
        own = None
    if not own and not style.holes:
        return
    found = [[_report(vocabulary, style, own)] if own else []]
    found += ([v for part in hole for v in _check_style(vocabulary, part)] for hole in style.holes)
    # What fills a hole is part of this value, which gives one finding: a colour before a length.
    with_color = (group for group in found if any(v.rule == RAW_COLOR.name for v in group))
    yield from next(with_color, None) or next(filter(None, found), [])


@remembered
def _raw_in(
    vocabulary: Vocabulary, prop: str, value: str, notation: Notation, is_number: bool
) -> Raw | None:
    value = css_values.plain(value)
    if notation == "panda" and css_values.named_token(vocabulary, vocabulary.category(prop), value):
        return None
    is_step = is_number and vocabulary.category(prop) in vocabulary.library.multiples
    if notation == "member" or (notation == "panda" and is_step):
        return None
    scale, names = scale_of(vocabulary, prop), notation != "attribute"
    if is_number or (prop == "fontWeight" and value.isdigit()):
        is_measured = names and vocabulary.category(prop) in _MEASURED_SCALES
        # A library's own styles take a weight as a number, and its manual writes them so.
        is_measured &= not (
            scale == "fontWeights" and _takes_any_weight(vocabulary, notation, value)
        )
        if vocabulary.library.spaces_in_pixels and scale == "spacing":
            is_measured = is_measured or prop == "gap"
        raw = Raw(RAW_NUMBER, value) if is_measured and _is_nonzero(value) else None
    elif is_written_color(vocabulary, prop, value, names=names):
        return Raw(RAW_COLOR, raw_color(vocabulary, prop, value, names=names) or value)
    else:
        length = raw_length(vocabulary, prop, value)
        raw = Raw(RAW_LENGTH, length) if length and scale != "colors" else None
    return raw if raw and could_be_a_token(vocabulary, prop, value, (scale,)) else None


@remembered
def _is_bracketed_value(
    vocabulary: Vocabulary, prop: str, value: str, scales: tuple[str, ...]
) -> bool:
    """Whether brackets hold a colour, or anything else for which the system has a scale."""
    if is_written_color(vocabulary, prop, value):
        return True
    others = tuple(scale for scale in scales if scale not in ("colors", "gradients"))
    if "colors" in scales and not raw_length(vocabulary, "fontSize", value):
        return False
    if "colors" in scales and "(--" in value and "shadows" not in scales:
        return False
    return could_be_a_token(vocabulary, prop, value, others or (scale_of(vocabulary, prop),))


def _is_drawn_to_fit(vocabulary: Vocabulary, style: Style, raw: Raw) -> bool:
    """Whether a size or position is worked out as the page runs, or sizes an icon's drawing."""
    if raw.rule is RAW_COLOR:
        return False
    if style.is_dynamic and HOLE in raw.text:
        is_a_box = style.notation != "panda" and is_geometry(vocabulary, style.property)
        if is_a_box or vocabulary.system.library:
            return True
    return style.on_icon and style.property == "fontSize"


def _is_a_scrim(vocabulary: Vocabulary, style: Style) -> bool:
    """Whether a fill only darkens what is behind it, as it does in every theme."""
    alphas = map(float, _THINNED_BLACK.findall(style.value))
    is_fill = vocabulary.longhand(style.property).startswith("background")
    if not (is_fill and any(0.3 <= alpha <= 0.9 for alpha in alphas)):
        return False
    return not is_written_color(vocabulary, style.property, _THINNED_BLACK.sub("", style.value))


def _is_a_brands(color: str, at: Style | ClassName) -> bool:
    brands = table("css")["brands"].items() if color.startswith("#") else ()
    owners = [brand.encode() for brand, colors in brands if color.lower() in colors.split()]
    return any(owner in at.place.source.data.lower() for owner in owners)


def _takes_any_weight(vocabulary: Vocabulary, notation: Notation, weight: str) -> bool:
    weights = {token.values["light"] for token in vocabulary.scales.get("fontWeights", {}).values()}
    return vocabulary.system.library is not None and (notation == "panda" or weight not in weights)


def _is_nonzero(number: str) -> bool:
    return any(digit in "123456789" for digit in number)


def _defines_a_token(vocabulary: Vocabulary, style: Style, document: Document) -> bool:
    """Whether this is the system's own stylesheet giving a variable its value."""
    if not style.property.startswith("--") or style.notation != "css":
        return False
    if document.is_in_system:
        return True
    token = vocabulary.variables.get(style.property)
    if token and vocabulary.system.styling != "panda":
        return css_values.plain(style.value) in token.values.values()
    return vocabulary.is_system_variable(style.property) and not token


def _report(vocabulary: Vocabulary, style: Style, raw: Raw) -> Violation:
    suggestion, remedy = for_raw_style(vocabulary, style, raw.text)
    problem = f"{raw.text} is {_NOUNS[raw.rule]}" if raw.rule in _NOUNS else None
    return raw.rule.at(
        style.place,
        f"{problem or f'{style.value} goes round the tokens'}. {remedy}",
        property=style.written,
        value=style.value,
        suggestion=suggestion,
        around=style.around,
        uses=style.uses,
    )


def _arbitrary_value(
    vocabulary: Vocabulary, name: ClassName, utility: Utility, document: Document
) -> Violation:
    suggestion, remedy = for_raw_class(vocabulary, name, utility, document)
    return ESCAPE_HATCH.at(
        name.place,
        f"{name.value} has an arbitrary value. {remedy}",
        property=utility.property,
        value=name.value,
        suggestion=suggestion,
        around=name.around,
    )


GRADER = Grader(
    name="raw-values", rules=[RAW_COLOR, RAW_LENGTH, RAW_NUMBER, ESCAPE_HATCH], check=check
)
