"""The system follows its own rules, and what it tells agents is true."""

import json
import re
import subprocess
import sys

import pytest

from tests.design_system.installed import run_tool
from vektos_pipeline import grade_source
from vektos_pipeline.bundled import bundled
from vektos_pipeline.systems.loading import bundled_system

ROOT = bundled("design_system")
GUIDES = sorted([*ROOT.glob("*.md"), *ROOT.glob("skills/**/*.md"), *ROOT.glob("rules/*.mdx")])
EXAMPLES = {
    f"{guide.stem}-{index}.tsx": code
    for guide in GUIDES
    for index, code in enumerate(re.findall(r"```tsx\n(.*?)```", guide.read_text(), re.S))
}


def test_the_system_grades_clean(tmp_path):
    command = [sys.executable, "-m", "vektos_pipeline", "grade", ROOT, "--format", "json"]
    command += ["--exclude", "!*.stories.tsx"]
    report = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert report.pop("files") > len(list(ROOT.glob("src/**/*.ts*")))
    assert report == {"violations": [], "ignored": []}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_grades_clean(name):
    grade = grade_source("page.tsx", EXAMPLES[name])
    assert (grade.violations, grade.ignored) == ([], [])


def test_the_examples_compile_against_the_installed_package(app):
    folder = app / "examples"
    folder.mkdir()
    (folder / "tsconfig.json").write_text('{"extends": "../tsconfig.json", "include": ["."]}')
    for name, code in EXAMPLES.items():
        (folder / name).write_text(code)
    assert run_tool(app, "tsc", "--project", "examples") == (0, "")


def test_the_instructions_list_every_component_with_its_required_props():
    rows = [
        line for line in (ROOT / "AGENTS.md").read_text().splitlines() if line.startswith("| `")
    ]
    for component in bundled_system().components:
        row = next(row for row in rows if f"`{component.name}`" in row.split("|")[1])
        required = {prop.name for prop in component.props if prop.required} - {"children"}
        assert set(re.findall(r"`(\w+)[^`]*`\*", row)) == required, component.name


def test_every_colour_that_the_guides_name_exists():
    pattern = r"`((?:bg|fg|border|accent|danger|warning|success|info)\.\w+)`"
    named = {name for guide in GUIDES for name in re.findall(pattern, guide.read_text())}
    assert named
    assert named <= {token.name for token in bundled_system().tokens}
