"""Scored runs, and the measures that are taken of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from vektos_pipeline.scoring.intervals import Estimate, Interval, Sample, Scale


@dataclass(frozen=True, slots=True)
class Outcome:
    """One run that says something about its model: any but an `infra-error`."""

    task: str
    completed: bool
    violations: int | None
    score: float | None
    gate: str | None
    cost_usd: Decimal | None = None
    graders: frozenset[str] = frozenset()
    adoption: float | None = None
    unseen: bool = False
    """Whether a fault of the tools kept its page from being run."""
    ignored: int = 0
    """The findings that its comments set aside."""
    uses: int | None = None
    """Its violations and ignored findings, each as often as its value is used."""
    fulfilment: float | None = None
    source_fulfilment: float | None = None
    system_elements: int | None = None
    bypasses: int = 0
    hides_code: bool = False
    family: str | None = None


@dataclass(frozen=True)
class Measure:
    of: Callable[[Outcome], float | None]
    """A run's value, or None where the run is left out."""
    scale: Scale
    unit: float = 1
    """What a value of 1 is shown as."""

    def by_task(self, outcomes: Iterable[Outcome]) -> dict[str, list[float]]:
        tasks = defaultdict(list)
        for outcome in outcomes:
            if (value := self.of(outcome)) is not None:
                tasks[outcome.task].append(value)
        return dict(sorted(tasks.items()))

    def sample(self, outcomes: Iterable[Outcome]) -> Sample:
        return Sample(list(self.by_task(outcomes).values()))

    def paired(
        self, baseline: Iterable[Outcome], context: Iterable[Outcome]
    ) -> tuple[Sample, Sample]:
        """Both sides, on the tasks for which both have a value."""
        before, after = self.by_task(baseline), self.by_task(context)
        shared = [task for task in before if task in after]
        return Sample([before[task] for task in shared]), Sample([after[task] for task in shared])

    def in_units(self, estimate: Estimate) -> Estimate:
        def scaled(ends: Interval | None) -> Interval | None:
            return ends and (ends[0] * self.unit, ends[1] * self.unit)

        value = None if estimate.value is None else estimate.value * self.unit
        return Estimate(value, scaled(estimate.these), scaled(estimate.like))


# Less code has fewer violations, so only completed runs count; the score charges for the others.
VIOLATIONS = Measure(lambda run: run.violations if run.completed else None, "count")
COUNTED = Measure(
    lambda run: None if (found := VIOLATIONS.of(run)) is None else found + run.ignored, "count"
)
"""What a comparison takes for violations: to set a finding aside is no gain."""
USES = Measure(lambda run: None if VIOLATIONS.of(run) is None else run.uses, "count")
SCORE = Measure(lambda run: None if run.score is None else run.score / 100, "share", 100)
PASSED = Measure(lambda run: None if run.unseen or not run.gate else run.gate == "pass", "share")
ADOPTION = Measure(lambda run: run.adoption if run.completed else None, "share")
COMPLETED = Measure(lambda run: None if run.unseen else run.completed, "share")
COST = Measure(lambda run: None if run.cost_usd is None else float(run.cost_usd), "amount")


def usual_graders(outcomes: Sequence[Outcome]) -> frozenset[str]:
    """The graders that looked at half of the completed runs or more."""
    completed = [outcome for outcome in outcomes if outcome.completed]
    seen = Counter(grader for outcome in completed for grader in outcome.graders)
    return frozenset(grader for grader, runs in seen.items() if 2 * runs >= len(completed))


def were_pages_run(outcomes: Iterable[Outcome]) -> bool:
    return any(run.fulfilment is not None and not run.unseen for run in outcomes)


def graded_alike(outcome: Outcome, graders: frozenset[str]) -> Outcome:
    """The run, without its grades if one of `graders` missed it: it would look cleaner for that."""
    if outcome.completed and not graders <= outcome.graders:
        return replace(outcome, violations=None, score=None, gate=None)
    return outcome
