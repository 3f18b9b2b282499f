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
