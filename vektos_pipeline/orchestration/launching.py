"""Executes a job from this process, on the same instance that the UI shows."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.errors import VektosError
from vektos_pipeline.orchestration import internals, partitions
from vektos_pipeline.orchestration.executor import PAUSED_TAG
from vektos_pipeline.orchestration.failures import explain, explain_exception
from vektos_pipeline.orchestration.instance import open_instance

_UNFINISHED = "runs_all_runs_finished"
_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}

# A database that stays away gets one message at the end, not a warning for each try.
logging.getLogger().addFilter(lambda record: "Retrying failed" not in str(record.msg))


def execute(
    project: Project,
    job: str,
    config: Mapping[str, Any],
    names: Collection[str],
    batches: Sequence[str],
    *,
    may_touch: Collection[str] = (),
    progress: Callable[[str], None],
) -> str | None:
    """Materializes the named assets for `batches`. Returns the reason, if spending was paused.

    A Dagster run takes a range of partitions, which may span the batches in `may_touch`.
    """
    with _explained(), open_instance(project.store) as instance:
        arguments: Any = (*project.address, job)
        reconstructable = dg.build_reconstructable_job(
            "vektos_pipeline.defs", "build_job", arguments
        )
        assets = {dg.AssetKey.from_user_string(name) for name in names}
        paused = None
        keys = instance.get_dynamic_partitions(partitions.NAME)
        for first, last in _ranges(keys, set(batches), set(may_touch)):
            tags = partitions.range_tags(first, last)
            run_config = {**config, **_QUIET}
            with internals.started(reconstructable, instance, run_config, tags, assets) as started:
                run_id, events = started
                _follow(events, progress)
            run = instance.get_run_by_id(run_id)
            paused = paused or (run.tags.get(PAUSED_TAG) if run else None)
        return paused


def forget(project: Project, batch: str) -> int:
    """Drops a purged batch's partition and Dagster runs. Counts those that others share."""
    with _explained(), open_instance(project.store) as instance:
        for run_id in instance.get_run_ids(dg.RunsFilter(tags=partitions.range_tags(batch, batch))):
            instance.delete_run(run_id)
        about = (
            dg.AssetRecordsFilter(asset_key=key, asset_partitions=[batch])
            for key in instance.get_asset_keys()
        )
        events = (e for one in about for e in instance.fetch_materializations(one, 1000).records)
        return len({event.run_id for event in events})


def _ranges(keys: Sequence[str], wanted: set[str], spare: set[str]) -> Iterator[tuple[str, str]]:
    for _, neighbours in groupby(keys, lambda key: key in wanted or key in spare):
        if inside := [key for key in neighbours if key in wanted]:
            yield inside[0], inside[-1]


def _follow(events: Iterator[dg.DagsterEvent], progress: Callable[[str], None]) -> None:
    failure: VektosError | None = None
    unfinished = False
    for event in events:
        if event.is_step_start and event.step_key:
            asset, _, op = event.step_key.partition(".")
            # All grading stages share out their batches before any of them sets to work.
            if not op.startswith("share_"):
                progress(asset.replace("__", "/"))
        elif event.is_step_failure and event.step_key == _UNFINISHED:
            unfinished = True
        elif event.is_job_failure and unfinished:
            pass  # The command says what is left to do, once it has graded what finished.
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
