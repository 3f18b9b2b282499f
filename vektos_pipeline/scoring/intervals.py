"""95% intervals for means, differences and ratios of runs grouped by task.

Tasks weigh the same however many runs they have. Each figure has two intervals. The one *on these
tasks* takes its error from repetitions alone. The one *on tasks like these* treats the tasks as a
sample too, and takes its error from leaving out one task at a time (the jackknife: Efron and
Tibshirani 1993, chapter 11). `benchmarks/intervals.py` holds them against other estimators.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import exp, fsum, inf, log, sqrt
from statistics import fmean
from typing import Literal

Interval = tuple[float, float]
Scale = Literal["count", "amount", "share"]
"""Whole numbers from 0, other numbers from 0, or numbers from 0 to 1."""

_LONGEST_LOG = 50.0
_VARIANCE_POWER = 1.5
"""A task's variance grows with its mean: faster than a Poisson's, slower than the square."""
_UPWARD_STRETCH = 1.3
"""A small sample of skewed values has more often missed the large ones than the small."""
_FARTHEST_REACH = 10
"""An interval that ends past so many times the largest run says nothing, and is left out."""


@dataclass(frozen=True)
class Estimate:
    """A figure and its intervals. None is unknown; `inf` is unbounded."""

    value: float | None = None
    these: Interval | None = None
    like: Interval | None = None


@dataclass(frozen=True)
class Spread:
    """The variance of an estimate, and the degrees of freedom on which it is known."""

    variance: float
    freedom: float

    @property
    def margin(self) -> float:
        return t_quantile(round(self.freedom, 1)) * sqrt(self.variance)


@dataclass(frozen=True)
class Sample:
    """One measure of one context: for each task, the values of its runs. None is empty."""

    tasks: Sequence[Sequence[float]]

    @cached_property
    def means(self) -> list[float]:
        return [fmean(runs) for runs in self.tasks]

    @cached_property
    def mean(self) -> float:
        return fmean(self.means)

    @cached_property
    def run_weight(self) -> float:
        """What one run adds to the mean, for each unit of its value."""
        return fsum(1 / len(runs) for runs in self.tasks) / len(self.tasks) ** 2

    @cached_property
    def means_without_each(self) -> list[float]:
        count = len(self.tasks)
        return [max(0.0, self.mean * count - mean) / (count - 1) for mean in self.means]

    @cached_property
    def repeat_spread(self) -> Spread | None:
        """The mean's error from repetitions. None unless half of the tasks were repeated."""
        repeated = [runs for runs in self.tasks if len(runs) > 1]
        singles = len(self.tasks) - len(repeated)
        if singles > len(repeated):
            return None
        # Tasks that ran once are taken to vary as the others do on average.
        borrowed = singles / len(repeated)
        variance = fsum(_variance(runs) * (1 / len(runs) + borrowed) for runs in repeated)
        # Heavy tails leave a variance about half as well known as normal values would.
        sizes = [Spread(fmean(runs) ** _VARIANCE_POWER, len(runs) / 2) for runs in repeated]
        return Spread(variance / len(self.tasks) ** 2, _pooled(sizes).freedom)


@lru_cache(maxsize=4096)
def t_quantile(freedom: float, probability: float = 0.975) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, probability))


def ratio(baseline: Sample, context: Sample) -> Estimate:
    """The context's mean count over the baseline's, for the same tasks in the same order."""
    if not baseline.tasks or not (baseline.mean or context.mean):
        return Estimate()
    value = context.mean / baseline.mean if baseline.mean else inf
    centre = log(_padded(context, context.mean) / _padded(baseline, baseline.mean))

    def interval(spread: Spread | None) -> Interval | None:
        if spread is None:
            return None
        margin = min(spread.margin, _LONGEST_LOG)
        return min(value, exp(centre - margin)), max(value, exp(centre + margin))

    these, like = ratio_spreads(baseline, context)
    return Estimate(value, interval(these or like), interval(like))


