import shutil

import pytest

from tests.chat.support import project_in, write_pages
from tests.support.pipeline import refresh
from tests.support.provider import Reply, standing_in
from vektos_pipeline.batches.importing import import_folder


@pytest.fixture(scope="session")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graded")
    project = project_in(folder)
    import_folder(project, write_pages(tmp_path_factory.mktemp("pages")), "pilot")
    refresh(project, "pilot")
    return folder


@pytest.fixture
def project(graded, tmp_path):
    shutil.copytree(graded, tmp_path, dirs_exist_ok=True)
    return project_in(tmp_path)


@pytest.fixture
def provider(monkeypatch):
    with standing_in(monkeypatch, Reply("I found no evidence.")) as provider:
        yield provider


@pytest.fixture(params=["embedded", "postgres"])
def either_database(request, monkeypatch):
    if request.param == "postgres":
        monkeypatch.setenv("VEKTOS_DATABASE_URL", request.getfixturevalue("database_url"))
    return request.param
