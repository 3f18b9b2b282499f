"""What the agents did. Only `generate_run` pays, and only when `spend` is set."""

import re
from collections.abc import Iterator
from typing import Any

import dagster as dg

from vektos_pipeline.batches.generating import generate
from vektos_pipeline.defs.io import SCRATCH, table
from vektos_pipeline.defs.resources import Options, Records, TheProject
from vektos_pipeline.defs.spending import budget_of, is_paused, pausing, resume
from vektos_pipeline.orchestration.executor import POOL
from vektos_pipeline.rows.runs import file_rows, run_rows, runs_state, tool_call_rows
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS, TOOL_CALLS

_PLAN = ("design_system", "task_prompts", "contexts")


@dg.op(ins=dict.fromkeys(_PLAN, dg.In(dg.Nothing)), out=dg.DynamicOut(io_manager_key=SCRATCH))
def find_missing_runs(
    context: dg.OpExecutionContext, project: TheProject, options: Options
) -> Iterator[dg.DynamicOutput[list[str]]]:
    """One output for each run that is yet to be paid for."""
    resume(context)
    position = 0
    for name in context.partition_keys:
        batch = project.batch(name)
        batch.runs.recover()
        if not (options.spend and batch.plan.origin == "run"):
            continue
        batch.check_nothing_is_lost()
        for run_id in batch.missing():
            position, cell = position + 1, batch.plan.runs[run_id]
            # Dagster starts steps in the order of their keys, which keeps the contexts interleaved.
            label = f"{position:05}_{cell.task}_{cell.context}_{cell.repetition}"
            yield dg.DynamicOutput(
                [name, run_id], mapping_key=re.sub(r"\W", "_", label, flags=re.A)
            )


@dg.op(pool=POOL, out=dg.Out(dg.Nothing))
def generate_run(context: dg.OpExecutionContext, project: TheProject, run: list[str]) -> None:
    """Gives one task to one agent, and keeps what it wrote among the records."""
    name, run_id = run
    if not is_paused(context):
        with pausing(context):
            status = generate(project, project.batch(name), run_id, budget_of(context.run))
            context.log.info(f"{run_id}: {status}")


@dg.op(ins={"runs": dg.In(dg.Nothing)})
def publish_code(records: Records) -> ByBatch:
    return records.map(file_rows)


@dg.graph_asset(
    **table(GENERATED_CODE, code=file_rows, records=runs_state),
    ins=dict.fromkeys(_PLAN, dg.AssetIn(dagster_type=dg.Nothing)),
    group_name="generation",
)
def generated_code(design_system: None, task_prompts: None, contexts: None) -> Any:
    """Every file that the agents wrote. A run that is missing is paid for, in a step of its own."""
    missing = find_missing_runs(
        design_system=design_system, task_prompts=task_prompts, contexts=contexts
    )
    return publish_code(runs=missing.map(generate_run).collect())


@dg.asset(
    **table(RUNS, code=run_rows, records=runs_state),
    deps=["generated_code"],
    group_name="generation",
)
def runs(records: Records) -> ByBatch:
    """How each run ended, and how long it took."""
    return records.map(run_rows)


@dg.asset(
    **table(TOOL_CALLS, code=tool_call_rows, records=runs_state),
    deps=["generated_code"],
    group_name="generation",
)
def tool_calls(records: Records) -> ByBatch:
    """Each tool that an agent called, in order."""
    return records.map(tool_call_rows)
