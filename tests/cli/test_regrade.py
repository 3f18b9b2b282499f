"""Regrading is rematerialization, as a user meets it."""

import shutil
from decimal import Decimal
from pathlib import Path

import pandas as pd
import pytest

from tests.support.batches import with_raising_grader
from tests.support.pipeline import outdated, refresh
from tests.support.postgres import query
from tests.support.stores import PRICE, TODO_GRADER, hashes, in_order, read, vektos, write_runs
from vektos_pipeline.batches.batch import REGRADE_LEASE, batch_lease
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.batches.project import Project
from vektos_pipeline.store.leases import lease
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.workflows import grade, write_outputs

SOURCE = ("--graders", "source")


@pytest.fixture
def history(project, tmp_path):
    for name in ("old", "older"):
        refresh(project, import_folder(project, write_runs(tmp_path / "in"), name).name)
    return tmp_path / ".vektos"


def paid_for(store):
    records = {
        path: sha for path, sha in hashes(store / "records").items() if "/grades/" not in path
    }
    return records, hashes(store / "tables/generated_code")


def test_a_new_grader_regrades_history_once_and_keeps_the_old_grades(history, tmp_path):
    before = paid_for(history)
    shutil.copy(TODO_GRADER, tmp_path)
    Path("vektos.toml").write_text(f'graders = ["{TODO_GRADER.name}"]\n{PRICE}')

    assert "old is out of date: source_findings" in vektos(tmp_path, "regrade", "--dry-run").stdout
    output = vektos(tmp_path, "regrade", *SOURCE).stdout
    assert "Regraded 2 batches; 4 runs changed" in output
    assert "4 → 6" in output
    assert ["todo", "+4"] in [line.split() for line in output.splitlines()]
    assert [row["rule"] for row in read(history, "findings")].count("todo") == 4
    assert [len(e.rows()) for e in Project.open().store.history(FINDINGS, "old")] == [4, 6]
    assert paid_for(history) == before

    tables = hashes(history / "tables")
    assert "Nothing to do" in vektos(tmp_path, "regrade", *SOURCE).stdout
    assert hashes(history / "tables") == tables

    (tmp_path / TODO_GRADER.name).write_text(TODO_GRADER.read_text().replace('"TODO"', '"FIXME"'))
    assert "6 → 4" in vektos(tmp_path, "regrade", "--batch", "older", *SOURCE).stdout
    assert {row["batch"] for row in read(history, "findings") if row["rule"] == "todo"} == {"old"}


def test_a_grader_that_raises_is_named_and_the_written_report_is_renewed(history, tmp_path):
    report = write_outputs(Project.open(), "old")
    with_raising_grader(tmp_path, on="export")
    done = vektos(tmp_path, "regrade", *SOURCE)
    assert "house raised an error on 8 runs" in done.stderr
    assert "KeyError: 'boom'" in done.stderr
    assert "Report: benchmark/report.html" in done.stdout
    assert report.read_bytes() == (history / "reports/old/report.html").read_bytes()
    assert "house raised an error on 4 runs" in report.read_text()


def test_many_batches_spread_over_the_cores_get_the_grades_of_one_process(project, tmp_path):
    names = [f"week-{week}" for week in range(8)]
    for name in names:
        refresh(project, import_folder(project, write_runs(tmp_path / "in"), name).name)
    shutil.copy(TODO_GRADER, tmp_path)
    Path("vektos.toml").write_text(f'graders = ["{TODO_GRADER.name}"]\n{PRICE}')
    store, twin = tmp_path / ".vektos", shutil.copytree(tmp_path / ".vektos", tmp_path / "twin")

    assert "Regraded 8 batches; 16 runs changed" in vektos(tmp_path, "regrade", *SOURCE).stdout
    for name in names:
        refresh(Project.open(twin), name)
    assert hashes(store / "tables") == hashes(twin / "tables")
    assert hashes(store / "reports") == hashes(twin / "reports")


def test_a_corrected_price_reprices_history_and_grades_nothing(history, tmp_path):
    findings = hashes(history / "tables/source_findings")
    Path("vektos.toml").write_text(PRICE.replace("output = 10", "output = 20"))
    assert "$0.012 → $0.016" in vektos(tmp_path, "regrade", *SOURCE).stdout
    assert {row["cost_usd"] for row in read(history, "scores")} == {Decimal("0.004")}
    assert hashes(history / "tables/source_findings") == findings


