"""Tells the violations that an edit brought in from those that the code had before."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache

from vektos_pipeline.graders.violation import Violation

_Key = Callable[[Violation], Hashable]


@dataclass(frozen=True)
class Graded:
    """Some code, with what was found in it."""

    texts: Mapping[str, str]
    """By the name that violations have for the file."""
    violations: Sequence[Violation]


def added(before: Graded, after: Graded) -> list[Violation]:
    """Those of `after` that are new, in their order.

    Moving or reformatting a mistake adds nothing. Copying it does, and so does one more use of a
    constant that holds it: then `uses` counts only the new ones.
    """
    old, new = list(before.violations), dict(enumerate(after.violations))
    grown = {}
    for old_key, new_key in _likenesses(before.texts, after.texts):
        waiting: dict[Hashable, deque[Violation]] = defaultdict(deque)
        for violation in old:
            waiting[_mistake(violation), old_key(violation)].append(violation)
        for index, violation in list(new.items()):
            if twins := waiting.get((_mistake(violation), new_key(violation))):
                del new[index]
                if (more := violation.uses - twins.popleft().uses) > 0:
                    grown[index] = replace(violation, uses=more)
        old = [violation for twins in waiting.values() for violation in twins]
    return [violation for _, violation in sorted((new | grown).items())]


def _mistake(violation: Violation) -> Hashable:
    return violation.grader, violation.rule, violation.property, violation.value


def _likenesses(before: Mapping[str, str], after: Mapping[str, str]) -> list[tuple[_Key, _Key]]:
    """Ever looser: the line that the edit left alone, a line that reads the same, anywhere."""
    old, new = _lines(before), _lines(after)

    @cache
    def kept_lines(file: str) -> dict[int, int]:
        blocks = SequenceMatcher(None, old.get(file, ()), new.get(file, ())).get_matching_blocks()
        return {a + n + 1: b + n + 1 for a, b, size in blocks for n in range(size)}

    def text_in(files: Mapping[str, Sequence[str]]) -> _Key:
        return lambda v: "".join(files.get(v.file, ())[v.line - 1 : v.line])

    return [
        (lambda v: (v.file, kept_lines(v.file).get(v.line)), lambda v: (v.file, v.line)),
        (text_in(old), text_in(new)),
        (lambda _: None, lambda _: None),
    ]


def _lines(texts: Mapping[str, str]) -> dict[str, list[str]]:
    return {file: [line.strip() for line in text.split("\n")] for file, text in texts.items()}
