import csv
import io
import shutil

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from starlette.testclient import TestClient

from tests.support.batches import (
    HOSTILE,
    MISTAKEN,
    TASKS,
    Run,
    grid,
    judge,
    make_batch,
    open_project,
    page,
    run_id,
    with_raising_grader,
)
from tests.support.pipeline import refresh
from vektos_pipeline.report.files import render_files
from vektos_pipeline.report.results import source_lines
from vektos_pipeline.retrieval.links import criterion_url
from vektos_pipeline.web.app import create_app
from vektos_pipeline.web.dashboard.listing import listing


class Visitor(TestClient):
    def __init__(self, project):
        super().__init__(create_app(project), base_url="http://localhost")

    def read(self, path, status=200):
        response = self.get(path)
        assert response.status_code == status, response.text
        return BeautifulSoup(response.text, "html.parser", preserve_whitespace_tags={"code"}).main

    def export(self, query=""):
        text = self.get(f"/runs.csv?{query}").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.fixture(scope="module")
def visitor(varied):
    with Visitor(varied) as started:
        yield started


def column(main, place):
    return [row.select("th, td")[place].text.strip() for row in main.select("tbody tr")]


def test_the_overview_has_the_latest_answer_and_the_trend_of_its_model(visitor):
    main = visitor.read("/")
    assert main.select_one(".headline").text.startswith("guided cut violations by")
    assert column(main.select_one("[aria-label='Violations over batches']"), 0) == [
        "latest",
        "first",
    ]
    assert len(main.select("line[class^=series-]")) == 2


def test_samples_lead_the_overview_only_until_there_is_a_measurement(tmp_path):
    visitor = Visitor(project := open_project(tmp_path))
    assert all(
        "No results yet" in visitor.read(p).text for p in ("/", "/batches", "/fixes", "/gallery")
    )
    assert "No run has been graded" in visitor.read("/runs").text
    assert "vektos improve" in visitor.read("/improve").text
    assert visitor.export() == []
    [sample] = make_batch(project, "demo", [Run(model="sample")])
    for path in ("/", "/batches/demo", "/fixes", f"/runs/{sample}"):
        assert "not a measurement" in visitor.read(path).text
    make_batch(project, "real", [Run()])
    make_batch(project, "demo-again", [Run(model="sample")])
    assert "not a measurement" not in visitor.read("/").text
    assert [len(visitor.read(path).select(".badge.warning")) for path in ("/batches", "/runs")] == [
        2,
        2,
    ]


def test_the_trend_does_not_join_batches_of_different_tasks(tmp_path):
    project = open_project(tmp_path)
    for name, tasks in (("a", TASKS[:1]), ("b", TASKS[:2]), ("c", TASKS[:2])):
        make_batch(project, name, grid("bare", 3, 1, tasks))
    assert len(Visitor(project).read("/").select("line[class^=series-]")) == 1


def test_runs_are_filtered_sorted_and_paged(visitor):
    found = visitor.read("/runs?batch=latest&context=bare&sort=-violations")
    assert column(found, 6) == [*map(str, (15, 14, 14, 14, 13, 13, 13, 13, 12, 12)), "–", "–"]
    first, last = visitor.read("/runs"), visitor.read("/runs?page=99")
    assert "1 to 50 of 55" in first.text
    assert (column(first, 4)[0], column(last, 4)) == ("latest", ["demo"] * 5)
    assert visitor.read("/runs?sort=score").select_one("[rel=next]")["href"].endswith("sort=score")
    assert "No run matches" in visitor.read("/runs?task=' OR 1=1 --").text


def test_gates_sort_from_pass_to_fail(visitor):
    def gates(sort):
        return list(dict.fromkeys(run["gate"] for run in visitor.export(f"sort={sort}")))

    assert gates("gate") == ["pass", "review", "fail", ""]
    assert gates("-gate") == ["fail", "review", "pass", ""]


