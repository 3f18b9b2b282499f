"""Made-up batches whose truth is known: skewed, overdispersed counts of violations."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from vektos_pipeline.scoring.intervals import Sample


@dataclass(frozen=True)
class World:
    """Tasks' means are log-normal, and a task's runs negative binomial around its mean."""

    name: str
    mean: float
    task_spread: float
    effect_spread: float
    """How much a context's effect differs from task to task, on the scale of logarithms."""
    shape: float
    """A run's variance is `mean + mean² / shape`."""
    lost: float = 0
    """The share of runs that are missing."""


TYPICAL = World("typical", mean=8, task_spread=0.7, effect_spread=0.25, shape=4)
WORLDS = (
    TYPICAL,
    World("often zero", mean=1, task_spread=0.8, effect_spread=0.3, shape=1),
    World("wild", mean=15, task_spread=1.0, effect_spread=0.5, shape=1.5),
    World("runs missing", mean=8, task_spread=0.7, effect_spread=0.25, shape=2, lost=0.3),
)


@dataclass(frozen=True)
class Trial:
    world: World
    baseline: Sample
    context: Sample
    true_baseline: float
    """The true mean on the tasks that were drawn."""
    true_context: float


def trials(world: World, ratio: float, tasks: int, repetitions: int, count: int) -> Iterator[Trial]:
    """Seeded batches. A `ratio` of 1 is two identical contexts."""
    random = np.random.default_rng([WORLDS.index(world), round(ratio * 100), tasks, repetitions])

    def around_one(spread: float) -> np.ndarray:
        return random.lognormal(-(spread**2) / 2, spread, (count, tasks))

    before = world.mean * around_one(world.task_spread)
    after = before if ratio == 1 else before * ratio * around_one(world.effect_spread)

    def samples(means: np.ndarray) -> Iterator[Sample]:
        chance = world.shape / (world.shape + means[..., None])
        counts = random.negative_binomial(world.shape, chance, (count, tasks, repetitions))
        kept = np.maximum(1, random.binomial(repetitions, 1 - world.lost, (count, tasks)))
        for batch, sizes in zip(counts.tolist(), kept.tolist(), strict=True):
            yield Sample([runs[:size] for runs, size in zip(batch, sizes, strict=True)])

    truths = before.mean(axis=1).tolist(), after.mean(axis=1).tolist()
    return map(Trial, repeat(world), samples(before), samples(after), *truths)
