"""The tools that sum up batches."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.plan import SAMPLE_MODEL
from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.tools.model import Resources, Tool
from vektos_pipeline.chat.tools.rows import BatchName, choose_batch, matching, row_source, select
from vektos_pipeline.report.breakdown import is_counted
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.retrieval.links import criterion_url
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.runs import RUNS
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS

Facet = Literal["context", "task", "agent", "model", "grader", "rule", "wcag"]

_OF_A_RUN = ("context", "task", "agent", "model")
_OF_A_FINDING = ("run_id", "grader", "rule", "wcag", "ignored", "covered")


class ListBatches(Tool):
    """List the batches, newest first, with their contexts, models and tasks."""

    name = "list_batches"
    activity = "Listing the batches"

    def run(self, resources: Resources) -> Iterator[Source]:
        for name in reversed(resources.store.batches()):
            plan = Batch.open(resources.store, name).plan
            row = {
                "created": plan.created_at.date(),
                "planned_runs": len(plan.cells),
                "baseline": plan.baseline,
                "contexts": ", ".join(plan.contexts),
                "models": ", ".join(sorted({cell.model for cell in plan.cells})),
                "tasks": ", ".join(plan.tasks),
                "is_sample": any(cell.model == SAMPLE_MODEL for cell in plan.cells),
            }
            yield row_source("batch", f"Batch {name}", row)


class CompareContexts(Tool):
    """Each context's violations, score, pass rate and cost, and its verdict against the baseline.

    Columns with `low` and `high` are the ends of 95% intervals.
    """

    name = "compare_contexts"
    activity = "Comparing the contexts"

    batch: BatchName = None
    context: str | None = None
    model: str | None = None

    def run(self, resources: Resources) -> Iterator[Source]:
        batch = choose_batch(resources.store, self.batch)
        arm = ("context", "agent", "model")
        verdicts = {
            tuple(row[column] for column in arm): row
            for row in resources.store.rows(COMPARISONS, batch)
        }
        rows = resources.store.rows(AGGREGATED_SCORES, batch)
        for row in matching(rows, context=self.context, model=self.model):
            figures = {column: value for column, value in row.items() if "these_" not in column}
            if verdict := verdicts.get(tuple(row[column] for column in arm)):
                figures |= select(verdict, ("baseline", "verdict", "answer", "ratio"))
            elif not verdicts:
                figures["answer"] = Summary.read(resources.store, batch).answers[0]
            yield row_source("context", f"Context {row['context']} in batch {batch}", figures)


class CountFindings(Tool):
    """Count the violations that are neither ignored nor covered, largest group first.

    Group by `rule` to learn the rules' names and WCAG criteria. A group with none is left out.
    """

    name = "count_findings"
    activity = "Counting findings"

    batch: BatchName = None
    group_by: list[Facet] = Field(["context"], max_length=3)
    context: str | None = None
    task: str | None = None
    grader: str | None = None
    rule: str | None = Field(None, description="Such as `color-contrast`.")
    wcag: str | None = Field(None, description="A success criterion, such as `1.4.3`.")

    def run(self, resources: Resources) -> Iterator[Source]:
        batch = choose_batch(resources.store, self.batch)
        rows = resources.store.rows(RUNS, batch, ("run_id", "status", "is_sample", *_OF_A_RUN))
        runs = {r["run_id"]: r for r in matching(rows, context=self.context, task=self.task)}
        findings = resources.store.rows(FINDINGS, batch, _OF_A_FINDING)
        groups: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        for finding in matching(findings, grader=self.grader, rule=self.rule, wcag=self.wcag):
            if finding["run_id"] in runs and is_counted(finding):
                finding |= runs[finding["run_id"]]
                groups[tuple(finding[facet] for facet in self.group_by)].append(finding)
        for group in sorted(groups.values(), key=len, reverse=True):
            yield self._describe(batch, group, list(runs.values()))

    def _describe(self, batch: str, group: list[Row], runs: list[Row]) -> Source:
        filters = self.model_dump(exclude={"batch", "group_by"})
        row = select(group[0], [*self.group_by, *filter(filters.get, filters)])
        title = f"Findings in batch {batch}: {', '.join(map(str, row.values())) or 'all'}"
        peers = matching(runs, **{facet: row[facet] for facet in _OF_A_RUN if facet in row})
        if len(criteria := {finding["wcag"] for finding in group}) == 1 and None not in criteria:
            row["wcag"] = group[0]["wcag"]
        row |= {
            "findings": len(group),
            "runs_with_findings": len({finding["run_id"] for finding in group}),
            "runs": sum(run["status"] != "infra-error" for run in peers),
            "is_sample": group[0]["is_sample"],
        }
        url = criterion_url(row["wcag"]) if row.get("wcag") else None
        return row_source("findings", title, row, url)
