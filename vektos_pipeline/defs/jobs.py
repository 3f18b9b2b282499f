"""The form that launches a batch, and the jobs that run and regrade batches."""

import json
from decimal import Decimal
from typing import Any, Literal

import dagster as dg
from pydantic import Field

from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import Proposal, propose
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.defs import corpus
from vektos_pipeline.defs.resources import TheProject
from vektos_pipeline.errors import UserError
from vektos_pipeline.orchestration import partitions
from vektos_pipeline.text import counted

RUN_BATCH, REGRADE = "run_batch", "regrade"
BATCH_TAG, CONFIG_TAG = "vektos/batch", ".dagster/vektos_run_config"


class Form(dg.Config):
    """The flags of `vektos run`. What is left empty comes from vektos.toml."""

    budget_usd: float = Field(description="The batch pauses once it has cost this much in all.")
    batch: str = Field(default="", description="Its name. That of an unfinished batch resumes it.")
    profile: str = Field(default="", description="smoke, small, medium, full or mcp.")
    agents: list[str] = Field(default=[], description="litellm, claude-code, codex.")
    models: list[str] = Field(default=[], description="`model`, or `agent=model`.")
    contexts: list[str] = Field(default=[], description="Such as `bare`, or `new=AGENTS.md`.")
    tasks: list[str] = Field(default=[], description="Task ids, or `*`.")
    repetitions: int | None = Field(default=None, description="How often each cell is run.")
    concurrency: int | None = Field(default=None, description="How many agents work at once.")
    baseline: str = Field(default="", description="The context that the others are compared with.")
    graders: Literal["all", "source"] = Field(
        default="all", description="`source` leaves out the graders that run the code."
    )


def run_config(concurrency: int = 1, **options: object) -> dict[str, Any]:
    given = {k: float(v) if isinstance(v, Decimal) else v for k, v in options.items() if v}
    return {
        "execution": {"config": {"concurrency": concurrency}},
        "resources": {"options": {"config": given}},
    }


def paid_run_config(proposal: Proposal, graders: str = "all") -> dict[str, Any]:
    concurrency = proposal.concurrency if proposal.missing else 1
    return run_config(concurrency, spend=True, budget_usd=proposal.budget_usd, graders=graders)


def hand_over(
    context: dg.OpExecutionContext, project: Project, batch: str, config: dict[str, Any]
) -> None:
    """Has the sensor `start_batches` run the batch, once this Dagster run has succeeded."""
    partitions.sync(context.instance, project.store)
    tags = {BATCH_TAG: batch, CONFIG_TAG: json.dumps(config)}
    context.instance.add_run_tags(context.run_id, tags)


@dg.op(out=dg.Out(dg.Nothing))
def plan_batch(context: dg.OpExecutionContext, config: Form, project: TheProject) -> None:
    """Checks the form and registers the batch. The sensor `start_batches` then runs it."""
    try:
        flags = read_flags(**config.model_dump(exclude={"batch", "graders"}))
        proposal = propose(project, flags, config.batch or None)
        for notice in proposal.check():
            context.log.warning(notice)
    except UserError as error:
        raise dg.Failure(str(error), allow_retries=False) from None
    name = proposal.accept().name
    hand_over(context, project, name, paid_run_config(proposal, config.graders))
    context.log.info(f"{name}: {counted(len(proposal.missing), 'run')} to go, in {RUN_BATCH}.")


@dg.job(executor_def=dg.in_process_executor)
def launch_batch() -> None:
    """Start here: fill in the launchpad, and the batch runs as `run_batch`."""
    plan_batch()


def build_jobs(executor: dg.ExecutorDefinition) -> list[Any]:
    documents = dg.AssetSelection.groups(corpus.GROUP).downstream()
    everything = dg.AssetSelection.all() - documents
    descriptions = {
        RUN_BATCH: "Generates, grades and prices a batch. `launch_batch` starts it.",
        REGRADE: "Brings batches up to date with today's graders and prices, and spends nothing.",
    }
    return [
        launch_batch,
        dg.define_asset_job(
            "index_corpus",
            documents,
            description="Reads the documents, embeds what has changed, and measures the search.",
        ),
        *(
            dg.define_asset_job(name, everything, description=text, executor_def=executor)
            for name, text in descriptions.items()
        ),
    ]
