"""How a paid step stops at its budget: it starts nothing more, and what finished is graded."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

import dagster as dg

from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.orchestration.executor import PAUSED_TAG, given_options

_NOT_PAUSED = "no"


def budget_of(run: dg.DagsterRun) -> Decimal | None:
    """As it was given. The default of 0 is only there for the launchpad to show."""
    given = given_options(run).get("budget_usd")
    return None if given is None else Decimal(str(given))


@contextmanager
def pausing(context: dg.OpExecutionContext) -> Iterator[None]:
    try:
        yield
    except Paused as reason:
        context.log.warning(f"Paused. {reason}")
        context.instance.add_run_tags(context.run_id, {PAUSED_TAG: str(reason)[:500]})


def why_paused(instance: dg.DagsterInstance, run_id: str) -> str | None:
    run = instance.get_run_by_id(run_id)
    reason = run.tags.get(PAUSED_TAG) if run else None
    return None if reason == _NOT_PAUSED else reason


def is_paused(context: dg.OpExecutionContext) -> bool:
    return why_paused(context.instance, context.run_id) is not None


def resume(context: dg.OpExecutionContext) -> None:
    """A re-execution inherits the tags of the Dagster run that paused."""
    if PAUSED_TAG in context.run.tags:
        context.instance.add_run_tags(context.run_id, {PAUSED_TAG: _NOT_PAUSED})
