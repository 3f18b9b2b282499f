"""Blame goes where it belongs, on a small system that has faults and odd markup of its own."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.code_grading import grade_each, page_file, rules
from tests.toolchain.snapshots import snapshot_of
from vektos_pipeline.graders.code import rendering
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.model import Step, Task

FIXTURE = 'packages = ["ui"]\ncss = ["ui/styles.css"]\nsetup = ""\ndark = "none"\n'

MARKUP_STEPS = (
    Step("click", "switch", "Alerts"),
    Step("expect", "switch", "Alerts", state="checked"),
    Step("select", name="Year", value="Year 52"),
    Step("select", name="Speed", value="Instant"),
    Step("expect", text="Chose Year 52, fast."),
    Step("expect", "button", "Previous page", state="disabled"),
    Step("click", "button", "Page 5"),
    Step("expect", text="On the fifth", within="status"),
    Step("expect", text="On the fifth", state="hidden"),
    Step("click", "button", "Page 7"),
)
FORM_STEPS = (
    Step("fill", name="The role", value="admin"),
    Step("select", name="Team", value="Support"),
    Step("click", "button", "Save"),
    Step("expect", text="Saved admin"),
)
TASKS = [
    Task("library-markup", "", "", steps=MARKUP_STEPS),
    Task("shadowing", "", "", required_texts=("The children",), steps=FORM_STEPS),
]


def breaking(code):
    return f"{code}; export default () => <p>Hello</p>;"


CASES = {
    "blame": {
        "page.tsx": page_file("blame"),
        "own.module.css": ".placed { margin: 4px } .pale.pale { background: #fcc } "
        ".parent p { color: #aaa }",
        "all.css": ".faded button { color: #faa }",
    },
    "library-markup": page_file("library-markup"),
    "shadowing": page_file("shadowing"),
    "no-jsx": 'import { createElement } from "react";export default () => createElement("input");',
    "inspector-fails": breaking("Element.prototype.checkVisibility = null"),
    "axe-fails": breaking("axe.run = async () => { throw new Error('Out of order') }"),
}


def snapshot_in(folder, table):
    shutil.copytree(Path(__file__).with_name("flawed-system"), folder / "ui")
    system = DesignSystem("@acme/ui", "css", packages=("@acme/ui",))
    return replace(snapshot_of(folder, table), system=system)


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    snapshot = snapshot_in(tmp_path_factory.mktemp("flawed"), FIXTURE)
    return grade_each(rendering, CASES, TASKS, snapshot)


def test_a_components_fault_in_plain_use_is_the_systems_and_any_other_the_pages(grades):
    lines = enumerate(page_file("blame").splitlines(), 1)
    expected = [(n, found[1]) for n, line in lines if (found := re.search(r"/\* (\w+) \*/", line))]
    grade = grades["blame"]
    blamed = [(v.line, "page") for v in grade.violations]
    blamed += [(v.line, v.system_component) for v in grade.ignored]
    assert sorted(blamed) == expected


def test_a_page_with_no_tags_to_point_at_still_has_its_findings(grades):
    assert (rules(grades["no-jsx"]), grades["no-jsx"].ignored) == (["label"], [])


def test_steps_work_any_markup_but_take_no_other_name_from_the_page_itself(grades):
    [finding] = grades["library-markup"].violations
    assert finding.message.startswith('Step 10, click the button "Page 7", fails')


def test_fields_named_like_properties_of_the_dom_change_nothing(grades):
    grade = grades["shadowing"]
    assert (rules(grade), grade.fulfilment, grade.unmeasured) == (["image-alt"], 1, {})


def test_an_error_in_the_inspector_leaves_the_page_unmeasured(grades):
    grade = grades["inspector-fails"]
    assert (grade.violations, grade.fulfilment) == ([], None)
    assert "could not inspect the page: TypeError" in grade.unmeasured["page"]


def test_an_error_in_axe_leaves_only_axe_unmeasured(grades):
    grade = grades["axe-fails"]
    assert (grade.violations, grade.fulfilment) == ([], 1)
    assert grade.unmeasured == {"axe": "axe failed: Error: Out of order"}


def test_a_provider_that_throws_is_not_the_pages_fault(tmp_path):
    (tmp_path / "provider.tsx").write_text("export default () => { throw new Error('No key') };")
    snapshot = snapshot_in(tmp_path, f'{FIXTURE}wrapper = ["provider.tsx"]\n')
    grade = grade_each(rendering, {"run": breaking("")}, snapshot=snapshot)["run"]
    assert (grade.violations, grade.fulfilment, grade.provisional) == ([], None, True)
    assert re.search("Even an empty page fails.*No key", grade.unmeasured["page"])
