"""Where things stand in the charts, in percent of their width and height. Templates draw them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, floor, log10

from vektos_pipeline.report.summary import Summary
from vektos_pipeline.scoring.wording import change, dollars, number
from vektos_pipeline.store.schema import Row

SERIES = 6
"""How many colours the stylesheet has. The first is the baseline's."""

_WIDEST_RATIO = 3
_LABEL_HEIGHT = 7


@dataclass(frozen=True)
class Axis:
    """From 0 to a round number."""

    step: float
    steps: int
    word: Callable[[float], str]

    @classmethod
    def over(cls, values: Iterable[float], word: Callable[[float], str] = "{:,g}".format) -> "Axis":
        top = max(values, default=0) or 1
        unit = 10.0 ** floor(log10(top / 4))
        step = next(unit * size for size in (1, 2, 5, 10) if top / (unit * size) <= 4.001)
        return cls(step, ceil(top / step - 1e-9), word)

    def at(self, value: float) -> float:
        return round(min(100, 100 * value / (self.step * self.steps)), 2)

    def down(self, value: float) -> float:
        """The same from the top, as SVG counts."""
        return round(100 - self.at(value), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        values = [self.step * index for index in range(self.steps + 1)]
        return [(self.at(value), self.word(value)) for value in values]


@dataclass(frozen=True)
class Effect:
    """One comparison on the axis of ratios."""

    label: str
    row: Row
    at: float | None
    these: tuple[float, float] | None
    like: tuple[float, float] | None
    runs_off: bool
    """Whether the wider interval goes on past the axis."""


def effects(summary: Summary) -> tuple[Axis, list[Effect]]:
    ends = [row[name] or 0 for row in summary.comparisons for name in ("ratio", "ratio_high")]
    step = 0.5 if max(ends, default=0) <= 2 else 1
    top = min(_WIDEST_RATIO, max([1.5, *ends]))
    axis = Axis(step, ceil(top / step), lambda ratio: "same" if ratio == 1 else change(ratio))

    def span(low: float | None, high: float | None) -> tuple[float, float] | None:
        return None if low is None else (axis.at(low), 100 if high is None else axis.at(high))

    def effect(row: Row) -> Effect:
        these = span(row["ratio_these_low"], row["ratio_these_high"])
        like = span(row["ratio_low"], row["ratio_high"])
        at = None if row["ratio"] is None else axis.at(row["ratio"])
        runs_off = any(ends and ends[1] == 100 for ends in (these, like))
        # Without repetitions the one interval stands in for the other, and is drawn once.
        return Effect(summary.label(row), row, at, None if these == like else these, like, runs_off)

    return axis, [effect(row) for row in summary.comparisons]


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    label: str
    description: str
    series: int
    on_frontier: bool = False
    label_y: float = 0


@dataclass(frozen=True)
class Plot:
    x_ticks: Sequence[tuple[float, str]]
    y_ticks: Sequence[tuple[float, str]]
    points: Sequence[Point]
    lines: Sequence[tuple[Point, Point]]


def series_of(contexts: Iterable[str], baseline: str | None) -> dict[str, int]:
    """A colour for each context, by its place in the alphabet."""
    others = sorted(set(contexts) - {baseline})
    colours = {name: 1 + index % (SERIES - 1) for index, name in enumerate(others)}
    return {baseline: 0, **colours} if baseline else colours


def series(summary: Summary) -> dict[str, int]:
    return series_of((arm["context"] for arm in summary.arms), summary.baseline)


def frontier(summary: Summary) -> Plot | None:
    """Cost against violations. None where no context has both."""
    arms = [arm for arm in summary.arms if arm["on_frontier"] is not None]
    if not arms:
        return None
    across = Axis.over((float(arm["mean_cost_usd"]) for arm in arms), _round_dollars)
    up = Axis.over(arm["mean_violations"] for arm in arms)
    points = [
        Point(
            x=across.at(float(arm["mean_cost_usd"])),
            y=up.down(arm["mean_violations"]),
            label=shortened(summary.label(arm)),
            description=f"{summary.label(arm)}: {number(arm['mean_violations'])} violations "
            f"for {dollars(arm['mean_cost_usd'])} a run",
            series=series(summary)[arm["context"]],
            on_frontier=arm["on_frontier"],
        )
        for arm in arms
    ]
    best = sorted((point for point in points if point.on_frontier), key=lambda p: (p.x, p.y))
    return Plot(across.ticks, up.ticks, _labelled(points), list(pairwise(best)))


def shortened(label: str, length: int = 24) -> str:
    return label if len(label) <= length else f"{label[: length - 1]}…"


def _round_dollars(usd: float) -> str:
    digits = f"{usd:,.6f}".rstrip("0")
    return f"${digits}0" if digits[-2] == "." else f"${digits.rstrip('.')}"


def _labelled(points: Sequence[Point]) -> list[Point]:
    """The points with their labels moved apart, and kept inside the chart."""
    ordered = sorted(points, key=lambda point: point.y)
    gap = min(_LABEL_HEIGHT, 96 / len(ordered))
    heights: list[float] = []
    for point in ordered:
        heights.append(max(point.y, heights[-1] + gap) if heights else point.y)
    return [
        replace(point, label_y=round(min(height, 96 - gap * (len(ordered) - place)), 2))
        for place, (point, height) in enumerate(zip(ordered, heights, strict=True), 1)
    ]
