import pytest

from tests.improve.support import write_project
from vektos_pipeline.batches.project import Project


@pytest.fixture
def team(tmp_path, monkeypatch):
    """A project with a one-line AGENTS.md, and unsealed and sealed tasks of its own."""
    monkeypatch.chdir(write_project(tmp_path))
    return Project.open()
