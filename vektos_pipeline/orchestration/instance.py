"""A store's Dagster instance: the bundled dagster.yaml, with the storage added."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dagster as dg
import yaml
from filelock import FileLock

from vektos_pipeline.bundled import bundled
from vektos_pipeline.orchestration import partitions
from vektos_pipeline.orchestration.internals import SqliteEventLog
from vektos_pipeline.store.files import FolderFiles
from vektos_pipeline.store.postgres import dagster_url, database_url
from vektos_pipeline.store.store import Store

# The instance names this variable in place of the URL, so that no password lies in the store.
_URL_VARIABLE = "VEKTOS_DAGSTER_DATABASE_URL"


def export_database() -> bool:
    """Lets this process and its children reach Dagster's Postgres storage, if there is one."""
    if url := database_url():
        os.environ[_URL_VARIABLE] = dagster_url(url)
    return url is not None


def write_home(store: Store) -> Path:
    """The store's `DAGSTER_HOME`."""
    settings = yaml.safe_load(bundled("dagster.yaml").read_text())
    if export_database():
        home = store.local / "dagster-postgres"
        settings["storage"] = {"postgres": {"postgres_url": {"env": _URL_VARIABLE}}}
    else:
        home = store.local / "dagster"
        settings["event_log_storage"] = {
            "module": SqliteEventLog.__module__,
            "class": SqliteEventLog.__name__,
            "config": {"base_dir": str(home / "history")},
        }
    FolderFiles(store.local).write(f"{home.name}/dagster.yaml", yaml.safe_dump(settings).encode())
    return home


@contextmanager
def open_instance(store: Store) -> Iterator[dg.DagsterInstance]:
    """The instance, knowing every batch of the store."""
    home = write_home(store)
    # Dagster makes its tables on first use, and two processes that do so at once both fail.
    with FileLock(home / "opening.lock"):
        instance = dg.DagsterInstance.from_config(str(home))
        partitions.sync(instance, store)
    with instance:
        yield instance
