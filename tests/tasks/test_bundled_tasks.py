"""The bundled tasks give nothing away, and check nothing that they did not ask for."""

import re

import pytest

from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.prompts import find_giveaways

TASKS = load_tasks()
each_task = pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)


def without_figures(text):
    """Amounts, ids and counts follow from the fixture, and only the words around them are given."""
    return " ".join(re.sub(r"€?\d[\d,.]*%?", " ", text).lower().split())


def test_there_are_fifteen():
    assert len(TASKS) == 15


@each_task
def test_the_prompt_names_no_component_or_token(task):
    system = bundled_system()
    components = {component.name for component in system.components}
    tokens = {token.name for token in system.tokens}
    assert list(find_giveaways(task.prompt, components, tokens)) == []
    # Nor in lower case, where the word alone would pick the component.
    hints = r"\b(alert|badge|checkbox|dialog|modal|pagination|radio|switch|table|toast|tooltip)\b"
    assert re.findall(hints, task.prompt, re.I) == []


@each_task
def test_every_text_and_name_that_is_checked_was_given(task):
    given = without_figures("\n".join([task.prompt, *task.fixture.values()]))
    checked = [*task.required_texts]
    for step in task.steps:
        checked += [step.name, step.text, step.value if step.action == "select" else None]
    assert [text for text in checked if text and without_figures(text) not in given] == []


@each_task
def test_the_reference_uses_each_expected_kind(task):
    components = [bundled_system().kinds[kind] for kind in task.kinds]
    assert components
    assert [c for c in components if not re.search(rf"<{c}\b", task.reference["page.tsx"])] == []


@each_task
def test_it_has_an_interaction_and_a_critical_rubric(task):
    assert any(step.action != "expect" for step in task.steps)
    assert any(rubric.critical for rubric in task.rubrics)
