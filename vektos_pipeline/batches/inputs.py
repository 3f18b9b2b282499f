"""The inputs of a batch, kept once each by the hash of their content."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from vektos_pipeline.store import codec
from vektos_pipeline.store.store import Store, blob_path
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.systems.serial import from_json, to_json

T = TypeVar("T")


@dataclass(frozen=True)
class _StoredSnapshot:
    system: str
    files: Mapping[str, str]
    bundled: bool


@dataclass
class Inputs:
    """Inputs on their way into a store. They have their hashes before anything is written."""

    blobs: dict[str, bytes] = field(default_factory=dict)

    def add(self, value: object) -> str:
        return self._add_bytes(codec.dumps(value, self._add_bytes))

    def add_snapshot(self, snapshot: Snapshot) -> str:
        files = {path: self._add_bytes(data) for path, data in sorted(snapshot.files.items())}
        system = self._add_bytes(to_json(snapshot.system).encode())
        return self.add(_StoredSnapshot(system, files, snapshot.bundled))

    def _add_bytes(self, data: bytes) -> str:
        sha = hashlib.sha256(data).hexdigest()
        self.blobs[sha] = data
        return sha


def read_input(store: Store, kind: type[T], sha: str) -> T:
    return codec.loads(kind, store.blob(sha), store.place(blob_path(sha)), store.blob)


def read_snapshot(store: Store, sha: str) -> Snapshot:
    stored = read_input(store, _StoredSnapshot, sha)
    files = {path: store.blob(blob) for path, blob in stored.files.items()}
    return Snapshot(read_system(store, sha), files, stored.bundled)


def read_system(store: Store, sha: str) -> DesignSystem:
    """The loaded system of a snapshot, without its files."""
    return _parse_system(store.blob(read_input(store, _StoredSnapshot, sha).system))


@lru_cache(maxsize=8)
def _parse_system(data: bytes) -> DesignSystem:
    return from_json(data.decode())
