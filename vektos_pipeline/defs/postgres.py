"""With `VEKTOS_DATABASE_URL` set, a copy of each table in Postgres."""

from functools import cache

import dagster as dg

from vektos_pipeline.defs.io import postgres_copy
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.tables import TABLES


@cache
def copies() -> list[dg.AssetsDefinition]:
    return [_copy_of(table) for table in TABLES]


def _copy_of(table: Table) -> dg.AssetsDefinition:
    @dg.asset(
        **postgres_copy(table),
        key=["postgres", table.name],
        ins={"rows": dg.AssetIn(table.name)},
        description=f"The same rows as `{table.name}`.",
        group_name="postgres",
    )
    def copy(rows: ByBatch) -> ByBatch:
        return rows

    return copy
