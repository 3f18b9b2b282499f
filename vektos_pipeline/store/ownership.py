"""A database serves one store. Two would replace each other's rows and Dagster partitions."""

import uuid
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from vektos_pipeline.errors import UserError
from vektos_pipeline.store.sql import COPIES, OWNER, PARTITIONS
from vektos_pipeline.store.store import BATCHES, Store
from vektos_pipeline.store.tables.runs import RUNS

_ID_FILE = "store-id"


@dataclass(frozen=True)
class _Owner:
    id: str
    location: str


def check_owner(connection: sa.Connection, store: Store) -> None:
    """Refuses a database that holds the copies of another store. Writes nothing."""
    owner = _owner(connection)
    if not _is_owner(connection, store, owner) or (owner and _is_copy(store, owner)):
        other = f"another store, last seen at {owner.location}" if owner else "another store"
        raise UserError(
            f"The database at VEKTOS_DATABASE_URL belongs to {other}. Give {store.location} a "
            f"database of its own. If the other store no longer uses it, run `TRUNCATE "
            f"{OWNER.name}, {PARTITIONS.name}` there, and then `vektos regrade`."
        )


def is_claimed(connection: sa.Connection, store: Store) -> bool:
    return _owner(connection) == _Owner(_id(store) or "", store.location)


def claim(connection: sa.Connection, store: Store) -> None:
    """Makes the database this store's, unless it is another's. The caller holds a lock."""
    check_owner(connection, store)
    if not connection.scalar(sa.select(sa.exists(PARTITIONS.select()))):
        # Whatever rows there are, an earlier owner left them.
        for copy in COPIES.values():
            connection.execute(copy.delete())
    store.files.create(_ID_FILE, uuid.uuid4().hex.encode())
    connection.execute(OWNER.delete())
    connection.execute(OWNER.insert(), {"id": _id(store), "location": store.location})


def _owner(connection: sa.Connection) -> _Owner | None:
    row = connection.execute(OWNER.select()).first()
    return None if row is None else _Owner(row.id, row.location)


def _id(store: Store) -> str | None:
    return (store.files.read(_ID_FILE) or b"").decode(errors="replace").strip() or None


def _is_owner(connection: sa.Connection, store: Store, owner: _Owner | None) -> bool:
    if owner and (own_id := _id(store)):
        return own_id == owner.id
    # A database from before there were ids, or records restored from a backup: the batches tell.
    copied = set(connection.scalars(sa.select(PARTITIONS.c.batch).distinct())) - {""}
    unknown = copied - set(store.files.list(BATCHES))
    return bool(copied or not owner) and all(store.has(RUNS, batch) for batch in unknown)


def _is_copy(store: Store, owner: _Owner) -> bool:
    """Whether the owner is still in its own folder. If it is not, it has moved here."""
    earlier = Store(owner.location)
    if not (store.is_folder and earlier.is_folder) or _id(earlier) != owner.id:
        return False
    return not (Path(store.location).exists() and Path(earlier.location).samefile(store.location))
