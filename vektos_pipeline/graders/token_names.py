"""Names that look like the system's, and are not."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge import css_values
from vektos_pipeline.graders.knowledge.class_suggestions import for_unknown_in_class
from vektos_pipeline.graders.knowledge.css_values import named_token
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.style_suggestions import for_unknown_in_style
from vektos_pipeline.graders.knowledge.suggestions import closest, listed
from vektos_pipeline.graders.knowledge.tailwind import Utility, read_class, split_variants
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of
from vektos_pipeline.syntax.model import HOLE, ClassName, Condition, Notation, Style

UNKNOWN_TOKEN = Rule(
    name="unknown-token",
    explanation='A value that looks like a token and is none, such as `fontWeight: "bold"` or '
    '`p: "7"`. It is reported in Panda\'s style calls and style props, where the system has a '
    "scale for the property, and never for what `raw-values` reports. CSS-wide keywords, "
    "`currentColor`, `transparent` and `auto` are fine. So too for a Tailwind utility with a name "
    "that the theme lacks (`bg-brand`), and for a `var()` that is named like the system's tokens "
    "but declared nowhere, and for a list of fonts in `style` where the system has its own.",
    bad='css({ fontWeight: "bold" });',
    good='css({ fontWeight: "semibold", mt: "-2", bg: "accent.default/20" });',
)
UNKNOWN_BREAKPOINT = Rule(
    name="unknown-breakpoint",
    explanation="A responsive key, or a value of `hideFrom` or `hideBelow`, that is none of the "
    "system's breakpoints, so that its styles never apply. So too for a misspelt condition of "
    "Panda's, such as `_hovr`.",
    bad='css({ flexDirection: { base: "column", tablet: "row" } });',
    good='css({ flexDirection: { base: "column", md: "row" } });',
)

_NAME = re.compile(r"-?(?:[a-zA-Z][\w.-]*|\d+(?:\.\d+)?|\d+x[sl])(?:/[\w.]+)?")
_SCREEN = re.compile(r"(?:max-)?(\d*x+[sl]|sm|md|lg|mobile|phone|tablet|laptop|desktop)")
# Their values are CSS of many words.
_FREE_FORM = frozenset({"animations", "assets", "cursor", "containerNames", "borderStyles"})
# A library passes any other value on as CSS, where it may well mean something.
_NAMED_BY_THEMES = frozenset(
    {"colors", "spacing", "sizes", "radii", "fontSizes", "fontWeights", "shadows"}
)
_UNITLESS = frozenset({"zIndex", "lineHeights"})


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    for whole in document.styles:
        if whole.notation != "attribute" and not css_values.is_escape_hatch(whole):
            for style in whole.with_fills():
                yield from _check_style(vocabulary, style, document)
    for key in document.conditions:
        # `svg: {…}` is a selector that lacks its `&`.
        if key.property or key.name not in words("html", "elements"):
            choices = system.breakpoints if system.tailwind else ("base", *system.breakpoints)
            yield _unknown_breakpoint(system, key.name, key, key.property, choices)
    for name in document.classes if system.tailwind else ():
        yield from _check_class(vocabulary, name, document)


def _check_style(vocabulary: Vocabulary, style: Style, document: Document) -> Iterator[Violation]:
    category = vocabulary.category(style.property)
    # Any other number is a token, or a length that `raw-values` reports.
    if style.is_number and category not in _UNITLESS:
        return
    if category == "breakpoints" and vocabulary.system.styling == "panda":
        yield from _check_breakpoint(vocabulary, style)
        return
    unknown = _unknown_in(vocabulary, style.property, style.value, style.notation)
    for name, category in unknown:
        if (style.is_dynamic and HOLE in name) or document.project.mentions_variable(name):
            continue
        suggestion, remedy = for_unknown_in_style(vocabulary, style, name, category)
        yield UNKNOWN_TOKEN.at(
            style.place,
            f"{name} is not a token. {remedy}",
            property=style.written,
            value=style.value,
            suggestion=suggestion,
            around=style.around,
            uses=style.uses,
        )
        return


def _check_breakpoint(vocabulary: Vocabulary, style: Style) -> Iterator[Violation]:
    system, name = vocabulary.system, css_values.plain(style.value)
    is_name = style.notation == "panda" and not style.is_dynamic and _NAME.fullmatch(name)
    if is_name and name not in system.breakpoints:
        yield _unknown_breakpoint(system, name, style, style.written, system.breakpoints)


@remembered
def _unknown_in(
    vocabulary: Vocabulary, prop: str, value: str, notation: Notation
) -> tuple[tuple[str, str], ...]:
    """The names in a value that are no tokens, each with the category it was looked for in."""
    found = []
    reads_tokens = notation == "panda" or value.startswith("{")  # The braces of a `token()` call.
    for written, token, category in css_values.references(vocabulary, prop, value, notation):
        if token is None and written.startswith("--"):
            found += [(written, family) for family in _family_of(vocabulary, written)]
        elif token is None and notation == "member":
            found.append((written, category))
        elif token is None and reads_tokens and category in vocabulary.scales:
            found += [] if _is_virtual(vocabulary, written) else [(written, category)]
    category = vocabulary.category(prop)
    if notation == "inline" and category == "fonts" and _is_a_font_stack(vocabulary, value):
        return ((value, category),)
    if notation == "panda" and not found and category in vocabulary.scales:
        names = _bare_names(vocabulary, prop, css_values.plain(value))
        found = [(name, category) for name in names if not _is_valid(vocabulary, prop, name)]
    return tuple(found)


def _is_a_font_stack(vocabulary: Vocabulary, value: str) -> bool:
    """Whether fonts are listed by name, where the team has tokens of its own for them."""
    has_own = any(not token.stock for token in vocabulary.scales.get("fonts", {}).values())
    return has_own and "," in value and "(" not in value


def _bare_names(vocabulary: Vocabulary, prop: str, value: str) -> list[str]:
    category = vocabulary.category(prop)
    if category in _FREE_FORM or prop == "strokeWidth" or re.search(r"[({]", value):
        return []
    if vocabulary.system.library and category not in _NAMED_BY_THEMES:
        return []
    if category == "fonts":
        return [value] if value else []
    if css_values.raw_color(vocabulary, prop, value) or css_values.raw_length(
        vocabulary, prop, value
    ):
        return []
    names = value.split()
    if len(names) > 1 and category not in ("spacing", "radii", "borderWidths"):
        return []
    is_plain_number = category in ("opacity", "aspectRatios", "fontWeights")
    return [n for n in names if _NAME.fullmatch(n) and not (is_plain_number and _is_number(n))]


def _has_unread_plugins(system: DesignSystem) -> bool:
    return bool(system.tailwind and system.tailwind.unread_plugins)


def _is_number(name: str) -> bool:
    return name.lstrip("-").replace(".", "").isdigit()


def _is_valid(vocabulary: Vocabulary, prop: str, name: str) -> bool:
    category = vocabulary.category(prop)
    keyword = name.lower().partition("/")[0]
    return (
        named_token(vocabulary, category, name) is not None
        or keyword in words("css", "keywords", "all")
        or keyword in words("css", "keywords", category)
        or name in vocabulary.system.keywords.get(prop, ())
        or _is_virtual(vocabulary, name.partition("/")[0])
    )


def _is_virtual(vocabulary: Vocabulary, name: str) -> bool:
    """Whether it is Panda's `colorPalette.text`, which stands for any family's `text`."""
    return name.removeprefix("colors.") in vocabulary.system.keywords.get("colors", ())


def _family_of(vocabulary: Vocabulary, variable: str) -> list[str]:
    """The category whose variables are named like this one, if it is not the system's."""
    if vocabulary.is_system_variable(variable) or "color-palette" in variable:
        return []
    if _has_unread_plugins(vocabulary.system):
        return []
    return [category for like, category in _families(vocabulary) if re.match(like, variable)][:1]


