"""How large a batch has to be to show an effect, four times in five."""

from dataclasses import dataclass
from math import exp, sqrt

from vektos_pipeline.scoring.intervals import Sample, ratio_spreads, t_quantile

POWER = 0.8
FEWEST_TASKS = 3
"""With fewer, nothing is said about other tasks."""
MOST_TASKS = 500
MOST_REPETITIONS = 50


@dataclass(frozen=True)
class Noise:
    """The variance that one task adds to the logarithm of a ratio of mean violations."""

    between_tasks: float
    """Because a context does more for some tasks than for others. Repetitions leave it as it is."""
    between_runs: float
    """With one repetition."""
    freedom: float
    """The degrees of freedom that a task adds: under 1 where a few large tasks carry the means."""

    def detectable(self, tasks: int, repetitions: float) -> float:
        """The smallest logarithm of a ratio that such a batch tells from none."""
        error = sqrt((self.between_tasks + self.between_runs / repetitions) / tasks)
        freedom = round(max(1, min(tasks - 1, tasks * self.freedom)), 1)
        return (t_quantile(freedom) + t_quantile(freedom, POWER)) * error

    def smallest_cut(self, tasks: int, repetitions: float) -> float:
        """The same, as the share of violations avoided."""
        return 1 - exp(-self.detectable(tasks, repetitions))

    def tasks_needed(self, effect: float, repetitions: float, above: int) -> int | None:
        counts = range(max(above + 1, FEWEST_TASKS), MOST_TASKS + 1)
        return next((n for n in counts if self.detectable(n, repetitions) <= effect), None)

    def repetitions_needed(self, effect: float, tasks: int, above: float) -> int | None:
        counts = range(round(above) + 1, MOST_REPETITIONS + 1)
        return next((n for n in counts if self.detectable(tasks, n) <= effect), None)


def repetitions_of(baseline: Sample, context: Sample) -> float:
    """The harmonic mean of the tasks' numbers of runs."""
    return 2 / ((baseline.run_weight + context.run_weight) * len(baseline.tasks))


def measure_noise(baseline: Sample, context: Sample) -> Noise | None:
    """The noise in paired counts. Without repetitions, all of it is put down to the tasks."""
    if not (baseline.tasks and (baseline.mean or context.mean)):
        return None
    these, like = ratio_spreads(baseline, context)
    if like is None:
        return None
    tasks = len(baseline.tasks)
    of_runs = these.variance * tasks if these else 0.0
    return Noise(
        between_tasks=max(0.0, like.variance * tasks - of_runs),
        between_runs=of_runs * repetitions_of(baseline, context),
        freedom=like.freedom / tasks,
    )
