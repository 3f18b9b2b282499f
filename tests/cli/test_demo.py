"""`vektos demo`, cut down to one task. tests/tasks/test_solutions.py grades the other tasks."""

import io
import sys
from contextlib import redirect_stdout

import pytest

from tests.support.stores import TASK, hashes, read, vektos
from vektos_pipeline.batches import samples
from vektos_pipeline.batches.importing import import_runs
from vektos_pipeline.cli import main
from vektos_pipeline.tasks.flaws import flawed_samples

EXPECTED = {samples.REFERENCE: ()} | {
    flaw.name: flaw.expected for flaw in flawed_samples() if flaw.task == TASK
}


def import_one_task(project, runs, *arguments, **options):
    kept = [run for run in runs if (run.task, run.repetition) == (TASK, 1)]
    return import_runs(project, kept, *arguments, **options)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Its store, and what it printed."""
    folder = tmp_path_factory.mktemp("demo")
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as output:
        patch.chdir(folder)
        patch.setattr(samples, "import_runs", import_one_task)
        patch.setattr(sys, "argv", ["vektos", "demo"])
        with pytest.raises(SystemExit, match="0"):
            main()
    return folder / ".vektos", output.getvalue()


def test_the_demo_goes_through_every_asset_and_is_marked_as_samples(demo):
    store, output = demo
    assert all(
        word in output for word in ("bare", "agents-md", "Made-up samples", "page/failed-step")
    )
    assert output.count("1 of 1 tasks") == 6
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
    assert "Batch demo: 2 model-written samples" in output
    assert "agents-md" in output
    assert samples.FLAWS_BATCH not in output


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_reference_is_clean_and_a_flaw_gets_exactly_its_findings(demo, sample):
    store, _ = demo
    [run] = (run["run_id"] for run in read(store, "runs") if run["context"] == sample)
    rows = [row for row in read(store, "findings") if row["run_id"] == run]
    found = [f"{r['grader']}/{r['rule']}" for r in rows if not (r["ignored"] or r["covered"])]
    assert sorted(found) == sorted(EXPECTED[sample]), rows
