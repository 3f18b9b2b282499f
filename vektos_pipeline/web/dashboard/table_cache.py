"""What the pages have read so far, kept for as long as the store has the same."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

import pyarrow as pa

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.project import Project
from vektos_pipeline.errors import VektosError
from vektos_pipeline.report.results import OPTIONAL, REQUIRED, Results, grader_versions
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.store.parquet import Stamp, arrow_schema
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.store import BATCHES, Edition
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES
from vektos_pipeline.web.dashboard.regrades import BeforeAndAfter

_SMALL_THINGS = 4096
_LARGE_THINGS = 24

Stamps = tuple[Stamp | None, ...]


class TableCache:
    """Each cache is keyed by the stamps of what it read, so a regrade shows on the next request."""

    def __init__(self, project: Project) -> None:
        self.project, self.store = project, project.store
        self._summary = lru_cache(_SMALL_THINGS)(self._read_summary)
        self._scores = lru_cache(_SMALL_THINGS)(self._read_scores)
        self._created_at = lru_cache(_SMALL_THINGS)(self._read_created_at)
        self._table = lru_cache(_LARGE_THINGS)(self._read_table)
        self._batch = lru_cache(_LARGE_THINGS)(self._read_batch)
        self._results = lru_cache(4)(self._read_results)
        self.before_and_after = lru_cache(4)(self._read_before_and_after)

    def summary(self, batch: str) -> Summary | None:
        """None for a batch that has not been graded yet."""
        stamps = self._stamps(batch, (AGGREGATED_SCORES, COMPARISONS))
        return self._summary(batch, stamps) if all(stamps) else None

    def batch(self, batch: str) -> Batch:
        return self._batch(batch, self._revision(batch))

    def results(self, batch: str) -> Results:
        return self._results(batch, self._revision(batch), self._stamps(batch, REQUIRED + OPTIONAL))

    def table(self, table: Table, batch: str) -> pa.Table:
        """With no rows, if the batch can do without it and was never given it."""
        if table not in REQUIRED and not self.store.has(table, batch):
            return arrow_schema(table).empty_table()
        return self._table(table, batch, self.store.stamp(table, batch))

    def runs(self, batches: Sequence[str]) -> pa.Table:
        """Their `scores`, with a `batch` column."""
        stamps = {batch: self.store.stamp(SCORES, batch) for batch in batches}
        graded = [self._scores(batch, stamp) for batch, stamp in stamps.items() if stamp]
        return pa.concat_tables(graded or [_with_batch(arrow_schema(SCORES).empty_table(), "")])

    def created_at(self, batch: str) -> datetime | None:
        """None where its plan is damaged."""
        return self._created_at(batch, self.store.stamp(SCORES, batch))

    def graders_and_tasks(self, batch: str) -> tuple[object, ...]:
        """Equal for batches whose means can be set side by side: the same graders and tasks."""
        runs = self.runs([batch])
        return grader_versions(runs), set(runs["task"].unique().to_pylist())

    def _stamps(self, batch: str, tables: Sequence[Table]) -> Stamps:
        return tuple(self.store.stamp(table, batch) for table in tables)

    def _read_summary(self, batch: str, stamps: Stamps) -> Summary:
        return Summary.read(self.store, batch)

    def _revision(self, batch: str) -> object:
        """Changes when a batch is extended, or purged and made again."""
        plans = self.store.files.list(f"{BATCHES}/{batch}/plans")
        return len(plans), self.store.stamp(SCORES, batch)

    def _read_batch(self, batch: str, revision: object) -> Batch:
        return self.project.batch(batch)

    def _read_results(self, batch: str, revision: object, stamps: Stamps) -> Results:
        return Results(self.store, self.batch(batch).plan)

    def _read_before_and_after(self, batch: str, before: Edition, after: Edition) -> BeforeAndAfter:
        return BeforeAndAfter.read(self.store, self.batch(batch).plan, before, after)

    def _read_table(self, table: Table, batch: str, stamp: Stamp | None) -> pa.Table:
        return self.store.arrow(table, batch)

    def _read_scores(self, batch: str, stamp: Stamp) -> pa.Table:
        return _with_batch(self.store.arrow(SCORES, batch), batch)

    def _read_created_at(self, batch: str, stamp: Stamp | None) -> datetime | None:
        try:
            return self.batch(batch).plan.created_at
        except VektosError:
            return None


def _with_batch(scores: pa.Table, batch: str) -> pa.Table:
    return scores.add_column(0, "batch", pa.repeat(batch, len(scores)))
