"""Dagster's SQLite event log, with its connections kept open.

Dagster's own builds an engine for every statement, so that recording one partition of one asset
takes longer than building it does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.event_log.polling_event_watcher import SqlPollingEventWatcher

_BUSY_TIMEOUT_S = 60


class SqliteEventLog(ConsolidatedSqliteEventLogStorage):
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

    def has_table(self, table_name: str) -> bool:
        with self._connect() as connection:
            return connection.dialect.has_table(connection, table_name)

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
