import gc
import os
import sys

import pytest
from hypothesis import settings
from xdist.scheduler import LoadFileScheduling

from vektos_pipeline.machine import usable_cores

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A developer's own store, database and workers are never a test's.
for name in ("VEKTOS_STORE", "VEKTOS_CONFIG", "VEKTOS_DATABASE_URL", "VEKTOS_BROKER_URL"):
    os.environ.pop(name, None)
os.environ.pop("DAGSTER_HOME", None)

# Container images often set this, and then every process that a test starts compiles Vektos anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# As the command does: most of what is allocated here is modules, which no collection frees.
gc.set_threshold(50_000)

LONGEST = ("test_faults.py", "test_ui.py", "test_workers.py")
SLOW_FOLDERS = {
    *("agents", "cli", "code", "defs", "design_system", "libraries", "orchestration"),
    *("retrieval", "scoring", "tasks", "toolchain"),
}
# Their files share a session fixture that is too slow to build on every worker.
KEPT_TOGETHER = ("tests/design_system/", "tests/retrieval/")


class Scheduler(LoadFileScheduling):
    def _split_scope(self, nodeid):
        file = super()._split_scope(nodeid)
        return next((folder for folder in KEPT_TOGETHER if file.startswith(folder)), file)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since some tests mostly wait: for a lease, a retry or a daemon."""
    return usable_cores() + 1


def pytest_xdist_make_scheduler(config, log):
    return Scheduler(config, log) if config.getvalue("dist") == "loadfile" else None


def pytest_collection_modifyitems(items):
    """The slow ones go first, so that no core is left to finish a long file alone."""
    items.sort(key=lambda i: (i.path.name not in LONGEST, i.path.parent.name not in SLOW_FOLDERS))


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
