"""What one context achieved with one agent and model, and which of them are worth their price."""

from collections.abc import Sequence
from dataclasses import dataclass

from vektos_pipeline.scoring import intervals
from vektos_pipeline.scoring.intervals import Estimate
from vektos_pipeline.scoring.outcomes import (
    ADOPTION,
    COMPLETED,
    COST,
    PASSED,
    SCORE,
    VIOLATIONS,
    Outcome,
)


@dataclass(frozen=True)
class Aggregate:
    violations: Estimate
    score: Estimate
    pass_rate: Estimate
    cost_usd: Estimate
    completion_rate: float | None
    tasks: int
    """How many `violations` stands on."""
    adoption: Estimate

    @property
    def cost_per_pass_usd(self) -> float | None:
        if self.cost_usd.value is None or not self.pass_rate.value:
            return None
        return self.cost_usd.value / self.pass_rate.value


def aggregate(outcomes: Sequence[Outcome]) -> Aggregate:
    violations, score, pass_rate, cost, completion, adoption = (
        measure.in_units(intervals.mean(measure.sample(outcomes), measure.scale))
        for measure in (VIOLATIONS, SCORE, PASSED, COST, COMPLETED, ADOPTION)
    )
    tasks = len(VIOLATIONS.by_task(outcomes))
    return Aggregate(violations, score, pass_rate, cost, completion.value, tasks, adoption)


def on_frontier(one: Aggregate, others: Sequence[Aggregate]) -> bool | None:
    """Whether no other is as cheap, as clean and as often complete, and better in one of these."""
    if (mine := _burdens(one)) is None:
        return None
    return not any(
        theirs != mine and all(a <= b for a, b in zip(theirs, mine, strict=True))
        for other in others
        if (theirs := _burdens(other))
    )


def _burdens(one: Aggregate) -> tuple[float, float, float] | None:
    if one.cost_usd.value is None or one.violations.value is None or one.completion_rate is None:
        return None
    return one.cost_usd.value, one.violations.value, -one.completion_rate
