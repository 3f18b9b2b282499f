"""What was paid."""

import dagster as dg

from vektos_pipeline.defs.io import table
from vektos_pipeline.defs.resources import Records, TheProject
from vektos_pipeline.rows.costs import cost_rows, ledgers_state
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.tables.runs import TOKEN_COSTS


@dg.asset(
    **table(
        TOKEN_COSTS,
        code=cost_rows,
        settings=lambda project: project.prices.version,
        records=ledgers_state,
        keep_history=True,
    ),
    deps=["generated_code", "judgments", "price_table"],
    group_name="generation",
)
def token_costs(records: Records, project: TheProject) -> ByBatch:
    """Every request to a model, at the price of its day."""
    return records.map(cost_rows, project.prices)
