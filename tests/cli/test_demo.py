import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.stores import hashes, read, vektos

ROOT = Path(__file__).parents[2]


def test_the_demo_goes_through_every_asset_and_is_marked_as_samples(tmp_path):
    output = vektos(tmp_path, "demo").stdout
    store = tmp_path / ".vektos"
    assert all(
        word in output for word in ("bare", "agents-md", "Made-up samples", "page/failed-step")
    )
    assert output.count("15 of 15 tasks") == 6
    assert {(row["model"], row["is_sample"]) for row in read(store, "runs")} == {("sample", True)}
    assert all(row["compilation"] is not None for row in read(store, "scores") if row["completed"])
    tables = hashes(store / "tables")
    vektos(tmp_path, "demo")
    assert hashes(store / "tables") == tables


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_works_when_installed_outside_the_checkout(tmp_path, source):
    uv = shutil.which("uv") or ROOT / ".uv/bin/uv"

    def run(*command, cwd=tmp_path):
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path / "dist", ROOT)
        (package,) = (tmp_path / "dist").glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run(uv, "venv", "--python", sys.executable, "env")
    run(uv, "pip", "install", "--python", "env", "--constraint", ROOT / "constraints.txt", package)
    assert "agents-md" in run("env/bin/vektos", "demo", "--graders", "source")
    assert {row["context"] for row in read(tmp_path / ".vektos", "scores")} == {"bare", "agents-md"}
    assert "1.4.3" in run("env/bin/vektos", "search", "minimum contrast")
