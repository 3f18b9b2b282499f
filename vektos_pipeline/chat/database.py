"""Where conversations and their charges are kept: Postgres if there is one, else SQLite."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, NullPool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from vektos_pipeline.errors import VektosError
from vektos_pipeline.store import postgres
from vektos_pipeline.store.chat import METADATA
from vektos_pipeline.store.store import Store

_LOCK = int.from_bytes(b"vektchat")
_WAIT_S = 60


class Database:
    def __init__(self, store: Store) -> None:
        if url := postgres.database_url():
            postgres.check_database(store)
            self._engine = postgres.engine(url)
            self._place = "Postgres"
            return
        self._place = str(store.local / "chat.sqlite")
        self._engine = create_engine(
            URL.create("sqlite", database=self._place),
            connect_args={"timeout": _WAIT_S},
            poolclass=NullPool,
        )
        with self.alone() as connection:
            METADATA.create_all(connection)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise VektosError(
                f"The chat's database ({self._place}) failed: {str(error.orig).strip()}. "
                "Mend that and ask again."
            ) from error

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """A transaction that overlaps no other such, in any thread or process."""
        with self.transaction() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
            yield connection
