"""A made-up world in which an agent's mistakes depend on what a file says, for `vektos improve`.

A file is a list of lines. `rule 3` prevents most of the third kind of mistake, and any other line
prevents nothing. Every line costs money in every run, and in a long file each is heeded less.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, Literal, TypeVar

import numpy as np

from vektos_pipeline.contexts.model import Context
from vektos_pipeline.improve.records import JobPlan, Result, Round
from vektos_pipeline.improve.search import Measured, OverBudget, Trial, improve
from vektos_pipeline.scoring.outcomes import Outcome

T = TypeVar("T")
Lever = Literal["guidance", "nothing", "fulfilment", "completion", "adoption"]
"""What a rule in the file does: prevent its mistake, nothing, or make the agent give that up."""

ORIGINAL = "Use the design system."
TASKS = tuple(f"unsealed-{n}" for n in range(15))
SEALED = tuple(f"sealed-{n}" for n in range(15))
REPETITIONS = 3
KINDS = 12
PREVENTABLE = tuple(kind for kind in range(KINDS) if kind % 4 != 3)
"""For the others the system has nothing."""
VIOLATIONS = 8
RUN_USD, LINE_USD, WRITER_USD = Decimal("0.05"), Decimal("0.001"), Decimal("0.10")
ELEMENTS = 20


@dataclass(frozen=True)
class Run:
    outcome: Outcome
    mistakes: np.ndarray
    """How many of each kind."""


class World:
    def __init__(self, lever: Lever, seed: int) -> None:
        self.lever, self.random = lever, np.random.default_rng(seed)
        self.spent_usd = Decimal(0)
        usual = 1 / np.arange(1, KINDS + 1)
        shape = len(TASKS + SEALED), KINDS
        # A task has its own size, and invites only some of the mistakes.
        rates = usual * self.random.lognormal(0, 0.7, (shape[0], 1))
        rates = rates * self.random.lognormal(0, 0.5, shape) * (self.random.random(shape) < 0.6)
        rates *= VIOLATIONS / rates.sum(axis=1).mean()
        self._rates = dict(zip(TASKS + SEALED, rates, strict=True))

    def gain(self, text: str) -> float:
        """The true cut on the sealed tasks, as a share of the largest that any file gives."""
        rates = sum(self._rates[task] for task in SEALED)
        ideal = "\n".join([ORIGINAL, *(f"rule {kind}" for kind in PREVENTABLE)])
        return float(np.sum(rates * _prevented(text)) / np.sum(rates * _prevented(ideal)))

    def run(self, text: str, task: str) -> Run:
        usd = RUN_USD + LINE_USD * len(text.splitlines())
        self.spent_usd += usd
        rates = self._rates[task] * self.random.gamma(4, 1 / 4)
        if self.lever == "guidance":
            rates = rates * (1 - _prevented(text))
        kept = 0.93 ** np.count_nonzero(_prevented(text))
        # The share of the page that is built, and of that the share that is built with the system.
        built = self.random.binomial(ELEMENTS, 0.98 * (kept if self.lever == "fulfilment" else 1))
        own = self.random.binomial(built, 0.9 * (kept if self.lever == "adoption" else 1))
        if self.lever in ("fulfilment", "adoption"):
            rates = rates * kept
        mistakes = self.random.poisson(rates)
        # An agent that gives up does so on the pages that go badly.
        gives_up = self.lever == "completion" and mistakes.sum() > VIOLATIONS
        completed = self.random.random() < 0.98 * (kept**2 if gives_up else 1)
        outcome = Outcome(
            task,
            completed,
            int(mistakes.sum()),
            None,
            None,
            usd,
            adoption=own / built if built else None,
            fulfilment=built / ELEMENTS,
        )
        return Run(outcome, mistakes)

    def rewrite(self, text: str, runs: Sequence[Run]) -> str | None:
        """A fallible writer. None is a reply that has to be refused."""
        self.spent_usd += WRITER_USD
        if self.random.random() < 0.1:
            return None
        first, *rest = text.splitlines()
        lines = [line for line in rest if self.random.random() > 0.03]
        seen = sum((run.mistakes for run in runs), np.zeros(KINDS))
        unsaid = [k for k in np.argsort(-seen) if seen[k] and f"rule {k}" not in lines]
        for kind in unsaid[:5]:
            lines.append(f"rule {kind}" if self.random.random() < 0.7 else f"vague words on {kind}")
        return "\n".join([first, *lines, *["padding"] * self.random.integers(3)])


def _prevented(text: str) -> np.ndarray:
    lines = text.splitlines()
    heeded = 0.85 - 0.005 * max(0, len(lines) - 1 - len(PREVENTABLE))
    return np.array([heeded * (k in PREVENTABLE and f"rule {k}" in lines) for k in range(KINDS)])


class SimulatedBench:
    """What the real search needs, with no store, model or browser."""

    def __init__(self, world: World, budget_usd: Decimal, rounds: int) -> None:
        self.world = world
        self.records: dict[str, Any] = {}
        self._runs: dict[tuple[str, int], list[Run]] = {}
        self.plan = JobPlan(
            name="job",
            created_at=datetime.now(UTC),
            file="AGENTS.md",
            text=ORIGINAL,
            context=Context("original"),
            skill_file=None,
            agent="simulated",
            model="simulated",
            writer_agent="simulated",
            writer_model="simulated",
            tasks=TASKS,
            sealed_tasks=SEALED,
            repetitions=REPETITIONS,
            code_graders=True,
            max_tokens=2000,
            rounds=rounds,
            budget_usd=budget_usd,
        )

    def once(self, name: str, kind: type[T], make: Callable[[], T]) -> T:
        if name not in self.records:
            self.records[name] = make()
        record: T = self.records[name]
        return record

    def spent_usd(self) -> Decimal:
        return self.world.spent_usd

    def write(self, best: Round, history: Sequence[Round]) -> Round:
        text = self.world.rewrite(best.text, self._runs[self.plan.batch(best.number), best.number])
        return Round(len(history), text or "", "written" if text else "refused", "", WRITER_USD)

    def measure(self, trial: Trial, aside_usd: Decimal) -> Measured:
        outcomes = {}
        for each in trial.rounds:
            runs = self._runs.setdefault((trial.batch, each.number), [])
            for task in (trial.tasks * trial.repetitions)[len(runs) :]:
                if self.world.spent_usd >= self.plan.budget_usd - aside_usd:
                    raise OverBudget(f"{trial.batch} has had its share.")
                runs.append(self.world.run(each.text, task))
            outcomes[each.number] = [run.outcome for run in runs]
        costs = [run.cost_usd or Decimal(0) for side in outcomes.values() for run in side]
        return Measured(outcomes, sum(costs, Decimal(0)) / len(costs))


def simulate(
    lever: Lever, seed: int, budget_usd: int, rounds: int
) -> tuple[Result, float, Decimal]:
    """A job's result, the share of the possible gain that it proved, and what it spent."""
    bench = SimulatedBench(World(lever, seed), Decimal(budget_usd), rounds)
    result = improve(bench)
    gain = bench.world.gain(bench.records["finalist"].text) if result.verdict == "helps" else 0
    return result, gain, bench.world.spent_usd
