"""Every hard task is fair: its reference solution does all of it, with no finding."""

import pytest

from tests.support.code_grading import NO_CONFIG, bundled_snapshot
from vektos_pipeline.graders.code.trial import try_tasks
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.tasks.loading import load_tasks

TASKS = {task.id: task for task in load_tasks().values() if task.family}


@pytest.fixture(scope="module")
def trials():
    return list(try_tasks(list(TASKS.values()), SourceGraders.load(NO_CONFIG), bundled_snapshot()))


@pytest.mark.parametrize("task", TASKS)
def test_the_reference_passes_and_a_page_that_does_nothing_fails(trials, task):
    own = {trial.page: trial for trial in trials if trial.task.id == task}
    assert [trial.findings for trial in own.values() if trial.findings] == []
    assert own.pop("reference").fulfilment == 1
    assert max(trial.fulfilment for trial in own.values()) < 0.5
