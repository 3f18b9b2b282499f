"""Grades solutions with the graders that run the code."""

from functools import cache
from pathlib import Path

from tests.support.files import encoded
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.code.covering import find_covered
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.model import Task

NO_CONFIG = ConfigFile(Path("vektos.toml"))
ANY_TASK = Task("any", "Any", "")


@cache
def bundled_snapshot():
    return snapshot_system(NO_CONFIG)


def solution(files, task=ANY_TASK.id, name="run"):
    """`files` maps paths to text or bytes; one of them alone is page.tsx."""
    files = {"page.tsx": files} if isinstance(files, str | bytes) else files
    return Solution(name, task, encoded(files))


def page(jsx, above="", inside=""):
    """A page.tsx whose JSX stands on line 6."""
    return (
        '"use client";\n'
        f'import * as React from "react"; import * as ds from "@vektos/ds"; {above}\n'
        'import { css } from "@vektos/ds/css";\n'
        "export default function Page() {\n"
        f"  {inside}\n"
        f"  return <main>{jsx}</main>;\n"
        "}\n"
    )


def page_file(name):
    return (Path(__file__).parents[1] / f"graders/code/pages/{name}.tsx").read_text()


def grade_each(graders, cases, tasks=(), snapshot=None):
    """Grades `cases` as one batch. A case is given the task of its own name, if there is one."""
    tasks = {task.id: task for task in (ANY_TASK, *tasks)}
    batch = [solution(f, name if name in tasks else ANY_TASK.id, name) for name, f in cases.items()]
    grades = graders.grade(batch, snapshot or bundled_snapshot(), tasks)
    return dict(zip(cases, grades, strict=True))


def rules(grade):
    return [violation.rule for violation in grade.violations]


def findings(solutions, tasks, graders=(compiling, rendering)):
    """For each solution, the findings that count and those that are covered."""
    snapshot, source = bundled_snapshot(), SourceGraders.load(NO_CONFIG)
    stages = [list(stage.grade(solutions, snapshot, tasks)) for stage in graders]
    for one, *grades in zip(solutions, *stages, strict=True):
        assert not any(grade.provisional for grade in grades), grades
        found = [v for g in (source.grade(one, snapshot.system), *grades) for v in g.violations]
        covered = find_covered(found)
        yield (
            [v for i, v in enumerate(found) if i not in covered],
            [found[i] for i in sorted(covered)],
        )
