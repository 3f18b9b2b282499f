"""The three stages of grading: reading the source, compiling it, and using the page."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive.model import Derivation
from vektos_pipeline.derive.runs import file_bytes
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.violation import Grade, Solution, Violation
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.tables.findings import COMPILE_FINDINGS, PAGE_FINDINGS, SOURCE_FINDINGS
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.tasks.model import Task

_VIOLATION_FIELDS = [field.name for field in fields(Violation)]


@dataclass(frozen=True)
class _Stage:
    table: Table
    versions: Callable[[Project], Mapping[str, str]]
    grade: Callable[[Project, Batch, Sequence[Solution]], Iterable[Grade]]
    runs_code: bool

    def derivation(self) -> Derivation:
        return Derivation(
            self.table,
            self._build,
            version=lambda project: digest(code_digest(__file__), self.versions(project)),
            upstream=(RUNS, GENERATED_CODE),
            records=_system_digest,
            runs_code=self.runs_code,
        )

    def _build(self, project: Project, name: str) -> Iterator[Row]:
        solutions = solutions_of(project, name)
        if not solutions:
            return
        versions = json.dumps(self.versions(project), sort_keys=True)
        system = _system_digest(project, name)
        grades = self.grade(project, project.batch(name), solutions)
        earlier = self._earlier(project, name, system)
        for solution, grade in zip(solutions, grades, strict=True):
            kept = earlier.get(solution.run_id) if grade.provisional else None
            if kept and len(json.loads(kept["unmeasured"])) < len(grade.unmeasured):
                # A missing tool is no reason to forget what it once measured.
                yield kept | {"provisional": True}
                continue
            shots = {t: project.store.keep_blob(png) for t, png in grade.screenshots.items()}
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
            }

    def _earlier(self, project: Project, name: str, system: str) -> dict[str, Row]:
        if not (self.runs_code and project.store.stamp(self.table, name)):
            return {}
        columns = {column.name for column in self.table.columns}
        rows = project.store.rows(self.table, name)
        return {
            r["run_id"]: r for r in rows if r.keys() == columns and r["system_digest"] == system
        }


def solutions_of(project: Project, name: str) -> list[Solution]:
    files: dict[str, dict[str, bytes]] = defaultdict(dict)
    for row in project.store.rows(GENERATED_CODE, name):
        files[row["run_id"]][row["path"]] = file_bytes(row)
    runs = project.store.rows(RUNS, name, ["run_id", "task", "status", "changed_paths"])
    return [
        Solution(r["run_id"], r["task"], files[r["run_id"]], tuple(json.loads(r["changed_paths"])))
        for r in runs
        if r["status"] != "infra-error"
    ]


def _system_digest(project: Project, name: str) -> str:
    if project.grading_system:
        return Inputs().add_snapshot(project.grading_system)
    return project.batch(name).plan.system


def _write_violations(violations: Iterable[Violation]) -> str:
    return json.dumps([{name: getattr(v, name) for name in _VIOLATION_FIELDS} for v in violations])


def read_violations(text: str) -> list[Violation]:
    return [Violation(**v | {"span": v["span"] and tuple(v["span"])}) for v in json.loads(text)]


def _read_source(project: Project, batch: Batch, solutions: Sequence[Solution]) -> Iterator[Grade]:
    system = project.grading_system.system if project.grading_system else batch.system()
    return (project.graders.grade(solution, system) for solution in solutions)


def _running(
    grade: Callable[[Sequence[Solution], Snapshot, Mapping[str, Task]], Iterable[Grade]],
) -> Callable[[Project, Batch, Sequence[Solution]], Iterable[Grade]]:
    def run(project: Project, batch: Batch, solutions: Sequence[Solution]) -> Iterable[Grade]:
        tasks = {task: batch.task(task) for task in batch.plan.tasks}
        return grade(solutions, project.grading_system or batch.snapshot(), tasks)

    return run


_STAGES = (
    _Stage(SOURCE_FINDINGS, lambda project: project.graders.versions, _read_source, False),
    _Stage(COMPILE_FINDINGS, lambda _: compiling.versions(), _running(compiling.grade), True),
    _Stage(PAGE_FINDINGS, lambda _: rendering.versions(), _running(rendering.grade), True),
)
DERIVATIONS = [stage.derivation() for stage in _STAGES]
