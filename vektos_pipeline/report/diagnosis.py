"""What to fix: a batch's mistakes, commonest first, and why each context did not prevent them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from vektos_pipeline.contexts.families import by_synonym
from vektos_pipeline.graders.api_fidelity import UNKNOWN_EXPORT
from vektos_pipeline.graders.knowledge.suggestions import NONE_NEAR
from vektos_pipeline.report.causes import Cause, Causes
from vektos_pipeline.store.schema import Row
from vektos_pipeline.systems.model import DesignSystem

MISTAKES_SHOWN = 5
"""For each rule."""
GAPS_SHOWN = 12
EXAMPLES_SHOWN = 2

_COLUMNS = ("run_id", "rule", "property", "value", "suggestion", "waived", "covered")

Quote = tuple[str, str | None]
"""A finding's message, and its line of code."""


@dataclass(frozen=True)
class Example:
    run_id: str
    task: str
    context: str
    message: str
    code: str | None


@dataclass(frozen=True)
class Mistake:
    """The findings of one rule that have the same remedy."""

    written: list[str]
    """Its commonest spellings."""
    instead: str | None
    runs: int
    causes: list[Cause]
    examples: list[Example]


@dataclass(frozen=True)
class BrokenRule:
    name: str
    runs: int
    findings: int
    mistakes: list[Mistake]


@dataclass(frozen=True)
class Diagnosis:
    runs: int
    """How many were graded."""
    rules: list[BrokenRule]
    gaps: list[Mistake]
    """What pages wanted and the system has nothing for. These are for its owner."""


def diagnose(
    scores: Sequence[Row], findings: pa.Table, causes: Causes, quote: Callable[[Row], Quote]
) -> Diagnosis:
    """Of the runs in `scores`. `quote` is asked only about the examples."""
    run_of = {run["run_id"]: run for run in scores}
    rules: dict[str, list[Row]] = defaultdict(list)
    gaps: dict[tuple[str, str], list[Row]] = defaultdict(list)
    none_near = pc.match_substring(findings["message"], NONE_NEAR).to_pylist()
    for finding, is_gap in zip(findings.select(_COLUMNS).to_pylist(), none_near, strict=True):
        if finding["run_id"] not in run_of or finding["waived"] or finding["covered"]:
            continue
        if not finding["suggestion"] and (is_gap or _is_unheard_of(finding, causes.system)):
            gaps[finding["rule"], finding["property"] or finding["value"]].append(finding)
        else:
            rules[finding["rule"]].append(finding)

    def broken(group: list[Row]) -> BrokenRule:
        alike = defaultdict(list)
        for finding in group:
            alike[finding["suggestion"]].append(finding)
        shown = _commonest(alike.values())[:MISTAKES_SHOWN]
        mistakes = [_mistake(each, run_of, causes.of, quote) for each in shown]
        return BrokenRule(group[0]["rule"], *_size(group), mistakes)

    return Diagnosis(
        runs=sum(run["violations"] is not None for run in scores),
        rules=[broken(group) for group in _commonest(rules.values())],
        gaps=[
            _mistake(group, run_of, causes.of_gap, quote)
            for group in _commonest(gaps.values())[:GAPS_SHOWN]
        ],
    )


def _is_unheard_of(finding: Row, system: DesignSystem) -> bool:
    """Whether it imports what the system does not have under another name either."""
    name = finding["value"]
    is_unknown = finding["rule"] == UNKNOWN_EXPORT.name and name != "default"
    return is_unknown and by_synonym(system, name) is None


def _size(group: Sequence[Row]) -> tuple[int, int]:
    return len({finding["run_id"] for finding in group}), len(group)


def _commonest(groups: Iterable[list[Row]]) -> list[list[Row]]:
    return sorted(groups, key=_size, reverse=True)


def _written(finding: Row) -> str:
    return ": ".join(filter(None, (finding["property"], finding["value"])))


def _mistake(
    group: Sequence[Row],
    run_of: Mapping[str, Row],
    explain: Callable[[Row, Sequence[Row]], list[Cause]],
    quote: Callable[[Row], Quote],
) -> Mistake:
    one_a_run = {finding["run_id"]: finding for finding in group}
    runs = [run_of[run] for run in one_a_run]
    # An example from each of several tasks says more than two from one.
    shown = list({run["task"]: run for run in runs}.values())[:EXAMPLES_SHOWN]
    return Mistake(
        written=[text for text, _ in Counter(filter(None, map(_written, group))).most_common(3)],
        instead=group[0]["suggestion"],
        runs=len(runs),
        causes=explain(group[0], runs),
        examples=[
            Example(run["run_id"], run["task"], run["context"], *quote(one_a_run[run["run_id"]]))
            for run in shown
        ],
    )
