"""`vektos demo`, which also takes every bundled task through all the graders at once."""

import pytest

from tests.support.stores import hashes, read, vektos
from vektos_pipeline.batches.samples import FLAWS_BATCH, REFERENCE
from vektos_pipeline.tasks.flaws import flawed_samples
from vektos_pipeline.tasks.loading import load_tasks

TASKS = load_tasks()
EXPECTED = {(task, REFERENCE): () for task in TASKS} | {
    (flaw.task, flaw.name): flaw.expected for flaw in flawed_samples()
}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Its store, and what it printed."""
    folder = tmp_path_factory.mktemp("demo")
    return folder / ".vektos", vektos(folder, "demo").stdout


@pytest.fixture(scope="module")
def counted(demo):
    """The findings that count, by task and flaw."""
    store, _ = demo
    findings = [row for row in read(store, "findings") if not (row["ignored"] or row["covered"])]
    return {
        (run["task"], run["context"]): [row for row in findings if row["run_id"] == run["run_id"]]
        for run in read(store, "runs")
        if run["batch"] == FLAWS_BATCH
    }


def test_the_demo_goes_through_every_asset_and_is_marked_as_samples(demo):
    store, output = demo
    assert all(
        word in output for word in ("bare", "agents-md", "Made-up samples", "page/failed-step")
    )
    assert output.count("15 of 15 tasks") == 6
    assert {(row["model"], row["is_sample"]) for row in read(store, "runs")} == {("sample", True)}
    assert all(row["compilation"] is not None for row in read(store, "scores") if row["completed"])


def test_a_second_demo_changes_nothing(demo):
    store, _ = demo
    tables = hashes(store / "tables")
    vektos(store.parent, "demo")
    assert hashes(store / "tables") == tables


def test_the_flawed_samples_can_be_left_out(demo):
    store, _ = demo
    output = vektos(store.parent, "demo", "--skip-flaws").stdout
    assert "agents-md cut violations" in output
    assert FLAWS_BATCH not in output


@pytest.mark.parametrize("sample", EXPECTED, ids="/".join)
def test_a_reference_is_clean_and_a_flaw_gets_exactly_its_findings(counted, sample):
    found = [f"{row['grader']}/{row['rule']}" for row in counted[sample]]
    assert sorted(found) == sorted(EXPECTED[sample]), counted[sample]


def test_contrast_that_fails_only_in_dark_says_so(counted):
    messages = [row["message"] for task in TASKS for row in counted[task, "dark-contrast"]]
    assert len(messages) == len(TASKS)
    assert all("in the dark theme." in message for message in messages)
