"""Every basic task's reference solution under all the graders: as it is, and with its flaws.

A page takes seconds to grade, so a task's flaws share one. Each breaks a different rule.
"""

import tomllib

import pytest

from tests.support.code_grading import findings, solution
from vektos_pipeline.bundled import bundled
from vektos_pipeline.tasks.flaws import FLAWS_FILE
from vektos_pipeline.tasks.loading import basic_tasks

TASKS = basic_tasks()
# These end a page before its own code runs, and would hide the rest. The demo's test has them.
FATAL = ("crash", "blank-page")

each_task = pytest.mark.parametrize("task", TASKS)


def flaws_of(task):
    files = (bundled("tasks") / FLAWS_FILE, bundled("tasks") / task / FLAWS_FILE)
    flaws = (flaw for file in files for flaw in tomllib.loads(file.read_text())["flaws"])
    return [flaw for flaw in flaws if flaw["name"] not in FATAL]


def with_flaws(task):
    page = task.reference["page.tsx"]
    for flaw in flaws_of(task.id):
        page = page.replace(flaw["find"], flaw["replace"])
    return {**task.reference, "page.tsx": page}


@pytest.fixture(scope="module")
def counted():
    """The findings that count, by task and kind of page."""
    batch = [
        solution(files, task.id, f"{task.id}/{kind}")
        for task in TASKS.values()
        for kind, files in (("reference", task.reference), ("flawed", with_flaws(task)))
    ]
    keys = [(task, kind) for task in TASKS for kind in ("reference", "flawed")]
    return {key: found for key, (found, _) in zip(keys, findings(batch, TASKS), strict=True)}


@each_task
def test_the_reference_is_clean(counted, task):
    assert counted[task, "reference"] == []


@each_task
def test_the_flaws_get_exactly_their_findings(counted, task):
    expected = [rule for flaw in flaws_of(task) for rule in flaw["expected"]]
    assert len(set(expected)) == len(expected) >= 3
    found = counted[task, "flawed"]
    assert sorted(f"{one.grader}/{one.rule}" for one in found) == sorted(expected), found


@each_task
def test_contrast_that_fails_only_in_dark_says_so(counted, task):
    [message] = (one.message for one in counted[task, "flawed"] if one.rule == "color-contrast")
    assert "in the dark theme." in message
