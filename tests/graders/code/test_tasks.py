"""The bundled tasks under all the graders at once."""

import pytest

from tests.support.code_grading import findings, solution
from vektos_pipeline.tasks.flaws import flawed_samples
from vektos_pipeline.tasks.loading import load_tasks

TASKS = load_tasks()
SAMPLES = {f"{task.id}/reference": (task.id, task.reference, ()) for task in TASKS.values()} | {
    f"{flaw.task}/{flaw.name}": (flaw.task, flaw.files, flaw.expected) for flaw in flawed_samples()
}


@pytest.fixture(scope="module")
def counted():
    batch = [solution(files, task, name) for name, (task, files, _) in SAMPLES.items()]
    return {name: found for name, (found, _) in zip(SAMPLES, findings(batch, TASKS), strict=True)}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_reference_is_clean_and_a_flaw_gets_exactly_its_findings(counted, name):
    found = [f"{violation.grader}/{violation.rule}" for violation in counted[name]]
    assert sorted(found) == sorted(SAMPLES[name][2]), counted[name]


def test_contrast_that_fails_only_in_dark_says_so(counted):
    messages = [v.message for name in SAMPLES if "dark-contrast" in name for v in counted[name]]
    assert len(messages) >= len(TASKS)
    assert all("in the dark theme." in message for message in messages)
