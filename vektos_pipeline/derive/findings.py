"""Merges the stages' violations into one table, in which one mistake counts once."""

import json
from collections import defaultdict
from collections.abc import Iterator

from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.scoring import read_waivers
from vektos_pipeline.derive.model import Derivation
from vektos_pipeline.derive.stages import read_violations
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.graders.code.covering import find_covered
from vektos_pipeline.scoring.waivers import is_waived
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.tables.findings import (
    COMPILE_FINDINGS,
    FINDINGS,
    PAGE_FINDINGS,
    SOURCE_FINDINGS,
)
from vektos_pipeline.store.tables.runs import RUNS

_CODE_STAGES = (COMPILE_FINDINGS, PAGE_FINDINGS)


def _findings(project: Project, name: str) -> Iterator[Row]:
    store, waivers = project.store, read_waivers(project.config)
    stages: dict[str, list[Row]] = defaultdict(list)
    for table in (SOURCE_FINDINGS, *(t for t in _CODE_STAGES if store.stamp(t, name))):
        for row in store.rows(table, name, ["run_id", "versions", "violations", "ignored"]):
            stages[row["run_id"]].append(row)
    for run in store.rows(RUNS, name, ["run_id", "task"]):
        rows = stages[run["run_id"]]
        versions = {k: v for row in rows for k, v in json.loads(row["versions"]).items()}
        found = [
            (violation, column == "ignored")
            for row in rows
            for column in ("violations", "ignored")
            for violation in read_violations(row[column])
        ]
        covered = find_covered([violation for violation, _ in found])
        for index, (violation, ignored) in enumerate(found):
            waived = bool(violation.system_component) or is_waived(waivers, run["task"], violation)
            yield {
                "run_id": run["run_id"],
                "grader": violation.grader,
                "rule": violation.rule,
                "file": violation.file,
                "line": violation.line,
                "column": violation.column,
                "property": violation.property,
                "value": violation.value,
                "message": violation.message,
                "suggestion": violation.suggestion,
                "uses": violation.uses,
                "wcag": violation.wcag,
                "ignored": ignored or waived,
                "waived": waived,
                "covered": index in covered,
                "grader_version": versions[violation.grader],
                "system_component": violation.system_component,
            }


def _version(project: Project) -> str:
    code = code_digest(__file__, "graders/code/covering.py", "scoring/waivers.py")
    return digest(code, project.config.data.get("waivers"))


DERIVATIONS = [
    Derivation(
        FINDINGS,
        _findings,
        _version,
        upstream=(RUNS, SOURCE_FINDINGS),
        optional=_CODE_STAGES,
        keeps_history=True,
    )
]
