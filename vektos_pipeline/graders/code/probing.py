"""Grades a page that is known to be good, so that a fault of the set-up is never an agent's."""

import json
from string import Template

from vektos_pipeline.bundled import PACKAGE
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.model import Component, DesignSystem, Snapshot
from vektos_pipeline.tasks.model import PAGE, Task

_TASK = Task("probe", "Probe", "", required_texts=("Continue",))


def probe(snapshot: Snapshot) -> list[str]:
    """What is wrong with the way pages are built. Raises `ToolUnavailable` if none can be."""
    solution = Solution("probe", _TASK.id, {PAGE: _page(snapshot.system).encode()})
    problems: list[str] = []
    for graders in (compiling, rendering):
        [grade] = graders.grade([solution], snapshot, {_TASK.id: _TASK})
        if grade.provisional:
            raise ToolUnavailable(next(iter(grade.unmeasured.values())))
        # How the system looks is the team's own affair.
        problems += [v.message for v in grade.violations if v.grader in ("tsc", "page")]
        problems += [reason for grader, reason in grade.unmeasured.items() if grader == "page"]
    return problems


def _page(system: DesignSystem) -> str:
    """A page that imports the system's modules, renders its button and looks for its tokens."""
    modules = sorted({c.module or system.name for c in system.components})
    imports = [f"import * as module{n} from {json.dumps(m)};" for n, m in enumerate(modules)]
    tag = "span"
    if button := _plain_button(system):
        tag = f"module{modules.index(button.module or system.name)}.{button.name}"
    own_colors = [t for t in system.tokens if t.category == "colors" and not t.stock and t.variable]
    template = Template((PACKAGE / "graders/code/probe.tsx.template").read_text())
    return template.substitute(
        imports="\n".join(imports),
        modules=", ".join(f"module{n}" for n in range(len(modules))),
        tag=tag,
        variables=json.dumps([token.variable for token in own_colors]),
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
