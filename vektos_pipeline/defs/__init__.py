"""The pipeline. Read it in this order:

inputs.py       design_system, task_prompts, contexts, price_table
generation.py   generated_code (paid), runs, tool_calls
findings.py     source_findings, compile_findings, page_findings, findings, judgments (paid)
costs.py        token_costs
answer.py       scores, aggregated_scores, comparisons, report
corpus.py       corpus, corpus_chunks, corpus_embeddings, retrieval_evals
postgres.py     a copy of each table
improving.py    the job that plans one batch after another, to improve a guidance file

Each batch is a partition. An asset returns a `ByBatch`, which says how to make the rows of any
batch, and the IO manager in io.py asks it for those that are out of date.
"""

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.broker import broker_url
from vektos_pipeline.defs.assets import all_assets
from vektos_pipeline.defs.automation import SENSORS, build_schedule
from vektos_pipeline.defs.checks import CHECKS, up_to_date
from vektos_pipeline.defs.improving import improve
from vektos_pipeline.defs.io import STORAGE, scratch_io_manager, store_io_manager
from vektos_pipeline.defs.jobs import build_jobs
from vektos_pipeline.defs.resources import build_resources
from vektos_pipeline.defs.workers import spread_over_workers
from vektos_pipeline.orchestration.executor import build_executor


def build_definitions(project: Project, *, for_ui: bool = True) -> dg.Definitions:
    """A command has looked for what is out of date itself, and needs no check to do it again."""

    def versioned(spec: dg.AssetSpec) -> dg.AssetSpec:
        return spec.replace_attributes(code_version=STORAGE[spec.key].version(project))

    assets = [spread_over_workers(asset) if broker_url() else asset for asset in all_assets()]
    executor = build_executor(project)
    io_managers = {"io_manager": store_io_manager, "scratch": scratch_io_manager}
    return dg.Definitions(
        assets=dg.map_asset_specs(versioned, assets),
        asset_checks=[*CHECKS, up_to_date] if for_ui else CHECKS,
        jobs=[*build_jobs(executor), improve],
        sensors=SENSORS,
        schedules=[build_schedule(project)],
        resources=build_resources(project) | io_managers,
        executor=executor,
    )


def build_job(store: str, config: str, name: str) -> dg.JobDefinition:
    """A command's job on the project at this address. Its steps' processes call it by name."""
    return build_definitions(Project.at(store, config), for_ui=False).resolve_job_def(name)
