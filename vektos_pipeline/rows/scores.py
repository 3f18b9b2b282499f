"""Builds `scores` from a batch's findings, judgments and costs."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from decimal import Decimal

from vektos_pipeline.scoring.adoption import count_bypasses, measure_adoption
from vektos_pipeline.scoring.dimensions import DIMENSIONS, Finding, hides_code
from vektos_pipeline.scoring.score import Evidence, Mark, Score, score_run
from vektos_pipeline.store.partitions import Partition
from vektos_pipeline.store.schema import CELL, KIND_OF_TASK, Row, Table
from vektos_pipeline.store.tables.findings import (
    COMPILE_FINDINGS,
    PAGE_FINDINGS,
    SOURCE_FINDINGS,
)
from vektos_pipeline.syntax.project import is_gradable

_RUN_COLUMNS = (
    "run_id",
    *(column.name for column in (*CELL, *KIND_OF_TASK)),
    "status",
    "is_sample",
)
_FINDING_COLUMNS = tuple(field.name for field in fields(Finding))
_STAGE_COLUMNS = (
    "versions",
    "unmeasured",
    "elements",
    "fulfilment",
    "system_elements",
    "provisional",
    "uses_system",
)
_STAGES = {
    SOURCE_FINDINGS: ("source graders",),
    COMPILE_FINDINGS: ("tsc", "oxlint"),
    PAGE_FINDINGS: ("page", "axe"),
}


def score_rows(
    runs: Partition,
    source: Partition,
    compiled: Partition,
    page: Partition,
    findings: Partition,
    judgments: Partition,
    token_costs: Partition,
    weights: Mapping[str, float],
) -> Iterator[Row]:
    looked = {stage.table: _by_run(stage, _STAGE_COLUMNS) for stage in (source, compiled, page)}
    found = _by_run(findings, _FINDING_COLUMNS)
    judged = _by_run(judgments, ("rubric", "score", "weight", "critical", "reason"))
    requests = _by_run(token_costs, ("purpose", "is_lost", "cost_usd", "unpriced_reason"))

    for run in runs.rows((*_RUN_COLUMNS, "changed_paths")):
        run_id, changed = run["run_id"], json.loads(run.pop("changed_paths"))
        graded = {table: row for table, rows in looked.items() for row in rows[run_id]}
        versions, unmeasured = _who_looked(graded)
        read = graded.get(SOURCE_FINDINGS, {})
        its_findings = [Finding(**row) for row in found[run_id]]
        adoption, unadopted = measure_adoption(its_findings, versions, read.get("system_elements"))
        evidence = Evidence(
            status=run["status"],
            findings=its_findings,
            graders=versions,
            elements=read.get("elements"),
            fulfilment=graded.get(PAGE_FINDINGS, {}).get("fulfilment"),
            marks=_marks(judged[run_id]),
            unread=unmeasured.keys() & json.loads(read.get("versions", "{}")).keys(),
            uses_system=read.get("uses_system"),
            adoption=adoption,
        )
        score = score_run(evidence, weights)
        cost, unpriced = _cost(requests[run_id])
        unmeasured |= _why_null(score, run["status"], judged[run_id]) | unpriced | unadopted
        if graded.get(PAGE_FINDINGS, {}).get("provisional") and "page" in unmeasured:
            unmeasured["completed"] = "A tool failed, so nobody saw whether its page works."
        yield {
            **run,
            "completed": score.completed,
            "violations": score.violations,
            "ignored_findings": sum(f.ignored for f in evidence.charged),
            "score": score.score,
            "gate": score.gate,
            "cost_usd": cost,
            **{dimension.name: score.dimensions.get(dimension.name) for dimension in DIMENSIONS},
            "fulfilment": evidence.fulfilment,
            "adoption": adoption,
            **_for_the_guards(evidence, score, read, changed),
            "basis": json.dumps({name: round(weight, 6) for name, weight in score.basis.items()}),
            "gate_reasons": json.dumps(score.reasons),
            "grader_versions": json.dumps(versions, sort_keys=True),
            "unmeasured": json.dumps(unmeasured, sort_keys=True),
        }


def _for_the_guards(evidence: Evidence, score: Score, source: Row, changed: list[str]) -> Row:
    charged, is_counted = evidence.charged, score.violations is not None
    # Only the solution's folder is kept, so no grader sees the rest of the app.
    wrote_elsewhere = any(path.startswith("src/") and is_gradable(path) for path in changed)
    elements = source.get("system_elements") if "components" in evidence.graders else None
    return {
        "violation_uses": sum(max(f.uses, 1) for f in charged) if is_counted else None,
        "hides_code": (wrote_elsewhere or any(map(hides_code, charged))) if is_counted else None,
        "source_fulfilment": source.get("fulfilment"),
        "system_elements": elements,
        "bypasses": None if elements is None else count_bypasses(evidence.findings),
    }


def _by_run(partition: Partition, columns: Iterable[str]) -> Mapping[str, list[Row]]:
    grouped = defaultdict(list)
    for row in partition.rows(["run_id", *columns]) if partition.exists() else ():
        grouped[row.pop("run_id")].append(row)
    return grouped


def _who_looked(graded: Mapping[Table, Row]) -> tuple[dict[str, str], dict[str, str]]:
    """The version of each grader that looked, and the reason of each that did not."""
    versions: dict[str, str] = {}
    reasons: dict[str, str] = {}
    for table, graders in _STAGES.items():
        if row := graded.get(table):
            versions |= json.loads(row["versions"])
            reasons |= json.loads(row["unmeasured"])
        else:
            reasons |= dict.fromkeys(graders, "Not run.")
    return {name: v for name, v in versions.items() if name not in reasons}, reasons


def _marks(judgments: Sequence[Row]) -> list[Mark]:
    return [
        Mark(row["rubric"], row["score"], row["weight"], row["critical"])
        for row in judgments
        if row["score"] is not None
    ]


def _cost(requests: Sequence[Row]) -> tuple[Decimal | None, dict[str, str]]:
    made = [request for request in requests if request["purpose"] == "generation"]
    paid = [request for request in made if not request["is_lost"]]
    if not paid:
        return None, {"cost_usd": "Its requests were lost." if made else "No usage was recorded."}
    for request in paid:
        if request["cost_usd"] is None:
            return None, {"cost_usd": request["unpriced_reason"] or "A request has no price."}
    return sum((request["cost_usd"] for request in paid), Decimal()), {}


def _why_null(score: Score, status: str, judgments: Sequence[Row]) -> dict[str, str]:
    if status == "infra-error":
        return {"score": "The infrastructure failed, which says nothing about the model."}
    if score.score is None:
        return {"score": "No grader could look at it."}
    if not score.dimensions:
        return {"violations": "It wrote no page that can be graded."}
    if "judgment" not in score.dimensions:
        return {"judgment": judgments[0]["reason"] if judgments else "No judge was asked."}
    return {}
