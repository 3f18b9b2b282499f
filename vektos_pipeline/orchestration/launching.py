"""Executes a job from this process, on the same instance that the UI shows."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import dagster as dg
from dagster._core.execution.api import execute_run_iterator
from dagster._utils.interrupts import capture_interrupts

from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive.refresh import Progress
from vektos_pipeline.errors import VektosError
from vektos_pipeline.orchestration import building, partitions
from vektos_pipeline.orchestration.failures import explain, explain_exception
from vektos_pipeline.orchestration.instance import open_instance
from vektos_pipeline.orchestration.paid import PAUSED_TAG
from vektos_pipeline.orchestration.steps import key_of

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}

# A database that stays away gets one message at the end, not a warning for each try.
logging.getLogger().addFilter(lambda record: "Retrying failed" not in str(record.msg))


def execute(
    project: Project,
    job: str,
    config: Mapping[str, Any],
    targets: Collection[str],
    batches: Sequence[str],
    *,
    may_touch: Collection[str] = (),
    progress: Progress,
) -> str | None:
    """Materializes `targets` for `batches`. Returns the reason, if spending was paused.

    A Dagster run takes a range of partitions, which may span the batches in `may_touch`.
    """
    with _explained(), open_instance(project.store) as instance:
        arguments: Any = (*project.address, job)
        reconstructable = dg.build_reconstructable_job(building.__name__, "build_job", arguments)
        assets = {key_of(name) for name in targets}
        subset = reconstructable.get_subset(asset_selection=assets)
        paused = None
        keys = instance.get_dynamic_partitions(partitions.NAME)
        for first, last in _ranges(keys, set(batches), set(may_touch)):
            run = instance.create_run_for_job(
                reconstructable.get_definition(),
                run_config={**config, **_QUIET},
                tags=partitions.range_tags(first, last),
                asset_selection=assets,
            )
            with capture_interrupts():
                _follow(execute_run_iterator(subset, run, instance), progress)
            paused = paused or (instance.get_run_by_id(run.run_id) or run).tags.get(PAUSED_TAG)
        return paused


def forget(project: Project) -> None:
    """Drops the partitions of batches that were purged."""
    with _explained(), open_instance(project.store):
        pass


def _ranges(keys: Sequence[str], wanted: set[str], spare: set[str]) -> Iterator[tuple[str, str]]:
    for _, neighbours in groupby(keys, lambda key: key in wanted or key in spare):
        if inside := [key for key in neighbours if key in wanted]:
            yield inside[0], inside[-1]


def _follow(events: Iterator[dg.DagsterEvent], progress: Progress) -> None:
    failure: VektosError | None = None
    for event in events:
        if event.is_step_start and event.step_key:
            asset, _, op = event.step_key.partition(".")
            # All grading stages share out their batches before any of them sets to work.
            if not op.startswith("share_"):
                progress(asset.replace("__", "/"))
        elif (
            failure is None and (event.is_failure or event.is_resource_init_failure)
        ) or event.event_type == dg.DagsterEventType.RUN_CANCELED:
            failure = explain(event)
    if failure:
        raise failure


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except VektosError:
        raise
    except Exception as error:
        raise explain_exception(error) from error
