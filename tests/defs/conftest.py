import dagster as dg
import pytest

from tests.support.pipeline import refresh
from tests.support.stores import write_runs
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs import build_definitions
from vektos_pipeline.orchestration.instance import open_instance


@pytest.fixture
def instance(project):
    with open_instance(project.store) as instance:
        yield instance


@pytest.fixture
def graded(project, tmp_path):
    for name in ("one", "two"):
        refresh(project, import_folder(project, write_runs(tmp_path / "in"), name).name)


@pytest.fixture
def tick(instance):
    """Evaluates a sensor as the daemon does, from the cursor of its last tick."""
    cursors = {}

    def evaluate(name):
        definitions = build_definitions(Project.open())
        context = dg.build_sensor_context(
            instance,
            cursors.get(name),
            definitions=definitions,
            resources=definitions.resources,
            instance_ref=instance.get_ref(),
        )
        result = definitions.resolve_sensor_def(name).evaluate_tick(context)
        cursors[name] = result.cursor
        return result

    return evaluate


@pytest.fixture
def execute(instance):
    """Runs a job on the source of the pages, with these options."""

    def run(job, tags, assets=None, **options):
        config = {"resources": {"options": {"config": {"graders": "source", **options}}}}
        return (
            build_definitions(Project.open())
            .resolve_job_def(job)
            .execute_in_process(
                config, instance, tags=tags, asset_selection=assets, raise_on_error=False
            )
        )

    return run
