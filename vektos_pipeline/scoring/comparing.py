"""One context against a baseline, paired by task."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log
from typing import Literal

from vektos_pipeline.scoring import intervals
from vektos_pipeline.scoring.guards import Guard, measure_checked, measure_guards
from vektos_pipeline.scoring.intervals import Estimate, Sample
from vektos_pipeline.scoring.outcomes import (
    COST,
    COUNTED,
    PASSED,
    SCORE,
    USES,
    Outcome,
    graded_alike,
    usual_graders,
    were_pages_run,
)
from vektos_pipeline.scoring.power import FEWEST_TASKS, measure_noise, repetitions_of

Verdict = Literal[
    "helps", "hurts", "trade-off", "completes-less", "no-difference", "not-enough-data"
]
"""The most newsworthy first."""

NEGLIGIBLE = 0.1
"""A change in violations of less than this share is none."""
_LARGEST_PLANNED_EFFECT = log(10)
EASY_VIOLATIONS = 0.5
"""With fewer a run, no further gain can be shown."""
_EASY_COMPLETION = 0.8


@dataclass(frozen=True)
class Side:
    """One context's part in a comparison."""

    runs: int
    """The completed runs on the paired tasks."""
    violations: float | None
    """With the findings that comments set aside."""
    ignored: int
    """How many of those there are in all."""


@dataclass(frozen=True)
class Ease:
    """A context left almost nothing for another to do better."""

    violations: float
    on_hard_tasks: bool


@dataclass(frozen=True)
class Comparison:
    tasks: int
    """Those that both contexts completed."""
    baseline: Side
    context: Side
    ratio: Estimate
    """Of mean violations."""
    uses_ratio: float | None
    """The same, with each use of a value counted: naming a raw value once does not lower it."""
    violations: Estimate
    score: Estimate
    pass_rate: Estimate
    cost_usd: Estimate
    guards: tuple[Guard, ...]
    """Of completion, fulfilment and adoption, those that were measured."""
    checked: Guard | None
    pages_run: bool
    too_easy: Ease | None
    tasks_needed: int | None = None
    repetitions_needed: int | None = None

    def guard(self, name: str) -> Guard | None:
        return next((guard for guard in self.guards if guard.name == name), None)

    @property
    def lost(self) -> list[Guard]:
        return [guard for guard in self.guards if guard.state == "lost"]

    @property
    def in_doubt(self) -> list[Guard]:
        """The guards that are open. A grader that could not look proves no loss either."""
        unchecked = [self.checked] if self.checked and self.checked.state != "held" else []
        return [*(guard for guard in self.guards if guard.state == "open"), *unchecked]

    @property
    def is_cut(self) -> bool:
        """Whether violations fell beyond chance, at whatever price."""
        return self.tasks >= FEWEST_TASKS and self.ratio.like is not None and self.ratio.like[1] < 1

    @property
    def verdict(self) -> Verdict:
        like = self.ratio.like if self.tasks >= FEWEST_TASKS else None
        if like and like[0] > 1:
            return "hurts"
        is_level = like is not None and like[0] > 1 - NEGLIGIBLE and like[1] < 1 + NEGLIGIBLE
        completion = self.guard("completion")
        lost = completion if completion and completion.state == "lost" else None
        if lost and (self.is_cut or is_level or lost.is_beyond_chance):
            return "completes-less"
        if not self.is_cut:
            return "no-difference" if is_level else "not-enough-data"
        if self.lost:
            return "trade-off"
        return "helps" if self._uses_fell and not self.in_doubt else "not-enough-data"

    @property
    def _uses_fell(self) -> bool:
        """Whether at least half of the cut is left when each use of a value is counted."""
        found, used = self.ratio.value, self.uses_ratio
        return found is None or used is None or 1 - used >= (1 - found) / 2

    @property
    def cost_per_violation_avoided_usd(self) -> float | None:
        """Negative where the context also saves money."""
        cost, change = self.cost_usd.value, self.violations.value
        if cost is None or change is None or change >= 0 or self.lost:
            return None
        return cost / -change


def compare(baseline: Sequence[Outcome], context: Sequence[Outcome]) -> Comparison:
    # Or a context whose every page defeats a grader would be judged without that grader.
    graders = usual_graders(baseline) | usual_graders(context)
    baseline, context = ([graded_alike(r, graders) for r in side] for side in (baseline, context))
    counts = COUNTED.paired(baseline, context)
    shared = COUNTED.by_task(baseline).keys() & COUNTED.by_task(context).keys()
    violations, score, pass_rate, cost = (
        measure.in_units(intervals.difference(*measure.paired(baseline, context), measure.scale))
        for measure in (COUNTED, SCORE, PASSED, COST)
    )
    pages_run = were_pages_run([*baseline, *context])
    result = Comparison(
        tasks=len(shared),
        baseline=_side(counts[0], [run for run in baseline if run.task in shared]),
        context=_side(counts[1], [run for run in context if run.task in shared]),
        ratio=intervals.ratio(*counts),
        uses_ratio=intervals.ratio(*USES.paired(baseline, context)).value,
        violations=violations,
        score=score,
        pass_rate=pass_rate,
        cost_usd=cost,
        guards=measure_guards(baseline, context, pages_run=pages_run),
        checked=measure_checked(baseline, context),
        pages_run=pages_run,
        too_easy=find_ease(baseline),
    )
    if result.verdict != "not-enough-data" or result.is_cut or result.too_easy:
        return result
    tasks, repetitions = _needed(*counts, result.ratio)
    return replace(result, tasks_needed=tasks, repetitions_needed=repetitions)


def find_ease(runs: Sequence[Outcome]) -> Ease | None:
    """Whether these tasks are too easy: nearly every run completes, and with hardly a finding."""
    counts = COUNTED.sample(runs)
    if len(counts.tasks) < FEWEST_TASKS or counts.mean >= EASY_VIOLATIONS:
        return None
    if sum(run.completed for run in runs) < _EASY_COMPLETION * len(runs):
        return None
    return Ease(counts.mean, on_hard_tasks=all(run.family for run in runs))


def _side(counts: Sample, runs: Sequence[Outcome]) -> Side:
    return Side(
        runs=sum(map(len, counts.tasks)),
        violations=counts.mean if counts.tasks else None,
        ignored=sum(run.ignored for run in runs if COUNTED.of(run) is not None),
    )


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
