"""Tries a task's checks on its own reference solution, and on pages that should fail them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.code.covering import find_covered
from vektos_pipeline.graders.edits import charge, solution_of
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Grade, Solution, Violation
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.tasks.model import PAGE, Task

Page = Literal["reference", "empty page", "start"]

_EMPTY = {PAGE: "export default function Page() {\n  return <main>…</main>;\n}\n"}
_FATAL = ("build-failed", "blank-page", "render-error")


@dataclass(frozen=True)
class Trial:
    """How one page fared."""

    task: Task
    page: Page
    fulfilment: float | None = None
    findings: Sequence[Violation] = ()
    """Those that are the task's fault."""
    unmeasured: str | None = None

    @property
    def problem(self) -> str | None:
        if self.findings:
            return {
                "reference": "A run could not do better. Mend the reference, or the checks.",
                "start": "Agents would begin with a broken page. Mend start/.",
            }[self.page]
        is_done_already = self.page == "start" and not self.task.migrate
        if self.fulfilment == 1 and (self.page == "empty page" or is_done_already):
            return "It passes every check. Add required_texts or steps for what the prompt asks."
        return None


def try_tasks(tasks: Sequence[Task], graders: SourceGraders, snapshot: Snapshot) -> Iterator[Trial]:
    by_id = {task.id: task for task in tasks}
    render = partial(rendering.grade, snapshot=snapshot, tasks=by_id)
    stages = (
        lambda solutions: (graders.grade(each, snapshot.system) for each in solutions),
        partial(compiling.grade, snapshot=snapshot, tasks=by_id),
        render,
    )
    references = [solution_of(t, "reference", t.reference) for t in tasks if t.reference]
    graded = zip(*(list(charge(references, by_id, stage)) for stage in stages), strict=True)
    others = [page for task in tasks for page in _unsolved(task)]
    seen = dict(zip(((s.task, s.run_id) for s in others), render(others), strict=True))
    for task in tasks:
        if task.reference:
            yield _of_reference(task, next(graded))
        else:
            yield Trial(task, "reference", unmeasured="There is none. Add reference/page.tsx.")
        for page in ("empty page", "start"):
            if grade := seen.get((task.id, page)):
                fatal = [v for v in grade.violations if v.rule in _FATAL and page == "start"]
                yield Trial(task, page, grade.fulfilment, fatal, grade.unmeasured.get("page"))


def _unsolved(task: Task) -> Iterator[Solution]:
    yield solution_of(task, "empty page", _EMPTY)
    if task.start:
        yield solution_of(task, "start", task.start)


def _of_reference(task: Task, grades: Sequence[Grade]) -> Trial:
    found = [v for g in grades for v in (*g.violations, *g.ignored) if not v.system_component]
    covered = find_covered(found)
    reasons = (why for grade in grades if grade.provisional for why in grade.unmeasured.values())
    return Trial(
        task,
        "reference",
        grades[-1].fulfilment,
        [violation for index, violation in enumerate(found) if index not in covered],
        next(reasons, grades[-1].unmeasured.get("page")),
    )
