"""Makes sure that a worker grades and prices as the machine that launched the Dagster run would."""

from functools import cache

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.store.store import Store

SETUP_TAG = "vektos/setup"


def setup_of(project: Project, store: Store) -> str:
    """What a worker must have in common with the machine that launches."""
    return digest(loaded_code(), store.location, project.config.text, project.graders.versions)


@cache
def loaded_code() -> str:
    """A worker asks as it starts, so that one that outlives an upgrade is noticed."""
    return code_digest(".")


def check_setup(project: Project, run: dg.DagsterRun | None) -> None:
    if run and SETUP_TAG in run.tags and run.tags[SETUP_TAG] != setup_of(project, Store.open()):
        raise UserError(
            "A worker differs from the launching machine in its Vektos, its store, its vektos.toml "
            f"({project.config.path}) or its graders. Make them the same, and restart the worker."
        )