def test_the_export_has_every_filtered_run_and_leaves_unknowns_empty(visitor):
    assert len(visitor.export()) == 55
    [timed_out] = visitor.export("status=timeout")
    assert (timed_out["cost_usd"], timed_out["violations"], timed_out["score"]) == ("", "", "0.0")
    assert visitor.export("batch=latest&sort=-cost_usd")[0]["cost_usd"] == "0.05"


def test_no_exported_cell_is_a_formula(tmp_path):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\uff1d1", "a;=1", "a\n=1"]
    make_batch(project := open_project(tmp_path), "b", [Run(name, name) for name in names])
    rows = Visitor(project).export()
    assert len(rows) == len(names)
    for row in rows:
        for cell in row["context"].replace("\n", ";").split(";"):
            assert cell.lstrip()[:1] not in ("=", "+", "-", "@", "\uff1d")
    assert "'=1+1" in [row["task"] for row in rows]


def test_a_run_shows_its_code_with_findings_its_requests_and_its_transcript(visitor, varied):
    address = f"/runs/{run_id(varied, 'latest')}"
    main = visitor.read(address)
    assert [line.text for line in main.select(".line")] == MISTAKEN.splitlines()
    image = main.select(".line.flagged")[-1]
    assert "<img" in image.text
    assert image.find_next_sibling().a["href"] == criterion_url("1.1.1")
    assert column(main.select_one("[aria-label=Requests]"), -1) == ["$0.020", "$0.030"]
    assert [event.text for event in main.select(".event pre")] == ["Build the page.", "It is done."]
    assert "[assistant]\nIt is done." in visitor.get(f"{address}/transcript").text


def test_a_regrade_shows_at_once_beside_the_grades_before_it(tmp_path):
    [run] = make_batch(project := open_project(tmp_path), "b", [Run(files={"page.tsx": page(3)})])
    visitor = Visitor(project)
    assert "regrading" not in visitor.read(f"/runs/{run}").text
    assert "raw-length" in visitor.read("/batches/b").text
    refresh(open_project(tmp_path, '[[waivers]]\nrule = "raw-length"\nreason = "x"\n'), "b")
    grades = visitor.read(f"/runs/{run}").select_one("[aria-label='Grades over time']")
    assert (column(grades, 1), column(grades, 3)) == (["−3 raw-length", "–"], ["0", "3"])
    assert "No rule was broken" in visitor.read("/batches/b").text


def test_a_batch_shows_its_verdict_and_rules_before_and_after_a_regrade(tmp_path):
    make_batch(open_project(tmp_path), "b", grid("bare", 12) + grid("guided", 1))
    waived = open_project(tmp_path, '[[waivers]]\nrule = "raw-length"\nreason = "x"\n')
    visitor = Visitor(waived)
    assert "No regrade" in visitor.read("/batches/b/regrades", 404).text
    refresh(waived, "b")
    main = visitor.read(
        visitor.read("/batches/b").find("a", string="Before and after regrading")["href"]
    )
    assert [badge.text for badge in main.select("h3 .badge")] == ["Helps", "Not enough data"]
    rules = main.select_one("[aria-label='Violations by rule']")
    assert [column(rules, n)[1] for n in range(4)] == ["raw-length", "156", "0", "−156"]
    assert column(main.select_one("[aria-label='The runs that changed']"), 3)[0] == "15 → 0"

    refresh(with_raising_grader(tmp_path, on='"15px"'), "b")
    assert "New graders: house." in visitor.read("/batches/b/regrades").text
    assert "Unchanged: raw-length (156)" in visitor.read("/batches/b/regrades?before=1").text
    assert "Give 1 to 2" in visitor.read("/batches/b/regrades?before=3", 400).text
    assert "A grader failed" in visitor.read("/batches").text
    run = visitor.read("/").select_one(".notice a")["href"]
    for path in ("/", "/batches/b", "/batches/b/regrades", "/gallery", "/fixes", run):
        notice = visitor.read(path).select_one(".notice.bad").text
        assert "house raised an error on 1 run" in notice
        assert "KeyError: 'boom'" in notice


