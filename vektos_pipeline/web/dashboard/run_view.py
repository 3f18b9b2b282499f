"""Everything that is known of one run."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import pyarrow.compute as pc
from starlette.exceptions import HTTPException

from vektos_pipeline.agents.model import Event
from vektos_pipeline.report.breakdown import is_counted
from vektos_pipeline.report.results import of_run
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.store import Edition
from vektos_pipeline.store.tables.findings import FINDINGS, JUDGMENTS, PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.web.dashboard.listing import COLOURED_LENGTH, Listing, listing
from vektos_pipeline.web.dashboard.table_cache import TableCache

EDITIONS_SEARCHED = 10
SIBLINGS_SHOWN = 100

_GRADES = ("violations", "score", "gate", "cost_usd")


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
    def screenshots(self) -> dict[str, str]:
        """The blob of each theme, light first."""
        blobs = [json.loads(row["screenshots"]) for row in self.rows(PAGE_FINDINGS)]
        return dict(sorted(blobs[0].items(), reverse=True)) if blobs else {}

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
        for edition in self.cache.store.history(SCORES, self.scores["batch"])[-EDITIONS_SEARCHED:]:
            for row in self._kept_in(edition, _GRADES):
                if not changes or changes[-1][1] != row:
                    changes.append((edition.published_at, row))
        if len(changes) < 2:
            return []
        counts = [self._rules_at(at) for at, _ in changes]
        return [
            Regrade(at, grades, _differences(before, after))
            for (at, grades), before, after in zip(
                changes, counts[:1] + counts, counts, strict=False
            )
        ]

    def _rules_at(self, at: datetime) -> Counter[str]:
        history = self.cache.store.history(FINDINGS, self.scores["batch"])
        if not (earlier := [edition for edition in history if edition.published_at <= at]):
            return Counter()
        findings = self._kept_in(earlier[-1], ("rule", "ignored", "covered"))
        return Counter(finding["rule"] for finding in findings if is_counted(finding))

    def _kept_in(self, edition: Edition, columns: Sequence[str]) -> list[Row]:
        rows = edition.rows(["run_id", *columns])
        return [row for row in rows if row["run_id"] == self.scores["run_id"]]


def _differences(before: Counter[str], after: Counter[str]) -> dict[str, int]:
    rules = sorted(before.keys() | after.keys())
    return {rule: after[rule] - before[rule] for rule in rules if after[rule] != before[rule]}
