"""Merges the stages' violations into one table, in which one mistake counts once."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from vektos_pipeline.config.scoring import Waiver
from vektos_pipeline.graders.code.covering import find_covered
from vektos_pipeline.rows.stages import read_violations
from vektos_pipeline.scoring.waivers import is_waived
from vektos_pipeline.store.partitions import Partition
from vektos_pipeline.store.schema import Row


def finding_rows(
    runs: Partition,
    source: Partition,
    compiled: Partition,
    page: Partition,
    waivers: Sequence[Waiver],
) -> Iterator[Row]:
    stages: dict[str, list[Row]] = defaultdict(list)
    for stage in (source, *filter(Partition.exists, (compiled, page))):
        for row in stage.rows(["run_id", "versions", "violations", "ignored"]):
            stages[row["run_id"]].append(row)
    for run in runs.rows(["run_id", "task"]):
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