def test_lost_requests_stand_with_the_answer(visitor):
    lost = "in no context's cost: 1 request for $0.0100"
    assert lost in visitor.read("/").text
    assert (
        lost in BeautifulSoup(visitor.get("/batches/latest/report.html").text, "html.parser").text
    )
    assert "Lost to" not in visitor.read("/batches/first").text


def test_the_judges_words_stay_text_and_its_cost_stands_apart(tmp_path):
    [run] = make_batch(project := open_project(tmp_path), "b", [Run()])
    judge(project, "b", run, 0.5, HOSTILE)
    main = Visitor(project).read(f"/runs/{run}")
    assert set(column(main.select_one("[aria-label=Rubrics]"), -1)) == {HOSTILE}
    assert "judge" in column(main.select_one("[aria-label=Requests]"), 0)[1]
    assert "$0.010" in main.select_one(".facts").text


def test_generated_files_and_reports_are_downloads_that_cannot_run(visitor, varied):
    links = visitor.read(f"/runs/{run_id(varied, 'hostile')}").select("a[href*='/file?']")
    responses = [visitor.get(link["href"]) for link in links]
    assert {HOSTILE.encode(), b"\x89PNG\0\xff"} < {response.content for response in responses}
    report = visitor.get("/batches/first/report.html")
    assert report.content == render_files(varied, "first")["report.html"]
    for response in (*responses, report):
        assert response.headers["content-type"] == "application/octet-stream"
        assert response.headers["content-disposition"].startswith("attachment")
        assert "sandbox" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("path", "status", "problem"),
    [
        ("/batches/lates", 404, "Did you mean 'latest'?"),
        ("/batches/first/secrets.json", 404, "no such file"),
        ("/fixes?batch=../..", 404, "There is no batch"),
        ("/runs/latest-0", 404, "no graded run"),
        ("/runs/{run}/file?path=../../format.json", 404, "no such file"),
        ("/runs/{run}/light.png", 404, "no such screenshot"),
        ("/runs/side-by-side?run={run}", 400, "Tick two runs"),
        ("/runs?sort=cost", 400, "Did you mean 'cost_usd'?"),
        ("/improve/nightly", 404, "There is no job"),
        ("/runs?page=0", 400, "no page"),
        ("/batches?page=²", 400, "no page"),
    ],
)
def test_a_bad_address_is_explained(visitor, varied, path, status, problem):
    assert problem in visitor.read(path.format(run=run_id(varied, "latest")), status).text


def test_lost_tables_are_explained_and_leave_other_batches_readable(tmp_path):
    project = open_project(tmp_path)
    for name in "ab":
        make_batch(project, name, [Run()])
    for partition in tmp_path.glob(".vektos/tables/*/batch=b"):
        shutil.rmtree(partition)
    (tmp_path / ".vektos/tables/findings/batch=a/data.parquet").write_text("damaged")
    visitor = Visitor(project)
    assert "Not graded yet" in visitor.read("/batches").text
    assert "Only bare ran" in visitor.read("/").text
    assert "vektos regrade" in visitor.read("/batches/b", 404).text
    for path in ("/batches/a", f"/runs/{run_id(project, 'a')}"):
        assert "vektos regrade" in visitor.read(path, 503).text


@given(st.text(st.sampled_from("a<>/{}`'\"*\\\n\r\t\f\u2028é😀 "), max_size=60))
def test_colouring_never_changes_the_code(code):
    file = {"path": "page.tsx", "content": code, "size_bytes": len(code)}
    lines = listing(file, [], coloured=True).lines
    assert ["".join(text for _, text in line.pieces) for line in lines] == source_lines(code)
