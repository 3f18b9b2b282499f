"""The two assets that can spend money. They do so only when `spend` is set."""

import re
from collections.abc import Iterator
from typing import Any

import dagster as dg

from vektos_pipeline.batches.generating import generate
from vektos_pipeline.batches.judging import judge_batch
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.derive.targets import all_targets
from vektos_pipeline.orchestration.resources import Options
from vektos_pipeline.orchestration.steps import materialize

POOL = "agents"
PAUSED_TAG = "vektos/paused"

_INPUTS = ("design_system", "task_prompts", "contexts")


@dg.op(ins={name: dg.In(dg.Nothing) for name in _INPUTS}, out=dg.DynamicOut())
def find_missing_runs(
    context: dg.OpExecutionContext, project: dg.ResourceParam[Project], options: Options
) -> Iterator[dg.DynamicOutput[list[str]]]:
    """One output for each run that is yet to be paid for."""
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
def generate_run(
    context: dg.OpExecutionContext,
    project: dg.ResourceParam[Project],
    options: Options,
    run: list[str],
) -> None:
    """Gives one task to one agent, and keeps what it wrote."""
    name, run_id = run
    if _is_paused(context):
        return
    try:
        status = generate(project, project.batch(name), run_id, options.budget)
    except Paused as reason:
        _pause(context, reason)
    else:
        context.log.info(f"{run_id}: {status}")


@dg.op(ins={"runs": dg.In(dg.Nothing)}, out=dg.Out(dg.Nothing))
def publish_code(
    context: dg.AssetExecutionContext, project: dg.ResourceParam[Project], options: Options
) -> None:
    materialize(context, project, options, all_targets()["generated_code"])


def generated_code(design_system: None, task_prompts: None, contexts: None) -> Any:
    missing = find_missing_runs(
        design_system=design_system, task_prompts=task_prompts, contexts=contexts
    )
    return publish_code(runs=missing.map(generate_run).collect())


def judgments(
    context: dg.AssetExecutionContext, project: dg.ResourceParam[Project], options: Options
) -> None:
    step = context.op_execution_context
    try:
        for name in context.partition_keys if options.spend and not _is_paused(step) else ():
            judge_batch(project, project.batch(name), options.budget)
    except Paused as reason:
        _pause(step, reason)
    materialize(context, project, options, all_targets()["judgments"])


def _pause(context: dg.OpExecutionContext, reason: Paused) -> None:
    """Lets the steps in flight end and the finished runs be graded, but starts no more."""
    context.log.warning(f"Paused. {reason}")
    context.instance.add_run_tags(context.run_id, {PAUSED_TAG: str(reason)[:500]})


def _is_paused(context: dg.OpExecutionContext) -> bool:
    run = context.instance.get_run_by_id(context.run_id)
    return run is not None and PAUSED_TAG in run.tags
