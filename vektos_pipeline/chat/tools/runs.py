"""The tools that look at single runs."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.tools.model import Resources, Tool
from vektos_pipeline.chat.tools.rows import BatchName, choose_batch, matching, row_source, select
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.report.breakdown import is_counted
from vektos_pipeline.report.results import of_run
from vektos_pipeline.retrieval.links import criterion_url
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.runs import GENERATED_CODE
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.text import suggest

_OF_A_RUN = (
    *("run_id", "task", "context", "agent", "model", "repetition", "status", "is_sample"),
    *("violations", "score", "gate", "gate_reasons", "cost_usd", "unmeasured"),
)
_OF_A_FINDING = ("run_id", "grader", "rule", "file", "line", "value", "message", "wcag")
_MAX_FILE_CHARACTERS = 8000


class ListRuns(Tool):
    """List a batch's runs with their scores, in order."""

    name = "list_runs"
    activity = "Listing runs"

    batch: BatchName = None
    context: str | None = None
    task: str | None = None
    order_by: Literal["violations", "score", "cost_usd"] = "violations"
    descending: bool = True
    limit: int = Field(10, ge=1, le=25)

    def run(self, resources: Resources) -> list[Source]:
        rows = resources.store.rows(SCORES, choose_batch(resources.store, self.batch), _OF_A_RUN)
        rows = matching(rows, context=self.context, task=self.task)
        sign, column = -1 if self.descending else 1, self.order_by
        rows.sort(key=lambda row: (row[column] is None, sign * (row[column] or 0)))
        return [_run_source(row) for row in rows[: self.limit]]


class ReadRun(Tool):
    """One run's score, the names of its files, and its violations."""

    name = "read_run"
    activity = "Reading a run"

    run_id: str

    def run(self, resources: Resources) -> Iterator[Source]:
        run = _find_run(resources.store, self.run_id)
        yield _run_source(run)
        paths = [row["path"] for row in _rows_of(resources.store, GENERATED_CODE, self.run_id)]
        yield row_source("files", f"Files of run {self.run_id}", {"files": ", ".join(paths)})
        for row in _rows_of(resources.store, FINDINGS, self.run_id):
            if is_counted(row):
                shown = select(row, _OF_A_FINDING) | select(run, ["is_sample"])
                url = criterion_url(row["wcag"]) if row["wcag"] else None
                yield row_source("finding", f"{row['rule']} in run {self.run_id}", shown, url)


class ReadCode(Tool):
    """Read a file that a run generated."""

    name = "read_code"
    activity = "Reading generated code"

    run_id: str
    path: str = Field("page.tsx", description="One of the names that read_run gives.")
    first_line: int = Field(1, ge=1)

    def run(self, resources: Resources) -> Iterator[Source]:
        _find_run(resources.store, self.run_id)
        rows = _rows_of(resources.store, GENERATED_CODE, self.run_id)
        files = {row["path"]: row["content"] for row in rows if row["content"] is not None}
        if self.path not in files:
            raise UserError(f"This run has no such text file. {suggest(self.path, files)}")
        lines = files[self.path].split("\n")
        if self.first_line > len(lines):
            raise UserError(f"The file has only {len(lines)} lines.")
        text = "\n".join(lines[self.first_line - 1 :])[:_MAX_FILE_CHARACTERS]
        last_line = self.first_line + text.count("\n")
        title = (
            f"{self.path} of run {self.run_id}, "
            f"lines {self.first_line} to {last_line} of {len(lines)}"
        )
        yield Source(f"code:{digest(title, text)[:8]}", "document", title, text, None, self.run_id)


def _run_source(row: Row) -> Source:
    return row_source("run", f"Run {row['run_id']}", select(row, _OF_A_RUN), key=row["run_id"])


def _find_run(store: Store, run_id: str) -> Row:
    if _batch_of(run_id) in store.batches() and (rows := _rows_of(store, SCORES, run_id)):
        return rows[0]
    raise UserError("There is no such run. list_runs gives the ids.")


def _rows_of(store: Store, table: Table, run_id: str) -> list[Row]:
    return of_run(store.arrow(table, _batch_of(run_id)), run_id)


def _batch_of(run_id: str) -> str:
    return run_id.rpartition("-")[0]
