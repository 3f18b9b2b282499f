import shutil

import pytest

from vektos_pipeline import fingerprint
from vektos_pipeline.graders.code import compiling, rendering

COMPILING, RENDERING = {"tsc", "oxlint"}, {"page", "axe"}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    skipped = shutil.ignore_patterns("node_modules", "__pycache__")
    target = tmp_path_factory.mktemp("stage") / "package"
    return shutil.copytree(fingerprint.PACKAGE, target, ignore=skipped)


@pytest.mark.parametrize(
    ("edited", "changed"),
    [
        ("toolchain/kit/package-lock.json", COMPILING | RENDERING),
        ("toolchain/recipe.py", COMPILING | RENDERING),
        ("graders/code/compiling.py", COMPILING),
        ("toolchain/browser.py", RENDERING),
        ("config/fixture.py", RENDERING),
        ("graders/raw_values.py", set()),
    ],
)
def test_an_edit_changes_the_fingerprints_that_rest_on_it(copy, monkeypatch, edited, changed):
    monkeypatch.setattr(fingerprint, "PACKAGE", copy)
    before = compiling.versions() | rendering.versions()
    with (copy / edited).open("a") as file:
        file.write("\n")
    after = compiling.versions() | rendering.versions()
    assert {grader for grader in after if after[grader] != before[grader]} == changed
