"""What is not the page's fault, from the graders' answer to each way of showing it."""

import io
from dataclasses import replace

import pytest
from rich.console import Console

from tests.support.batches import Run, make_batch, open_project
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.violation import Grade, Violation
from vektos_pipeline.report.files import render_files
from vektos_pipeline.report.terminal import print_summary
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, SCORES

FAINT = Violation("axe", "color-contrast", "page.tsx", 8, 7, None, "<button>", "Too faint.")


def answer_with(monkeypatch, graders, grade):
    monkeypatch.setattr(graders, "on_site", lambda _, solutions, *__: (grade for _ in solutions))


@pytest.fixture
def project(tmp_path, monkeypatch):
    answer_with(monkeypatch, compiling, Grade())
    return open_project(tmp_path)


def summary_of(project):
    console = Console(file=io.StringIO(), width=300)
    print_summary(project, "batch", console)
    return console.file.getvalue()


def test_the_systems_fault_is_kept_for_its_owner_and_costs_the_page_nothing(project, monkeypatch):
    fault = replace(FAINT, system_component="Button")
    answer_with(monkeypatch, rendering, Grade(ignored=[fault], fulfilment=1))
    make_batch(project, "batch", [Run(), Run(repetition=2)], code_graders=True)
    for row in project.store.rows(SCORES, "batch"):
        assert [row[n] for n in ("violations", "ignored_findings", "score")] == [0, 0, 100]
    assert [r["system_component"] for r in project.store.rows(FINDINGS, "batch")] == ["Button"] * 2
    assert "color-contrast in Button (2 runs)" in summary_of(project)
    html = render_files(project, "batch")["report.html"].decode()
    assert "own faults" in html
    assert "Too faint." in html


def test_without_a_browser_no_run_is_called_completed_or_passed(project, monkeypatch, tmp_path):
    monkeypatch.setenv("VEKTOS_CHROMIUM", str(tmp_path / "none"))
    make_batch(project, "batch", [Run()], code_graders=True)
    [arm] = project.store.rows(AGGREGATED_SCORES, "batch")
    assert (arm["completion_rate"], arm["pass_rate"]) == (None, None)
    assert "whether they work is not known" in summary_of(project)
