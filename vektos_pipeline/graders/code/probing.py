"""Grades a page that is known to be good, so that a fault of the set-up is never an agent's."""

import json
from dataclasses import asdict
from string import Template

from vektos_pipeline.bundled import PACKAGE
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.code.runs import RunFiles
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.libraries import library_of
from vektos_pipeline.systems.model import Component, DesignSystem, Snapshot
from vektos_pipeline.tasks.model import PAGE, Task
from vektos_pipeline.toolchain.site import open_site, recipe_of
from vektos_pipeline.toolchain.watchdog import OverLimit

_TASK = Task("probe", "Probe", "", required_texts=("Continue",))


def probe(snapshot: Snapshot) -> list[str]:
    """What is wrong with the way pages are built. Raises `ToolUnavailable` if none can be."""
    solution = Solution("probe", _TASK.id, {PAGE: _page(snapshot.system).encode()})
    problems: list[str] = []
    for graders in (compiling, rendering):
        [grade] = graders.grade([solution], snapshot, {_TASK.id: _TASK})
        if grade.provisional:
            return [_fault_of_set_up(next(iter(grade.unmeasured.values())), snapshot)]
        # How the system looks is the team's own affair.
        problems += [v.message for v in grade.violations if v.grader in ("tsc", "page")]
        problems += [reason for grader, reason in grade.unmeasured.items() if grader == "page"]
    return problems


def _fault_of_set_up(reason: str, snapshot: Snapshot) -> str:
    """Why no page can be rendered, with the remedy. Raises it where it is a tool that failed."""
    if " does not build: " in reason:
        return f"{reason.rstrip('.')}. Correct it, or add what it imports to package.json."
    if not reason.startswith(rendering.EVERY_PAGE_FAILS):
        raise ToolUnavailable(reason)
    recipe, _ = recipe_of(snapshot)
    files = ", ".join(recipe.providers_from or recipe.wrappers)
    return f"{reason}\nThe providers are in {files}." if files else reason


def first_unbuildable(snapshot: Snapshot) -> str | None:
    """Why a part of the team's own system does not build. That breaks only pages that use it."""
    system = snapshot.system
    if system.library and library_of([system.name]):
        return None
    modules = sorted({c.module or system.name for c in system.components})
    page = "".join(f"export * as m{n} from {json.dumps(m)};" for n, m in enumerate(modules))
    solution = Solution("probe", _TASK.id, {PAGE: f"{page} export default () => null;".encode()})
    with open_site(snapshot).start_worker() as worker:
        try:
            failure = worker.call("bundle", asdict(RunFiles.of(solution, _TASK))).get("failure")
        except (OverLimit, ToolUnavailable) as error:
            return str(error)
    return str(failure["message"]) if failure else None


def _page(system: DesignSystem) -> str:
    """A page that renders the system's button, or imports a component, and looks for its tokens."""
    button = _plain_button(system)
    imports, used, tag = "", "", "span"
    if component := button or next(iter(system.components), None):
        imports = f"import * as system from {json.dumps(component.module or system.name)};"
        # A module of its own may have it as its default export.
        either = f"(system as any).{component.name} ?? (system as any).default"
        used = either if component.module else f"system.{component.name}"
        tag = "Used" if button else tag
    own_colors = [t for t in system.tokens if t.category == "colors" and not t.stock and t.variable]
    template = Template((PACKAGE / "graders/code/probe.tsx.template").read_text())
    return template.substitute(
        imports=imports,
        used=used or "null",
        tag=tag,
        # A library defines its variables where and when it likes.
        variables=json.dumps([] if system.library else [token.variable for token in own_colors]),
        # Tailwind only writes the variables that are in use.
        classes=" ".join(f"bg-{token.name}" for token in own_colors[:20]),
    )


def _plain_button(system: DesignSystem) -> Component | None:
    """The system's button, if a label is all that it needs."""
    name = system.kinds.get("button") or system.native_elements.get("button")
    button = next((component for component in system.components if component.name == name), None)
    if button and not any(p.required and p.name != "children" for p in button.props or ()):
        return button
    return None
