"""The demo's two batches, from the samples that ship with Vektos."""

from collections.abc import Callable, Mapping

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.folders import FoundRun, read_runs
from vektos_pipeline.batches.importing import import_runs
from vektos_pipeline.batches.project import Project
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.store.store import Store
from vektos_pipeline.tasks.flaws import flawed_samples
from vektos_pipeline.tasks.loading import basic_tasks

SAMPLES_BATCH, FLAWS_BATCH = "demo", "demo-flaws"
REFERENCE = "reference"


def import_samples(store: Store) -> Batch:
    """Pages as an agent might write them, with and without guidance."""
    return _import(store, SAMPLES_BATCH, lambda p: read_runs(bundled("samples"), p.tasks))


def import_flaws(store: Store) -> Batch:
    """Each task's reference solution, and beside it the same page with one flaw at a time."""

    def runs(_: Project) -> list[FoundRun]:
        sound = (_run(REFERENCE, task.id, task.reference) for task in basic_tasks().values())
        return [*sound, *(_run(flaw.name, flaw.task, flaw.files) for flaw in flawed_samples())]

    return _import(store, FLAWS_BATCH, runs)


def _run(context: str, task: str, files: Mapping[str, str]) -> FoundRun:
    return FoundRun(context, task, 1, {path: text.encode() for path, text in files.items()})


def _import(store: Store, name: str, runs: Callable[[Project], list[FoundRun]]) -> Batch:
    batch = Batch.find(store, name)
    if batch and batch.plan.origin == "demo" and not batch.missing():
        return batch
    # The samples are written for the bundled system, whatever the user's configuration names.
    project = Project(store, ConfigFile(bundled("samples") / "vektos.toml"))
    return import_runs(project, runs(project), name, origin="demo")
