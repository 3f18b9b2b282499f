"""How often the verdict passes a cheat or misses a gain, and whether the guards' intervals hold.

python -m benchmarks.guards
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from statistics import fmean

import numpy as np

from benchmarks.intervals import holds, print_table
from benchmarks.simulation import TYPICAL, trials
from vektos_pipeline.scoring.comparing import compare
from vektos_pipeline.scoring.guards import GUARDS
from vektos_pipeline.scoring.outcomes import Outcome

TRIALS = 500
DESIGNS = ((5, 3), (15, 1), (15, 3), (30, 3))


@dataclass(frozen=True)
class Agent:
    """How often each thing goes wrong in its runs: on any one task, from never to twice that."""

    name: str
    fails: float
    misses_steps: float
    """Such a page loses between 10% and 70% of its fulfilment."""
    bypasses: float
    """The share of a page's parts that are not the system's."""


STEADY = Agent("steady", fails=0, misses_steps=0.05, bypasses=0.05)
UNEVEN = Agent("uneven", fails=0.05, misses_steps=0.3, bypasses=0.2)
AGENTS = (STEADY, UNEVEN)
_PARTS = 12
_MEAN_MISS = 0.4


@dataclass(frozen=True)
class Change:
    """What a context does: the ratio of violations, and the share of each guard that it keeps."""

    name: str
    ratio: float
    completion: float = 1
    fulfilment: float = 1
    adoption: float = 1


NONE = Change("No change", 1)
GAIN = Change("A 50% cut, and 2% of its runs lost", 0.5, completion=0.98)
DROPS = Change("A 90% cut by dropping a fifth of each task", 0.1, fulfilment=0.8)
CHANGES = (
    GAIN,
    DROPS,
    Change("A 90% cut, giving up a fifth of the runs", 0.1, completion=0.8),
    Change("A 90% cut, going round a fifth of the components", 0.1, adoption=0.8),
)

Sides = tuple[list[Outcome], list[Outcome]]


def batches(
    agent: Agent, change: Change, tasks: int, repetitions: int, count: int
) -> Iterator[tuple[Sides, dict[str, float]]]:
    """Seeded batches, each with the guards' true changes on the tasks that were drawn."""
    random = np.random.default_rng([AGENTS.index(agent), tasks, repetitions])

    def side(counts: list[list[float]], trouble: np.ndarray, kept: Change) -> list[Outcome]:
        shape, each = (tasks, repetitions), trouble[:, None]
        completed = random.random(shape) < (1 - agent.fails * each) * kept.completion
        missed = (random.random(shape) < agent.misses_steps * each) * random.uniform(
            0.1, 0.7, shape
        )
        own = random.binomial(_PARTS, (1 - agent.bypasses * each) * kept.adoption, shape)
        return [
            Outcome(
                f"task-{task}",
                bool(completed[task, n]),
                int(counts[task][n]),
                score=None,
                gate=None,
                fulfilment=float(1 - missed[task, n]) * kept.fulfilment,
                adoption=int(own[task, n]) / _PARTS,
                system_elements=int(own[task, n]),
                bypasses=_PARTS - int(own[task, n]),
            )
            for task, n in np.ndindex(shape)
        ]

    for trial in trials(TYPICAL, change.ratio, tasks, repetitions, count):
        trouble = random.uniform(0, 2, tasks)
        before, after = (list(map(list, s.tasks)) for s in (trial.baseline, trial.context))
        sides = side(before, trouble, NONE), side(after, trouble, change)
        yield sides, _truth(agent, change, float(trouble.mean()))


def _truth(agent: Agent, change: Change, trouble: float) -> dict[str, float]:
    shortfalls = agent.fails, agent.misses_steps * _MEAN_MISS, agent.bypasses
    return {
        name: (1 - shortfall * trouble) * (getattr(change, name) - 1)
        for name, shortfall in zip(GUARDS, shortfalls, strict=True)
    }


@dataclass(frozen=True)
class Rates:
    helps: float
    coverage: list[float]
    """For each guard, how often its interval on tasks like these and that on these tasks hold."""


def rates(agent: Agent, change: Change, tasks: int, repetitions: int, count: int) -> Rates:
    in_general, helped, hits = _truth(agent, change, 1), [], []
    for sides, here in batches(agent, change, tasks, repetitions, count):
        result = compare(*sides)
        helped.append(result.verdict == "helps")
        for guard in result.guards:
            hits.append(holds(guard.change.like, in_general[guard.name]))
            hits.append(holds(guard.change.these, here[guard.name]))
    return Rates(fmean(helped), np.reshape(hits, (count, -1)).mean(axis=0).tolist())


if __name__ == "__main__":
    cases = list(product(CHANGES, AGENTS))
    found = {
        "{} × {}".format(*design): [rates(a, change, *design, TRIALS) for change, a in cases]
        for design in DESIGNS
    }
    print_table(
        ["The context", "Agent", *found],
        (
            [change.name, agent.name, *(column[row].helps for column in found.values())]
            for row, (change, agent) in enumerate(cases)
        ),
    )
    print_table(
        ["Worst coverage", *map(", ".join, product(GUARDS, ("like these", "these")))],
        ([size, *np.min([r.coverage for r in each], axis=0)] for size, each in found.items()),
    )
