"""Checks every file of a store against its hash."""

import hashlib
import re
from collections.abc import Iterator

from vektos_pipeline.store import codec, parquet
from vektos_pipeline.store.store import BATCHES, BLOBS, Store, blob_path, partition_path
from vektos_pipeline.store.tables import TABLES
from vektos_pipeline.store.tables.runs import RUNS

_HASH = re.compile(rb'"([0-9a-f]{64})"')
_RESTORE = "Records cannot be rebuilt: restore it from a backup."


def verify_store(store: Store) -> list[str]:
    """What is damaged or missing, each with its remedy."""
    return [*_damaged_records(store), *_lost_records(store), *_damaged_tables(store)]


def mentioned_blobs(store: Store, batch: str) -> set[str]:
    """The blobs that a batch's plans name, and those that these name in turn."""
    plans = f"{BATCHES}/{batch}/plans"
    named = {sha for plan in store.files.list(plans) for sha in _named(store, f"{plans}/{plan}")}
    return named | {inner for sha in named for inner in _named(store, blob_path(sha))}


def lost_results(store: Store, batch: str) -> list[str]:
    """The paths of the results that the `runs` table knows of, and the records lack."""
    if not store.stamp(RUNS, batch):
        return []
    folder = f"{BATCHES}/{batch}/runs/results"
    runs = store.rows(RUNS, batch, ["run_id", "status"])
    names = {f"{run['run_id']}.json" for run in runs if run["status"] != "infra-error"}
    return [f"{folder}/{name}" for name in sorted(names - set(store.files.list(folder)))]


def _named(store: Store, path: str) -> list[str]:
    # The first hash in a record is its own checksum.
    return [sha.decode() for sha in _HASH.findall(store.files.read(path) or b"")[1:]]


def _damaged_records(store: Store) -> Iterator[str]:
    for path in _walk(store, "records"):
        if (data := store.files.read(path)) is None:
            continue
        if path.startswith(BLOBS):
            is_whole = path == blob_path(hashlib.sha256(data).hexdigest())
        elif path.endswith(".parquet"):
            is_whole = parquet.read_stamp(data) is not None
        else:
            is_whole = codec.is_whole(data)
        if not is_whole:
            yield f"{store.place(path)} does not match its hash. {_RESTORE}"


def _lost_records(store: Store) -> Iterator[str]:
    present = set(_walk(store, BLOBS))
    for batch in store.batches():
        wanted = {blob_path(sha) for sha in mentioned_blobs(store, batch)} - present
        for path in [*sorted(wanted), *lost_results(store, batch)]:
            yield f"{store.place(path)} is missing, and the batch {batch} needs it. {_RESTORE}"


def _damaged_tables(store: Store) -> Iterator[str]:
    batches = store.batches()
    for table in TABLES:
        for batch in batches if table.partitioned else [None]:
            data = store.files.read(path := partition_path(table, batch))
            if data is not None and parquet.read_stamp(data) is None:
                yield f"{store.place(path)} is damaged. Run `vektos regrade` to rebuild it."


def _walk(store: Store, folder: str) -> Iterator[str]:
    for name in store.files.list(folder):
        path = f"{folder}/{name}"
        if "." in name or folder.startswith(f"{BLOBS}/"):
            yield path
        else:
            yield from _walk(store, path)
