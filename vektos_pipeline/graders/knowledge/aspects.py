"""Which aspect of a component a style changes, and which aspects a component keeps to itself."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.css_values import plain
from vektos_pipeline.graders.knowledge.data import table, words
from vektos_pipeline.graders.knowledge.tailwind import split_variants
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.model import ClassName, Style
from vektos_pipeline.syntax.selectors import Subject, subjects
from vektos_pipeline.syntax.styles import camel_case
from vektos_pipeline.systems.model import Component

# These bring no colour of their own, or name the one that every border has.
_NO_COLOR = re.compile(
    r"(?:bg-|text-)?(?:transparent|inherit|current(?:color)?)|border-border(?:/.+)?", re.I
)
_ONE_SIDE = re.compile(
    r"p[lrse]-.+|padding(?:Left|Right|InlineStart|InlineEnd)|rounded-[tblrse]{1,2}-.+|border\w+Radius"
)
_DECLARATION = re.compile(r"\[([a-z-]+):.+\]")
_DATA_VARIANT = re.compile(r"data-\[([\w-]+=[\w-]+)\]")


class Setting(NamedTuple):
    """A class or a declaration, as far as it bears on a component."""

    aspect: str
    written: str
    subject: Subject
    is_on_hover: bool
    is_one_sided: bool
    is_zero: bool
    source: Style | ClassName


class Part(NamedTuple):
    keeps: frozenset[str]
    role: str = ""
    """`control`, `field`, or nothing for one that holds the page's content."""
    is_declared: bool = False
    """Whether the team said so, which leaves no room for exceptions."""


def settings_of(vocabulary: Vocabulary, found: Style | ClassName) -> Iterator[Setting]:
    if isinstance(found, Style):
        name, value = vocabulary.longhand(found.property), plain(found.value)
        aspect, selectors = _aspect("properties", name), found.selectors
        written, is_zero = f"{found.written}: {value}", value in ("0", "0px", "none")
    else:
        aspect, name, variants = _read_class(vocabulary, found.value)
        value, selectors = name, (*found.selectors, *variants)
        written, is_zero = found.value, name.endswith(("-0", "-none")) or name == "hidden"
    if not aspect or _NO_COLOR.fullmatch(value):
        return
    is_on_hover = any("hover" in selector for selector in selectors)
    is_one_sided = bool(_ONE_SIDE.fullmatch(name))
    for subject in subjects(selectors, words("html", "elements")):
        yield Setting(aspect, written, subject, is_on_hover, is_one_sided, is_zero, found)


@remembered
def _read_class(vocabulary: Vocabulary, written: str) -> tuple[str, str, tuple[str, ...]]:
    """A class's aspect, its bare name, and its variants as selectors."""
    variants, name = split_variants(written)
    tailwind = vocabulary.system.tailwind
    name = name.strip("!").lstrip("-").removeprefix(tailwind.prefix if tailwind else "").lstrip("-")
    if declaration := _DECLARATION.fullmatch(name):
        aspect = _aspect("properties", camel_case(declaration[1]))
    elif name.startswith("text-") and vocabulary.token("fontSizes", name[5:].partition("/")[0]):
        aspect = "typography"
    else:
        aspect = _aspect("classes", name)
    selectors: list[str] = []
    start = 0
    for masked in variants:
        variant, start = written[start : start + len(masked)], start + len(masked) + 1
        data = _DATA_VARIANT.fullmatch(variant)
        if data and selectors and selectors[-1].endswith("*"):
            selectors[-1] += f"[data-{data[1]}]"
        elif variant.startswith("["):
            selectors.append(re.sub(r"(?<!\\)_", " ", variant[1:-1]).replace("\\", ""))
        else:
            selectors.append({"*": "& > *", "**": "& *"}.get(variant, f"&:{variant}"))
    return aspect, name, tuple(selectors)


@remembered
def _aspect(group: str, name: str) -> str:
    return next((aspect for aspect, names in _patterns(group) if names.fullmatch(name)), "")


@cache
def _patterns(group: str) -> list[tuple[str, re.Pattern[str]]]:
    listed = table("aspects")[group].items()
    return [(aspect, re.compile(pattern, re.VERBOSE)) for aspect, pattern in listed]


@remembered
def part_of(vocabulary: Vocabulary, name: str) -> Part:
    """What the system's component of this name keeps to itself."""
    component = vocabulary.components[name]
    if component.may_set is not None:
        aspects = frozenset(table("aspects")["properties"])
        return Part(aspects.difference(component.may_set), is_declared=True)
    if not component.governed:
        return Part(frozenset())
    *known, other = table("aspects")["parts"]
    matches = (
        part
        for usual in _usual_names(vocabulary, component)
        for part in known
        if any(fnmatchcase(usual, pattern) for pattern in part["names"].split())
    )
    part = next(matches, other)
    keeps = part["keeps"].split()
    if any(prop.choices for prop in component.props or ()) and not vocabulary.system.library:
        keeps += part.get("keeps_with_variants", "").split()
    return Part(frozenset(keeps), part.get("role", ""))


def _usual_names(vocabulary: Vocabulary, component: Component) -> list[str]:
    """Its own name, then those of its kind and its element, for a team with words of its own."""
    own = component.name.replace(".", "").removesuffix("Root")
    kinds = (kind for kind, name in vocabulary.system.kinds.items() if name == own)
    element = [component.element] if component.element in ("input", "textarea", "select") else []
    return [own, *(name.title().replace("-", "") for name in (*kinds, *element))]
