"""Reads a Tailwind class: which utility it is, and what it takes from the theme."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal, NamedTuple

from vektos_pipeline.graders.knowledge.css_values import jobs_of
from vektos_pipeline.graders.knowledge.data import table, words
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.styles import camel_case
from vektos_pipeline.systems.model import Token

_BRACKETS = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]|\([^()]*+\)")
_ARBITRARY = re.compile(r"(?:([a-z-]+)-)?(?:\[(.+?)\]|\((.+?)\))(?:/(?:[\w.]++|[\[(][^/]++))?")
_VARIABLE = re.compile(r"(?:[a-z-]+:)?(?:var\((--[\w-]+)\)|(--[\w-]+)|theme\((.+)\))")
_TYPE_HINT = re.compile(r"^[a-z-]++:")
_FAINT = re.compile(r"/(?:[0-5]?\d|\[0?\.[0-5]\d*\]|\[[0-5]?\d%\])!?$")
_COLOR_KEYWORDS = ("transparent", "current", "inherit")


class Root(NamedTuple):
    property: str
    scales: tuple[str, ...]
    keywords: re.Pattern[str]
    steps: bool
    named: bool


class Utility(NamedTuple):
    kind: Literal["known", "arbitrary", "unknown"]
    root: str
    value: str
    """The name after the root, or what is in the brackets."""
    property: str
    scales: tuple[str, ...] = ()
    token: Token | None = None
    variants: tuple[str, ...] = ()

    def declaration(self) -> tuple[str, str]:
        """The property and value in its brackets, as CSS has them."""
        value = _TYPE_HINT.sub("", self.value).replace("_", " ")
        return camel_case(self.property), value

    def jobs(self, on_icon: bool) -> tuple[str, ...]:
        if self.property != "ring":
            return jobs_of(self.property, on_icon)
        # A ring is drawn for focus, and as a border that takes no room.
        return ("focus",) if any("focus" in v for v in self.variants) else ("focus", "border")


@cache
def _roots() -> dict[str, Root]:
    return {
        root: Root(
            prop,
            tuple(group["scales"]),
            re.compile(group.get("keywords", "")),
            group.get("steps", False),
            group.get("named", True),
        )
        for group in table("tailwind")["utility"]
        for root, prop in group["roots"].items()
    }


def split_variants(written: str) -> tuple[tuple[str, ...], str]:
    """`("md", "hover")` and `p-4`, for `md:hover:p-4`."""
    masked = _BRACKETS.sub(lambda match: "_" * len(match[0]), written)
    return tuple(masked.split(":")[:-1]), written[masked.rfind(":") + 1 :]


def is_faint(written: str) -> bool:
    """Whether a class has an opacity below 60%."""
    return bool(_FAINT.search(written))


@remembered
def read_class(vocabulary: Vocabulary, written: str) -> Utility | None:
    """None for a class that is no utility, or takes nothing from the theme."""
    tailwind = vocabulary.system.tailwind
    if not (tailwind or "[" in written):
        return None
    variants, name = split_variants(written)
    name = name.strip("!").removeprefix("-")
    if prefix := tailwind.prefix if tailwind else "":
        if not (written if prefix.endswith(":") else name).startswith(prefix):
            return None
        name = name.removeprefix(prefix).removeprefix("-")
    if match := _ARBITRARY.fullmatch(name):
        found = _arbitrary(vocabulary, match[1] or "", match[2] or match[3])
    elif tailwind and not any(fnmatchcase(name.partition("/")[0], own) for own in tailwind.classes):
        found = _named(vocabulary, name)
    else:
        return None
    return found and found._replace(variants=variants)


def _arbitrary(vocabulary: Vocabulary, root: str, value: str) -> Utility | None:
    if known := _roots().get(root):
        prop, scales = known.property, known.scales
    elif root in words("tailwind", "other"):
        prop, scales = table("tailwind")["sets"].get(root, root), ()
    elif not root and (declaration := re.fullmatch(r"([a-z-]+|--[\w-]+):(.+)", value)):
        prop, value, scales = declaration[1], declaration[2], ()
    else:
        return None
    reference = _VARIABLE.fullmatch(
        re.sub(r"^(?:hsla?|rgba?|oklch)\((.+?\))[_/\d.%]*\)$", r"\1", value)
    )
    name = reference and (reference[1] or reference[2])
    if reference and (not name or vocabulary.is_system_variable(name)):
        return Utility("known", root, value, prop, scales, vocabulary.variables.get(name or ""))
    return Utility("arbitrary", root, value, prop, scales)


def _named(vocabulary: Vocabulary, name: str) -> Utility | None:
    if name in _roots():
        return None
    unknown = None
    for root, ending in _splits(name):
        known = _roots()[root]
        value, _, modifier = ending.partition("/")
        found = Utility("known", root, value, known.property, known.scales)
        if modifier.startswith("[") and vocabulary.token("fontSizes", value):
            return found._replace(kind="arbitrary", value=modifier[1:-1], root="")
        if known.keywords.fullmatch(ending) or known.keywords.fullmatch(value):
            return None
        for scale in known.scales:
            if token := vocabulary.token(scale, value):
                return found._replace(token=token)
        if value in _COLOR_KEYWORDS or (known.steps and _is_step(vocabulary, value)):
            return None
        is_own_word = not known.named and not re.fullmatch(r"[\d.]+|[a-z]+-\d+", value)
        if re.fullmatch(r"[a-zA-Z\d][a-zA-Z\d.]*(?:-[a-zA-Z\d.]+)*", value) and not is_own_word:
            unknown = unknown or found._replace(kind="unknown")
    has_scale = unknown and any(scale in vocabulary.scales for scale in unknown.scales)
    return unknown if has_scale else None


def _splits(name: str) -> Iterator[tuple[str, str]]:
    """Each way to read a class as a root and an ending, the longest root first."""
    for dash in reversed([match.start() for match in re.finditer("-", name[:30])]):
        if name[:dash] in _roots():
            yield name[:dash], name[dash + 1 :]


def _is_step(vocabulary: Vocabulary, value: str) -> bool:
    tailwind = vocabulary.system.tailwind
    has_unit = bool(tailwind and tailwind.spacing_unit)
    return value == "0" or (has_unit and bool(re.fullmatch(r"\d+(?:\.(?:25|5|75))?", value)))
