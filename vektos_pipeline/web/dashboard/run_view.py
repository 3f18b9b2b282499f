"""Everything that is known of one run."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc
from starlette.exceptions import HTTPException

from vektos_pipeline.agents.model import Event
from vektos_pipeline.report.notices import GraderFailure, grader_failures
from vektos_pipeline.report.pictures import Picture, blobs_of
from vektos_pipeline.report.results import of_run
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.tables.findings import FINDINGS, JUDGMENTS, PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.web.dashboard.listing import COLOURED_LENGTH, Listing, listing
from vektos_pipeline.web.dashboard.regrades import GRADES, violations_by_rule
from vektos_pipeline.web.dashboard.table_cache import TableCache

EDITIONS_SEARCHED = 10
SIBLINGS_SHOWN = 100


@dataclass(frozen=True)
class Regrade:
    """The run's grades from one moment on."""

    at: datetime
    grades: Row
    rules: dict[str, int]
    """By how many findings each rule's count differs from the grades before."""


@dataclass(frozen=True)
class RunView:
    cache: TableCache
    scores: Row

    @classmethod
    def find(cls, cache: TableCache, run_id: str) -> "RunView":
        batches = [name for name in cache.store.batches() if run_id.startswith(f"{name}-")]
        if not (found := of_run(cache.runs(batches), run_id)):
            raise HTTPException(404, f"There is no graded run {run_id[:100]!r}.")
        return cls(cache, found[0])

    def rows(self, table: Table) -> list[Row]:
        return of_run(self.cache.table(table, self.scores["batch"]), self.scores["run_id"])

    @cached_property
    def record(self) -> Row | None:
        return next(iter(self.rows(RUNS)), None)

    @cached_property
    def findings(self) -> list[Row]:
        return self.rows(FINDINGS)

    @cached_property
    def requests(self) -> list[Row]:
        return self.rows(TOKEN_COSTS)

    @cached_property
    def judgments(self) -> list[Row]:
        return self.rows(JUDGMENTS)

    @cached_property
    def picture(self) -> Picture | None:
        pages = [page for page in self.rows(PAGE_FINDINGS) if blobs_of(page)]
        return Picture.of(pages[0], self.findings) if pages else None

    @cached_property
    def grader_failures(self) -> list[GraderFailure]:
        return grader_failures(pa.Table.from_pylist([self.scores]))

    @cached_property
    def listings(self) -> list[Listing]:
        files = sorted(self.rows(GENERATED_CODE), key=lambda file: file["path"] != "page.tsx")
        coloured = sum(file["size_bytes"] for file in files) <= COLOURED_LENGTH
        return [listing(file, self.findings, coloured) for file in files]

    @cached_property
    def unplaced(self) -> list[Row]:
        """The findings that stand on no line that is shown."""
        shown = {file.path: len(file.lines) for file in self.listings}
        return [f for f in self.findings if not 1 <= f["line"] <= shown.get(f["file"], 0)]

    @cached_property
    def transcript(self) -> list[Event]:
        return self.cache.batch(self.scores["batch"]).transcript(self.scores["run_id"])

    @cached_property
    def siblings(self) -> list[Row]:
        """The batch's other runs of this task, those of other contexts first."""
        runs = self.cache.runs([self.scores["batch"]])
        same_task = runs.filter(pc.equal(runs["task"], self.scores["task"]))
        others = same_task.select(["run_id", "context", "model", "repetition"]).to_pylist()
        return sorted(
            (run for run in others if run["run_id"] != self.scores["run_id"]),
            key=lambda run: (run["context"] == self.scores["context"], run["repetition"]),
        )[:SIBLINGS_SHOWN]

    @cached_property
    def regrades(self) -> list[Regrade]:
        """Each time that its grades changed, oldest first."""
        changes: list[tuple[datetime, Row]] = []
        store, batch, run_id = self.cache.store, self.scores["batch"], self.scores["run_id"]
        for edition in store.history(SCORES, batch)[-EDITIONS_SEARCHED:]:
            for row in of_run(edition.arrow(SCORES, ["run_id", *GRADES]), run_id):
                if not changes or changes[-1][1] != row:
                    changes.append((edition.published_at, row))
        if len(changes) < 2:
            return []
        counts = [violations_by_rule(store, batch, at, pa.array([run_id])) for at, _ in changes]
        return [
            Regrade(at, grades, _differences(before, after))
            for (at, grades), before, after in zip(
                changes, counts[:1] + counts, counts, strict=False
            )
        ]


def _differences(before: Counter[str], after: Counter[str]) -> dict[str, int]:
    rules = sorted(before.keys() | after.keys())
    return {rule: after[rule] - before[rule] for rule in rules if after[rule] != before[rule]}