@remembered
def _families(vocabulary: Vocabulary) -> list[tuple[str, str]]:
    """Patterns for the names of the system's variables, each with its category."""
    styling, found = vocabulary.system.styling, set()
    stems = Counter[tuple[str, str]]()
    for variable, token in vocabulary.variables.items():
        word = re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", token.category)
        # Outside Panda, only colours have a prefix that other code is unlikely to share.
        prefix = re.match(f".*?-{word}-" if styling == "panda" else ".*?[cC]olors?-", variable)
        if prefix and (styling == "panda" or token.category == "colors"):
            found.add((re.escape(prefix[0]), token.category))
        stems[variable.rpartition("-")[0], token.category] += styling == "css"
    # A system of plain variables has scales such as `--space-1`, `--space-2` and `--space-3`.
    scales = (key for key, size in stems.items() if size >= 3 and key[0] != "-")
    return sorted(found | {(rf"{re.escape(stem)}-\w+$", category) for stem, category in scales})


def _check_class(
    vocabulary: Vocabulary, name: ClassName, document: Document
) -> Iterator[Violation]:
    system = vocabulary.system
    for variant in split_variants(name.value)[0] if ":" in name.value else ():
        screen = _SCREEN.fullmatch(variant)
        if screen and not vocabulary.is_condition(screen[1]):
            yield _unknown_breakpoint(system, variant, name, None, system.breakpoints)
    utility = read_class(vocabulary, name.value)
    if utility and utility.kind == "arbitrary" and not name.is_dynamic:
        yield from _check_variables(vocabulary, name, utility, document)
    if not utility or utility.kind != "unknown" or name.is_dynamic:
        return
    if document.project.declares_class(f"{utility.root}-{utility.value}"):
        return
    if _has_unread_plugins(system) and not _is_number(utility.value):
        return
    suggestion, remedy = for_unknown_in_class(vocabulary, name, utility)
    yield UNKNOWN_TOKEN.at(
        name.place,
        f"The theme has no {utility.value} for {utility.root}-*. {remedy}",
        property=utility.property,
        value=name.value,
        suggestion=suggestion,
        around=name.around,
    )


