"""The `page` and `axe` graders: each page is built, and then run in a real browser."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property, partial
from typing import Any

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.graders.code.runs import (
    TOO_LARGE,
    RunFiles,
    in_order,
    is_too_large,
    to_violation,
)
from vektos_pipeline.graders.code.stage import on_site, unmeasured, versions_of
from vektos_pipeline.graders.code.tags import Tags
from vektos_pipeline.graders.code.threads import map_in_threads
from vektos_pipeline.graders.code.visit import Visit
from vektos_pipeline.graders.violation import Grade, Solution, Violation
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.tasks.model import PAGE, SOLUTION_FOLDER, Task
from vektos_pipeline.toolchain.sandbox import PageBroke, PageCrashed, Sandbox
from vektos_pipeline.toolchain.site import Site
from vektos_pipeline.toolchain.watchdog import OverLimit
from vektos_pipeline.toolchain.worker import ToolCrashed, Worker

GRADERS = ("page", "axe")

_ATTEMPTS = 3
_NOT_RENDERED = {"axe": "The page did not render."}
EVERY_PAGE_FAILS = (
    "Even an empty page fails, so the fault lies in the app's providers or styles. "
    "Correct them, or [fixture] in vektos.toml."
)
# What `kit/node/dead-imports.ts` throws.
_DEAD_IMPORT = re.compile(r"A package needs \S+, which is not installed\.")
_NO_FIXTURE = (
    "Vektos does not know how to build a page with this design system. "
    "Add a [fixture] table to vektos.toml: `vektos init` drafts one."
)


@cache
def versions() -> dict[str, str]:
    return versions_of(GRADERS, grade, "syntax")


def grade(
    solutions: Sequence[Solution], snapshot: Snapshot, tasks: Mapping[str, Task]
) -> Iterator[Grade]:
    """The grade of each solution, in order."""
    return on_site(
        GRADERS, solutions, snapshot, lambda site: _grade(site, snapshot.system, solutions, tasks)
    )


def _grade(
    site: Site, system: DesignSystem, solutions: Sequence[Solution], tasks: Mapping[str, Task]
) -> Iterator[Grade]:
    if not site.has_components:
        yield from (Grade(unmeasured=dict.fromkeys(GRADERS, _NO_FIXTURE)) for _ in solutions)
        return

    @contextmanager
    def start_tools() -> Iterator[Callable[[Solution], Grade]]:
        from playwright.sync_api import sync_playwright

        with (
            site.start_worker() as worker,
            sync_playwright() as playwright,
            closing(
                Sandbox(playwright, site.kit, partial(worker.call, "preamble", None))
            ) as sandbox,
        ):
            renderer = _Renderer(site, system, worker, sandbox)
            yield lambda s: renderer.grade(s, tasks.get(s.task) or Task(s.task, s.task, ""))

    yield from map_in_threads(solutions, start_tools)


@dataclass
class _Renderer:
    site: Site
    system: DesignSystem
    worker: Worker
    sandbox: Sandbox
    no_browser: ToolUnavailable | None = None

    def grade(self, solution: Solution, task: Task) -> Grade:
        if self.no_browser:
            return unmeasured(GRADERS, self.no_browser)
        if is_too_large(solution):
            return _not_built({"message": TOO_LARGE})
        run = RunFiles.of(solution, task)
        try:
            bundle = self.worker.call("bundle", asdict(run))
        except OverLimit as excess:
            return _not_built({"message": f"Building the page took {excess}."})
        except ToolUnavailable as error:
            return unmeasured(GRADERS, error)
        if failure := bundle.get("failure"):
            return _not_built({"message": failure["message"], **run.place(failure["source"])})
        tags = Tags(solution, run, self.system)
        new_visit = partial(Visit, self.site.recipe, run, task, tags.components)
        return self._visit_until_done(bundle, new_visit, tags)

    def _visit_until_done(self, bundle: Any, new_visit: Callable[[], Visit], tags: Tags) -> Grade:
        crashes: list[ToolCrashed] = []
        while len(crashes) < _ATTEMPTS:
            visit = new_visit()
            try:
                grade = _graded(visit, self._visit(visit, bundle))
                return self._unless_set_up_fails(replace(grade, regions=tags.regions(visit.boxes)))
            except PageBroke as error:
                return unmeasured(GRADERS, f"Vektos could not inspect the page: {error}")
            except ToolCrashed as crash:
                crashes.append(crash)
            except ToolUnavailable as error:
                self.no_browser = error
                return unmeasured(GRADERS, error)
        if all(isinstance(crash, PageCrashed) for crash in crashes) and self._shows_empty_page():
            return _graded(visit, {"message": "The page crashes its own process every time."})
        reason = f"{crashes[-1]} It was tried {_ATTEMPTS} times; regrade to try again."
        return unmeasured(GRADERS, reason)

    def _visit(self, visit: Visit, bundle: Any) -> dict[str, Any] | None:
        """Makes the visit. Returns the error that the page ran into, if any."""
        tab = None
        try:
            with self.sandbox.open(bundle["script"], bundle["styles"]) as tab:
                visit.make(tab)
        except OverLimit:
            # A loop that also allocates may meet either limit first, so neither is singled out.
            return {"message": "The page passed the limit of time or memory, and was stopped."}
        except PageBroke:
            if not (tab and tab.thrown):
                raise
        if not tab.thrown:
            return None
        try:
            source = self.worker.call("trace", tab.thrown[0].frames)
            place = None if source else self.worker.call("traceInSystem", tab.thrown[0].frames)
        except (OverLimit, ToolUnavailable):
            source = place = None  # The error counts all the same.
        message = f"The page throws {tab.thrown[0].message}" + (f" ({place})" if place else "")
        return {"message": message, **visit.run.place(source)}

    def _unless_set_up_fails(self, grade: Grade) -> Grade:
        """A failure may come from the app's packages, or from what it puts around the page."""
        for failure in grade.violations:
            if failure.rule == "render-error" and (dead := _DEAD_IMPORT.search(failure.message)):
                return unmeasured(GRADERS, f"{dead[0]} Install it in the app.")
            is_fatal = failure.rule in ("render-error", "blank-page")
            if is_fatal and failure.line == failure.column == 1 and failure in self._baseline:
                return unmeasured(GRADERS, f"{EVERY_PAGE_FAILS} {failure.message}")
        return grade

    @cached_property
    def _baseline(self) -> list[Violation]:
        """What is found in a page of one word."""
        run = RunFiles({f"{SOLUTION_FOLDER}/{PAGE}": "export default () => <p>Empty</p>;"})
        visit = Visit(self.site.recipe, run, Task("empty", "", ""), {})
        try:
            bundle = self.worker.call("bundle", asdict(run))
            return _graded(visit, self._visit(visit, bundle)).violations
        except (ToolUnavailable, OverLimit, PageBroke):
            return []

    def _shows_empty_page(self) -> bool:
        """Whether the browser is well enough that a crash says something about the page."""
        try:
            with self.sandbox.open("", "") as tab:
                return bool(tab.screenshot())
        except (ToolUnavailable, OverLimit, PageBroke):
            return False


def _graded(visit: Visit, error: Mapping[str, Any] | None) -> Grade:
    errors = [to_violation("page", {"rule": "render-error", **error})] if error else []
    found = in_order([*errors, *visit.violations])
    without_axe = {"axe": f"axe failed: {visit.axe_error}"} if visit.axe_error else {}
    return Grade(
        [violation for violation in found if not violation.system_component],
        [violation for violation in found if violation.system_component],
        unmeasured=without_axe if visit.rendered else _NOT_RENDERED,
        fulfilment=visit.fulfilment,
        screenshots=dict(sorted(visit.screenshots.items(), reverse=True)),
    )


def _not_built(failure: Mapping[str, Any]) -> Grade:
    violation = to_violation("page", {"rule": "build-failed", **failure})
    return Grade([violation], unmeasured=_NOT_RENDERED, fulfilment=0.0)
