"""Charges the solution of an edit task for what it added, and not for what it was given."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from vektos_pipeline.graders.added import Graded, added
from vektos_pipeline.graders.code.runs import source_text
from vektos_pipeline.graders.violation import Grade, Solution, Violation
from vektos_pipeline.tasks.model import Task

# A page has to do its task, however badly the one that it began with did.
_NEVER_INHERITED = frozenset({
    *("build-failed", "blank-page", "render-error", "missing-text", "failed-step"),
    *("system-unused", "too-complex"),
})  # fmt: skip


def solution_of(task: Task, name: str, files: Mapping[str, str]) -> Solution:
    return Solution(name, task.id, {path: text.encode() for path, text in files.items()})


def charge(
    solutions: Sequence[Solution],
    tasks: Mapping[str, Task],
    grade: Callable[[Sequence[Solution]], Iterable[Grade]],
) -> Iterator[Grade]:
    """What `grade` gives each solution, less what it gives the files that its task starts with."""
    wanted = {solution.task for solution in solutions}
    edits = [task for task in tasks.values() if task.id in wanted and task.charges_additions]
    grades = iter(grade([*(solution_of(t, f"{t.id}-start", t.start) for t in edits), *solutions]))
    starts = {task.id: next(grades) for task in edits}
    for solution, whole in zip(solutions, grades, strict=True):
        start = starts.get(solution.task)
        yield _less(whole, solution, start, tasks[solution.task]) if start else whole


def _less(whole: Grade, solution: Solution, start: Grade, task: Task) -> Grade:
    if start.provisional:
        # Without the start's findings, the run would be charged for them.
        return replace(start, violations=[], ignored=[], screenshots=whole.screenshots)
    texts = {path: source_text(data) for path, data in solution.files.items()}

    def new(old: Sequence[Violation], found: Sequence[Violation]) -> list[Violation]:
        inherited = [violation for violation in old if violation.rule not in _NEVER_INHERITED]
        return added(Graded(task.start, inherited), Graded(texts, found))

    had, has = start.system_elements, whole.system_elements
    return replace(
        whole,
        violations=new(start.violations, whole.violations),
        ignored=new(start.ignored, whole.ignored),
        system_elements=has if has is None or had is None else max(has - had, 0),
    )
