from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tests.support.batches import HOSTILE, TASKS, emptied, grid, make_batch, open_project, page
from tests.support.pipeline import refresh
from tests.support.stores import TODO_GRADER, vektos
from vektos_pipeline.report.regression import Ruling, compare_batches

USUAL = grid("bare", 4)
IGNORING = page(body="{/* vektos-ignore: x */}\n" + '<p style={{ margin: "9px" }} />' * 9)


def some(count, status):
    return [emptied(run, status) for run in USUAL[:count]] + USUAL[count:]


CASES = {
    "the same": (USUAL, Ruling.NO_REGRESSION, "Nothing is worse"),
    "better": (grid("bare", 0), Ruling.NO_REGRESSION, "5.3 → 0.0"),
    "worse": (grid("bare", 5), Ruling.REGRESSION, "violations rose from 5.3 to 6.3"),
    "empty": (some(10, "no-output"), Ruling.REGRESSION, "completion fell from 100% to 0%"),
    "ignoring": (
        [replace(run, files={"page.tsx": IGNORING}) for run in USUAL],
        Ruling.REGRESSION,
        "violations rose from 5.3 to 10.0",
    ),
    "going round the system": (
        [replace(run, files={"page.tsx": page(body="<button>Back</button>")}) for run in USUAL],
        Ruling.REGRESSION,
        "adoption fell from 100% to 50%",
    ),
    "an interval in words": (grid("bare", 1), Ruling.NO_REGRESSION, "% fewer |"),
    "another model": (
        grid("bare", 8, model="newer"),
        Ruling.REGRESSION,
        "| matrix.models.litellm | house-model | newer |",
    ),
    "a fifth errors": (
        [emptied(r, "infra-error") if n in (0, 3) else r for n, r in enumerate(USUAL)],
        Ruling.NO_REGRESSION,
        "10 → 8",
    ),
    "more errors": (some(3, "agent-error"), Ruling.INCONCLUSIVE, "3 of the 10 runs"),
    "few tasks": (grid("bare", 9, tasks=TASKS[:2]), Ruling.INCONCLUSIVE, "only 2 of their 5"),
    "other contexts": (grid("x", 4) + grid("y", 4), Ruling.INCONCLUSIVE, "no context in common"),
    "samples": (grid("bare", 4, model="sample"), Ruling.INCONCLUSIVE, "made-up samples"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_ruling_and_its_reason(project, case):
    runs, ruling, reason = CASES[case]
    make_batch(project, "a", USUAL)
    make_batch(project, "b", runs)
    found = compare_batches(project, "a", "b", 0.1)
    assert found.ruling == ruling
    assert reason in found.markdown


def test_two_batches_that_completed_nothing_do_not_pass_but_a_recovery_does(project):
    for name, runs in (("a", some(10, "no-output")), ("b", some(10, "no-output")), ("c", USUAL)):
        make_batch(project, name, runs)
    assert compare_batches(project, "a", "b", 0.1).ruling == Ruling.INCONCLUSIVE
    assert compare_batches(project, "a", "c", 0.1).ruling == Ruling.NO_REGRESSION


@pytest.mark.parametrize(
    ("config", "doubt"),
    [
        ('graders = ["todo_grader.py"]\n', "not graded by the same versions"),
        ("[weights]\nimports = 1\n", "different weights"),
    ],
)
def test_batches_that_were_graded_differently_are_not_compared(tmp_path, config, doubt):
    (tmp_path / "todo_grader.py").write_text(TODO_GRADER.read_text())
    make_batch(open_project(tmp_path), "a", USUAL)
    make_batch(project := open_project(tmp_path, config), "b", USUAL)
    assert doubt in compare_batches(project, "a", "b", 0.1).doubts[0]
    refresh(project, "a")
    assert compare_batches(project, "a", "b", 0.1).ruling == Ruling.NO_REGRESSION


def test_another_design_system_is_compared_and_listed(tmp_path):
    make_batch(open_project(tmp_path), "a", USUAL)
    (tmp_path / "tokens.css").write_text(":root { --color-brand: #123456; --space-2: 8px; }")
    project = open_project(
        tmp_path, 'package_name = "@acme/ui"\n[design_system]\ntokens = ["tokens.css"]\n'
    )
    make_batch(project, "b", USUAL)
    found = compare_batches(project, "a", "b", 0.1)
    assert (found.doubts, found.differences["design_system.styling"]) == ([], ("panda", "css"))


def test_every_input_that_differs_is_listed(varied):
    differences = compare_batches(varied, "first", "latest", 0.1).differences
    assert differences.keys() == {"matrix.contexts.guided", "matrix.repetitions"}
    assert compare_batches(varied, "first", "first", 0).differences == {}


def test_names_stay_text_in_the_summary(varied):
    markdown = compare_batches(varied, "first", "hostile", 0.1).markdown
    summary = BeautifulSoup(MarkdownIt().enable("table").render(markdown), "html.parser")
    assert HOSTILE in summary.text
    assert summary.select("script, img, a") == []


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        ("first latest", 0, "## No regression"),
        ("latest first", 1, "## Regression"),
        ("latest first --margin 200%", 0, "margin of 200%"),
        ("first demo", 3, "## Inconclusive"),
        ("first nope", 2, "has no batch 'nope'"),
        ("first latest --margin nan", 2, "Give a share"),
    ],
)
def test_the_command_exits_with_the_ruling(varied, arguments, code, said):
    done = vektos(varied.config.root, "compare", *arguments.split(), code=code)
    assert said in (done.stderr if code == 2 else done.stdout)
