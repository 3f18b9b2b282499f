import re
import shutil
import subprocess
import sys

import pytest

from vektos_pipeline.bundled import PACKAGE, bundled
from vektos_pipeline.config.file import read_config
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.loading import bundled_system

GUIDE = re.findall(r"```python\n(.*?)```", (bundled("docs") / "own-graders.md").read_text(), re.S)[
    0
]
PAGE = b"""import { Card } from "@vektos/ds";
const shout = "uppercase";
<Card><p style={{ textTransform: shout }} className={css({ textTransform: shout })} /></Card>;
// vektos-ignore: a legal notice
css({ textTransform: "uppercase" });
"""


def load(folder, source, setting='["ours.py"]'):
    (folder / "ours.py").write_text(source)
    (folder / "vektos.toml").write_text(f"graders = {setting}")
    return SourceGraders.load(read_config(folder / "vektos.toml"))


def grade(graders):
    return graders.grade(Solution("run", "task", {"page.tsx": PAGE}), bundled_system())


def test_the_guides_grader_works_like_ours(tmp_path):
    result = grade(load(tmp_path, GUIDE))
    found = [(v.rule, v.line, v.uses) for v in result.violations if v.grader == "house-style"]
    assert found == [("no-uppercase", 2, 2)]
    assert [(v.rule, v.line) for v in result.ignored] == [("no-uppercase", 5)]


def test_an_edit_changes_that_graders_fingerprint_alone(tmp_path):
    before = load(tmp_path, GUIDE).versions
    after = load(tmp_path, GUIDE.replace("uppercase", "lowercase")).versions
    assert [name for name in after if after[name] != before[name]] == ["house-style"]


@pytest.mark.parametrize("body", ["raise KeyError('x')", "yield 'no violation'", "exit(1)"])
def test_a_grader_that_fails_is_unmeasured_and_stops_no_other(tmp_path, body):
    failing = f"{GUIDE}\ndef fail(*_):\n    {body}\nGRADER = Grader(name='a', rules=[], check=fail)"
    result = grade(load(tmp_path, failing))
    assert list(result.unmeasured) == ["a"]
    assert "page.tsx" in result.unmeasured["a"]
    assert [violation.rule for violation in result.violations] == ["vektos-ignore"]


@pytest.mark.parametrize(
    ("source", "setting", "message"),
    [
        ("", '"ours.py"', r"vektos.toml:1: graders: should be a list"),
        ("", '["gone.py"]', r"graders\[1\]: .*gone.py does not exist"),
        ("def (", '["ours.py"]', "ours.py cannot be loaded: SyntaxError"),
        ("", '["ours.py"]', "ours.py has no grader"),
        (GUIDE.replace("house-style", "imports"), '["ours.py"]', "already a grader 'imports'"),
        (GUIDE.replace("house-style", "A b"), '["ours.py"]', "no name for a grader"),
    ],
    ids=["no list", "no file", "broken", "empty", "taken", "misnamed"],
)
def test_a_bad_grader_is_refused(tmp_path, source, setting, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, source, setting)


def test_an_installed_entry_point_is_found(tmp_path, monkeypatch):
    (tmp_path / "acme_grader.py").write_text(GUIDE)
    info = tmp_path / "acme-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: acme\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[vektos.graders]\nhouse-style = acme_grader\n")
    monkeypatch.syspath_prepend(tmp_path)
    graders = load(tmp_path, "", "[]")
    assert "house-style" in graders.versions
    assert "no-uppercase" in [violation.rule for violation in grade(graders).violations]


def test_fingerprints_follow_the_code_under_a_grader(tmp_path):
    copy = tmp_path / PACKAGE.name
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("node_modules"))
    script = (
        "from vektos_pipeline.graders.registry import built_in\n"
        "for each in built_in(): print(each.grader.name, each.version)"
    )

    def versions(edited=None, text="\nid(0)\n"):
        if edited:
            with (copy / edited).open("a") as file:
                file.write(text)
        command = [sys.executable, "-c", script]
        return set(subprocess.check_output(command, cwd=tmp_path, text=True).splitlines())

    first = versions()
    assert [line.split()[0] for line in versions("graders/imports.py") - first] == ["imports"]
    second = versions()
    assert [line.split()[0] for line in versions("graders/new.py", GUIDE) - second] == [
        "house-style"
    ]
    for shared in ("syntax/script.scm", "graders/knowledge/tailwind.toml", "systems/model.py"):
        assert versions().isdisjoint(versions(shared))
