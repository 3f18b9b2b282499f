"""Tells an example that shows what the team chose from one that is a mistake."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from vektos_pipeline.audit.markdown import read_outline
from vektos_pipeline.audit.model import Finding
from vektos_pipeline.audit.names import Name, names_in
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.graders.knowledge.tailwind import read_class
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import counted

_RESTYLING = "styled-from-outside"
_RULES = frozenset(
    {_RESTYLING, "palette", "wrong-role", "raw-length", "raw-number", "escape-hatch"}
)
"""Those that a system's owner may settle otherwise."""
# Only the message says which of a prop's settings restyle what.
_RESTYLES = re.compile(r"(.+?)(?:, …)? restyles? <([\w.]+)>")
_COLOR = re.compile(r"#[\da-f]{3}|(?:rgb|hsl|hwb|lch|lab)a?\(|colou?r", re.I)


class Taste:
    def __init__(self, code: TeamCode, guidance: Sequence[str]) -> None:
        self._code, self._guidance = code, guidance
        self._vocabulary = vocabulary_of(code.system)

    def is_chosen(self, found: Violation) -> bool:
        """Whether the team's code does the very same thing, or the prose prescribes it."""
        if found.rule not in _RULES:
            return False
        if found.rule == "escape-hatch" and _COLOR.search(f"{found.property} {found.value}"):
            return False
        return all(
            self._is_prescribed(component, written)
            or self._habit(found.rule, component, written) in self._habits
            for component, written in _choices(found)
        )

    def _is_prescribed(self, component: str, written: str) -> bool:
        value = _bare(written.rpartition(": ")[2])
        return not value.isdigit() and any(
            name.is_recommended
            and (name.is_code or not value.isalpha())
            and component.lower() in around
            for text in self._guidance
            if value in text
            for name, around in _prose_of(text).get(value, ())
        )

    def _habit(self, rule: str, component: str, written: str) -> tuple[str, str, str]:
        """A component is restyled in a property. The other rules are broken by a value."""
        utility = read_class(self._vocabulary, written) if self._code.system.tailwind else None
        if component:
            setting = utility.property if utility else _bare(written.partition(": ")[0])
            return rule, component, setting
        if rule == "palette" and utility and utility.token:
            return rule, "", utility.token.name
        return rule, "", _bare(written)

    @cached_property
    def _habits(self) -> set[tuple[str, str, str]]:
        return {
            self._habit(found.rule, *choice)
            for found in self._code.usage.violations
            if found.rule in _RULES
            for choice in _choices(found)
        }


def once_per_rule(disagreements: Iterable[Finding]) -> Iterator[Finding]:
    """Each at the first example that shows it."""
    by_rule = defaultdict(list)
    for found in disagreements:
        by_rule[found.rule].append(found)
    for rule, (first, *others) in by_rule.items():
        remedy = "`may_set` or a waiver" if rule == _RESTYLING else "a waiver"
        message = (
            f"Your guidance and the graders disagree on {rule}, in "
            f"{counted(len(others) + 1, 'place')} where your code or prose does as the example "
            f"does. Allow it with {remedy}, or change the example. {first.message}"
        )
        yield Finding(first.check, message, first.file, first.line, first.part, rule)


def _choices(found: Violation) -> list[tuple[str, str]]:
    """Each thing that is written, with the component that it restyles, if it does."""
    if found.rule == _RESTYLING and (said := _RESTYLES.match(found.message)):
        return [(said[2], each) for each in re.split(r", (?![^(]*\))", said[1])]
    return [("", found.value or found.message)]


def _bare(written: str) -> str:
    """Without `hover:` and the like."""
    return re.sub(r"^(?:[\w-]+:)+", "", written)


@lru_cache(maxsize=512)
def _prose_of(text: str) -> dict[str, list[tuple[Name, str]]]:
    """Where each word stands, with its paragraph or table row and the titles above it."""
    passages = read_outline(text).passages
    rows = defaultdict[int, str](str)
    for passage in passages:
        rows[passage.line] += f"{passage.text} "
    named = defaultdict(list)
    for passage in passages:
        around = " ".join((rows[passage.line], *passage.above[-2:])).lower()
        for name in names_in(passage):
            for word in re.split(r"""[\s"']+""", name.text):
                named[_bare(word)].append((name, around))
    return named
