"""Figures and verdicts in words, the same in tables, terminals and pages."""

from decimal import Decimal
from math import inf

from vektos_pipeline.scoring.comparing import NEGLIGIBLE, Comparison, Ease
from vektos_pipeline.scoring.guards import MARGIN, Guard
from vektos_pipeline.scoring.intervals import Interval
from vektos_pipeline.scoring.power import FEWEST_TASKS
from vektos_pipeline.text import counted

UNKNOWN = "–"
SAMPLE_NOTICE = "Made-up samples, not a measurement"
NO_PAGE_RUN = "No page was run, so whether the pages work is not known."
_VAGUE = 1000
"""A ratio's interval that ends beyond this has no upper end to speak of."""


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
    if high is None or high >= _VAGUE:
        return f"{change(low)} or more"
    return f"{change(low)} to {change(high)}"


def fewer_to_more(ends: Interval | None) -> str:
    """A ratio's interval in words: 0.7 to 1.2 is 30% fewer to 20% more."""
    if ends is None or (ends[1] >= _VAGUE and ends[0] <= 1):
        return "too few runs to tell"
    low, high = ends
    if high >= _VAGUE:
        return f"at least {_fewer_or_more(low)}"
    if high < 1:
        return f"{percent(1 - high)} to {_fewer_or_more(low)}"
    return f"{_fewer_or_more(low)} to {_fewer_or_more(high)}"


def _fewer_or_more(ratio: float) -> str:
    if ratio >= 10:
        return f"{number(ratio, 0)} times as many"
    return f"{percent(abs(ratio - 1))} {'fewer' if ratio < 1 else 'more'}"


def points_range(ends: Interval) -> str:
    """The interval of a change in a share."""
    low, high = (number(100 * end, 0, signed=True) for end in ends)
    return f"{low} to {high} points"


def fall(guard: Guard) -> str:
    name = "the share of pages that could be fully checked" if guard.name == "checked" else None
    ends = guard.change.these if guard.is_beyond_chance else guard.change.like
    interval = f" (95% interval {points_range(ends)})" if ends else ""
    return (
        f"{name or guard.name} fell from {percent(guard.baseline)} to "
        f"{percent(guard.context)}{interval}"
    )


def too_easy(ease: Ease, baseline: str) -> str:
    advice = (
        "Make tasks from your own pages with `vektos task new --from FILE`."
        if ease.on_hard_tasks
        else "Use `--profile hard` or `--profile hard-full`."
    )
    return (
        f"These tasks are too easy for this agent: {baseline} has only "
        f"{number(ease.violations, 2)} violations a run, so no context can show a gain. {advice}"
    )


def answer(result: Comparison, context: str, baseline: str) -> str:
    """The comparison in one sentence, and then what limits it."""
    sentences = [_finding(result, context, baseline)]
    if ignored := result.baseline.ignored + result.context.ignored:
        sentences.append(f"That includes {counted(ignored, 'finding')} set aside by comments.")
    if result.too_easy and result.verdict == "not-enough-data" and not result.is_cut:
        sentences.append(too_easy(result.too_easy, baseline))
    if not result.pages_run:
        sentences.append(NO_PAGE_RUN)
    return " ".join(sentences)


def _finding(result: Comparison, context: str, baseline: str) -> str:
    ratio, verdict = result.ratio, result.verdict
    before, after = result.baseline.violations, result.context.violations
    means = f"from {number(before)} to {number(after)} a run"
    is_known = ratio.like and result.tasks >= FEWEST_TASKS
    interval = f" (95% interval {change_range(ratio.like)})" if ratio.like and is_known else ""
    price = _price(result.cost_usd.value)
    losses = "".join(f", and {fall(guard)}" for guard in result.lost)
    if verdict == "completes-less" and (completion := result.guard("completion")):
        share = f"only {percent(completion.context)}" if completion.context else "none"
        rest = f", so it is no gain that violations in those went {means}{interval}"
        return (
            f"{context} completed {share} of its runs, against "
            f"{percent(completion.baseline)} for {baseline}{rest if result.tasks else ''}."
        )
    if ratio.value is None:
        return f"Not enough data: {context} and {baseline} {_nothing_to_count(result)}{losses}."
    if result.is_cut and ratio.like:
        least, most = (percent(1 - end) for end in reversed(ratio.like))
        cut = (
            f"cut violations by {percent(1 - ratio.value)} against {baseline} "
            f"(95% interval {least} to {most})"
        )
        if verdict == "helps":
            return f"{context} {cut}, {price}."
        if verdict == "trade-off":
            falls = " and ".join(map(fall, result.lost))
            return f"{context} is a trade-off: it {cut}, {price}, but {falls}."
        return f"Not enough data to say that {context} helps: it {cut}, but {_doubt(result)}."
    if verdict == "hurts":
        size = means if ratio.value >= 10 else f"by {percent(ratio.value - 1)}"
        return f"{context} raised violations {size} against {baseline}{interval}, {price}{losses}."
    if verdict == "no-difference":
        return (
            f"{context} changed violations by less than {percent(NEGLIGIBLE)} "
            f"against {baseline}{interval}, {price}{losses}."
        )
    remedy = "" if result.too_easy else f"; {_remedy(result)}"
    return (
        f"Not enough data to tell {context} from {baseline}: on {counted(result.tasks, 'task')} "
        f"violations went {means}{interval}{losses}{remedy}."
    )


def _nothing_to_count(result: Comparison) -> str:
    if result.tasks:
        return "had no violations"
    if result.checked:
        return "have no task in common that every grader could look at"
    completion = result.guard("completion")
    if completion and completion.context > completion.baseline:
        rise = f"from {percent(completion.baseline)} to {percent(completion.context)}"
        return f"completed no task in common, though completion rose {rise}"
    return "completed no task in common"


def _doubt(result: Comparison) -> str:
    """Why a cut that lost no guard is still no proven gain."""
    if not (guards := result.in_doubt):
        return (
            f"counted at each use of a value they changed by {change(result.uses_ratio)}, so the "
            "same values are mostly just written in fewer places"
        )
    falls = " and ".join(map(fall, guards))
    if result.checked in guards:
        return f"{falls}, and the others may hide violations"
    return f"{falls}; it takes more runs to rule out a loss beyond the margin of {percent(MARGIN)}"


def _price(difference_usd: float | None) -> str:
    if difference_usd is None:
        return "at an unknown cost"
    size = abs(difference_usd)
    if size < 1e-9:
        return "at the same cost"
    amount = counted(round(size * 100), "cent") if 0.01 <= size < 0.995 else dollars(size)
    return f"for {amount} {'more' if difference_usd > 0 else 'less'} a run"


def _remedy(result: Comparison) -> str:
    if result.tasks_needed is None:
        if result.tasks < FEWEST_TASKS:
            return f"a verdict takes at least {counted(FEWEST_TASKS - result.tasks, 'more task')}"
        return "no batch of a practical size would decide so small a difference"
    more = f"about {counted(result.tasks_needed - result.tasks, 'more task')}"
    if result.repetitions_needed:
        more += f", or {result.repetitions_needed} repetitions of these,"
    return f"{more} would likely decide it"
