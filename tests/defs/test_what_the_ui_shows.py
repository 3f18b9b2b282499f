"""The states, events and tags behind the Dagster UI's pages."""

import shutil
from pathlib import Path

import dagster as dg
import pytest
import yaml
from dagster._core.definitions.data_version import CachingStaleStatusResolver, StaleStatus
from dagster._core.loader import LoadingContextForTest
from dagster._core.snap.snap_to_yaml import default_values_yaml_from_type_snap

from tests.support.pipeline import refresh
from tests.support.provider import MODEL, Reply, Tokens, standing_in, writes_page
from tests.support.stores import PRICE, TODO_GRADER
from vektos_pipeline.batches.batch import REGRADE_LEASE, batch_lease
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import propose
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.defs import build_definitions
from vektos_pipeline.defs.assets import batch_assets
from vektos_pipeline.orchestration import partitions
from vektos_pipeline.orchestration.partitions import range_tags
from vektos_pipeline.store.leases import lease
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.workflows import grade

ONE, TWO, BOTH = range_tags("one", "one"), range_tags("two", "two"), range_tags("one", "two")
AFTER_THE_GRADERS = {"findings", "scores", "aggregated_scores", "comparisons", "report"}


def stale(instance):
    """What the page of each partition says."""
    graph = build_definitions(Project.open()).resolve_asset_graph()
    resolver = CachingStaleStatusResolver(instance, graph, LoadingContextForTest(instance))
    return {
        (spec.key.to_user_string(), batch)
        for spec in batch_assets()
        for batch in (("one", "two") if spec.partitions_def else [None])
        if resolver.get_status(spec.key, batch) == StaleStatus.STALE
    }


def warned(tick):
    """The assets that carry a warning in the graph, each with its batches."""
    checks = tick("sync_batches").asset_events
    assert len(checks) > len(AFTER_THE_GRADERS)
    return {c.asset_key.path[0]: c.metadata["first"].value for c in checks if not c.passed}


def materialized(result):
    events = (event.materialization for event in result.get_asset_materialization_events())
    return {(event.asset_key.to_user_string(), event.partition): event for event in events}


def failure(result):
    (event,) = result.get_step_failure_events()
    return event.step_failure_data.error.message


def add_a_grader():
    shutil.copy(TODO_GRADER, ".")
    Path("vektos.toml").write_text(f'graders = ["{TODO_GRADER.name}"]\n{PRICE}')


def plan(project, instance, name, **flags):
    propose(project, read_flags(models=[MODEL], **flags), name).accept()
    partitions.sync(instance, project.store)


def test_an_edited_grader_shows_as_out_of_date_until_each_batch_is_regraded(
    graded, instance, tick, execute
):
    assert (warned(tick), stale(instance)) == ({}, set())
    add_a_grader()
    assert stale(instance) == {("source_findings", "one"), ("source_findings", "two")}
    affected = {"source_findings", *AFTER_THE_GRADERS}
    assert warned(tick) == dict.fromkeys(affected, ["one", "two"])  # noqa: RUF024

    execute("regrade", BOTH, [dg.AssetKey("source_findings")])
    assert stale(instance) == {(a, b) for a in ("findings", "scores") for b in ("one", "two")}
    execute("regrade", ONE, [dg.AssetKey(name) for name in affected])
    assert stale(instance) == {("findings", "two"), ("scores", "two")}
    assert warned(tick) == dict.fromkeys(AFTER_THE_GRADERS, ["two"])  # noqa: RUF024

    execute("regrade", BOTH, [dg.AssetKey(name) for name in affected])
    # The same rows, built again alone and not in a range, outdate nothing.
    execute("regrade", TWO, [dg.AssetKey("runs")], force=True)
    assert (stale(instance), warned(tick)) == (set(), {})


def test_a_regrade_that_this_dagster_did_not_see_shows_as_fresh(graded, project, instance, tick):
    warned(tick)
    Path("vektos.toml").write_text(
        f'{PRICE}[[waivers]]\nrule = "raw-length"\nvalue = "9px"\nreason = "x"'
    )
    assert "findings" in warned(tick)
    with lease(project.store.files, REGRADE_LEASE):
        for name in ("one", "two"):
            refresh(Project.open(), name)
    assert (warned(tick), stale(instance)) == ({}, set())


