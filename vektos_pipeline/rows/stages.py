"""The three stages of grading: reading the source, compiling it, and using the page."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.project import Project
from vektos_pipeline.graders.edits import charge
from vektos_pipeline.graders.violation import Grade, Solution, Violation
from vektos_pipeline.rows.runs import file_bytes
from vektos_pipeline.store.partitions import Partition
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.tasks.model import Task

_VIOLATION_FIELDS = [field.name for field in fields(Violation)]


@dataclass(frozen=True)
class Stage:
    project: Project
    table: Table
    versions: Mapping[str, str]
    """The fingerprint of each of its graders."""


def source_rows(batch: Batch, runs: Partition, code: Partition, stage: Stage) -> Iterator[Row]:
    project, solutions = stage.project, solutions_of(runs, code)
    system = project.grading_system.system if project.grading_system else batch.system()
    tasks = batch.tasks()

    def grade(each: Sequence[Solution]) -> Iterator[Grade]:
        return (project.graders.grade(one, system, tasks.get(one.task)) for one in each)

    return _rows(batch, stage, solutions, charge(solutions, tasks, grade))


def code_rows(
    batch: Batch,
    runs: Partition,
    code: Partition,
    stage: Stage,
    grade: Callable[[Sequence[Solution], Snapshot, Mapping[str, Task]], Iterable[Grade]],
) -> Iterator[Row]:
    """Of a stage that runs the code, with tools that may be missing."""
    if not (solutions := solutions_of(runs, code)):
        return
    tasks, snapshot = batch.tasks(), stage.project.grading_system or batch.snapshot()
    grades = charge(solutions, tasks, lambda each: grade(each, snapshot, tasks))
    stored = Partition(batch.store, stage.table, batch.name)
    earlier = (
        {(r["run_id"], r["system_digest"]): r for r in stored.rows()} if stored.exists() else {}
    )
    for row in _rows(batch, stage, solutions, grades):
        kept = earlier.get((row["run_id"], row["system_digest"])) if row["provisional"] else None
        if kept and kept.keys() == row.keys() and _unmeasured(kept) < _unmeasured(row):
            # A missing tool is no reason to forget what it once measured.
            yield kept | {"provisional": True}
        else:
            yield row


def _unmeasured(row: Row) -> int:
    return len(json.loads(row["unmeasured"]))


def _rows(
    batch: Batch, stage: Stage, solutions: Sequence[Solution], grades: Iterable[Grade]
) -> Iterator[Row]:
    versions = json.dumps(stage.versions, sort_keys=True)
    system = system_digest(batch, stage.project)
    for solution, grade in zip(solutions, grades, strict=True):
        shots = {t: batch.store.keep_blob(png) for t, png in grade.screenshots.items()}
        yield {
            "run_id": solution.run_id,
            "versions": versions,
            "system_digest": system,
            "violations": _write_violations(grade.violations),
            "ignored": _write_violations(grade.ignored),
            "unmeasured": json.dumps(dict(grade.unmeasured), sort_keys=True),
            "provisional": grade.provisional,
            "elements": grade.elements,
            "fulfilment": grade.fulfilment,
            "screenshots": json.dumps(shots, sort_keys=True),
            "system_elements": grade.system_elements,
            "uses_system": grade.uses_system,
            "regions": json.dumps(
                [vars(region) for region in grade.regions], separators=(",", ":")
            ),
        }


def solutions_of(runs: Partition, code: Partition) -> list[Solution]:
    files: dict[str, dict[str, bytes]] = defaultdict(dict)
    for row in code.rows():
        files[row["run_id"]][row["path"]] = file_bytes(row)
    return [
        Solution(r["run_id"], r["task"], files[r["run_id"]], tuple(json.loads(r["changed_paths"])))
        for r in runs.rows(["run_id", "task", "status", "changed_paths"])
        if r["status"] != "infra-error"
    ]


def system_digest(batch: Batch, project: Project) -> str:
    """Of the design system that the batch is graded against."""
    if project.grading_system:
        return Inputs().add_snapshot(project.grading_system)
    return batch.plan.system


def _write_violations(violations: Iterable[Violation]) -> str:
    return json.dumps([{name: getattr(v, name) for name in _VIOLATION_FIELDS} for v in violations])


def read_violations(text: str) -> list[Violation]:
    return [Violation(**v | {"span": v["span"] and tuple(v["span"])}) for v in json.loads(text)]
