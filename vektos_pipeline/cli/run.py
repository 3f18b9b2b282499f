"""`vektos run`."""

import shlex
from collections import Counter
from pathlib import Path
from typing import Any

import click

from vektos_pipeline import workflows
from vektos_pipeline.batches.proposal import Proposal, propose
from vektos_pipeline.cli.console import confirm, notice, out, say
from vektos_pipeline.cli.options import (
    Graders,
    config_option,
    graders_option,
    store_option,
    yes_option,
)
from vektos_pipeline.cli.results import run_with_progress, show_results
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.report.estimate import estimate_cost
from vektos_pipeline.report.power import smallest_effect
from vektos_pipeline.scoring.wording import dollars, percent
from vektos_pipeline.store.tables.runs import RUNS
from vektos_pipeline.terminal import new_table, plain
from vektos_pipeline.text import counted, printable


@click.command()
@click.option("--profile", help="smoke, small, medium, full, mcp, hard or hard-full.")
@click.option(
    "--agent",
    "agents",
    multiple=True,
    help="litellm, claude-code, codex, gemini or command. Repeatable.",
)
@click.option("--model", "models", multiple=True, help="MODEL, or AGENT=MODEL. Repeatable.")
@click.option(
    "--context",
    "contexts",
    multiple=True,
    help="A context's name, or NAME=FILE, or NAME=git:REV:FILE. Repeatable.",
)
@click.option("--task", "tasks", multiple=True, help="A task's id, or a set of them. Repeatable.")
@click.option("--repetitions", type=int, help="How often each task is tried in each context.")
@click.option("--concurrency", type=int, help="How many agents work at once.")
@click.option("--baseline", help="The context to compare with.")
@click.option("--budget-usd", metavar="USD", help="Pause once the batch has cost this much.")
@click.option("--batch", help="Its name. The same name resumes.")
@click.option("--dry-run", is_flag=True, help="Only show the plan.")
@yes_option
@graders_option
@store_option
@config_option
def command(
    batch: str | None,
    dry_run: bool,
    yes: bool,
    graders: Graders,
    store: str | None,
    config: Path | None,
    **options: Any,
) -> None:
    project = workflows.open_checked(store, config)
    flags = read_flags(**options)
    proposal = propose(project, flags, batch)
    notices = proposal.check()
    _show_plan(proposal)
    for text in notices:
        notice(text)
    if dry_run:
        return
    if not yes and (proposal.missing or proposal.judge_samples):
        confirm("This spends money. Start?")

    name = proposal.plan.name
    kept = {"--store": store, "--config": config, "--concurrency": options["concurrency"]}
    kept["--graders"] = graders if graders != Graders.ALL else None
    kept["--budget-usd"] = options["budget_usd"]
    words = (str(word) for pair in kept.items() if pair[1] is not None for word in pair)
    resume = f"To resume: {shlex.join(['vektos', 'run', '--batch', name, *words])}"
    try:
        paused = run_with_progress(proposal, graders == Graders.ALL)
    except UserError:
        raise
    except VektosError as error:
        raise VektosError(f"{error}\n{resume}") from error
    show_results(project, name)
    missing = project.batch(name).missing()
    if missing or paused:
        rows = project.store.rows(RUNS, name, ["status", "error"])
        errors = (row["error"] for row in rows if row["status"] == "infra-error")
        reason = printable(paused or next(errors, None) or "")
        to_go = counted(len(missing), "run")
        raise VektosError(f"The batch is paused with {to_go} to go. {reason}\n{resume}")


def _show_plan(proposal: Proposal) -> None:
    plan, missing = proposal.plan, proposal.missing
    repetitions = max(cell.repetition for cell in plan.cells)
    say(f"Batch {plan.name}: {counted(len(plan.cells), 'run')}, {len(missing):,} to go", "bold")
    say(f"Tasks: {', '.join(plan.tasks)}; {counted(repetitions, 'repetition')} of each")
    table = new_table("Agent", "Model", "Context", "Runs", "To go")
    for column in table.columns:
        column.overflow = "fold"
    to_go = Counter((c.agent, c.model, c.context) for c in missing)
    for arm, runs in Counter((c.agent, c.model, c.context) for c in plan.cells).items():
        table.add_row(*map(plain, arm), f"{runs:,}", f"{to_go[arm]:,}")
    out.print(table)
    if missing:
        _show_prospects(proposal, repetitions)
    if proposal.judge_samples:
        say(f"The judge will be asked for up to {counted(proposal.judge_samples, 'sample')}.")
    for sentence in proposal.payers():
        say(sentence)
    say("Budget: none." if proposal.budget_usd is None else f"Budget: ${proposal.budget_usd}.")


def _show_prospects(proposal: Proposal, repetitions: int) -> None:
    if estimate := estimate_cost(proposal.project, proposal.missing):
        earlier = counted(estimate.runs, "earlier run")
        say(f"Estimated cost: {dollars(estimate.usd)}, from {earlier}.")
    else:
        say("Estimated cost: unknown, as not every model has priced runs in this store.")
    if effect := smallest_effect(proposal.project, len(proposal.plan.tasks), repetitions):
        say(f"It can detect a cut in violations of about {percent(effect)} or more.")
