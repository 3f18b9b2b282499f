"""What an asset is given and gives back: a value for each batch, worked out only when asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.store import Store


@dataclass(frozen=True)
class Partition:
    """One batch of one table."""

    store: Store
    table: Table
    batch: str

    def exists(self) -> bool:
        return self.store.stamp(self.table, self.batch) is not None

    def rows(self, columns: Sequence[str] | None = None) -> list[Row]:
        return self.store.rows(self.table, self.batch, columns)


@dataclass(frozen=True)
class ByBatch:
    """Holds no data, so a backfill needs the memory of one batch however many it has."""

    of: Callable[[str], Any]

    def map(self, function: Callable[..., Any], *arguments: object) -> "ByBatch":
        """`function(self, *arguments)` for each batch. Any `ByBatch` stands for its own value."""
        return ByBatch(partial(_call, function, (self, *arguments)))


def _call(function: Callable[..., Any], arguments: Sequence[object], batch: str) -> Any:
    return function(*(a.of(batch) if isinstance(a, ByBatch) else a for a in arguments))
