"""The one function that puts Dagster's definitions together."""

import warnings

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.orchestration import corpus
from vektos_pipeline.orchestration.assets import build_assets
from vektos_pipeline.orchestration.automation import SENSORS, build_schedule
from vektos_pipeline.orchestration.checks import CHECKS
from vektos_pipeline.orchestration.executor import build_executor
from vektos_pipeline.orchestration.jobs import build_jobs
from vektos_pipeline.orchestration.resources import build_resources

# Users can do nothing about the backfill policy being in beta; the version of Dagster is pinned.
warnings.filterwarnings("ignore", ".*`backfill_policy`", dg.BetaWarning)


def build_definitions(project: Project) -> dg.Definitions:
    executor = build_executor(project)
    benchmark = dg.Definitions(
        assets=list(build_assets(project)),
        asset_checks=CHECKS,
        jobs=build_jobs(executor),
        sensors=SENSORS,
        schedules=[build_schedule(project)],
        resources=build_resources(project),
        executor=executor,
    )
    return dg.Definitions.merge(benchmark, corpus.definitions())


def build_job(store: str, config: str, name: str) -> dg.JobDefinition:
    """One job of the project at this address. Step processes and workers call it by name."""
    return build_definitions(Project.at(store, config)).resolve_job_def(name)
