"""What a context may not give up for fewer violations: completion, fulfilment and adoption."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from vektos_pipeline.scoring import intervals
from vektos_pipeline.scoring.intervals import Estimate
from vektos_pipeline.scoring.outcomes import ADOPTION, Measure, Outcome

GUARDS = ("completion", "fulfilment", "adoption")
MARGIN = 0.2
"""The share of the baseline's figure that a guard's interval must rule out losing."""
TOLERANCE = 0.03
"""The share that may be lost even beyond doubt, as it is by a run in fifty that times out."""

State = Literal["held", "open", "lost"]

_ROUNDING = 1e-9
_USUAL_SLIP = 0.25
"""About how much of its fulfilment or adoption a page loses when something goes wrong in it."""

# A run that the agent did not finish counts against its context, even with no browser.
_COMPLETION = Measure(lambda run: run.completed, "share")
# The other guards look at the runs whose violations are counted.
_FULFILMENT = Measure(lambda run: run.fulfilment if run.completed else None, "share")
_SOURCE_FULFILMENT = Measure(lambda run: run.source_fulfilment if run.completed else None, "share")
_CHECKED = Measure(
    lambda run: run.violations is not None and not run.hides_code if run.completed else None,
    "share",
)


@dataclass(frozen=True)
class Guard:
    """One share from 0 to 1, on the tasks for which both contexts have it."""

    name: str
    baseline: float
    context: float
    change: Estimate

    def fell(self, by: float = 0) -> bool:
        """Whether it fell by more than that share of the baseline's figure."""
        return self.context < self.baseline * (1 - by) - _ROUNDING

    @property
    def is_beyond_chance(self) -> bool:
        return self.change.these is not None and self.change.these[1] < 0

    @property
    def state(self) -> State:
        if self.fell(MARGIN) or (self.fell(TOLERANCE) and self.is_beyond_chance):
            return "lost"
        # No small batch could rule out a loss, so one that shows none is believed.
        is_bounded = self.change.like is not None and self.change.like[0] >= -MARGIN * self.baseline
        return "held" if is_bounded or not self.fell() else "open"


def measure_guards(
    baseline: Sequence[Outcome], context: Sequence[Outcome], *, pages_run: bool
) -> tuple[Guard, ...]:
    """Those that could be measured."""
    fulfilment = _FULFILMENT if pages_run else _SOURCE_FULFILMENT
    credited = list(_credited(baseline, context))
    guards = (
        _guard("completion", _COMPLETION, baseline, context, 1),
        _guard("fulfilment", fulfilment, baseline, context, _USUAL_SLIP),
        _guard("adoption", ADOPTION, baseline, credited, _USUAL_SLIP),
    )
    return tuple(filter(None, guards))


def measure_checked(baseline: Sequence[Outcome], context: Sequence[Outcome]) -> Guard | None:
    """The share of completed runs in which the graders saw everything."""
    return _guard("checked", _CHECKED, baseline, context, 1)


def _guard(
    name: str,
    measure: Measure,
    baseline: Sequence[Outcome],
    context: Sequence[Outcome],
    slip: float,
) -> Guard | None:
    before, after = measure.paired(baseline, context)
    if not before.tasks:
        return None
    return Guard(name, before.mean, after.mean, intervals.share_change(before, after, slip))


def _credited(baseline: Sequence[Outcome], context: Sequence[Outcome]) -> Iterator[Outcome]:
    """The context's runs, with no adoption that comes of padding or of an all but empty page."""
    rivals = defaultdict(list)
    for run in baseline:
        if run.completed and run.system_elements is not None:
            rivals[run.task].append((run.system_elements, run.bypasses))
    for run in context:
        if run.system_elements is None or run.task not in rivals:
            yield run
            continue
        their_elements, their_bypasses = zip(*rivals[run.task], strict=True)
        own = run.system_elements
        if run.bypasses > max(their_bypasses):
            # It went round the system more often, which no number of further components makes good.
            own = min(own, max(their_elements))
        # What stands in for the missing components may be nothing that a grader knows.
        parts = max(own + run.bypasses, min(their_elements) // 2)
        yield replace(run, adoption=round(own / parts, 6)) if parts else run
