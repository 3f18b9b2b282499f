"""Figures and verdicts in words, the same in tables, terminals and pages."""

from decimal import Decimal
from math import inf

from vektos_pipeline.scoring.comparing import NEGLIGIBLE, Comparison
from vektos_pipeline.scoring.power import FEWEST_TASKS
from vektos_pipeline.text import counted

UNKNOWN = "–"
SAMPLE_NOTICE = "Made-up samples, not a measurement"


def number(value: float | None, digits: int = 1, *, signed: bool = False) -> str:
    if value is None:
        return UNKNOWN
    text = f"{abs(value):,.{digits}f}"
    if not text.strip("0."):
        return text
    return f"−{text}" if value < 0 else f"+{text}" if signed else text


def percent(share: float | None, *, signed: bool = False) -> str:
    """A share, never rounded to none or all unless it is that."""
    if share is None:
        return UNKNOWN
    points = abs(share) * 100
    near_an_end = 1e-6 < points < 0.5 or 99.5 <= points < 100 - 1e-6
    if near_an_end:
        kept = min(max(points, 0.1), 99.9)
        return f"{number(kept if share > 0 else -kept, 1, signed=signed)}%"
    return f"{number(share * 100, 0, signed=signed)}%"


def dollars(usd: Decimal | float | None, *, signed: bool = False) -> str:
    """An amount, with enough digits that a small one does not read as nothing."""
    if usd is None:
        return UNKNOWN
    size = abs(float(usd))
    sign = "−" if usd < 0 else "+" if signed and size else ""
    if 0 < size < 0.0001:
        return f"{sign}<$0.0001"
    return f"{sign}${size:,.{2 if size >= 1 or not size else 3 if size >= 0.01 else 4}f}"


def change(ratio: float | None) -> str:
    """A ratio as a change: 0.38 is −62%."""
    if ratio is None or ratio == inf:
        return UNKNOWN
    return f"{number(ratio, 0)}×" if ratio >= 10 else percent(ratio - 1, signed=True)


def change_range(ends: tuple[float | None, float | None]) -> str:
    """A ratio's interval. An upper end that is missing, or absurd, is no bound."""
    low, high = ends
    if low is None:
        return UNKNOWN
    if high is None or high >= 1000:
        return f"{change(low)} or more"
    return f"{change(low)} to {change(high)}"


def answer(result: Comparison, context: str, baseline: str) -> str:
    """The comparison in one sentence."""
    ratio, before, after = result.ratio, result.baseline, result.context
    if ratio.value is None:
        what = "had no violations" if result.tasks else "completed no task in common"
        return f"Not enough data: {context} and {baseline} {what}{_completion(result)}."

    means = f"from {number(before.violations)} to {number(after.violations)} a run"
    interval = f" (95% interval {change_range(ratio.like)})" if ratio.like else ""
    price = _price(result.cost_usd.value)
    if result.verdict == "helps" and ratio.like:
        least, most = (percent(1 - end) for end in reversed(ratio.like))
        return (
            f"{context} cut violations by {percent(1 - ratio.value)} against {baseline} "
            f"(95% interval {least} to {most}), {price}."
        )
    if result.verdict == "hurts":
        size = means if ratio.value >= 10 else f"by {percent(ratio.value - 1)}"
        return (
            f"{context} raised violations {size} against {baseline}{interval}, "
            f"{price}{_completion(result)}."
        )
    if result.verdict == "no-difference":
        return (
            f"{context} changed violations by less than {percent(NEGLIGIBLE)} "
            f"against {baseline}{interval}, {price}."
        )
    if result.verdict == "completes-less":
        return (
            f"{context} completed only {percent(after.completion)} of its runs, against "
            f"{percent(before.completion)} for {baseline}, so it is no gain that violations in "
            f"those went {means}{interval}."
        )
    return (
        f"Not enough data to tell {context} from {baseline}: on {counted(result.tasks, 'task')} "
        f"violations went {means}{interval if result.tasks >= FEWEST_TASKS else ''}"
        f"{_completion(result)}; {_remedy(result)}."
    )


def _price(difference_usd: float | None) -> str:
    if difference_usd is None:
        return "at an unknown cost"
    size = abs(difference_usd)
    if size < 1e-9:
        return "at the same cost"
    amount = counted(round(size * 100), "cent") if 0.01 <= size < 0.995 else dollars(size)
    return f"for {amount} {'more' if difference_usd > 0 else 'less'} a run"


def _completion(result: Comparison) -> str:
    if not result.completion_fell:
        return ""
    before, after = percent(result.baseline.completion), percent(result.context.completion)
    return f", and completion fell from {before} to {after}"


def _remedy(result: Comparison) -> str:
    if result.tasks_needed is None:
        if result.tasks < FEWEST_TASKS:
            return f"a verdict takes at least {counted(FEWEST_TASKS - result.tasks, 'more task')}"
        return "no batch of a practical size would decide so small a difference"
    more = f"about {counted(result.tasks_needed - result.tasks, 'more task')}"
    if result.repetitions_needed:
        more += f", or {result.repetitions_needed} repetitions of these,"
    return f"{more} would likely decide it"
