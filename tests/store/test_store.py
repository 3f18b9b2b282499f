import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.pipeline import refresh
from tests.support.stores import hashes, in_order, read, write_runs
from vektos_pipeline.agents.model import AgentResult
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.batches.project import Project
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError
from vektos_pipeline.store import codec, dictionary
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.runs import TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.store.verifying import verify_store


@given(st.dictionaries(st.text(min_size=1), st.binary()), st.text(st.characters()))
def test_a_record_keeps_any_bytes_and_any_text(files, reply):
    outcome = AgentResult("completed", files, reply=reply)
    assert codec.loads(AgentResult, codec.dumps(outcome), "here") == outcome


def test_a_record_keeps_half_a_surrogate_pair():
    outcome = AgentResult("completed", reply="cut off at \ud83d")
    assert codec.loads(AgentResult, codec.dumps(outcome), "here") == outcome


def test_a_newer_format_is_refused_and_left_alone(tmp_path):
    (tmp_path / "format.json").write_text('{"format": 2}')
    before = hashes(tmp_path)
    with pytest.raises(UserError, match=r"has format 2.*Upgrade Vektos"):
        Store.open(tmp_path)
    assert hashes(tmp_path) == before


@pytest.mark.parametrize("location", ["ftp://host/store", __file__])
def test_what_cannot_be_a_store_is_refused(location):
    with pytest.raises(UserError, match="The store"):
        Store.open(location)


def test_git_neither_adds_nor_cleans_the_default_store(tmp_path):
    def git(*arguments):
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        return subprocess.check_output(["git", *arguments], cwd=tmp_path, env=environment)

    git("init", "--quiet")
    Store.open(tmp_path / ".vektos").create()
    assert git("status", "--porcelain") == b""
    git("clean", "-d", "--force")
    assert (tmp_path / ".vektos/format.json").exists()


def test_a_folder_that_the_user_names_is_not_hidden_from_git(tmp_path):
    Store.open(tmp_path).create()
    assert not (tmp_path / ".gitignore").exists()


def test_opening_writes_nothing(tmp_path):
    assert Store.open(tmp_path / "new").batches() == []
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("pattern", "remedy"),
    [
        ("records/batches/one/runs/results/*", "backup"),
        ("records/batches/one/plans/*", "backup"),
        ("records/batches/one/grades/scores/*", "backup"),
        ("records/blobs/*/*", "backup"),
        ("tables/findings/*/*", "vektos regrade"),
    ],
)
def test_verifying_names_a_damaged_file(project, tmp_path, pattern, remedy):
    refresh(project, import_folder(project, write_runs(tmp_path / "in"), "one").name)
    assert verify_store(project.store) == []
    file = next((tmp_path / ".vektos").glob(pattern))
    data = file.read_bytes()
    file.write_bytes(data[:-20] + bytes([data[-20:][0] ^ 1]) + data[-19:])
    assert any(str(file) in p and remedy in p for p in verify_store(Store.open()))


@pytest.mark.parametrize("pattern", ["batches/one/runs/results/*", "blobs/*/*"])
def test_verifying_names_a_lost_record(project, tmp_path, pattern):
    refresh(project, import_folder(project, write_runs(tmp_path / "in"), "one").name)
    file = next((tmp_path / ".vektos/records").glob(pattern))
    file.unlink()
    (problem,) = verify_store(project.store)
    assert f"{file} is missing" in problem


def test_a_store_of_the_first_format_opens_whole(tmp_path):
    """The archive was written by release 0.1.0, and is never written again."""
    shutil.unpack_archive(Path(__file__).with_name("format_1.tar.xz"), tmp_path, filter="data")
    project = Project(Store.open(tmp_path), ConfigFile(tmp_path / "vektos.toml"))
    assert verify_store(project.store) == []
    assert project.store.batches() == ["paid", "imported"]
    paid_for = {
        name: in_order(read(tmp_path, name)) for name in ("generated_code", "runs", "judgments")
    }
    editions = len(project.store.history(FINDINGS, "paid"))
    # Columns that were added since are null until a regrade.
    assert {row["adoption"] for row in project.store.rows(SCORES, "paid")} == {None}
    assert project.store.rows(SCORES, "paid", ["adoption"])[0] == {"adoption": None}

    shutil.rmtree(tmp_path / "tables")
    for name in project.store.batches():
        refresh(project, name)

    for name, rows in paid_for.items():
        rebuilt = ({column: row[column] for column in rows[0]} for row in read(tmp_path, name))
        assert in_order(rebuilt) == rows
    batch = project.batch("paid")
    assert [row["attempt"] for row in project.store.rows(TOKEN_COSTS, "paid")] == [
        1,
        2,
        2,
        1,
        1,
        1,
        1,
    ]
    assert batch.transcript(next(iter(batch.plan.runs)))[-1].text == "Done."
    assert batch.context("skill").skills
    assert "system/panda.config.ts" in batch.snapshot().files
    assert all(edition.rows() for edition in project.store.history(FINDINGS, "paid")[:editions])


def test_the_data_dictionary_is_current():
    assert (bundled("docs") / "tables.md").read_text() == dictionary.render()