def ratio_spreads(baseline: Sample, context: Sample) -> tuple[Spread | None, Spread | None]:
    """The error of the ratio's logarithm: from repetitions, and from tasks."""
    # However alike the runs were, counts are taken to vary at least as a Poisson's do.
    least = sum(s.run_weight / _padded(s, s.mean) for s in (baseline, context))
    these = like = None
    if baseline.repeat_spread and context.repeat_spread:
        parts = [
            _scaled(baseline.repeat_spread, _padded(baseline, baseline.mean) ** -2),
            _scaled(context.repeat_spread, _padded(context, context.mean) ** -2),
        ]
        these = _at_least(_pooled(parts), least)
    if len(baseline.tasks) > 1:
        pairs = zip(baseline.means_without_each, context.means_without_each, strict=True)
        logs = [log(_padded(context, y) / _padded(baseline, x)) for x, y in pairs]
        sizes = [
            x / _padded(baseline, baseline.mean) + y / _padded(context, context.mean)
            for x, y in zip(baseline.means, context.means, strict=True)
        ]
        like = _at_least(_jackknife(logs, sizes), least)
    return these, like


def mean(sample: Sample, scale: Scale) -> Estimate:
    """The mean of the tasks' means."""
    if not sample.tasks:
        return Estimate()
    these, like = _SCALES[scale](sample)
    return Estimate(sample.mean, these or like, like)


def difference(baseline: Sample, context: Sample, scale: Scale) -> Estimate:
    """The context's mean less the baseline's, for the same tasks in the same order.

    It joins the two means' own lopsided intervals (MOVER: Zou and Donner 2008).
    """
    if not baseline.tasks:
        return Estimate()
    value = context.mean - baseline.mean

    def joined(x: Interval | None, y: Interval | None, correlation: float) -> Interval | None:
        if x is None or y is None:
            return None
        return (
            value - _apart(context.mean - y[0], x[1] - baseline.mean, correlation),
            value + _apart(y[1] - context.mean, baseline.mean - x[0], correlation),
        )

    (x_these, x_like), (y_these, y_like) = _SCALES[scale](baseline), _SCALES[scale](context)
    like = joined(x_like, y_like, _correlation(baseline.means, context.means))
    return Estimate(value, joined(x_these, y_these, 0) or like, like)


def share_change(baseline: Sample, context: Sample, slip: float) -> Estimate:
    """The context's mean share less the baseline's, where either may never have varied.

    Rare failures are often missing from a sample, so the error allows for one more on each side,
    in which a run loses `slip` (after Bonett and Price 2012).
    """
    value = context.mean - baseline.mean
    unseen = slip**2 * (baseline.run_weight**2 + context.run_weight**2)

    def interval(spread: Spread) -> Interval:
        margin = Spread(spread.variance + unseen, spread.freedom).margin
        return max(-1.0, value - margin), min(1.0, value + margin)

    these = like = None
    if baseline.repeat_spread and context.repeat_spread:
        variance = baseline.repeat_spread.variance + context.repeat_spread.variance
        freedom = min(baseline.repeat_spread.freedom, context.repeat_spread.freedom)
        these = interval(Spread(variance, freedom))
    if (tasks := len(baseline.tasks)) > 1:
        changes = [y - x for x, y in zip(baseline.means, context.means, strict=True)]
        like = interval(Spread(_variance(changes) / tasks, tasks - 1))
    return Estimate(value, these or like, like)


def _count_intervals(sample: Sample) -> tuple[Interval | None, Interval | None]:
    return _log_intervals(sample, sample.run_weight / 2, sample.run_weight)


def _amount_intervals(sample: Sample) -> tuple[Interval | None, Interval | None]:
    return _log_intervals(sample, sample.mean / 100 or 1e-12, 0)


