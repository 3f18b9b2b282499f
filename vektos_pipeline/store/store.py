"""A store: `records/` is written once and cannot be rebuilt; `tables/` follows from it."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.machine import expand_home
from vektos_pipeline.store import codec, parquet
from vektos_pipeline.store.files import BucketFiles, Files, FolderFiles, StoreError
from vektos_pipeline.store.parquet import Stamp
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.toolchain.cache import cache_dir

FORMAT = 1
DEFAULT_LOCATION = ".vektos"
BATCHES = "records/batches"
BLOBS = "records/blobs"

_FORMAT_FILE = "format.json"
_EDITION_TIME = "%Y%m%dT%H%M%S%fZ"


class MissingPartition(StoreError):
    def __init__(self, place: str) -> None:
        super().__init__(f"{place} is missing or damaged. Run `vektos regrade` to rebuild it.")


@dataclass(frozen=True)
class Edition:
    """A partition as it was published at one time."""

    published_at: datetime
    version: str
    digest: str
    store: "Store"
    path: str

    def rows(self, columns: Sequence[str] | None = None) -> list[Row]:
        rows: list[Row] = parquet.decode(self._read(), columns).to_pylist()
        return rows

    def arrow(self, table: Table, columns: Sequence[str] | None = None) -> pa.Table:
        """With nulls in the columns that `table` has gained since."""
        return parquet.decode_as(table, self._read(), columns)

    def _read(self) -> bytes:
        data = self.store.files.read(self.path)
        if data is None or parquet.read_stamp(data) is None:
            raise codec.DamagedRecord(self.store.place(self.path))
        return data


@dataclass(frozen=True)
class _BatchCreation:
    created_at: datetime


class Store:
    def __init__(self, location: str) -> None:
        self.location = location
        self._births: dict[str, datetime] = {}

    @classmethod
    def open(cls, location: str | Path | None = None) -> "Store":
        """The store at `location`, else at `VEKTOS_STORE`, else `.vektos`. Writes nothing."""
        given = str(location or os.environ.get("VEKTOS_STORE") or DEFAULT_LOCATION)
        given = given.removeprefix("file://")
        if "://" in given and not given.startswith("s3://"):
            raise UserError(f"The store {given} is neither a folder nor an s3:// URL. Give one.")
        is_url = given.startswith("s3://")
        store = cls(given.rstrip("/") if is_url else str(expand_home(given).resolve()))
        if not is_url and Path(store.location).is_file():
            raise UserError(f"The store {given} is a file. Give --store a folder.")
        store._check_format()
        return store

    def __reduce__(self) -> tuple[type["Store"], tuple[str]]:
        return Store, (self.location,)

    @property
    def is_folder(self) -> bool:
        return not self.location.startswith("s3://")

    @cached_property
    def files(self) -> Files:
        return FolderFiles(Path(self.location)) if self.is_folder else BucketFiles(self.location)

    @cached_property
    def local(self) -> Path:
        """A folder on this machine, for what needs a real file system."""
        self.create()
        folder = Path(self.location) if self.is_folder else self.cache_folder
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    @property
    def cache_folder(self) -> Path:
        """This store's folder in the machine's cache, which is there when the store is not."""
        return cache_dir() / "stores" / digest(self.location)

    def place(self, path: str) -> str:
        return f"{self.location}/{path}"

    def create(self) -> None:
        """Marks the location as a store, if it is not one yet."""
        new = self.files.create(_FORMAT_FILE, json.dumps({"format": FORMAT}).encode() + b"\n")
        if new and self.is_folder and Path(self.location).name == DEFAULT_LOCATION:
            # Or `git add` would publish the transcripts, and `git clean -d` delete what was paid.
            self.files.create(".gitignore", b"*\n")

    def _check_format(self) -> None:
        data = self.files.read(_FORMAT_FILE)
        if data is None:
            return
        try:
            found = int(json.loads(data)["format"])
        except (ValueError, KeyError, TypeError):
            raise UserError(
                f"{self.place(_FORMAT_FILE)} does not say which format the store has. "
                "Restore it from a backup, or give --store another folder."
            ) from None
        if found > FORMAT:
            raise UserError(
                f"The store {self.location} has format {found}, and this Vektos reads up to "
                f"{FORMAT}. Upgrade Vektos; the store was left as it is."
            )

    def batches(self) -> list[str]:
        """The names of all batches, oldest first."""
        births = {name: self._birth(name) for name in self.files.list(BATCHES)}
        return [name for _, name in sorted((at, name) for name, at in births.items() if at)]

    def _birth(self, batch: str) -> datetime | None:
        path = plan_path(batch, 1)
        if batch not in self._births and (data := self.files.read(path)) is not None:
            # A batch with a damaged plan is still listed, so that it is reported and not lost.
            self._births[batch] = (
                codec.loads(_BatchCreation, data, self.place(path)).created_at
                if codec.is_whole(data)
                else datetime.max.replace(tzinfo=UTC)
            )
        return self._births.get(batch)

    def keep_blob(self, data: bytes) -> str:
        """Stores `data` once, and returns its hash."""
        sha = hashlib.sha256(data).hexdigest()
        self.files.create(blob_path(sha), data)
        return sha

    def blob(self, sha: str) -> bytes:
        data = self.files.read(blob_path(sha)) if re.fullmatch("[0-9a-f]{64}", sha) else None
        if data is None or hashlib.sha256(data).hexdigest() != sha:
            raise codec.DamagedRecord(self.place(blob_path(sha)))
        return data

    def publish(
        self,
        table: Table,
        batch: str | None,
        rows: Iterable[Row],
        *,
        version: str,
        inputs: str,
        keep: bool = False,
    ) -> Stamp:
        """Replaces a partition in one step. With `keep`, new rows also join its history."""
        data, stamp = parquet.encode(table, rows, version=version, inputs=inputs)
        if batch is None:
            self.create()
        elif keep and [e.digest for e in self.history(table, batch)[-1:]] != [stamp.digest]:
            name = f"{datetime.now(UTC):{_EDITION_TIME}}-{version}-{stamp.digest}.parquet"
            self.files.create(f"{_history_folder(table, batch)}/{name}", data)
        self.files.write(partition_path(table, batch), data)
        return stamp

    def has(self, table: Table, batch: str | None = None) -> bool:
        """Whether the partition was published, be it damaged or whole."""
        return bool(self.files.list(partition_folder(table, batch)))

    def stamp(self, table: Table, batch: str | None = None) -> Stamp | None:
        """None if the partition is missing or damaged."""
        data = self.files.read(partition_path(table, batch))
        return None if data is None else parquet.read_stamp(data)

    def partition(
        self, table: Table, batch: str | None = None, columns: Sequence[str] | None = None
    ) -> tuple[pa.Table, Stamp]:
        """A partition's content, with the stamp of that very content."""
        path = partition_path(table, batch)
        data = self.files.read(path)
        if data is None or (stamp := parquet.read_stamp(data)) is None:
            raise MissingPartition(self.place(path))
        return parquet.decode_as(table, data, columns), stamp

    def arrow(
        self, table: Table, batch: str | None = None, columns: Sequence[str] | None = None
    ) -> pa.Table:
        return self.partition(table, batch, columns)[0]

    def rows(
        self, table: Table, batch: str | None = None, columns: Sequence[str] | None = None
    ) -> list[Row]:
        rows: list[Row] = self.arrow(table, batch, columns).to_pylist()
        return rows

    def history(self, table: Table, batch: str) -> list[Edition]:
        """Every edition of a partition that was kept, oldest first. The last is the current one."""
        folder = _history_folder(table, batch)
        editions = []
        for name in self.files.list(folder):
            time, _, rest = name.removesuffix(".parquet").partition("-")
            version, _, content = rest.rpartition("-")
            published_at = datetime.strptime(time, _EDITION_TIME).replace(tzinfo=UTC)
            editions.append(Edition(published_at, version, content, self, f"{folder}/{name}"))
        return editions


def partition_folder(table: Table, batch: str | None) -> str:
    return f"tables/{table.name}" if batch is None else f"tables/{table.name}/batch={batch}"


def partition_path(table: Table, batch: str | None) -> str:
    return f"{partition_folder(table, batch)}/data.parquet"


def plan_path(batch: str, revision: int) -> str:
    return f"{BATCHES}/{batch}/plans/{revision:04}.json"


def blob_path(sha: str) -> str:
    return f"{BLOBS}/{sha[:2]}/{sha}"


def _history_folder(table: Table, batch: str) -> str:
    return f"{BATCHES}/{batch}/grades/{table.name}"
