"""What a selector styles: the element that has it, or something inside that."""

import re
from collections.abc import Container, Iterable
from typing import NamedTuple

_NESTED = re.compile(r"\[[^\[\]]*+\]|\([^()]*+\)")
_COMBINATOR = re.compile(r"[\s>+~]++")
_NAME = re.compile(r"[\w-]+")
_DECORATION = re.compile(r"(?::|^_)(?:before|after)\b")
_MOST_SUBJECTS = 16


class Subject(NamedTuple):
    compound: str = ""
    """The last step of the selector, such as `button:hover`. Empty for the element itself."""
    is_child: bool = False
    """Whether it must stand right inside the element."""


def subjects(selectors: Iterable[str], tags: Container[str]) -> list[Subject]:
    """What nested selectors end on, where `&` is the element.

    Siblings are left out, and so are `::before` and `::after`, which a page draws itself.
    """
    found = [Subject()]
    for selector in selectors:
        is_condition = _NAME.fullmatch(selector) and selector not in tags
        if is_condition and _DECORATION.search(selector):
            return []
        if not (is_condition or selector.startswith("@")):
            steps = (_step(outer, part) for part in alternatives(selector) for outer in found)
            found = [step for step in dict.fromkeys(steps) if step is not None][:_MOST_SUBJECTS]
    return found


def alternatives(selector: str) -> list[str]:
    """`a` and `b`, for `a, b`."""
    commas = [match.start() for match in re.finditer(",", _masked(selector))]
    edges = zip([-1, *commas], [*commas, len(selector)], strict=True)
    return [selector[start + 1 : end].strip() for start, end in edges]


def _step(outer: Subject, selector: str) -> Subject | None:
    if "&" not in selector:
        selector = f"&{selector}" if selector.startswith(":") else f"& {selector}"
    tail = selector.rpartition("&")[2]
    combinators = list(_COMBINATOR.finditer(_masked(tail)))
    if _DECORATION.search(tail) or (combinators and combinators[0][0].strip() in ("+", "~")):
        return None
    if not combinators:
        return outer
    is_child = not outer.compound and len(combinators) == 1 and ">" in combinators[0][0]
    return Subject(tail[combinators[-1].end() :], is_child)


def _masked(selector: str) -> str:
    return _NESTED.sub(lambda match: "_" * len(match[0]), selector)
