import json
import shutil
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from tests.support.pipeline import refresh
from tests.support.stores import CLEAN_PAGE, TASK
from vektos_pipeline.agents.model import AgentResult
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.plan import Cell, Plan
from vektos_pipeline.batches.purging import purge, purge_outputs
from vektos_pipeline.batches.spending import Paused, check_budget
from vektos_pipeline.cli.results import tell_of_losses
from vektos_pipeline.pricing.usage import Request, Usage
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.runs import TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES

NOW = datetime.now(UTC)
DOLLAR = Request("house-model", NOW, Usage(output_tokens=100_000))
DONE = AgentResult("completed", {"page.tsx": CLEAN_PAGE.encode()})


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("vektos_pipeline.store.store.cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def planned(store, inputs=None, system="", task=""):
    cells = (Cell(TASK, "bare", "litellm", "house-model", 1),)
    plan = Plan("one", NOW, "run", "0", "bare", cells, system, {TASK: task}, {"bare": None})
    return Batch.save(store, plan, inputs or Inputs(), None)


def attempt(batch, *requests, key=None):
    journal = batch.runs.begin(key or next(iter(batch.plan.runs)))
    for request in requests:
        journal.request(request)
    return journal


def test_what_was_lost_counts_against_the_budget_and_in_no_runs_cost(project, capsys):
    inputs = Inputs()
    system, task = inputs.add_snapshot(project.snapshot), inputs.add(project.tasks[TASK])
    batch = planned(project.store, inputs, system, task)
    attempt(batch, DOLLAR)  # Killed.
    attempt(batch, DOLLAR).close(AgentResult("infra-error"), counts=False)
    dropped = Request("house-model", NOW, None, lost=True)
    billed_error = Request("house-model", NOW, None, lost=True, billed_usd=Decimal("0.5"))
    cut = AgentResult("completed", DONE.files, redactions=("GH_TOKEN in page.tsx",))
    attempt(batch, dropped, billed_error, DOLLAR).close(cut, counts=True)

    refresh(project, "one")
    books = [(row["cost_usd"], row["is_lost"]) for row in project.store.rows(TOKEN_COSTS, "one")]
    assert books == [(1, True), (1, True), (None, True), (Decimal("0.5"), True), (1, False)]
    assert [row["cost_usd"] for row in project.store.rows(SCORES, "one")] == [1]
    check_budget(batch, project.prices, Decimal("4.51"))
    with pytest.raises(Paused, match=r"\$4.5000, taking 1 request of unknown cost"):
        check_budget(batch, project.prices, Decimal("4.5"))
    tell_of_losses(project, "one")
    said = " ".join("".join(capsys.readouterr()).split())
    assert "3 requests for $2.5000, and 1 at an unknown cost" in said
    assert "in 1 run: GH_TOKEN in page.tsx" in said


def test_the_budget_check_reads_each_result_once_whichever_process_makes_it(project, monkeypatch):
    batch, read = planned(project.store), []
    real = type(project.store.files).read
    monkeypatch.setattr(
        type(project.store.files),
        "read",
        lambda files, path: read.append(path) or real(files, path),
    )
    for number in range(10):
        journal = attempt(batch, DOLLAR, key=f"run-{number}")
        check_budget(Batch.open(Store.open(), "one"), project.prices, Decimal(11))
        journal.close(DONE, counts=True)
    with pytest.raises(Paused, match=r"has cost \$10.0000\."):
        check_budget(batch, project.prices, Decimal(10))
    assert sum("/results/" in path for path in read) == 10


def left_waiting(batch, monkeypatch):
    def refuse(*_):
        raise StoreError("The disk is full.")

    journal = attempt(batch, DOLLAR)
    with monkeypatch.context() as patch:
        patch.setattr(batch.store.files, "create", refuse)
        with pytest.raises(StoreError, match="is kept"):
            journal.close(DONE, counts=True)


def test_a_waiting_run_finds_its_store_after_a_move_and_no_other(tmp_path, cache, monkeypatch):
    other = planned(Store.open(tmp_path / "other"))
    attempt(other)
    left_waiting(planned(Store.open(tmp_path / "old")), monkeypatch)
    shutil.move(tmp_path / "old", tmp_path / "new")
    moved = Batch.open(Store.open(tmp_path / "new"), "one")
    for batch in (other, moved):
        batch.runs.recover()
    assert (len(other.missing()), len(moved.missing())) == (1, 0)
    assert list(cache.rglob("*.json")) == []


def test_purging_takes_the_runs_that_wait_in_the_cache(tmp_path, cache, monkeypatch):
    left_waiting(planned(Store.open(tmp_path / "old")), monkeypatch)
    shutil.move(tmp_path / "old", tmp_path / "new")
    purge(Store.open(tmp_path / "new"), "one")
    assert list(cache.rglob("*.json")) == []


def test_purging_takes_the_batchs_own_outputs_only(tmp_path):
    for batch in ("one", "one-more"):
        (tmp_path / f"workspaces/{batch}-0123456789ab/src").mkdir(parents=True)
    (tmp_path / "manifest.json").write_text(json.dumps({"batch": "one-more"}))
    (tmp_path / "report.html").touch()
    (tmp_path / "notes.md").touch()
    assert purge_outputs(tmp_path, "one") == [tmp_path / "workspaces/one-0123456789ab"]
    assert (tmp_path / "report.html").exists()
    purge_outputs(tmp_path, "one-more")
    assert {path.name for path in tmp_path.rglob("*")} == {"workspaces", "notes.md"}


def test_purging_takes_the_batchs_own_dagster_runs(project):
    import dagster as dg

    from vektos_pipeline.orchestration.instance import open_instance
    from vektos_pipeline.orchestration.launching import forget

    with open_instance(project.store) as instance:
        for batch in ("one", "two"):
            instance.add_run(dg.DagsterRun("job", run_id=batch, tags={"dagster/partition": batch}))
    assert forget(project, "one") == 0
    with open_instance(project.store) as instance:
        assert instance.get_run_ids() == ["two"]
