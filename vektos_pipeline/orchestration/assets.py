"""An asset for each table, for its Postgres copy, and for the report."""

from collections.abc import Callable, Iterator
from typing import Any

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.broker import broker_url
from vektos_pipeline.derive.refresh import update
from vektos_pipeline.derive.targets import (
    PARQUET_TARGETS,
    REPORT,
    ParquetTarget,
    PostgresTarget,
    Target,
)
from vektos_pipeline.orchestration import metadata, paid
from vektos_pipeline.orchestration.resources import Options
from vektos_pipeline.orchestration.steps import (
    PARTITIONED,
    describe,
    key_of,
    materialize,
    partitioning,
)
from vektos_pipeline.store.postgres import database_url
from vektos_pipeline.store.tables import TABLES

_GROUPS = {
    "inputs": ("design_system", "task_prompts", "contexts", "price_table"),
    "generation": ("generated_code", "runs", "tool_calls", "judgments", "token_costs"),
    "grading": ("source_findings", "compile_findings", "page_findings", "findings"),
}
_STAGES = ("source_findings", "compile_findings", "page_findings")

# What an asset waits for beside the tables that it is built from: the records, mostly.
_AFTER = {
    "generated_code": ("design_system", "task_prompts", "contexts"),
    "runs": ("generated_code",),
    "tool_calls": ("generated_code",),
    "judgments": ("generated_code",),
    "token_costs": ("generated_code", "judgments", "price_table"),
    "comparisons": ("aggregated_scores",),  # For its chart.
}


def build_assets(project: Project) -> Iterator[dg.AssetsDefinition]:
    for target in PARQUET_TARGETS:
        yield _parquet_asset(project, target)
    yield _plain_asset(
        REPORT,
        description="report.html, results.json and manifest.json: the answer for one batch.",
        group_name="answer",
        code_version=REPORT.version(project),
        **PARTITIONED,
    )
    if url := database_url():
        for table in TABLES:
            yield _plain_asset(
                PostgresTarget(table, url),
                description=f"The same rows as `{table.name}`.",
                group_name="postgres",
                kinds={"postgres"},
                metadata=metadata.of_table(table),
                **partitioning(table),
            )


def _parquet_asset(project: Project, target: ParquetTarget) -> dg.AssetsDefinition:
    spec: dict[str, Any] = {
        "description": target.table.description,
        "group_name": next((g for g, names in _GROUPS.items() if target.name in names), "answer"),
        "kinds": {"parquet"},
        "code_version": target.version(project),
        "metadata": metadata.of_table(target.table),
        **partitioning(target.table),
    }
    ins = {name: dg.AssetIn(dagster_type=dg.Nothing) for name in _upstream(target)}
    if target.name == "generated_code":
        return dg.graph_asset(ins=ins, **spec)(paid.generated_code)
    if target.name == "judgments":
        return _asset(paid.judgments, deps=list(ins), **spec)
    if target.name in _STAGES:
        return dg.graph_asset(name=target.name, ins=ins, **spec)(_stage_graph(target))
    return _plain_asset(target, **spec)


def _upstream(target: Target) -> list[str]:
    return [*(table.name for table in target.needs), *_AFTER.get(target.name, ())]


def _plain_asset(target: Target, **spec: Any) -> dg.AssetsDefinition:
    def body(
        context: dg.AssetExecutionContext, project: dg.ResourceParam[Project], options: Options
    ) -> None:
        materialize(context, project, options, target)

    return _asset(body, key=key_of(target.name), deps=_upstream(target), **spec)


def _asset(body: Callable[..., None], **spec: Any) -> dg.AssetsDefinition:
    asset: dg.AssetsDefinition = dg.asset(**spec)(body)
    return asset


def _stage_graph(target: ParquetTarget) -> Any:
    """Grading is the slow part of a backfill, so where there are workers each takes a batch."""
    nothing = dg.Out(dg.Nothing)

    @dg.op(
        ins={name: dg.In(dg.Nothing) for name in _upstream(target)},
        out=dg.DynamicOut(),
        name=f"share_{target.name}",
    )
    def share(
        context: dg.OpExecutionContext, options: Options
    ) -> Iterator[dg.DynamicOutput[list[str]]]:
        if target.runs_code and options.graders == "source":
            return
        batches = list(context.partition_keys)
        for index, part in enumerate([[name] for name in batches] if broker_url() else [batches]):
            yield dg.DynamicOutput(part, mapping_key=f"{index:05}")

    @dg.op(name=f"grade_{target.name}", out=nothing)
    def grade(project: dg.ResourceParam[Project], options: Options, batches: list[str]) -> None:
        update(project, target, options.within_reach(project, batches), options.force)

    @dg.op(name=f"describe_{target.name}", ins={"graded": dg.In(dg.Nothing)}, out=nothing)
    def finish(context: dg.AssetExecutionContext, project: dg.ResourceParam[Project]) -> None:
        describe(context, project, target)

    def graph(runs: None, generated_code: None) -> Any:
        parts = share(runs=runs, generated_code=generated_code)
        return finish(graded=parts.map(grade).collect())

    return graph
