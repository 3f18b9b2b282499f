"""What each batch was planned with, and the prices."""

import dagster as dg

from vektos_pipeline.defs.io import table
from vektos_pipeline.defs.resources import Records, TheProject
from vektos_pipeline.rows.costs import price_rows
from vektos_pipeline.rows.inputs import context_rows, plan_revision, prompt_rows, system_rows
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.tables.runs import CONTEXTS, DESIGN_SYSTEM, PRICE_TABLE, TASK_PROMPTS


@dg.asset(**table(DESIGN_SYSTEM, code=system_rows, records=plan_revision), group_name="inputs")
def design_system(records: Records) -> ByBatch:
    """The design system as it was when the batch was planned."""
    return records.map(system_rows)


@dg.asset(**table(TASK_PROMPTS, code=prompt_rows, records=plan_revision), group_name="inputs")
def task_prompts(records: Records) -> ByBatch:
    """What the agents are asked to build, for each task."""
    return records.map(prompt_rows)


@dg.asset(**table(CONTEXTS, code=context_rows, records=plan_revision), group_name="inputs")
def contexts(records: Records) -> ByBatch:
    """What the agents are told about the design system, in each context."""
    return records.map(context_rows)


@dg.asset(
    **table(PRICE_TABLE, code=price_rows, settings=lambda project: project.prices.version),
    group_name="inputs",
)
def price_table(project: TheProject) -> ByBatch:
    """Each model's prices, from vektos.toml and the bundled list. All batches share it."""
    return ByBatch(lambda _: price_rows(project.prices))
