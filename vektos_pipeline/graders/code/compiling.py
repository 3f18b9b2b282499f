"""The `tsc` and `oxlint` graders. Neither runs any of the code."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import cache

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.graders.code.runs import (
    TOO_LARGE,
    RunFiles,
    in_order,
    is_too_large,
    to_violation,
)
from vektos_pipeline.graders.code.stage import on_site, versions_of
from vektos_pipeline.graders.code.threads import map_in_threads
from vektos_pipeline.graders.violation import Grade, Solution, Violation
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.toolchain.site import Site
from vektos_pipeline.toolchain.watchdog import OverLimit
from vektos_pipeline.toolchain.worker import Worker

GRADERS = ("tsc", "oxlint")

_RUNS_LINTED_TOGETHER = 100

GraderResult = list[Violation] | str
"""A grader's findings, or the reason why it could not look."""


@cache
def versions() -> dict[str, str]:
    return versions_of(GRADERS, grade)


def grade(
    solutions: Sequence[Solution], snapshot: Snapshot, tasks: Mapping[str, Task]
) -> Iterator[Grade]:
    """The grade of each solution, in order."""
    return on_site(GRADERS, solutions, snapshot, lambda site: _grade(site, solutions, tasks))


def _grade(site: Site, solutions: Sequence[Solution], tasks: Mapping[str, Task]) -> Iterator[Grade]:
    @contextmanager
    def start_tools() -> Iterator[Callable[[RunFiles], GraderResult]]:
        with site.start_worker() as worker:
            yield lambda run: _check(worker, run)

    runs = [RunFiles() if is_too_large(s) else RunFiles.of(s, tasks.get(s.task)) for s in solutions]
    with site.start_worker() as linter, closing(map_in_threads(runs, start_tools)) as checked:
        for solution, *results in zip(solutions, checked, _lint_all(linter, runs), strict=True):
            if is_too_large(solution):
                yield Grade(unmeasured=dict.fromkeys(GRADERS, TOO_LARGE))
            else:
                yield _merge(dict(zip(GRADERS, results, strict=True)))


def _merge(results: Mapping[str, GraderResult]) -> Grade:
    found = [v for result in results.values() if isinstance(result, list) for v in result]
    reasons = {grader: result for grader, result in results.items() if isinstance(result, str)}
    return Grade(in_order(found), unmeasured=reasons, provisional=bool(reasons))


def _check(worker: Worker, run: RunFiles) -> GraderResult:
    try:
        findings = worker.call("check", asdict(run))
    except OverLimit as excess:
        findings = [{"rule": "too-complex", "message": f"Checking its types took {excess}."}]
    except ToolUnavailable as error:
        return f"TypeScript failed: {error}"
    return [to_violation("tsc", finding) for finding in findings]


def _lint_all(worker: Worker, runs: Sequence[RunFiles]) -> Iterator[GraderResult]:
    for start in range(0, len(runs), _RUNS_LINTED_TOGETHER):
        yield from _lint(worker, runs[start : start + _RUNS_LINTED_TOGETHER])


def _lint(worker: Worker, runs: Sequence[RunFiles]) -> list[GraderResult]:
    """If the linter fails, the runs are halved until the one that trips it stands alone."""
    try:
        findings = worker.call("lint", [asdict(run) for run in runs])
    except (OverLimit, ToolUnavailable) as error:
        if len(runs) == 1:
            return [f"oxlint took {error}." if isinstance(error, OverLimit) else str(error)]
        return _lint(worker, runs[: len(runs) // 2]) + _lint(worker, runs[len(runs) // 2 :])
    return [[to_violation("oxlint", finding) for finding in found] for found in findings]
