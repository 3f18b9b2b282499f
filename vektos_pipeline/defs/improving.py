"""`vektos improve` from the UI: the job `improve` and the batches of its rounds take turns."""

import json

import dagster as dg
from pydantic import Field

from vektos_pipeline.defs.jobs import Form, hand_over, paid_run_config, run_config
from vektos_pipeline.defs.resources import TheProject
from vektos_pipeline.errors import VektosError
from vektos_pipeline.improve.bench import advance
from vektos_pipeline.improve.outputs import write_outputs
from vektos_pipeline.improve.planning import plan_job

FORM_TAG = ".dagster/vektos_improve_form"
"""Passed from one Dagster run to the next, for as long as the job is to go on."""
AFTER_TAG = "vektos/after"


class ImproveForm(Form):
    """The flags of `vektos improve`. What is left empty comes from vektos.toml."""

    file: str = Field(description="An instruction file or a skill, from vektos.toml's folder.")
    budget_usd: float = Field(description="For the runs, the writer and the proof together.")
    batch: str = Field(default="", description="The job's name. The same form resumes it.")
    contexts: list[str] = Field(default=[], description="What the agent has beside the file.")
    baseline: str = Field(default="", description="What to call the original in reports.")
    writer_model: str = Field(default="", description="`model`, `agent` or `agent=model`.")
    rounds: int | None = Field(default=None, description="How many candidates may be written.")
    max_tokens: int | None = Field(default=None, description="How long a candidate may be.")
    output: str = Field(default="", description="Where the new file and its report go.")


@dg.op(out=dg.Out(dg.Nothing))
def advance_job(context: dg.OpExecutionContext, config: ImproveForm, project: TheProject) -> None:
    """Asks the writer if it is its turn, and registers the next batch. `start_batches` runs it."""
    root = project.config.root
    flags = config.model_dump(exclude={"file", "batch", "output", "concurrency"})
    output = root / config.output if config.output else None
    try:
        planned = plan_job(project, root / config.file, config.batch or None, output, **flags)
        for notice in planned.notices:
            context.log.warning(notice)
        job = planned.job
        proposal = advance(project, job, planned.output, config.concurrency)
        write_outputs(project, job, planned.output)
    except VektosError as error:
        raise dg.Failure(str(error), allow_retries=False) from None
    if proposal is None:
        assert job.result
        context.instance.add_run_tags(context.run_id, {"vektos/answer": job.result.answer})
        context.log.info(f"{job.result.answer}\nThe file and its report: {planned.output}")
        # The writer's requests have joined the first batch's costs.
        hand_over(context, project, job.plan.batch(0), run_config(graders=config.graders))
    elif proposal.plan.name == context.run.tags.get(AFTER_TAG) and not context.run.parent_run_id:
        problem = f"{proposal.plan.name} did not finish. Mend what its Dagster run reports"
        raise dg.Failure(f"{problem}, then re-execute this one.", allow_retries=False)
    else:
        form = config.model_dump(exclude_none=True) | {"batch": job.plan.name}
        context.instance.add_run_tags(context.run_id, {FORM_TAG: json.dumps(form)})
        launch = paid_run_config(proposal, config.graders)
        hand_over(context, project, proposal.accept().name, launch)


@dg.job(executor_def=dg.in_process_executor)
def improve() -> None:
    """Rewrites a guidance file in rounds, and proves the best on the sealed tasks."""
    advance_job()