def test_what_was_left_out_is_not_materialized_and_the_answer_is_shown(
    graded, project, instance, execute
):
    with lease(project.store.files, batch_lease("two")):
        events = materialized(execute("regrade", BOTH))
    built = {spec.key.to_user_string() for spec in batch_assets()}
    built -= {"compile_findings", "page_findings", "price_table"}
    assert set(events) == {(name, "one") for name in built} | {("price_table", None)}
    version = events["scores", "one"].tags["dagster/data_version"]
    assert version == project.store.stamp(SCORES, "one").digest

    result = execute("regrade", ONE, [dg.AssetKey("report")])
    facts = {k: v.value for k, v in materialized(result)["report", "one"].metadata.items()}
    assert facts["answer"].startswith("Not enough data to tell guided from bare")
    assert facts["cost_usd"] == 0.012
    assert Path(facts["dagster/uri"]).is_file()
    assert "/batches/one/report.html" in facts["report"]

    shutil.rmtree(".vektos/reports")
    grade(project, "one", code_graders=False)
    (run,) = instance.get_runs(limit=1)
    assert (run.tags["vektos/answer"], run.tags["vektos/cost"]) == (facts["answer"], "$0.012")
    *_, last_line = (e.user_message for e in instance.all_logs(run.run_id) if not e.dagster_event)
    assert all(text in last_line for text in (facts["answer"], "$0.012", facts["report"]))


def test_a_paused_batch_fails_with_its_remedy_and_a_reexecution_resumes_it(
    project, instance, execute, monkeypatch
):
    with standing_in(monkeypatch) as provider:
        provider.respond = writes_page(tokens=Tokens(fresh=1_000_000, output=0))  # $0.30 a run
        plan(project, instance, "one")
        paused = execute("run_batch", ONE, spend=True, budget_usd=0.25)
        assert not paused.success
        for words in ("one has 1 run to go", "budget of $0.25 is spent", "launch_batch"):
            assert words in failure(paused)
        assert len(project.store.rows(SCORES, "one")) == 1

        # A re-execution is given the tags of the first.
        tags = instance.get_run_by_id(paused.run_id).tags
        assert execute("run_batch", tags, spend=True, budget_usd=5).success
        assert len(provider.requests) == 4
    assert len(project.store.rows(SCORES, "one")) == 2


def test_a_batch_that_the_provider_refuses_fails(project, instance, execute, monkeypatch):
    paid = [dg.AssetKey(name) for name in ("generated_code", "runs", "judgments")]
    with standing_in(monkeypatch) as provider:
        provider.respond = lambda request: Reply(status=401)
        plan(project, instance, "one")
        refused = execute("run_batch", ONE, paid, spend=True, budget_usd=1)
    assert "one has 2 runs to go" in failure(refused)
    assert "AuthenticationError" in failure(refused)


def test_the_check_does_not_pass_while_any_batch_lacks_runs(
    graded, project, instance, execute, monkeypatch
):
    with standing_in(monkeypatch):
        plan(project, instance, "three")
    with lease(project.store.files, batch_lease("three")):
        result = execute("regrade", ONE, [dg.AssetKey("runs")])
    (check,) = (c for c in result.get_asset_check_evaluations() if c.check_name != "up_to_date")
    assert (result.success, check.passed) == (True, False)
    assert check.metadata["first"].value == ["The batch three has 2 runs to go."]


def test_the_launchpad_shows_the_budget_beside_spend(project):
    snapshot = build_definitions(project).resolve_job_def("regrade").get_job_snapshot()
    schema = snapshot.config_schema_snapshot
    root = schema.get_config_snap(snapshot.mode_def_snaps[0].root_config_key)
    shown = yaml.safe_load(default_values_yaml_from_type_snap(schema, root))
    assert {"spend": False, "budget_usd": 0}.items() <= shown["resources"]["options"][
        "config"
    ].items()


def test_a_price_that_changes_while_a_batch_runs_is_applied_when_it_ends(graded, project, tick):
    def asked_for():
        return [
            request.tags["dagster/partition"]
            for request in tick("regrade_on_change").run_requests or ()
        ]

    assert asked_for() == []
    with lease(project.store.files, batch_lease("two")):
        Path("vektos.toml").write_text(PRICE.replace("10", "11"))
        assert asked_for() == ["one"]
        refresh(Project.open(), "one")
        assert asked_for() == []
    assert asked_for() == ["two"]


@pytest.mark.parametrize("sensor", ["sync_batches", "regrade_on_change"])
def test_a_misspelt_key_fails_the_sensors_tick(tick, sensor):
    Path("vektos.toml").write_text(PRICE.replace("prices", "prizes"))
    with pytest.raises(Exception) as raised:  # noqa: PT011 (Dagster wraps it)
        tick(sensor)
    assert "Did you mean 'prices'" in str(raised.getrepr(style="line", chain=True)) + str(
        raised.value.__cause__
    )