def test_page_findings_outlast_a_new_source_grader_and_a_missing_browser(project, tmp_path):
    import_folder(project, write_runs(tmp_path / "in", 1), "one")
    refresh(project, "one", code_graders=True)
    assert outdated(project, "one", code_graders=True) == []
    shutil.copy(TODO_GRADER, tmp_path)
    Path("vektos.toml").write_text(f'graders = ["{TODO_GRADER.name}"]\n{PRICE}')
    stages = tmp_path / ".vektos/tables/compile_findings", tmp_path / ".vektos/tables/page_findings"
    before = [hashes(stage) for stage in stages]
    vektos(tmp_path, "regrade", env={"PATH": "", "VEKTOS_CACHE": str(tmp_path / "cache")})
    assert [hashes(stage) for stage in stages] == before
    assert not (tmp_path / "cache").exists()

    scores = read(tmp_path / ".vektos", "scores")
    no_browser = {"VEKTOS_CHROMIUM": str(tmp_path / "missing")}
    assert "A tool was missing" in vektos(tmp_path, "regrade", "--force", env=no_browser).stderr
    assert read(tmp_path / ".vektos", "scores") == scores
    assert outdated(Project.open(), "one", code_graders=True)[0] == "page_findings"


def test_progress_names_a_grading_stage_only_once_its_turn_has_come(project, tmp_path):
    import_folder(project, write_runs(tmp_path / "in", 1), "one")
    done_before = {}

    def note(asset):
        if asset.endswith("_findings"):
            done_before.setdefault(asset, len(list(tmp_path.glob(".vektos/tables/*_findings"))))

    grade(project, "one", code_graders=True, progress=note)
    assert list(done_before.values()) == [0, 1, 2]


def test_old_runs_are_graded_against_the_system_of_their_time(history, tmp_path):
    Path("tokens.css").write_text(":root { --color-brand: #c00; }")
    Path("vektos.toml").write_text(
        f'package_name = "@acme/ui"\n{PRICE}[design_system]\ntokens = "tokens.css"'
    )
    assert "Nothing to do" in vektos(tmp_path, "regrade", *SOURCE).stdout
    vektos(tmp_path, "regrade", "--current-system", *SOURCE)
    assert "var(--color-brand)" in {row["suggestion"] for row in read(history, "findings")}


def test_a_damaged_partition_is_rebuilt(history, tmp_path):
    tables = hashes(history / "tables")
    (history / "tables/generated_code/batch=old/data.parquet").write_bytes(b"PAR1 torn")
    assert "0 runs changed" in vektos(tmp_path, "regrade", *SOURCE).stdout
    assert hashes(history / "tables") == tables


def test_the_output_folder_gets_a_whole_report_even_if_the_stored_one_is_damaged(history, project):
    whole = (history / "reports/old/report.html").read_bytes()
    assert write_outputs(project, "old").read_bytes() == whole
    (history / "reports/old/report.html").write_bytes(whole[:100])
    assert write_outputs(project, "old").read_bytes() == whole


def test_a_lost_record_keeps_its_last_copy_and_stops_no_other_batch(history, tmp_path):
    code = hashes(history / "tables/generated_code")
    lost = next(history.glob("records/batches/old/runs/results/*"))
    lost.unlink()
    Path("vektos.toml").write_text(PRICE.replace("output = 10", "output = 20"))
    done = vektos(tmp_path, "regrade", *SOURCE, code=3)
    assert f"{lost} is missing" in done.stderr
    assert "Regraded 1 batch; 4 runs changed" in done.stdout
    assert hashes(history / "tables/generated_code") == code


def test_a_running_batch_is_left_to_its_own_run(history, project, tmp_path):
    with lease(project.store.files, batch_lease("old")):
        done = vektos(tmp_path, "regrade", "--batch", "old", "--force")
    assert "old is running" in done.stderr
    assert "Nothing to do" in done.stdout


def test_a_second_regrade_at_once_is_told_to_wait(history, project, tmp_path):
    with lease(project.store.files, REGRADE_LEASE):
        assert "Another regrade is under way" in vektos(tmp_path, "regrade", code=3).stderr


def test_pandas_duckdb_and_postgres_agree_even_after_all_tables_are_deleted(
    history, tmp_path, database_url
):
    env = {"VEKTOS_DATABASE_URL": database_url}
    vektos(tmp_path, "regrade", *SOURCE, env=env)
    names = [folder.name for folder in (history / "tables").iterdir()]
    before = {name: in_order(read(history, name)) for name in names}

    shutil.rmtree(history / "tables")
    query(database_url, f"DROP TABLE {', '.join(names)}")
    vektos(tmp_path, "regrade", *SOURCE, env=env)

    assert {"runs", "generated_code", "findings", "token_costs", "scores"} < set(names)
    for name in names:
        assert in_order(read(history, name)) == before[name]
        assert in_order(query(database_url, f"SELECT * FROM {name}")) == before[name]
        assert len(pd.read_parquet(history / "tables" / name)) == len(before[name])
    assert len(query(database_url, "SELECT * FROM dagster.runs")) == 2

    vektos(tmp_path, "purge", "--batch", "old", env=env, code=2)
    vektos(tmp_path, "purge", "--batch", "old", env=env, input="n\n", code=3)
    purged = vektos(tmp_path, "purge", "--batch", "old", env=env, input="y\n")
    assert "still named in 2 Dagster runs" in purged.stdout
    assert query(database_url, "SELECT DISTINCT batch FROM runs") == [{"batch": "older"}]
    assert {row["batch"] for row in read(history, "runs")} == {"older"}
