"""The search for a better file, and its proof.

Every step is recorded once, so a job resumes by going through them again from the top.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from math import isfinite
from typing import Protocol, TypeVar

from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.improve.records import JobPlan, Result, Round
from vektos_pipeline.scoring.comparing import EASY_VIOLATIONS, Comparison, compare
from vektos_pipeline.scoring.outcomes import COUNTED, Outcome
from vektos_pipeline.scoring.wording import answer, change, dollars, fall

T = TypeVar("T")

PROOF_MARGIN = Decimal("1.25")
"""The sealed tasks, or a longer file, may cost more than the rounds so far."""
NO_GAIN = "No gain was shown."


class OverBudget(Paused):
    """A step would take more than its share of the budget."""


@dataclass(frozen=True)
class Trial:
    """One batch: each of the rounds' files on each of the tasks."""

    batch: str
    rounds: tuple[Round, ...]
    tasks: tuple[str, ...]
    repetitions: int

    @classmethod
    def of_round(cls, plan: JobPlan, round_: Round) -> "Trial":
        return cls(plan.batch(round_.number), (round_,), plan.tasks, plan.round_repetitions)

    @property
    def runs(self) -> int:
        return len(self.rounds) * len(self.tasks) * self.repetitions


@dataclass(frozen=True)
class Measured:
    outcomes: Mapping[int, Sequence[Outcome]]
    """By the number of the round."""
    run_usd: Decimal | None


class Bench(Protocol):
    """All that costs money or is stored."""

    @property
    def plan(self) -> JobPlan: ...

    def once(self, name: str, kind: type[T], make: Callable[[], T]) -> T: ...

    def spent_usd(self) -> Decimal | None: ...

    def write(self, best: Round, history: Sequence[Round]) -> Round:
        """The writer's next candidate, from how `best` did on the unsealed tasks."""
        ...

    def measure(self, trial: Trial, aside_usd: Decimal) -> Measured:
        """Raises `OverBudget` if it cannot end with so much of the budget left."""
        ...


def improve(bench: Bench, finalist: Round | None = None) -> Result:
    """Searches, unless the `finalist` is chosen already, and proves."""
    if finalist is None:
        best, ending = search(bench)
        if not best.number:
            return Result(None, f"{NO_GAIN} {ending} The sealed tasks were not run.")
        finalist = bench.once("finalist", Round, lambda: best)
    return prove(bench, finalist)


def search(bench: Bench) -> tuple[Round, str]:
    """The best round, and why the search ended if that is the original."""
    history = [best := bench.once("rounds/0", Round, partial(_measure_original, bench))]
    for number in range(1, bench.plan.rounds + 1):
        if best.violations == 0:
            return best, "The original had no violations on the unsealed tasks."
        try:
            round_ = bench.once(f"candidates/{number}", Round, partial(_ask, bench, best, history))
            if round_.status != "refused":
                test = partial(_test, bench, round_, best, history)
                round_ = bench.once(f"rounds/{number}", Round, test)
        except OverBudget:
            if number == 1:
                raise
            return best, "The budget ran out before a candidate did better than the original."
        history.append(round_)
        best = round_ if round_.status == "kept" else best
        if best.number and best.violations is not None and best.violations < EASY_VIOLATIONS:
            break
    return best, "No candidate did better than the original on the unsealed tasks."


def prove(bench: Bench, finalist: Round) -> Result:
    plan = bench.plan
    trial = Trial(plan.proof, (Round(0, plan.text), finalist), plan.sealed_tasks, plan.repetitions)
    outcomes = bench.measure(trial, Decimal(0)).outcomes
    found = compare(outcomes[0], outcomes[finalist.number])
    sentence = answer(found, plan.context_name(finalist.number), plan.context_name(0))
    figures = found.ratio.value, *(found.ratio.like or (None, None))
    ratio, low, high = (n if n is not None and isfinite(n) else None for n in figures)
    return Result(
        verdict=found.verdict,
        answer=sentence if found.verdict == "helps" else f"{NO_GAIN} {sentence}",
        round=finalist.number,
        ratio=ratio,
        ratio_low=low,
        ratio_high=high,
        cost_diff_usd=found.cost_usd.value,
    )


def proof_share(plan: JobPlan) -> Decimal:
    """What the proof is taken to cost, in rounds."""
    return PROOF_MARGIN * plan.proof_runs / plan.round_runs


def _judge(found: Comparison) -> tuple[bool, str]:
    """Whether a candidate replaces the best, and why. Chance is left for the proof to rule out."""
    if lost := [g for g in (*found.guards, found.checked) if g and g.state == "lost"]:
        return False, f"Its pages did less: {' and '.join(map(fall, lost))}."
    if found.ratio.value is None:
        return False, "The two have no completed task in common, or no violation in those."
    return found.ratio.value < 1, f"Violations changed by {change(found.ratio.value)}."


def _measure_original(bench: Bench) -> Round:
    plan, original = bench.plan, Round(0, bench.plan.text, "kept")
    # Before any price is known, it may take its part of the shortest job: one candidate's.
    own_usd = plan.budget_usd / (2 + proof_share(plan))
    measured = bench.measure(Trial.of_round(plan, original), plan.budget_usd - own_usd)
    return _with_figures(original, measured)


def _ask(bench: Bench, best: Round, history: Sequence[Round]) -> Round:
    plan = bench.plan
    writer_usd = max(each.writer_usd or Decimal(0) for each in history)
    next_usd = writer_usd + _round_usd(plan, history) * (1 + proof_share(plan))
    if (needed := (bench.spent_usd() or 0) + next_usd) > plan.budget_usd:
        raise OverBudget(f"A round and the proof would take the job to about {dollars(needed)}.")
    return bench.write(best, history)


def _test(bench: Bench, candidate: Round, best: Round, history: Sequence[Round]) -> Round:
    plan = bench.plan
    aside_usd = _round_usd(plan, history) * proof_share(plan)
    before, after = (
        bench.measure(Trial.of_round(plan, each), aside_usd) for each in (best, candidate)
    )
    found = compare(before.outcomes[best.number], after.outcomes[candidate.number])
    candidate, (is_better, reason) = _with_figures(candidate, after), _judge(found)
    if best.violations is None and candidate.violations is not None:
        is_better, reason = True, "It is the first to complete a page."
    return replace(candidate, status="kept" if is_better else "dropped", reason=reason)


def _round_usd(plan: JobPlan, history: Sequence[Round]) -> Decimal:
    return plan.round_runs * max(each.run_usd or Decimal(0) for each in history)


def _with_figures(round_: Round, measured: Measured) -> Round:
    counts = COUNTED.sample(measured.outcomes[round_.number])
    return replace(
        round_, violations=counts.mean if counts.tasks else None, run_usd=measured.run_usd
    )
