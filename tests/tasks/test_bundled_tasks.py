"""The bundled tasks give nothing away, and check nothing that they did not ask for."""

import re
from collections import Counter

import pytest

from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.prompts import find_giveaways

TASKS = load_tasks()
each_task = pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)


def without_figures(text):
    """Amounts, ids and counts follow from the fixture, and only the words around them are given."""
    return " ".join(re.sub(r"€?\d[\d,.]*%?", " ", text).lower().split())


def is_given(text, given):
    """Whole, or as a given wording and then a given name: "Renew" and "Frankenstein"."""
    words = without_figures(text).split()
    splits = ((words[:cut], words[cut:]) for cut in range(len(words) + 1))
    return any(" ".join(head) in given and " ".join(tail) in given for head, tail in splits)


def test_there_are_fifteen_basic_ones_and_six_of_each_family():
    families = Counter(task.family for task in TASKS.values())
    assert families.pop(None) == 15
    assert families == dict.fromkeys(("hand-off", "tweak", "no-component", "dense", "edit"), 6)


def test_half_of_each_family_is_sealed():
    sealed = Counter(task.family for task in TASKS.values() if task.sealed)
    assert sealed == dict.fromkeys(("hand-off", "tweak", "no-component", "dense", "edit"), 3)


@each_task
def test_what_it_starts_with_suits_any_system(task):
    imported = re.findall(r"""(?:from|import) ["']([^."'][^"']*)""", "".join(task.start.values()))
    assert set(imported) <= {"react"}
    assert bool(task.start) == (task.family == "edit")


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
    given = without_figures("\n".join([task.prompt, *task.fixture.values(), *task.start.values()]))
    checked = [*task.required_texts]
    for step in task.steps:
        checked += [step.name, step.text, step.value if step.action == "select" else None]
    assert [text for text in checked if text and not is_given(text, given)] == []


@each_task
def test_the_reference_uses_each_expected_kind(task):
    components = [bundled_system().kinds[kind] for kind in task.kinds]
    assert components
    source = "".join(task.reference.values())
    assert [c for c in components if not re.search(rf"<{c}\b", source)] == []


@each_task
def test_it_has_an_interaction_and_a_critical_rubric(task):
    assert any(step.action != "expect" for step in task.steps)
    assert any(rubric.critical for rubric in task.rubrics)
