"""Two batches side by side: what went in differently, and whether what came out is worse."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from vektos_pipeline.batches.project import Project
from vektos_pipeline.report.arms import Arm, outcomes_by_arm
from vektos_pipeline.report.manifest import Document, manifest
from vektos_pipeline.report.results import Results
from vektos_pipeline.report.templating import ENVIRONMENT
from vektos_pipeline.scoring.comparing import Comparison, compare
from vektos_pipeline.scoring.outcomes import SCORE, Outcome
from vektos_pipeline.scoring.wording import fall, number, percent

MOST_ERRORS = 0.2
LEAST_OVERLAP = 0.5

_ERRORS = ("timeout", "agent-error", "infra-error")
_NOT_INPUTS = ("format", "batch", "created_at", "runs")
_ROUNDING = 1e-9


class Ruling(IntEnum):
    """Each value is the exit code."""

    NO_REGRESSION = 0
    REGRESSION = 1
    INCONCLUSIVE = 3


@dataclass(frozen=True)
class Pair:
    """The same context in both batches."""

    label: str
    result: Comparison
    scores: tuple[float | None, float | None]
    regressions: list[str]
    warnings: list[str]
    """The guards that fell by less than the margin, but would deny a context `helps`."""


@dataclass(frozen=True)
class BatchComparison:
    before: Results
    after: Results
    margin: float
    pairs: list[Pair]
    unpaired: list[str]
    differences: dict[str, tuple[str, str]]
    doubts: list[str]
    """Why nothing can be concluded."""

    @property
    def ruling(self) -> Ruling:
        if self.doubts:
            return Ruling.INCONCLUSIVE
        regressed = any(pair.regressions for pair in self.pairs)
        return Ruling.REGRESSION if regressed else Ruling.NO_REGRESSION

    @property
    def markdown(self) -> str:
        return ENVIRONMENT.get_template("comparison.md").render(found=self)


def compare_batches(project: Project, first: str, second: str, margin: float) -> BatchComparison:
    """`margin` is the share by which violations may rise, and the score and the guards fall."""
    before, after = Results.read(project, first), Results.read(project, second)
    old, new = outcomes_by_arm(before.scores), outcomes_by_arm(after.scores)
    matches = _match(list(old), list(new))
    pairs = [
        _pair(after.summary.label(b._asdict()), old[a], new[b], margin) for a, b in matches.items()
    ]
    unpaired = [
        f"{results.summary.label(arm._asdict())} (only in {results.plan.name})"
        for results, arms, paired in ((before, old, matches), (after, new, matches.values()))
        for arm in arms
        if arm not in paired
    ]
    inputs = manifest(before), manifest(after)
    doubts = [
        *_overlap_doubts([(old[a], new[b]) for a, b in matches.items()]),
        *_completion_doubts(pairs),
        *_error_doubts(before),
        *_error_doubts(after),
        *_version_doubts(*inputs),
    ]
    return BatchComparison(before, after, margin, pairs, unpaired, _differences(*inputs), doubts)


def _match(old: Sequence[Arm], new: Sequence[Arm]) -> dict[Arm, Arm]:
    """Equal arms; or, where each batch tried one model, equal contexts; or the only arm of each."""
    if len(old) == len(new) == 1:
        return {old[0]: new[0]}
    if all(len({(arm.agent, arm.model) for arm in arms}) == 1 for arms in (old, new)):
        return {a: b for a in old for b in new if a.context == b.context}
    return {arm: arm for arm in old if arm in new}


def _pair(label: str, old: Sequence[Outcome], new: Sequence[Outcome], margin: float) -> Pair:
    result = compare(old, new)
    scores = [100 * side.mean if side.tasks else None for side in SCORE.paired(old, new)]
    a, b = result.baseline, result.context
    regressions = []
    if _worse_by(a.violations, b.violations, +1, margin):
        regressions.append(f"violations rose from {number(a.violations)} to {number(b.violations)}")
    regressions += [fall(guard) for guard in result.guards if guard.fell(margin)]
    if result.checked and result.checked.fell(margin):
        regressions.append(fall(result.checked))
    if _worse_by(scores[0], scores[1], -1, margin):
        regressions.append(f"the score fell from {number(scores[0])} to {number(scores[1])}")
    warnings = [fall(guard) for guard in (*result.lost, *result.in_doubt) if not guard.fell(margin)]
    return Pair(label, result, (scores[0], scores[1]), regressions, warnings)


def _worse_by(before: float | None, after: float | None, bad_way: int, margin: float) -> bool:
    if before is None or after is None:
        return False
    return bad_way * (after - before) > margin * before + _ROUNDING


def _overlap_doubts(pairs: Sequence[tuple[list[Outcome], list[Outcome]]]) -> Iterator[str]:
    tasks = [[{run.task for run in side if run.score is not None} for side in p] for p in pairs]
    shared, in_all = sum(len(a & b) for a, b in tasks), sum(len(a | b) for a, b in tasks)
    if not pairs:
        yield "The batches have no context in common for the same agent and model."
    elif not shared or shared < LEAST_OVERLAP * in_all:
        yield (
            f"Both batches graded only {shared} of their {in_all} pairs of task and context. "
            "Run both on the same tasks."
        )


def _completion_doubts(pairs: Sequence[Pair]) -> Iterator[str]:
    guards = (pair.result.guard("completion") for pair in pairs)
    if pairs and not any(guard.baseline or guard.context for guard in guards if guard):
        yield "Neither batch completed a run that can be compared. Their reports say why."


def _error_doubts(results: Results) -> Iterator[str]:
    planned = len(results.plan.cells)
    sound = sum(run["status"] not in _ERRORS and run["score"] is not None for run in results.scores)
    if planned - sound > MOST_ERRORS * planned + _ROUNDING:
        yield (
            f"{planned - sound} of the {planned} runs of {results.plan.name} ended in an error or "
            f"are missing, which is over {percent(MOST_ERRORS)}. Resume or repeat it."
        )


def _version_doubts(old: Document, new: Document) -> Iterator[str]:
    a, b = old["versions"], new["versions"]
    if names := sorted({name for name, _ in a["graders"].items() ^ b["graders"].items()}):
        yield (
            f"The batches were not graded by the same versions of {', '.join(names)}. "
            "Run 'vektos regrade'."
        )
    if a["scoring"] != b["scoring"]:
        yield "The batches were scored with different weights or rules. Run 'vektos regrade'."
    if a["judges"] != b["judges"]:
        yield "The batches did not have the same judge, so their scores mean different things."
    if old["is_sample"] != new["is_sample"]:
        yield "One batch is made-up samples, which cannot be compared with a measurement."


def _differences(old: Document, new: Document) -> dict[str, tuple[str, str]]:
    a, b = dict(_flattened(old)), dict(_flattened(new))
    pairs = {name: (a.get(name, "none"), b.get(name, "none")) for name in a | b}
    return {name: pair for name, pair in sorted(pairs.items()) if pair[0] != pair[1]}


def _flattened(document: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in document.items():
        if key in _NOT_INPUTS and prefix in ("", "matrix."):
            continue
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            yield f"{prefix}{key}", ", ".join(value) or "none"
        else:
            text = "imported" if value is None else str(value)
            yield f"{prefix}{key}", text[:12] if len(text) == 64 else text
