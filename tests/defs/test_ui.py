"""The Dagster UI in a real browser."""

import json
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import browser, page  # noqa: F401
from tests.support.pipeline import refresh
from tests.support.postgres import query
from tests.support.processes import BIN, free_port, is_listening, running, wait_until
from tests.support.provider import MODEL, Provider, writes_page
from tests.support.stores import RAW_PAGE, TODO_GRADER, read, vektos, write_runs
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.store.tables import TABLES

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 300_000
LOCATION = "locations/vektos_pipeline.definitions"


@contextmanager
def serving(command, folder, env):
    port = free_port()
    with running([*command, "--port", port], folder, env, "ui.log") as process:
        wait_until(lambda: is_listening(port) or process.poll() is not None, "the UI")
        assert process.poll() is None, (folder / "ui.log").read_text()
        yield f"http://127.0.0.1:{port}"


def ask(url, text):
    return httpx.post(f"{url}/graphql", json={"query": text}, timeout=120).json()["data"]


def latest_run(url, job):
    runs = ask(url, "{ runsOrError { ... on Runs { results { id jobName } } } }")["runsOrError"]
    return next((run["id"] for run in runs["results"] if run["jobName"] == job), None)


def ending_of(url, run):
    found = ask(url, f'{{ runOrError(runId: "{run}") {{ ... on Run {{ status }} }} }}')
    status = found["runOrError"]["status"]
    return status if status in {"SUCCESS", "FAILURE", "CANCELED"} else None


def watch_to_success(tab, url, run):
    """Reads the run's heading, since the log below it draws only the rows that are in view."""
    tab.goto("about:blank")  # With no GPU, the UI's spinners take a whole core.
    assert wait_until(lambda: ending_of(url, run), "the run to end") == "SUCCESS"
    tab.goto(f"{url}/runs/{run}")
    expect(tab.get_by_text("Success", exact=True)).to_be_visible(timeout=PATIENCE_MS)


def fill_in(editor, config):
    editor.evaluate("(node, text) => node.CodeMirror.setValue(text)", json.dumps(config))


@pytest.mark.parametrize("storage", ["embedded", "postgres"])
def test_a_user_launches_watches_and_backfills(page, tmp_path, request, storage):  # noqa: F811
    env = (
        {"VEKTOS_DATABASE_URL": request.getfixturevalue("database_url")}
        if storage == "postgres"
        else {}
    )
    store = tmp_path / ".vektos"
    vektos(
        tmp_path,
        "import",
        write_runs(tmp_path / "in"),
        "--batch",
        "old",
        "--graders",
        "source",
        env=env,
    )
    page.set_default_timeout(PATIENCE_MS)
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())

    with (
        Provider(writes_page(RAW_PAGE)) as provider,
        serving([BIN / "vektos", "ui"], tmp_path, env | provider.env) as url,
    ):
        page.goto(f"{url}/runs")
        expect(page.get_by_text("regrade").first).to_be_visible(timeout=PATIENCE_MS)

        page.goto(f"{url}/{LOCATION}/jobs/launch_batch/playground")
        form = {"batch": "from-form", "budget_usd": 1, "models": [MODEL], "graders": "source"}
        fill_in(page.locator(".CodeMirror").first, {"ops": {"plan_batch": {"config": form}}})
        page.get_by_role("button", name="Launch Run").click()
        wait_until(lambda: latest_run(url, "launch_batch"), "the launch")
        page.goto("about:blank")
        watch_to_success(page, url, wait_until(lambda: latest_run(url, "run_batch"), "the batch"))
        assert len(provider.requests) == 4
        assert [row["batch"] for row in read(store, "scores")].count("from-form") == 2

        shutil.copy(TODO_GRADER, tmp_path)
        (tmp_path / "vektos.toml").write_text(f'graders = ["{TODO_GRADER.name}"]')
        earlier = latest_run(url, "regrade")
        page.goto(f"{url}/{LOCATION}/jobs/regrade")
        page.get_by_role("button", name="Materialize all").click()
        page.get_by_role("dialog").get_by_role("button", name="All", exact=True).click()
        page.get_by_role("dialog").get_by_role("button", name=re.compile("^Launch")).click()
        wait_until(lambda: latest_run(url, "regrade") != earlier, "the backfill")
        watch_to_success(page, url, latest_run(url, "regrade"))
        assert len(provider.requests) == 4

    findings = (
        query(env["VEKTOS_DATABASE_URL"], "SELECT * FROM findings")
        if env
        else read(store, "findings")
    )
    assert {row["batch"] for row in findings if row["rule"] == "todo"} == {"old", "from-form"}


def test_plain_dagster_dev_shows_the_same_assets_and_batches(project, tmp_path):
    refresh(project, import_folder(project, write_runs(tmp_path / "in"), "old").name)
    for name in ("workspace.yaml", "dagster.yaml"):
        shutil.copy(ROOT / name, tmp_path)
    with serving([BIN / "dagster", "dev"], tmp_path, {"PATH": str(BIN)}) as url:

        def assets():
            nodes = ask(url, "{ assetNodes { assetKey { path } partitionKeys } }")["assetNodes"]
            return {node["assetKey"]["path"][0]: node["partitionKeys"] for node in nodes}

        wait_until(lambda: assets().get("scores") == ["old"], "the batch to be registered")
        assert set(assets()) == {table.name for table in TABLES} | {"report"}
