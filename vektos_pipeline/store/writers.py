"""Writes partitions with a stamp of what they were made from, and only where that has changed."""

import gc
import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pickle import dumps, loads
from typing import Any

from vektos_pipeline.fingerprint import digest
from vektos_pipeline.store import postgres
from vektos_pipeline.store.parquet import Stamp
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.store import Store

PROVISIONAL = "provisional"
"""Stands for the inputs of a partition that was built without a tool, so it is never current."""

Stamps = Callable[[Table], Stamp | None]

# Below this, starting the processes costs more than they save.
_BATCHES_WORTH_A_POOL = 8


def stamp_of(store: Store, batch: str, table: Table) -> Stamp | None:
    return store.stamp(table, batch if table.partitioned else None)


@dataclass(frozen=True)
class Writer(ABC):
    """An unpartitioned table has one batch, with no name."""

    store: Store
    version: str
    parents: tuple[Table, ...]
    records: ByBatch | None
    """What identifies the records that a partition is made from, beside its parents."""

    @abstractmethod
    def stamp(self, batch: str, stamps: Stamps) -> Stamp | None:
        """That of the partition as it is, or None if it is missing or damaged."""

    @abstractmethod
    def write(self, batch: str, value: Any, inputs: str) -> Stamp | None: ...

    def inputs(self, batch: str, stamps: Stamps) -> str:
        parents = [stamp and stamp.digest for stamp in map(stamps, self.parents)]
        return digest(self.records and self.records.of(batch), parents)

    def is_current(self, batch: str, stamps: Stamps) -> bool:
        stamp = self.stamp(batch, stamps)
        if stamp is None or stamp.version != self.version:
            return False
        return stamp.inputs == self.inputs(batch, stamps)

    def update(self, value: ByBatch | None, force: bool, batch: str) -> Stamp | None:
        stamps = lru_cache(partial(stamp_of, self.store, batch))
        if value is None or (not force and self.is_current(batch, stamps)):
            return self.stamp(batch, stamps)
        # Inputs are noted first: should they change meanwhile, the result counts as out of date.
        inputs = self.inputs(batch, stamps)
        return self.write(batch, value.of(batch), inputs)

    def update_all(
        self, value: ByBatch | None, force: bool, batches: Sequence[str], *, on_all_cores: bool
    ) -> Iterator[Stamp | None]:
        if value is None or not on_all_cores or len(batches) < _BATCHES_WORTH_A_POOL:
            yield from map(partial(self.update, value, force), batches)
        else:
            from loky import get_reusable_executor

            work = partial(_in_worker, dumps(partial(self.update, value, force)))
            yield from get_reusable_executor().map(work, batches)


def _in_worker(pickled: bytes, batch: str) -> Stamp | None:
    return _unpickled(pickled)(batch)


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Callable[[str], Stamp | None]:
    """Once for all batches, so that the graders are loaded once."""
    update: Callable[[str], Stamp | None] = loads(pickled)
    gc.freeze()  # All that is imported lives as long as the worker, so no collection need visit it.
    return update


@dataclass(frozen=True)
class ParquetWriter(Writer):
    table: Table
    keep_history: bool = False

    def stamp(self, batch: str, stamps: Stamps) -> Stamp | None:
        return stamps(self.table)

    def write(self, batch: str, value: Iterable[Row], inputs: str) -> Stamp:
        rows = list(value)
        return self.store.publish(
            self.table,
            batch or None,
            rows,
            version=self.version,
            inputs=PROVISIONAL if any(row.get("provisional") for row in rows) else inputs,
            keep=self.keep_history,
        )


@dataclass(frozen=True)
class ReportWriter(Writer):
    """A batch's report files, with their stamp beside them."""

    def read(self, batch: str, name: str) -> bytes:
        return self.store.files.read(report_path(batch, name)) or b""

    def stamp(self, batch: str, stamps: Stamps) -> Stamp | None:
        try:
            stamp = json.loads(self.read(batch, "stamp.json"))
            hashes = _hashes({name: self.read(batch, name) for name in stamp["sha256"]})
            found = Stamp(stamp["version"], stamp["inputs"], digest(hashes), len(hashes))
        except (ValueError, KeyError, TypeError):
            return None
        return found if hashes == stamp["sha256"] else None

    def write(self, batch: str, value: Mapping[str, bytes], inputs: str) -> Stamp:
        hashes = _hashes(value)
        stamp = {"version": self.version, "inputs": inputs, "sha256": hashes}
        for name, data in {
            **value,
            "stamp.json": json.dumps(stamp, sort_keys=True).encode(),
        }.items():
            self.store.files.write(report_path(batch, name), data)
        return Stamp(self.version, inputs, digest(hashes), len(hashes))


def report_path(batch: str, name: str) -> str:
    return f"reports/{batch}/{name}"


def _hashes(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}


@dataclass(frozen=True)
class PostgresWriter(Writer):
    """A copy of its one parent, whose digest it shares."""

    url: str = field(default_factory=lambda: postgres.database_url() or "")

    def is_current(self, batch: str, stamps: Stamps) -> bool:
        (table,) = self.parents
        return postgres.is_copied(
            self.url, table, batch if table.partitioned else None, stamps(table)
        )

    def stamp(self, batch: str, stamps: Stamps) -> Stamp | None:
        stamp = stamps(self.parents[0]) if self.is_current(batch, stamps) else None
        return stamp and replace(stamp, version=self.version)

    def write(self, batch: str, value: object, inputs: str) -> Stamp | None:
        postgres.copy_partition(self.url, self.store, self.parents[0], batch or None)
        return stamp_of(self.store, batch, self.parents[0])
