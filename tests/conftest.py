import os
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A developer's own store, database and workers are never a test's.
for name in ("VEKTOS_STORE", "VEKTOS_CONFIG", "VEKTOS_DATABASE_URL", "VEKTOS_BROKER_URL"):
    os.environ.pop(name, None)
os.environ.pop("DAGSTER_HOME", None)

# Container images often set this, and then every process that a test starts compiles Vektos anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

LONGEST_FILES = ("test_ui.py", "test_workers.py", "test_demo.py", "test_faults.py")


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no core is left to finish one alone."""
    items.sort(key=lambda item: item.path.name not in LONGEST_FILES)


@pytest.fixture(scope="session")
def postgres_server():
    from tests.support.postgres import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture
def database_url(postgres_server):
    """An empty database of the test's own."""
    return postgres_server.create_database()


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty store in a working directory of its own, with a price for `house-model`."""
    from tests.support.stores import PRICE
    from vektos_pipeline.batches.project import Project

    monkeypatch.chdir(tmp_path)
    (tmp_path / "vektos.toml").write_text(PRICE)
    return Project.open()


@pytest.fixture(scope="session")
def varied(tmp_path_factory):
    """A graded store with batches of every kind. Tests only read it."""
    from tests.support.batches import varied_project

    return varied_project(tmp_path_factory.mktemp("varied"))
