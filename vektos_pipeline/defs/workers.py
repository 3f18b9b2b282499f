"""Grading is the slow part of a backfill, so where there are workers each takes a batch."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from vektos_pipeline.defs.io import SCRATCH, StoreIOManager
from vektos_pipeline.defs.resources import Records, TheProject

_STAGES = ("source_findings", "compile_findings", "page_findings")


def spread_over_workers(asset: dg.AssetsDefinition) -> dg.AssetsDefinition:
    """A grading stage as a graph with one step for each batch. Any other asset as it is."""
    spec, name = asset.get_asset_spec(), asset.key.to_user_string()
    if name not in _STAGES:
        return asset
    parents = [dep.asset_key.to_user_string() for dep in spec.deps]

    @dg.op(
        name=f"share_{name}",
        ins=dict.fromkeys(parents, dg.In(dg.Nothing)),
        out=dg.DynamicOut(io_manager_key=SCRATCH),
    )
    def share(context: dg.OpExecutionContext) -> Iterator[dg.DynamicOutput[str]]:
        for index, batch in enumerate(context.partition_keys):
            yield dg.DynamicOutput(batch, mapping_key=f"{index:05}")

    @dg.op(name=f"grade_{name}", out=dg.Out(dg.Nothing))
    def grade(
        batch: str,
        records: Records,
        project: TheProject,
        io_manager: dg.ResourceParam[StoreIOManager],
    ) -> None:
        inputs = {parent: io_manager.partitions_of(parent) for parent in parents}
        rows: Any = asset(**inputs, records=records, project=project)
        list(io_manager.write(spec, rows, [batch]))

    @dg.op(name=f"describe_{name}", ins={"graded": dg.In(dg.Nothing)})
    def describe() -> Any:
        """The rows are written, so the IO manager only reports them."""

    @dg.graph_asset(
        key=spec.key,
        ins=dict.fromkeys(parents, dg.AssetIn(dagster_type=dg.Nothing)),
        description=spec.description,
        group_name=spec.group_name,
        metadata=spec.metadata,
        kinds=spec.kinds,
        partitions_def=spec.partitions_def,
        backfill_policy=asset.backfill_policy,
    )
    def graph(runs: None, generated_code: None) -> Any:
        return describe(graded=share(runs=runs, generated_code=generated_code).map(grade).collect())

    return graph
