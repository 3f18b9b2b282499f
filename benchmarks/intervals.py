"""Coverage, false alarms and power of the comparisons, and of estimators that were passed over.

python -m benchmarks.intervals
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from math import exp, inf, sqrt
from statistics import fmean

import numpy as np

from benchmarks.simulation import TYPICAL, WORLDS, Trial, World, trials
from vektos_pipeline.scoring import intervals
from vektos_pipeline.scoring.intervals import Interval, t_quantile
from vektos_pipeline.scoring.power import FEWEST_TASKS

TRIALS = 2000
DESIGNS = list(product((5, 15), (1, 3, 10)))
RATIOS = (1, 0.7, 0.3)
PROFILES = {"smoke": (1, 1), "small": (5, 1), "mcp": (5, 3), "medium": (15, 1), "full": (15, 3)}
CUTS = (0.3, 0.5, 0.7, 0.9)


def coverage(world: World, ratio: float, tasks: int, repetitions: int, count: int) -> list[float]:
    """How often the ratio's, the difference's and the mean's two intervals hold the truth."""
    hits = []
    for trial in trials(world, ratio, tasks, repetitions, count):
        x, y = trial.true_baseline, trial.true_context
        found = (
            (intervals.ratio(trial.baseline, trial.context), ratio, y / x),
            (
                intervals.difference(trial.baseline, trial.context, "count"),
                world.mean * (ratio - 1),
                y - x,
            ),
            (intervals.mean(trial.context, "count"), world.mean * ratio, y),
        )
        hits.append(
            [
                hit
                for estimate, in_general, here in found
                for hit in (holds(estimate.like, in_general), holds(estimate.these, here))
            ]
        )
    return [float(share) for share in np.mean(hits, axis=0)]


def holds(interval: Interval | None, truth: float) -> bool:
    """No interval, as where nothing was found at all, makes no false claim."""
    return interval is None or interval[0] <= truth <= interval[1]


def chosen(trial: Trial) -> Interval | None:
    return intervals.ratio(trial.baseline, trial.context).like


def _t_on_differences(trial: Trial) -> Interval | None:
    x, y = np.array(trial.baseline.means), np.array(trial.context.means)
    margin = t_quantile(len(x) - 1) * (y - x).std(ddof=1) / sqrt(len(x))
    # Over the world's true mean, so that it holds the ratio exactly when it holds the difference.
    ends = (y - x).mean() - margin, (y - x).mean() + margin
    return 1 + ends[0] / trial.world.mean, 1 + ends[1] / trial.world.mean


def _delta_method(trial: Trial) -> Interval | None:
    x, y = np.array(trial.baseline.means), np.array(trial.context.means)
    if not (x.mean() and y.mean()):
        return None
    margin = t_quantile(len(x) - 1) * (y / y.mean() - x / x.mean()).std(ddof=1) / sqrt(len(x))
    return y.mean() / x.mean() / exp(margin), y.mean() / x.mean() * exp(margin)


@cache
def _resamplings(tasks: int) -> np.ndarray:
    return np.random.default_rng(0).multinomial(tasks, [1 / tasks] * tasks, 400).astype(float)


def _bootstrap(trial: Trial) -> Interval | None:
    draws = _resamplings(len(trial.baseline.tasks))
    x, y = draws @ trial.baseline.means, draws @ trial.context.means
    ratios = np.sort(np.divide(y, x, out=np.full(len(x), inf), where=x > 0))
    return ratios[9], ratios[-10]


Estimator = Callable[[Trial], Interval | None]
ESTIMATORS: dict[str, Estimator] = {
    "t on the tasks' differences": _t_on_differences,
    "Percentile bootstrap of tasks": _bootstrap,
    "Log ratio, delta method": _delta_method,
    "**Log ratio, jackknife (used)**": chosen,
}


def called_different(estimator: Estimator, batches: Iterable[Trial]) -> float:
    return fmean(not holds(estimator(trial), 1) for trial in batches)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (headings, ["---"] * len(headings), *rows):
        cells = (f"{cell:.1%}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |")
    print()


def _print_coverage() -> None:
    rows = []
    for design in DESIGNS:
        found = {(w, r): coverage(w, r, *design, TRIALS) for w, r in product(WORLDS, RATIOS)}
        false_alarms = max(1 - found[world, 1][0] for world in WORLDS)
        rows.append(["{} × {}".format(*design), *np.min([*found.values()], axis=0), false_alarms])
    figures = product(("Ratio", "Difference", "Mean"), ("like these", "these"))
    print_table(["Tasks × repetitions", *map(", ".join, figures), "False alarms"], rows)


def _print_estimators() -> None:
    worst = dict.fromkeys(ESTIMATORS, 1.0)
    for world, ratio, design in product(WORLDS, (1, 0.3), ((5, 3), (15, 3))):
        batches = list(trials(world, ratio, *design, TRIALS))
        for name, estimator in ESTIMATORS.items():
            worst[name] = min(worst[name], fmean(holds(estimator(t), ratio) for t in batches))
    cuts = [list(trials(TYPICAL, *design, TRIALS)) for design in ((0.7, 15, 3), (0.3, 5, 3))]
    print_table(
        ["Estimator", "Worst coverage", "Finds a 30% cut at 15 × 3", "Finds a 70% cut at 5 × 3"],
        (
            [name, worst[name], *(called_different(estimator, cut) for cut in cuts)]
            for name, estimator in ESTIMATORS.items()
        ),
    )


def _print_power() -> None:
    def power(cut: float, tasks: int, repetitions: int) -> object:
        if tasks < FEWEST_TASKS:
            return "no verdict"
        batches = trials(TYPICAL, 1 - cut, tasks, repetitions, TRIALS)
        return f"{called_different(chosen, batches):.0%}"

    designs = {f"`{name}`": design for name, design in PROFILES.items()}
    designs["`full --repetitions 10`"] = (15, 10)
    print_table(
        ["Profile", "Tasks × repetitions", *(f"{cut:.0%} cut" for cut in CUTS)],
        (
            [name, "{} × {}".format(*design), *(power(cut, *design) for cut in CUTS)]
            for name, design in designs.items()
        ),
    )


if __name__ == "__main__":
    _print_coverage()
    _print_estimators()
    _print_power()