def _check_variables(
    vocabulary: Vocabulary, name: ClassName, utility: Utility, document: Document
) -> Iterator[Violation]:
    """`bg-(--color-brnad)` is named like the system's variables, and nothing declares it."""
    found = re.fullmatch(r"(?:var\()?(--[\w-]+)\)?", utility.declaration()[1])
    if (
        found
        and _family_of(vocabulary, found[1])
        and not document.project.mentions_variable(found[1])
    ):
        message = f"{found[1]} is not a token. Use a class from the theme."
        yield UNKNOWN_TOKEN.at(
            name.place, message, property=utility.property, value=name.value, around=name.around
        )


def _unknown_breakpoint(
    system: DesignSystem,
    name: str,
    at: Condition | ClassName | Style,
    prop: str | None,
    choices: Sequence[str],
) -> Violation:
    if name.startswith("_") and isinstance(at, Condition):
        suggestion = closest(name, (*system.breakpoints, *system.conditions))
        kind, otherwise = "condition", 'Use a selector, such as "&:hover".'
    else:
        suggestion = closest(name, {*system.breakpoints, *({f"_{name}"} & {*system.conditions})})
        kind, otherwise = "breakpoint", f"Use one of: {listed(choices)}."
    return UNKNOWN_BREAKPOINT.at(
        at.place,
        f"{name} is not a {kind}. {f'Use {suggestion}.' if suggestion else otherwise}",
        property=prop,
        value=name,
        suggestion=suggestion,
        around=at.around,
    )


GRADER = Grader(name="token-names", rules=[UNKNOWN_TOKEN, UNKNOWN_BREAKPOINT], check=check)
