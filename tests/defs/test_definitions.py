from datetime import UTC, datetime, timedelta
from pathlib import Path

import dagster as dg

from tests.support.pipeline import outdated
from tests.support.provider import MODEL, standing_in
from tests.support.stores import PRICE
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import propose
from vektos_pipeline.batches.purging import purge
from vektos_pipeline.config.run import Profile, read_flags
from vektos_pipeline.defs import build_definitions, checks
from vektos_pipeline.defs.jobs import Form
from vektos_pipeline.orchestration import partitions
from vektos_pipeline.store.tables import TABLES
from vektos_pipeline.store.tables.runs import GENERATED_CODE
from vektos_pipeline.store.tables.scores import SCORES

STAGES = {"source_findings", "compile_findings", "page_findings"}


def parents(definitions):
    graph = definitions.resolve_asset_graph()
    return {
        key.to_user_string(): {parent.to_user_string() for parent in graph.get(key).parent_keys}
        for key in graph.get_all_asset_keys()
    }


def test_the_asset_graph(project):
    graph = parents(build_definitions(project))
    assert set(graph) == {table.name for table in TABLES} | {"report"}
    assert graph["generated_code"] == {"design_system", "task_prompts", "contexts"}
    assert all(graph[stage] == {"generated_code", "runs"} for stage in STAGES)
    assert graph["findings"] == STAGES | {"runs"}
    assert graph["token_costs"] == {"generated_code", "judgments", "price_table"}
    assert graph["scores"] == STAGES | {"runs", "findings", "token_costs", "judgments"}
    assert "scores" in graph["aggregated_scores"]
    assert "aggregated_scores" in graph["report"]


def test_each_table_has_a_postgres_asset(project, monkeypatch):
    monkeypatch.setenv("VEKTOS_DATABASE_URL", "postgres://127.0.0.1/unused")
    definitions = build_definitions(project)
    dg.Definitions.validate_loadable(definitions)
    graph = parents(definitions)
    assert all(graph[f"postgres/{table.name}"] == {table.name} for table in TABLES)


def test_a_price_changes_the_code_version_of_its_assets_alone(project):
    def versions():
        specs = build_definitions(Project.open()).resolve_all_asset_specs()
        return {(spec.key.to_user_string(), spec.code_version) for spec in specs}

    before = versions()
    Path("vektos.toml").write_text(PRICE.replace("10", "11"))
    assert {name for name, _ in versions() - before} == {"price_table", "token_costs"}


def test_the_form_has_every_matrix_option_and_requires_a_budget():
    assert set(Profile.model_fields) < set(Form.model_fields)
    assert [name for name, field in Form.model_fields.items() if field.is_required()] == [
        "budget_usd"
    ]


def test_a_backfill_of_an_unfinished_batch_spends_nothing(project, instance, monkeypatch):
    with standing_in(monkeypatch) as provider:
        for name in ("one", "two"):
            propose(project, read_flags(models=[MODEL]), name).accept()
        partitions.sync(instance, project.store)
        result = (
            build_definitions(project)
            .resolve_job_def("run_batch")
            .execute_in_process(
                instance=instance, tags=partitions.range_tags("one", "two"), raise_on_error=False
            )
        )
    assert provider.requests == []
    assert project.store.rows(SCORES, "one") == project.store.rows(SCORES, "two") == []
    failed = [e.check_name for e in result.get_asset_check_evaluations() if not e.passed]
    assert failed == ["all_runs_finished"]
    assert "`spend` is off" in result.get_step_failure_events()[0].step_failure_data.error.message


def test_the_checks_notice_changed_code_and_missing_scores(project, graded):
    assert list(checks.code_matches_records(project, "one")) == []
    assert list(checks.one_score_for_each_run(project, "one")) == []
    code, scores = project.store.rows(GENERATED_CODE, "one"), project.store.rows(SCORES, "one")
    code[0]["content"] += " "
    project.store.publish(GENERATED_CODE, "one", code, version="", inputs="")
    project.store.publish(SCORES, "one", scores[1:], version="", inputs="")
    assert list(checks.code_matches_records(project, "one")) == [f"{code[0]['run_id']}: page.tsx"]
    assert list(checks.one_score_for_each_run(project, "one")) == ["one: 3 scores for 4 runs"]


def test_partitions_follow_the_store(project, instance, graded, tick):
    added = tick("sync_batches")
    assert added.dynamic_partitions_requests[0].partition_keys == ["one", "two"]
    partitions.sync(instance, project.store)
    assert instance.get_materialized_partitions(dg.AssetKey("scores")) == {"one", "two"}
    purge(project.store, "one")
    (removed,) = tick("sync_batches").dynamic_partitions_requests
    assert (type(removed), removed.partition_keys) == (dg.DeleteDynamicPartitionsRequest, ["one"])


def test_the_regrade_sensor_is_off_and_answers_a_change_once(project, instance, graded, tick):
    sensor = build_definitions(project).resolve_sensor_def("regrade_on_change")
    assert sensor.default_status == dg.DefaultSensorStatus.STOPPED
    assert not tick(sensor.name).run_requests

    Path("vektos.toml").write_text(PRICE.replace("10", "11"))
    (request,) = tick(sensor.name).run_requests
    assert not tick(sensor.name).run_requests
    assert dg.AssetKey("source_findings") not in request.asset_selection
    build_definitions(Project.open()).resolve_job_def("regrade").execute_in_process(
        {"resources": request.run_config["resources"]},
        instance,
        asset_selection=request.asset_selection,
        tags=request.tags,
    )
    assert [outdated(Project.open(), b, code_graders=False) for b in ("one", "two")] == [[], []]


def test_the_schedule_runs_only_under_a_budget(project, instance):
    def requests(due):
        definitions = build_definitions(Project.open())
        schedule = definitions.resolve_schedule_def("recurring_batch")
        assert schedule.default_status == dg.DefaultScheduleStatus.STOPPED
        # Left open, it would unset Dagster's current instance whenever it is collected.
        with dg.build_schedule_context(instance, due, resources=definitions.resources) as context:
            return schedule.evaluate_tick(context).run_requests

    now = datetime.now(UTC)
    assert requests(now) == []
    Path("vektos.toml").write_text("[schedule]\nbudget_usd = 2.5")
    form = requests(now)[0].run_config["ops"]["plan_batch"]["config"]
    assert form == {"batch": f"scheduled-{now:%Y%m%d-%H%M%S}", "budget_usd": 2.5}
    assert requests(now - timedelta(days=1)) == []
