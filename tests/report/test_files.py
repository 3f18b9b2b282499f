import io
import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt
from rich.console import Console

from tests.support.batches import HOSTILE, TASKS, Run, emptied, grid, make_batch, run_id
from tests.support.stores import vektos
from vektos_pipeline.bundled import PACKAGE, bundled
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.source import grade_source
from vektos_pipeline.report.chart import chart_markdown
from vektos_pipeline.report.files import render_files, write_report
from vektos_pipeline.report.results_json import results_schema
from vektos_pipeline.report.terminal import print_summary
from vektos_pipeline.report.theme import stylesheet

SCHEMA = json.loads((bundled("docs") / "results.schema.json").read_text())
BATCHES = ("demo", "first", "hostile", "latest")


def document(project, batch, name):
    return json.loads(render_files(project, batch)[name])


def printed(project, batch):
    console = Console(file=io.StringIO(), width=300)
    print_summary(project, batch, console)
    return console.file.getvalue()


def test_the_published_schema_is_current():
    remedy = "python -m vektos_pipeline.report.results_json > docs/results.schema.json"
    assert results_schema() == SCHEMA, remedy
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("batch", BATCHES)
def test_results_fit_the_schema_and_are_in_the_matrixs_order(varied, batch):
    results = document(varied, batch, "results.json")
    Draft202012Validator(SCHEMA).validate(results)
    assert results["runs"][0].keys() == SCHEMA["properties"]["runs"]["items"]["properties"].keys()
    places = [(run["task"], run["context"], run["repetition"]) for run in results["runs"]]
    assert places == sorted(places)


def test_a_run_in_the_results_has_its_findings_usage_and_error(varied):
    runs = {run["run_id"]: run for run in document(varied, "latest", "results.json")["runs"]}
    mistaken, timed_out = (runs[run_id(varied, "latest", place)] for place in (0, 1))
    assert len(mistaken["findings"]) == mistaken["violations"] == 5
    assert [request["cost_usd"] for request in mistaken["usage"]] == [0.02, 0.03]
    assert (mistaken["duration_s"], mistaken["basis"]["token_discipline"]) == (12.5, 0.25)
    assert (timed_out["error"], timed_out["cost_usd"]) == ("It took too long.", None)


def test_the_manifest_has_the_matrix_and_the_versions(varied):
    manifest = document(varied, "first", "manifest.json")
    matrix = manifest["matrix"]
    assert (tuple(matrix["tasks"]), list(matrix["contexts"])) == (TASKS, ["bare", "guided"])
    assert (matrix["models"], matrix["repetitions"]) == ({"litellm": ["house-model"]}, 2)
    assert manifest["versions"]["graders"] == varied.graders.versions
    assert manifest["design_system"]["package"] == "@vektos/ds"


def test_the_command_writes_the_same_bytes_in_every_process(varied):
    folder = varied.config.root
    done = vektos(folder, "report", env={"PYTHONHASHSEED": "1", "TZ": "Asia/Tokyo"}, cold=True)
    assert "guided cut violations by" in done.stdout
    vektos(
        folder,
        "report",
        "--batch",
        "latest",
        "--output",
        "b/c",
        env={"PYTHONHASHSEED": "2"},
        cold=True,
    )
    for name, data in render_files(varied, "latest").items():
        assert (folder / "benchmark" / name).read_bytes() == data
        assert (folder / "b/c" / name).read_bytes() == data


def test_a_missing_batch_or_an_unwritable_folder_is_explained(varied, project, tmp_path):
    assert "has no batch" in vektos(project.config.root, "report", code=2).stderr
    with pytest.raises(UserError, match="Did you mean 'latest'"):
        render_files(varied, "lates")
    with pytest.raises(UserError, match="cannot be written"):
        write_report(varied, "first", tmp_path / "vektos.toml" / "report")


def test_the_report_opens_with_the_answer_and_says_what_it_leaves_out(varied):
    page = BeautifulSoup(render_files(varied, "latest")["report.html"], "html.parser")
    assert re.match(
        r"guided cut violations by \d+% against bare", page.select_one(".headline").text
    )
    assert "Left out for an infrastructure error: 1 run." in page.text
    assert "The cost of 1 run is not known." in page.text
    assert len(page.select("details[id^=run-]")) == 23
    targets = {f"#{element['id']}" for element in page.select("[id]")}
    assert {link["href"] for link in page.select("a")} <= targets


@pytest.mark.parametrize(
    "runs",
    [
        [],
        [Run()],
        [Run("a"), Run("b")],
        [Run(), *grid("guided", 3, 1, cents=())],
        [emptied(Run(), "infra-error"), emptied(Run("guided"))],
        grid("bare", 0) + grid("guided", 5),
    ],
)
def test_thin_data_is_never_shown_as_nan(project, runs):
    make_batch(project, "b", runs)
    assert len(document(project, "b", "results.json")["runs"]) == len(runs)
    page = BeautifulSoup(render_files(project, "b")["report.html"], "html.parser")
    shown = str(page.main) + printed(project, "b") + chart_markdown(project, "b").split("![")[0]
    assert not re.search(r"\b(nan|inf|None)\b", shown.replace("<dd>None</dd>", ""))


def test_a_context_may_be_named_like_a_method_of_dict(project):
    make_batch(project, "b", grid("bare", 1) + grid("items", 3))
    page = BeautifulSoup(render_files(project, "b")["report.html"], "html.parser")
    assert re.search(r"items, \d+ runs", page.text)


def test_samples_are_marked_in_every_output(varied):
    for batch, is_sample in (("demo", True), ("first", False)):
        files = render_files(varied, batch)
        texts = (
            files["report.html"].decode(),
            printed(varied, batch),
            chart_markdown(varied, batch),
        )
        assert ["not a measurement" in text for text in texts] == [is_sample] * 3
        assert json.loads(files["results.json"])["is_sample"] is is_sample
        assert json.loads(files["manifest.json"])["is_sample"] is is_sample


def test_names_stay_text_in_the_terminal_and_in_markdown(varied):
    assert r"\x1b[31m[bold]bare" in printed(varied, "hostile")
    assert "\x1b" not in printed(varied, "hostile")
    parser = MarkdownIt()
    parser.validateLink = lambda url: True
    page = BeautifulSoup(parser.render(chart_markdown(varied, "hostile")), "html.parser")
    assert HOSTILE in page.text
    assert [tag.name for tag in page.find_all() if tag.name != "p"] == ["img"]
    picture = ElementTree.fromstring(b64decode(page.img["src"].partition(",")[2]))
    assert "same" in "".join(picture.itertext())


@pytest.mark.parametrize(
    "path",
    [*PACKAGE.glob("report/styles/*"), PACKAGE / "web/static/dashboard.css"],
    ids=lambda path: path.name,
)
def test_the_styles_grade_clean_and_use_only_tokens_that_exist(path):
    grade = grade_source(path.name, path.read_text())
    assert grade.violations + grade.ignored == []
    used = set(re.findall(r"var\((--[\w-]+)", path.read_text()))
    assert used
    assert used <= set(re.findall(r"(--[\w-]+):", stylesheet()))
