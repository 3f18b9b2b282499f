"""Every use of Dagster's private names, each with its reason.

pyproject.toml keeps Dagster on one minor version for their sake, and
tests/orchestration/test_internals.py shows whether each still works.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

import dagster as dg
import sqlalchemy as sa
from dagster._core.execution.api import execute_run_iterator
from dagster._core.execution.plan.instance_concurrency_context import InstanceConcurrencyContext
from dagster._core.execution.retries import RetryMode
from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.event_log.polling_event_watcher import SqlPollingEventWatcher
from dagster._utils.interrupts import capture_interrupts

DATA_VERSION = "dagster/data_version"
RETRIES = RetryMode.ENABLED
"""An executor of one's own must name it, but Dagster does not export it."""

# Dagster 1.13 works this out as zero, and so keeps a core busy for as long as it waits for a slot.
InstanceConcurrencyContext.interval_to_next_pending_claim_check = (  # type: ignore[method-assign]
    lambda self: 0.2 if self.has_pending_claims() else 0.0
)


def materializations(
    instance: dg.DagsterInstance, spec: dg.AssetSpec
) -> Callable[[str, str, str, Mapping[str, Any]], dg.AssetMaterialization]:
    """Makes events with the tags from which the UI tells whether a partition is stale."""
    parents = [dep.asset_key for dep in spec.deps]
    entries = (
        record.asset_entry for record in (instance.get_asset_records(parents) if parents else ())
    )
    latest = {entry.asset_key: entry.last_materialization_record for entry in entries}
    provenance = {}
    for key in parents:
        # A parent counts as changed if it gets another data version after this event of the log.
        record, name = latest.get(key), key.to_user_string()
        tags = record and record.asset_materialization and record.asset_materialization.tags
        provenance[f"dagster/input_event_pointer/{name}"] = str(record.storage_id if record else 1)
        provenance[f"dagster/input_data_version/{name}"] = (tags or {}).get(DATA_VERSION, "INITIAL")

    def event(
        batch: str, data: str, code: str, facts: Mapping[str, Any]
    ) -> dg.AssetMaterialization:
        versions = {DATA_VERSION: data, "dagster/code_version": code}
        tags = {**provenance, **versions, "dagster/data_version_is_user_provided": "true"}
        return dg.AssetMaterialization(spec.key, None, facts, batch or None, tags)

    return event


def data_versions(instance: dg.DagsterInstance, key: dg.AssetKey) -> dict[str, str]:
    """The data version that Dagster knows of each partition, or under "" of the whole."""
    kind = dg.DagsterEventType.ASSET_MATERIALIZATION
    found = instance.event_log_storage.get_latest_tags_by_partition(key, kind, [DATA_VERSION])
    known = {partition: tags[DATA_VERSION] for partition, tags in found.items()}
    latest = instance.get_latest_materialization_event(key)
    if latest and (event := latest.asset_materialization) and not event.partition:
        known[""] = (event.tags or {}).get(DATA_VERSION, "")
    return known


def report_own_events(context: dg.OutputContext) -> Callable[..., Iterator[dg.DagsterEvent]]:
    """Switches off Dagster's own event for each partition, and returns a way to send ours.

    In a backfill Dagster gives all partitions one data version, and reports those that were left
    out as materialized. The tag is set in this process only, so the run still plans its assets.
    """
    step: Any = context.step_context
    step.dagster_run.tags["dagster/defer_asset_events"] = "true"
    event = materializations(step.instance, context.asset_spec)

    def report(*arguments: Any) -> Iterator[dg.DagsterEvent]:
        context.log_event(event(*arguments))
        return context.consume_events()

    return report


@contextmanager
def started(
    job: Any,
    instance: dg.DagsterInstance,
    run_config: Mapping[str, Any],
    tags: Mapping[str, str],
    assets: Collection[dg.AssetKey],
) -> Iterator[tuple[str, Iterator[dg.DagsterEvent]]]:
    """A new run's id and its events. `dg.execute_job` would hold them all back until the end."""
    subset = job.get_subset(asset_selection=frozenset(assets))
    run = instance.create_run_for_job(
        subset.get_definition(), run_config=run_config, tags=tags, asset_selection=frozenset(assets)
    )
    with capture_interrupts():
        yield run.run_id, execute_run_iterator(subset, run, instance)


def execute_on_celery(
    plan_context: Any, execution_plan: Any, deliver: Callable[[Callable[[], Any]], Any]
) -> Iterator[dg.DagsterEvent]:
    """dagster-celery's loop, with `deliver` sending each step. It has no hook for a dead worker."""
    from dagster_celery.core_execution_loop import core_celery_execution_loop
    from dagster_celery.executor import _submit_task

    yield from core_celery_execution_loop(
        plan_context, execution_plan, lambda *step: deliver(partial(_submit_task, *step))
    )


_BUSY_TIMEOUT_S = 60


class SqliteEventLog(ConsolidatedSqliteEventLogStorage):
    """Dagster's SQLite event log, with its connections kept open.

    Dagster's own builds an engine for every statement, so that recording one partition of one
    asset takes longer than building it does.
    """

    @cached_property
    def _engine(self) -> sa.Engine:
        arguments = {"timeout": _BUSY_TIMEOUT_S}
        engine = sa.create_engine(self._conn_string, connect_args=arguments, max_overflow=-1)

        @sa.event.listens_for(engine, "connect")
        def relax(connection: Any, _: object) -> None:
            # A power cut may then lose the last events, never the database. Both are disposable.
            connection.execute("PRAGMA synchronous = NORMAL")

        return engine

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        with self._engine.begin() as connection:
            yield connection

    # The parent asks these for every event. A table or a column that is there stays there.
    @cached_property
    def _seen(self) -> set[str]:
        return set()

    def has_table(self, table_name: str) -> bool:
        if table_name not in self._seen:
            with self._connect() as connection:
                if connection.dialect.has_table(connection, table_name):
                    self._seen.add(table_name)
        return table_name in self._seen

    def _has_asset_key_col_on_connection(self, conn: sa.Connection, column_name: str) -> bool:
        name = f"asset_keys.{column_name}"
        if name not in self._seen and super()._has_asset_key_col_on_connection(conn, column_name):
            self._seen.add(name)
        return name in self._seen

    # The parent watches the database file, which an open connection no longer touches on a write.
    @cached_property
    def _watcher(self) -> SqlPollingEventWatcher:
        return SqlPollingEventWatcher(self)

    def watch(self, run_id: str, cursor: str | None, callback: Any) -> None:
        self._watcher.watch_run(run_id, cursor, callback)

    def end_watch(self, run_id: str, handler: Any) -> None:
        self._watcher.unwatch_run(run_id, handler)

    def dispose(self) -> None:
        self._watcher.close()
        self._engine.dispose()
