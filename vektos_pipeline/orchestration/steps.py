"""The body that all assets share: bring a target up to date, and say what it holds."""

from typing import Any

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive.refresh import update
from vektos_pipeline.derive.targets import REPORT, ParquetTarget, PostgresTarget, Target
from vektos_pipeline.orchestration import metadata
from vektos_pipeline.orchestration.partitions import BATCHES
from vektos_pipeline.orchestration.resources import Options
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.tables.scores import COMPARISONS

# One Dagster run takes a whole backfill: starting one for each batch would cost more than grading.
PARTITIONED: dict[str, Any] = {
    "partitions_def": BATCHES,
    "backfill_policy": dg.BackfillPolicy.single_run(),
}


def key_of(name: str) -> dg.AssetKey:
    return dg.AssetKey(name.split("/"))


def partitioning(table: Table) -> dict[str, Any]:
    return PARTITIONED if table.partitioned else {}


def materialize(
    context: dg.AssetExecutionContext, project: Project, options: Options, target: Target
) -> None:
    update(project, target, options.within_reach(project, _batches(context)), options.force)
    describe(context, project, target)


def describe(context: dg.AssetExecutionContext, project: Project, target: Target) -> None:
    batches = _batches(context)
    for batch in batches:
        details = _details(project, target, batch or None, in_depth=len(batches) == 1)
        context.add_asset_metadata(details, partition_key=batch or None)


def _batches(context: dg.AssetExecutionContext) -> list[str]:
    """The step's batches. An unpartitioned asset has one, with no name."""
    return list(context.partition_keys) if context.assets_def.partitions_def else [""]


def _details(project: Project, target: Target, batch: str | None, in_depth: bool) -> dict[str, Any]:
    store = project.store
    if not isinstance(target, ParquetTarget | PostgresTarget):
        return {"dagster/uri": store.place(f"{REPORT.folder(batch or '')}/report.html")}
    details = metadata.of_partition(store, target.table, batch)
    if isinstance(target, PostgresTarget):
        return {**details, "dagster/uri": target.table.name} if details else {}
    if in_depth and details:
        details["preview"] = metadata.preview(store, target.table, batch)
    if batch and details and target.table == COMPARISONS:
        from vektos_pipeline.report.chart import chart_markdown

        details["chart"] = dg.MetadataValue.md(chart_markdown(project, batch))
    return details
