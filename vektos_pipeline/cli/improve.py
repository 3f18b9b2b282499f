"""`vektos improve`."""

import sys
from pathlib import Path
from typing import Any

import click

from vektos_pipeline import workflows
from vektos_pipeline.batches.importing import AGENT as IMPORTED
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.cli.console import confirm, notice, out, say
from vektos_pipeline.cli.options import Graders, config_option, store_option, yes_option
from vektos_pipeline.cli.results import bring_up_to_date, run_with_progress, warn_of_gaps
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.improve.bench import advance, sealed_uses
from vektos_pipeline.improve.outputs import write_outputs
from vektos_pipeline.improve.planning import DEFAULT_ROUNDS, Planned, plan_job, shortest_job
from vektos_pipeline.improve.records import Job, Result
from vektos_pipeline.improve.search import proof_share
from vektos_pipeline.report.estimate import estimate_cost
from vektos_pipeline.report.power import smallest_effect
from vektos_pipeline.scoring.wording import dollars, number, percent
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.terminal import new_table, plain
from vektos_pipeline.text import counted, printable


@click.command()
@click.argument("file", type=Path)
@click.option("--budget-usd", metavar="USD", required=True, help="For runs, writer and proof.")
@click.option("--writer-model", help="MODEL, AGENT or AGENT=MODEL.", show_default="as for the runs")
@click.option("--rounds", type=int, help="How many candidates.", show_default=str(DEFAULT_ROUNDS))
@click.option("--max-tokens", type=int, help="How long a candidate may be.")
@click.option("--output", metavar="DIR", type=Path, help="Where the new file and its report go.")
@click.option("--name", "--batch", help="The job's name. The same name, or command, resumes.")
@click.option("--profile", help="The tasks and repetitions of a profile.", show_default="hard-full")
@click.option("--agent", "agents", multiple=True, help="As for `run`, or `imported`.")
@click.option("--model", "models", multiple=True, help="MODEL, or AGENT=MODEL.")
@click.option("--context", "contexts", multiple=True, help="What the agent has beside FILE.")
@click.option("--task", "tasks", multiple=True, help="A task's id, or a set of them. Repeatable.")
@click.option("--repetitions", type=int, help="How often the proof tries each task with each file.")
@click.option("--concurrency", type=int, help="How many agents work at once.")
@click.option("--baseline", help="What to call the original in reports.", show_default="original")
@click.option(
    "--graders",
    type=click.Choice([each.value for each in Graders], case_sensitive=False),
    help="`source` leaves out the graders that run the code.",
    show_default="all",
)
@click.option("--dry-run", is_flag=True, help="Only show the plan.")
@yes_option
@store_option
@config_option
def command(
    file: Path,
    name: str | None,
    output: Path | None,
    concurrency: int | None,
    dry_run: bool,
    yes: bool,
    store: str | None,
    config: Path | None,
    **flags: Any,
) -> None:
    """Rewrite an instruction file or a skill in rounds, and prove the best on sealed tasks.

    FILE is never changed. Exits 0 if the new file helps, and 3 if no gain was shown.
    """
    project = workflows.open_checked(store, config)
    read_flags(concurrency=concurrency)
    planned = plan_job(project, file, name, output, **flags)
    job, plan = planned.job, planned.job.plan
    _show_plan(project, planned)
    if dry_run:
        return
    if not (yes or job.result or plan.agent == plan.writer_agent == IMPORTED):
        confirm("This spends money. Start?")
    write_outputs(project, job, planned.output)  # A folder that cannot be written fails for free.
    try:
        _work(project, planned, concurrency)
    except UserError:
        raise
    except VektosError as reason:
        resume = "The same command then resumes it."
        raise VektosError(f"The job {plan.name} is paused. {reason}\n{resume}") from reason
    finally:
        write_outputs(project, job, planned.output)
    assert job.result
    _show_result(project, planned, job.result)
    sys.exit(0 if job.result.verdict == "helps" else 3)


def _work(project: Project, planned: Planned, concurrency: int | None) -> None:
    job, code_graders = planned.job, planned.job.plan.code_graders
    for batch in job.batches:  # Rounds are compared only if the same graders looked at them.
        if not project.batch(batch).missing():
            bring_up_to_date(project, batch, code_graders)
    last, paused = None, None
    while proposal := advance(project, job, planned.output, concurrency):
        name, to_go = proposal.plan.name, counted(len(proposal.missing), "run")
        if name == last:
            raise Paused(f"{name} has {to_go} to go. {printable(paused or '')}")
        _tell_of_last_round(job)
        say(f"Batch {name}: {to_go} to go", "bold")
        last, paused = name, run_with_progress(proposal, code_graders)
    for batch in job.batches[:1]:  # The writer's requests have joined its costs.
        bring_up_to_date(project, batch, code_graders)


def _tell_of_last_round(job: Job) -> None:
    if ended := [each for each in job.rounds if each.status != "written"]:
        violations = f"{number(job.best.violations)} violations a run"
        say(f"After round {ended[-1].number}, the best is round {job.best.number}: {violations}.")


def _show_plan(project: Project, planned: Planned) -> None:
    plan = planned.job.plan
    say(f"Job {plan.name}: improve {plan.file}, to at most {plan.max_tokens:,} tokens", "bold")
    say(f"Agent: {plan.agent}={plan.model}. Writer: {plan.writer}.")
    say(
        f"Rounds: the original and up to {counted(plan.rounds, 'candidate')}, "
        f"{counted(plan.round_runs, 'run')} each, on {', '.join(plan.tasks)}."
    )
    say(f"Proof: {counted(plan.proof_runs, 'run')}, on the sealed {', '.join(plan.sealed_tasks)}.")
    if planned.job.result:
        return
    uses = counted(sealed_uses(project, plan), "batch", "batches")
    say(f"The sealed tasks have been used in {uses} so far.")
    if effect := smallest_effect(project, len(plan.sealed_tasks), plan.repetitions):
        say(f"The proof can detect a cut in violations of about {percent(effect)} or more.")
    for sentence in planned.payers:
        say(sentence)
    if plan.agent == IMPORTED:
        say(f"Budget: ${plan.budget_usd}. Imported runs do not count against it.")
    else:
        rounds = number(float(proof_share(plan)))
        say(f"Budget: ${plan.budget_usd}. The cost of {rounds} rounds is kept for the proof.")
        if estimate := estimate_cost(project, shortest_job(plan)):
            say(f"Estimated cost of the runs, with one candidate: {dollars(estimate.usd)}.")
    for text in planned.notices:
        notice(text)


def _show_result(project: Project, planned: Planned, result: Result) -> None:
    job, plan = planned.job, planned.job.plan
    table = new_table("Round", "Outcome", "Violations a run", "Cost a run", "Why")
    for each in job.rounds:
        status = each.status if each.number else "original"
        cells = each.number, status, number(each.violations), dollars(each.run_usd), each.reason
        table.add_row(*(plain(str(cell)) for cell in cells))
    out.print(table)
    warn_of_gaps(project, job.batches)
    say(result.answer, "bold")
    if result.verdict:
        uses = counted(result.sealed_uses, "batch", "batches")
        if result.cost_diff_usd is not None:  # Otherwise the answer says that it is unknown.
            say(f"Change in cost a run: {dollars(result.cost_diff_usd, signed=True)}.")
        say(f"The sealed tasks have now been used in {uses}.")
    say(f"Spent: {dollars(result.spent_usd)} of {dollars(plan.budget_usd)}.")
    say(f"The file, its diff and the report: {shown(planned.output)}")
