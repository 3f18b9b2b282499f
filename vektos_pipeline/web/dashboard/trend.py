"""Each context's violations over the latest batches of one agent and model."""

from dataclasses import dataclass

from vektos_pipeline.report.plots import Axis, Plot, Point, series_of, shortened
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.scoring.wording import number
from vektos_pipeline.store.schema import Row
from vektos_pipeline.web.dashboard.table_cache import TableCache

BATCHES_SHOWN = 20
_BATCHES_SEARCHED = 100


@dataclass(frozen=True)
class Trend:
    model: str
    series: dict[str, int]
    violations: dict[str, dict[str, float]]
    """By batch, oldest first, and by context."""
    plot: Plot


def trend(cache: TableCache, featured: Summary) -> Trend | None:
    """Of the model in the featured batch's answer. None with fewer than two batches."""
    lead = (featured.comparisons or featured.arms)[0]
    violations = _history(cache, lead)
    if len(violations) < 2:
        return None
    series = series_of((arm["context"] for arm in featured.arms), featured.baseline)
    earlier = {context for means in violations.values() for context in means} - set(series)
    series = series_of([*series, *earlier], featured.baseline) if earlier else series
    up = Axis.over(mean for means in violations.values() for mean in means.values())

    points: list[Point] = []
    lines: list[tuple[Point, Point]] = []
    latest: dict[str, tuple[object, Point]] = {}
    for place, (batch, means) in enumerate(violations.items()):
        measured_on = cache.graders_and_tasks(batch)
        x = round(100 * place / (len(violations) - 1), 2)
        for context, mean in means.items():
            description = f"{batch}, {context}: {number(mean)}"
            points.append(point := Point(x, up.down(mean), context, description, series[context]))
            if context in latest and latest[context][0] == measured_on:
                lines.append((latest[context][1], point))
            latest[context] = measured_on, point

    first, *_, last = violations
    ends = [(0.0, shortened(first, 18)), (100.0, shortened(last, 18))]
    drawn = {context: colour for context, colour in series.items() if context in latest}
    return Trend(featured.model_of(lead), drawn, violations, Plot(ends, up.ticks, points, lines))


def _history(cache: TableCache, lead: Row) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = {}
    for batch in reversed(cache.store.batches()[-_BATCHES_SEARCHED:]):
        summary = cache.summary(batch)
        means = {
            arm["context"]: arm["mean_violations"]
            for arm in (summary.arms if summary else ())
            if arm["mean_violations"] is not None
            and all(arm[name] == lead[name] for name in ("agent", "model", "is_sample"))
        }
        if means:
            found[batch] = means
        if len(found) == BATCHES_SHOWN:
            break
    return dict(reversed(found.items()))
