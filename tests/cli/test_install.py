"""The package as pip and uv install it."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.stores import read

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or ROOT / ".uv/bin/uv"
PARTS_OF_OTHERS = {"celery", "dagster-shared", "pydantic-core"}
# Dagster loads the first two by name, and the recipes for analysts use the third.
USED_WITHOUT_IMPORT = {"dagster-postgres", "dagster-webserver", "duckdb"}


def imported_modules():
    for path in (ROOT / "vektos_pipeline").rglob("*.py"):
        if "node_modules" in path.parts:
            continue
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_the_declared_dependencies_are_those_that_are_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {canonicalize_name(Requirement(line).name) for group in groups for line in group}
    outside = {name.partition(".")[0] for name in imported_modules()}
    outside -= {*sys.stdlib_module_names, "vektos_pipeline"}
    packages = packages_distributions()
    imported = {canonicalize_name(packages[name][0]) for name in outside}
    assert imported - PARTS_OF_OTHERS == declared - USED_WITHOUT_IMPORT


def run(folder, *command):
    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Shared, so that the dependencies are installed and compiled once."""
    folder = tmp_path_factory.mktemp("venv")
    run(folder, UV, "venv", "--python", sys.executable, ".")
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_works_when_installed_outside_the_checkout(tmp_path, venv, source):
    if source == "wheel":
        run(tmp_path, UV, "build", "--wheel", "--out-dir", tmp_path / "dist", ROOT)
        (package,) = (tmp_path / "dist").glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    options = ("--reinstall-package", "vektos", "--constraint", ROOT / "constraints.txt")
    run(tmp_path, UV, "pip", "install", "--python", venv, *options, package)
    output = run(tmp_path, venv / "bin/vektos", "demo", "--graders", "source")
    assert "agents-md cut violations" in output
    assert {row["context"] for row in read(tmp_path / ".vektos", "scores")} == {"bare", "agents-md"}
    assert "1.4.3" in run(tmp_path, venv / "bin/vektos", "search", "minimum contrast")
