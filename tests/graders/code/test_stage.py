import shutil

import pytest

from tests.support.pipeline import forget_sources
from vektos_pipeline import fingerprint
from vektos_pipeline.graders.code import compiling, rendering

COMPILING, RENDERING = {"tsc", "oxlint"}, {"page", "axe"}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    skipped = shutil.ignore_patterns("node_modules", "__pycache__")
    target = tmp_path_factory.mktemp("stage") / "vektos_pipeline"
    yield shutil.copytree(fingerprint.PACKAGE, target, ignore=skipped)
    forget_sources()


def versions():
    forget_sources()
    return compiling.versions.__wrapped__() | rendering.versions.__wrapped__()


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
    monkeypatch.setenv("VEKTOS_CACHE", str(copy.parent))
    before = versions()
    with (copy / edited).open("a") as file:
        file.write("\nid(0)\n")
    after = versions()
    assert {grader for grader in after if after[grader] != before[grader]} == changed
