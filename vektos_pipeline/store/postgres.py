"""The Postgres copy of the tables. A partition is replaced in one transaction."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.store import ownership
from vektos_pipeline.store.parquet import Stamp
from vektos_pipeline.store.pooling import DAGSTER_SCHEMA, PLUGIN
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.sql import COPIES, METADATA, PARTITIONS
from vektos_pipeline.store.store import Store

VARIABLE = "VEKTOS_DATABASE_URL"
VERSION_TABLE = "vektos_version"

_CONNECTING = {"connect_timeout": 10}
_MIGRATIONS = Path(__file__).with_name("migrations")
_ROWS_AT_ONCE = 5000


class DatabaseError(VektosError):
    def __init__(self, error: BaseException | str) -> None:
        super().__init__(
            f"Postgres failed: {_first_line(error)}. No record is lost. Check the server at "
            f"{VARIABLE}, then run the command again."
        )


def database_url() -> str | None:
    """`VEKTOS_DATABASE_URL` with the driver that is installed, or None when embedded."""
    given = os.environ.get(VARIABLE, "").strip()
    if not given:
        return None
    try:
        url = sa.make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name().lower() not in ("postgres", "postgresql"):
        # The value is not repeated: it may hold a password.
        raise UserError(
            f"{VARIABLE} is not a Postgres URL. Write postgresql://user:password@host:5432/database"
            ", or unset it to work with no server."
        )
    # Hosts add `pgbouncer=true` to their URLs for Prisma, and the driver refuses it.
    url = url.difference_update_query(["pgbouncer"])
    return url.set(drivername="postgresql+psycopg2").render_as_string(hide_password=False)


@cache
def dagster_url(url: str) -> str:
    """The same database, with Dagster's own schema in view."""
    parsed = sa.make_url(url)
    options = f"{parsed.query.get('options', '')} -csearch_path={DAGSTER_SCHEMA}".strip()
    direct = parsed.update_query_dict({"options": options})
    chosen = parsed.update_query_dict({"plugin": PLUGIN}) if _drops_options(direct) else direct
    return chosen.render_as_string(hide_password=False)


def _drops_options(url: sa.URL) -> bool:
    """Whether a pooler in between refuses the URL's options, or ignores them."""
    trial = sa.create_engine(url, poolclass=sa.NullPool, connect_args=_CONNECTING)
    try:
        with trial.connect() as connection:
            found = connection.scalar(sa.select(sa.func.current_setting("search_path")))
            return str(found).strip('"') != DAGSTER_SCHEMA
    except DBAPIError as error:
        if "startup" not in str(error.orig):
            raise DatabaseError(error.orig or error) from None
        return True


def engine(url: str) -> sa.Engine:
    """An engine on a database whose schema is up to date."""
    return _engine(url, os.getpid())


def check_database(store: Store | None = None) -> None:
    """Refuses a URL that does not lead to a database for `store`, before any work depends on it."""
    if url := database_url():
        try:
            prepare(url)
            if store:
                with _connect(url, os.getpid()).begin() as connection:
                    ownership.check_owner(connection, store)
        except DBAPIError as error:
            shown = sa.make_url(url).set(drivername="postgresql", query={})
            raise UserError(
                f"{VARIABLE} names {shown}, which cannot be used: {_first_line(error.orig)}. "
                "Correct it, start the server, or unset it to work with no server."
            ) from None


def prepare(url: str) -> None:
    """Migrates the database, and makes again any copy that was dropped."""
    with _connect(url, os.getpid()).begin() as connection:
        _lock(connection, "schema")
        if not sa.inspect(connection).has_schema(DAGSTER_SCHEMA):
            connection.execute(sa.schema.CreateSchema(DAGSTER_SCHEMA))
        migrate(connection)
        METADATA.create_all(connection)


def is_copied(url: str, table: Table, batch: str | None, stamp: Stamp | None) -> bool:
    """Whether Postgres holds the partition with this stamp, and all of its rows."""
    count = sa.select(sa.func.count()).select_from(COPIES[table]).where(_rows_of(table, batch))
    query = sa.select(PARTITIONS.c.digest, count.scalar_subquery()).where(_entry(table, batch))
    with _transaction(url) as connection:
        copied = connection.execute(query).first()
    return (copied and tuple(copied)) == (stamp and (stamp.digest, stamp.rows))


def copy_partition(url: str, store: Store, table: Table, batch: str | None) -> int:
    """Makes Postgres hold what the Parquet file holds, or nothing if there is none."""
    place = {} if batch is None else {"batch": batch}
    with _transaction(url) as connection:
        if not ownership.is_claimed(connection, store):
            _lock(connection, "owner")
            ownership.claim(connection, store)
        # The file is read under the lock, so that of two copies the later one has the later rows.
        _lock(connection, f"{table.name}/{batch}")
        connection.execute(COPIES[table].delete().where(_rows_of(table, batch)))
        connection.execute(PARTITIONS.delete().where(_entry(table, batch)))
        if store.stamp(table, batch) is None:
            return 0
        content, stamp = store.partition(table, batch)
        for part in content.to_batches(_ROWS_AT_ONCE):
            if rows := [row | place for row in part.to_pylist()]:
                connection.execute(COPIES[table].insert(), rows)
        entry = {"table_name": table.name, "batch": batch or "", "digest": stamp.digest}
        connection.execute(PARTITIONS.insert(), entry)
    return stamp.rows


def has_batch(url: str, batch: str) -> bool:
    with _transaction(url) as connection:
        return bool(connection.scalar(sa.select(sa.exists().where(PARTITIONS.c.batch == batch))))


def delete_batch(url: str, batch: str) -> None:
    with _transaction(url) as connection:
        for copy in (PARTITIONS, *COPIES.values()):
            if "batch" in copy.c:
                connection.execute(copy.delete().where(copy.c.batch == batch))


@cache
def _connect(url: str, pid: int) -> sa.Engine:
    """One for each process: a forked one must not share its parent's connections."""
    return sa.create_engine(url, pool_pre_ping=True, connect_args=_CONNECTING)


@cache
def _engine(url: str, pid: int) -> sa.Engine:
    prepare(url)
    return _connect(url, pid)


@contextmanager
def _transaction(url: str) -> Iterator[sa.Connection]:
    try:
        with engine(url).begin() as connection:
            yield connection
    except DBAPIError as error:
        raise DatabaseError(error.orig or error) from None


def migrate(connection: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise UserError(
            f"The database at {VARIABLE} was migrated by a newer Vektos ({error}). Upgrade Vektos."
        ) from None


def _lock(connection: sa.Connection, name: str) -> None:
    key = zlib.crc32(f"vektos {name}".encode())
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(key)))


def _rows_of(table: Table, batch: str | None) -> sa.ColumnElement[bool]:
    return COPIES[table].c.batch == batch if table.partitioned else sa.true()


def _entry(table: Table, batch: str | None) -> sa.ColumnElement[bool]:
    return (PARTITIONS.c.table_name == table.name) & (PARTITIONS.c.batch == (batch or ""))


def _first_line(error: object) -> str:
    return " ".join(str(error).strip().splitlines()[0].split()).rstrip(".")
