"""Attempts that a store would not take. They wait in the machine's cache until it does."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from vektos_pipeline.store import codec
from vektos_pipeline.store.store import Store

# Earlier releases read the clock twice, for the attempt and for its journal.
_SAME_MOMENT = timedelta(milliseconds=10)


@dataclass(frozen=True)
class _Attempt:
    key: str
    number: int
    started_at: datetime


@dataclass(frozen=True)
class _FirstPiece:
    at: datetime


def waiting_files(store: Store, ledger_folder: str) -> list[Path]:
    """The ledger's attempts, also those that were kept while the store was somewhere else."""
    kept = store.cache_folder.parent.glob(f"*/{ledger_folder}/*.json")
    return [
        path
        for path in sorted(kept)
        if path.is_relative_to(store.cache_folder) or _began_here(store, ledger_folder, path)
    ]


def _began_here(store: Store, ledger_folder: str, path: Path) -> bool:
    """Another store's batch may have the same name, but its attempts began at other moments."""
    first = f"{ledger_folder}/journal/{path.stem}.00000.json"
    if (piece := store.files.read(first)) is None:
        return False
    try:
        attempt, _ = codec.loads(tuple[_Attempt, Any], path.read_bytes(), str(path))
    except (OSError, codec.DamagedRecord):
        return False
    began = codec.loads(_FirstPiece, piece, store.place(first)).at
    return timedelta(0) <= began - attempt.started_at < _SAME_MOMENT
