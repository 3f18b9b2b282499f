"""Everything that is known of one batch, read once and as late as possible."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.plan import Plan
from vektos_pipeline.batches.project import Project
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.report import breakdown, notices
from vektos_pipeline.report.causes import Causes
from vektos_pipeline.report.diagnosis import Diagnosis, Quote, diagnose
from vektos_pipeline.report.gallery import Tile, tiles_by_task
from vektos_pipeline.report.pictures import Picture, blobs_of
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.report.system_faults import SystemFault, read_system_faults
from vektos_pipeline.store.schema import CELL, Row, Table
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.findings import FINDINGS, JUDGMENTS, PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import (
    CONTEXTS,
    DESIGN_SYSTEM,
    GENERATED_CODE,
    RUNS,
    TOKEN_COSTS,
)
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES

REQUIRED = (
    AGGREGATED_SCORES,
    COMPARISONS,
    CONTEXTS,
    DESIGN_SYSTEM,
    FINDINGS,
    GENERATED_CODE,
    RUNS,
    SCORES,
    TOKEN_COSTS,
)
OPTIONAL = (JUDGMENTS, PAGE_FINDINGS)

_EXCERPT_LENGTH = 160


@dataclass(frozen=True)
class Results:
    store: Store
    plan: Plan

    @classmethod
    def read(cls, project: Project, batch: str) -> "Results":
        return cls(project.store, project.batch(batch).plan)

    def rows(self, table: Table, columns: Sequence[str] | None = None) -> list[Row]:
        if table in OPTIONAL and not self.store.has(table, self.plan.name):
            return []
        return self.store.rows(table, self.plan.name, columns)

    def by_run(self, table: Table) -> Mapping[str, list[Row]]:
        if table.name not in self._by_run:
            grouped = defaultdict(list)
            for row in self.rows(table):
                grouped[row.pop("run_id")].append(row)
            self._by_run[table.name] = grouped
        return self._by_run[table.name]

    @cached_property
    def _by_run(self) -> dict[str, Mapping[str, list[Row]]]:
        return {}

    @cached_property
    def summary(self) -> Summary:
        return Summary.read(self.store, self.plan.name)

    @cached_property
    def scores(self) -> list[Row]:
        """In the order of the matrix, whichever run ended first."""
        return sorted(self.rows(SCORES), key=lambda run: [run[column.name] for column in CELL])

    @cached_property
    def system(self) -> Row:
        return self.rows(DESIGN_SYSTEM)[0]

    @cached_property
    def grader_versions(self) -> dict[str, str]:
        return grader_versions(self.store.arrow(SCORES, self.plan.name, ["grader_versions"]))

    @cached_property
    def tasks(self) -> dict[str, list[breakdown.TaskCell]]:
        return breakdown.by_task(self.summary.arms, self.scores)

    @cached_property
    def families(self) -> dict[str, list[breakdown.TaskCell]]:
        return breakdown.by_family(self.summary.arms, self.scores)

    @cached_property
    def rules(self) -> list[breakdown.RuleCount]:
        findings = self.rows(FINDINGS, ["run_id", "grader", "rule", "ignored", "covered"])
        return breakdown.by_rule(self.summary.arms, self.scores, findings)

    @cached_property
    def system_faults(self) -> list[SystemFault]:
        return read_system_faults(self.store, self.plan.name)

    @cached_property
    def grader_failures(self) -> list[notices.GraderFailure]:
        scores = self.store.arrow(SCORES, self.plan.name, notices.FAILURE_COLUMNS)
        return notices.grader_failures(scores)

    @cached_property
    def lost_requests(self) -> str | None:
        return notices.lost_requests(self.store, self.plan.name)

    @cached_property
    def screenshots(self) -> dict[str, dict[str, str]]:
        """The blobs of each run that has any."""
        pages = self.rows(PAGE_FINDINGS, ["run_id", "screenshots"])
        return {page["run_id"]: blobs for page in pages if (blobs := blobs_of(page))}

    @cached_property
    def gallery(self) -> dict[str, list[Tile]]:
        return tiles_by_task(self.summary.arms, self.scores, self.screenshots)

    @cached_property
    def gallery_pictures(self) -> dict[str, Picture]:
        tiles = (tile for tiles in self.gallery.values() for tile in tiles)
        return self.pictures([tile.typical["run_id"] for tile in tiles if tile.typical])

    def pictures(self, run_ids: Collection[str]) -> dict[str, Picture]:
        """Of those of these runs that have a screenshot."""
        if not (wanted := [run_id for run_id in run_ids if run_id in self.screenshots]):
            return {}

        def of_these(table: Table, *columns: str) -> list[Row]:
            whole = self.store.arrow(table, self.plan.name, ["run_id", *columns])
            rows: list[Row] = whole.filter(pc.is_in(whole["run_id"], pa.array(wanted))).to_pylist()
            return rows

        findings = defaultdict(list)
        for row in of_these(FINDINGS, "file", "line", "column", "ignored", "covered"):
            findings[row["run_id"]].append(row)
        pages = {page["run_id"]: page for page in of_these(PAGE_FINDINGS, "screenshots", "regions")}
        return {run_id: Picture.of(pages[run_id], findings[run_id]) for run_id in wanted}

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return self.diagnose(self.scores, {})

    def diagnose(self, scores: Sequence[Row], contexts: Mapping[str, Context]) -> Diagnosis:
        """Of some of the runs. `contexts` say what imported ones were given."""
        code = self.store.arrow(GENERATED_CODE, self.plan.name, ["run_id", "path", "content"])
        findings = self.store.arrow(FINDINGS, self.plan.name)

        def quote(brief: Row) -> Quote:
            finding = next(
                whole
                for whole in of_run(findings, brief["run_id"])
                if brief.items() <= whole.items()
            )
            files = {row["path"]: row["content"] for row in of_run(code, finding["run_id"])}
            lines = source_lines(files.get(finding["file"]) or "")
            found = lines[finding["line"] - 1 : finding["line"]]
            return finding["message"], _excerpt(found[0], finding["column"]) if found else None

        causes = Causes(Batch.open(self.store, self.plan.name), contexts)
        return diagnose(scores, findings, causes, quote)


def of_run(table: pa.Table, run_id: str) -> list[Row]:
    mine = pc.equal(table["run_id"], run_id)
    # A run's rows lie together, so that only a short stretch of a large table is touched.
    if not (places := pc.indices_nonzero(mine.combine_chunks()).to_pylist()):
        return []
    stretch = slice(places[0], places[-1] + 1)
    rows: list[Row] = table[stretch].filter(mine[stretch]).to_pylist()
    return rows


def grader_versions(scores: pa.Table) -> dict[str, str]:
    """The fingerprint of each grader that looked at any of these runs."""
    versions: dict[str, str] = {}
    for text in scores["grader_versions"].unique().to_pylist():
        versions |= json.loads(text)
    return dict(sorted(versions.items()))


def source_lines(content: str) -> list[str]:
    """A file's lines as findings count them, which `str.splitlines` does not."""
    text = content.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\n").split("\n") if text else []


def _excerpt(line: str, column: int) -> str:
    start = max(0, column - _EXCERPT_LENGTH // 2) if len(line) > _EXCERPT_LENGTH else 0
    end = start + _EXCERPT_LENGTH
    return f"{'…' if start else ''}{line[start:end].strip()}{'…' if end < len(line) else ''}"