def _log_intervals(
    sample: Sample, padding: float, poisson: float
) -> tuple[Interval | None, Interval | None]:
    """Intervals on the scale of logarithms, as skewed values need."""
    centre = sample.mean + padding
    # Small counts are allowed their wide intervals.
    limit = _FARTHEST_REACH * max(*map(max, sample.tasks), 10 if poisson else padding)

    def interval(spread: Spread) -> Interval | None:
        factor = exp(min(_at_least(spread, poisson / centre).margin, _LONGEST_LOG))
        high = centre * factor**_UPWARD_STRETCH - padding
        return (max(0.0, centre / factor - padding), high) if high <= limit else None

    these = like = None
    if sample.repeat_spread:
        these = interval(_scaled(sample.repeat_spread, centre**-2))
    if len(sample.tasks) > 1:
        logs = [log(rest + padding) for rest in sample.means_without_each]
        like = interval(_jackknife(logs, sample.means))
    return these, like


def _share_intervals(sample: Sample) -> tuple[Interval | None, Interval | None]:
    """Wilson's intervals on an effective number of runs (Korn and Graubard 1998)."""
    share = sample.mean
    is_yes_or_no = all(value in (0, 1) for runs in sample.tasks for value in runs)

    def interval(spread: Spread, units: float) -> Interval:
        size = share * (1 - share) / spread.variance if spread.variance > 1e-12 else inf
        if is_yes_or_no:
            # Answers that hardly varied count as so many coin tosses, not as certainty.
            size = units if size == inf else min(size, 1 / sample.run_weight)
        pull = t_quantile(round(spread.freedom, 1)) ** 2 / max(size, 1e-9)
        centre = (share + pull / 2) / (1 + pull)
        margin = sqrt(pull * max(0.0, share * (1 - share)) + pull**2 / 4) / (1 + pull)
        return min(share, max(0.0, centre - margin)), max(share, min(1.0, centre + margin))

    these = like = None
    if sample.repeat_spread:
        these = interval(sample.repeat_spread, 1 / sample.run_weight)
    if len(sample.tasks) > 1:
        like = interval(_jackknife(sample.means_without_each), len(sample.tasks))
    return these, like


_SCALES: dict[Scale, Callable[[Sample], tuple[Interval | None, Interval | None]]] = {
    "count": _count_intervals,
    "amount": _amount_intervals,
    "share": _share_intervals,
}


def _padded(sample: Sample, mean: float) -> float:
    """A mean count with half a violation added to one run, so that 0 has a logarithm."""
    return mean + sample.run_weight / 2


def _variance(values: Sequence[float]) -> float:
    centre = fmean(values)
    return fsum((value - centre) ** 2 for value in values) / (len(values) - 1)


def _jackknife(without_each: Sequence[float], sizes: Sequence[float] = ()) -> Spread:
    """Where a few large tasks carry a figure, its error is known as if there were only those."""
    count = len(without_each)
    carriers = _pooled([Spread(size**_VARIANCE_POWER, 1) for size in sizes]).freedom or count
    return Spread(_variance(without_each) * (count - 1) ** 2 / count, min(count - 1, carriers))


def _pooled(parts: Sequence[Spread]) -> Spread:
    """The sum of independent errors, with Satterthwaite's degrees of freedom."""
    variance = fsum(part.variance for part in parts)
    weight = fsum(part.variance**2 / part.freedom for part in parts)
    return Spread(variance, variance**2 / weight if weight else sum(p.freedom for p in parts))


def _scaled(spread: Spread, factor: float) -> Spread:
    return Spread(spread.variance * factor, spread.freedom)


def _at_least(spread: Spread, variance: float) -> Spread:
    return Spread(max(spread.variance, variance), spread.freedom)


def _correlation(xs: Sequence[float], ys: Sequence[float]) -> float:
    if len(xs) < 3 or min(_variance(xs), _variance(ys)) < 1e-18:
        return 0.0
    sums = [x + y for x, y in zip(xs, ys, strict=True)]
    covariance = (_variance(sums) - _variance(xs) - _variance(ys)) / 2
    # Few tasks can line up by chance, so it is shrunk towards none.
    return covariance / sqrt(_variance(xs) * _variance(ys)) * (1 - 1 / len(xs))


def _apart(first: float, second: float, correlation: float) -> float:
    return sqrt(max(0.0, first**2 + second**2 - 2 * correlation * first * second))
