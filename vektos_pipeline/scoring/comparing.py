"""One context against a baseline, paired by task."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Literal

from vektos_pipeline.scoring import intervals
from vektos_pipeline.scoring.intervals import Estimate, Sample
from vektos_pipeline.scoring.outcomes import COST, PASSED, SCORE, VIOLATIONS, Measure, Outcome
from vektos_pipeline.scoring.power import FEWEST_TASKS, measure_noise, repetitions_of

Verdict = Literal["helps", "hurts", "completes-less", "no-difference", "not-enough-data"]

NEGLIGIBLE = 0.1
"""A change in violations of less than this share is none."""
_LARGEST_PLANNED_EFFECT = log(10)
_NOT_FAILED = Measure(lambda run: run.completed, "share")


@dataclass(frozen=True)
class Side:
    """One context's part in a comparison."""

    runs: int
    """The completed runs on the paired tasks."""
    violations: float | None
    completion: float | None


@dataclass(frozen=True)
class Comparison:
    tasks: int
    """Those that both contexts completed."""
    baseline: Side
    context: Side
    ratio: Estimate
    """Of mean violations. It alone decides the verdict."""
    violations: Estimate
    score: Estimate
    pass_rate: Estimate
    cost_usd: Estimate
    verdict: Verdict
    tasks_needed: int | None
    repetitions_needed: int | None

    @property
    def completion_fell(self) -> bool:
        return _fell(self.baseline, self.context)

    @property
    def cost_per_violation_avoided_usd(self) -> float | None:
        """Negative where the context also saves money."""
        cost, change = self.cost_usd.value, self.violations.value
        if cost is None or change is None or change >= 0 or self.completion_fell:
            return None
        return cost / -change


def compare(baseline: Sequence[Outcome], context: Sequence[Outcome]) -> Comparison:
    counts = VIOLATIONS.paired(baseline, context)
    # A run that the agent did not finish counts against its context, even with no browser.
    before, after = map(_side, counts, _NOT_FAILED.paired(baseline, context))
    ratio = intervals.ratio(*counts)
    tasks = len(counts[0].tasks)
    verdict = _verdict(ratio, tasks, _fell(before, after))
    violations, score, pass_rate, cost = (
        measure.in_units(intervals.difference(*measure.paired(baseline, context), measure.scale))
        for measure in (VIOLATIONS, SCORE, PASSED, COST)
    )
    needed = _needed(*counts, ratio) if verdict == "not-enough-data" else (None, None)
    return Comparison(
        tasks, before, after, ratio, violations, score, pass_rate, cost, verdict, *needed
    )


def _side(counts: Sample, completions: Sample) -> Side:
    return Side(
        runs=sum(map(len, counts.tasks)),
        violations=counts.mean if counts.tasks else None,
        completion=completions.mean if completions.tasks else None,
    )


def _fell(baseline: Side, context: Side) -> bool:
    return (context.completion or 0) < (baseline.completion or 0) - 1e-9


def _verdict(ratio: Estimate, tasks: int, completion_fell: bool) -> Verdict:
    if ratio.like is None or tasks < FEWEST_TASKS:
        return "not-enough-data"
    low, high = ratio.like
    if low > 1:
        return "hurts"
    if high < 1:
        return "completes-less" if completion_fell else "helps"
    if low > 1 - NEGLIGIBLE and high < 1 + NEGLIGIBLE:
        return "completes-less" if completion_fell else "no-difference"
    return "not-enough-data"


def _needed(baseline: Sample, context: Sample, ratio: Estimate) -> tuple[int | None, int | None]:
    """The tasks, or else the repetitions, that would show an effect of the size seen so far."""
    noise = measure_noise(baseline, context)
    if noise is None or ratio.value is None:
        return None, None
    seen = abs(log(ratio.value)) if ratio.value else _LARGEST_PLANNED_EFFECT
    effect = min(max(seen, log(1 + NEGLIGIBLE)), _LARGEST_PLANNED_EFFECT)
    tasks, repetitions = len(baseline.tasks), repetitions_of(baseline, context)
    repeats_help = tasks >= FEWEST_TASKS and noise.between_runs > 0
    return (
        noise.tasks_needed(effect, repetitions, above=tasks),
        noise.repetitions_needed(effect, tasks, above=repetitions) if repeats_help else None,
    )
