"""How much of the system and of its task a solution has, by its source and without dead code."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from vektos_pipeline.graders.knowledge.kinds import count_adopted, is_more_than_text
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.violation import Grade
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.liveness import Liveness
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.syntax.source import Unreadable
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.model import PAGE, Task

_BETWEEN_WORDS = rb"(?:&#?\w+;|\W){1,200}?"
_HANDLER = re.compile("on[A-Z]|action$|formAction$")
_EXPORT = re.compile(r"^export\s+(?:const|function)\s+(\w+)", re.M)


def with_substance(
    grade: Grade, project: Project, system: DesignSystem, task: Task | None
) -> Grade:
    project.release()
    code, vocabulary = Liveness(project, PAGE), vocabulary_of(system)
    try:
        elements = list(code.elements())
        fulfilment = _fulfilment(task, code, elements) if task else None
    except (Unreadable, RecursionError):
        elements, fulfilment = [], 0.0  # Code too tangled to follow shows nothing for certain.
    # A small edit needs no component, and is not to blame for the page that it was given.
    needs_system = bool(system.components) and not (task and task.charges_additions)
    uses_system = any(is_more_than_text(element, vocabulary) for element in elements)
    return replace(
        grade,
        fulfilment=fulfilment,
        system_elements=count_adopted(elements, vocabulary),
        uses_system=uses_system if needs_system else None,
    )


def _fulfilment(task: Task, code: Liveness, elements: list[Element]) -> float | None:
    """The share of the texts that the task and its steps name that live code holds or imports.

    A step that does something also needs a page that handles some event. Texts with digits are
    left out, because a sound page computes them.
    """
    data = "".join(_data_in_use(task, code)).encode()

    def has(text: str) -> bool:
        return bool(_pattern(text).search(data)) or code.has_text(_pattern(text))

    wanted = {(text, False) for text in task.required_texts}
    wanted |= {(step.name or step.text or "", step.action != "expect") for step in task.steps}
    reacts = any(_HANDLER.match(name) for element in elements for name in element.props)
    met = [
        has(text) and (reacts or not acts)
        for text, acts in wanted
        if re.search(r"\w", text) and not re.search(r"\d", text)
    ]
    return round(fmean(met), 6) if met else None


@lru_cache(maxsize=4096)
def _pattern(text: str) -> re.Pattern[bytes]:
    words = (re.escape(word.encode()) for word in re.findall(r"\w+", text))
    return re.compile(_BETWEEN_WORDS.join(words), re.I)


def _data_in_use(task: Task, code: Liveness) -> Iterator[str]:
    """The fixture's text, less the exports that no live code names."""
    for text in task.fixture.values():
        shared, *exports = _EXPORT.split(text)
        yield shared
        for name, definition in zip(exports[::2], exports[1::2], strict=True):
            if code.has_name(name):
                yield definition
