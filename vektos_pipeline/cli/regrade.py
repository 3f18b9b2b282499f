"""`vektos regrade`."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click
from rich.table import Table

from vektos_pipeline import workflows
from vektos_pipeline.batches.batch import REGRADE_LEASE
from vektos_pipeline.cli.console import notice, out, say
from vektos_pipeline.cli.options import Graders, config_option, graders_option, store_option
from vektos_pipeline.cli.progress import showing_progress
from vektos_pipeline.cli.results import warn_of_gaps
from vektos_pipeline.config.run import output_folder
from vektos_pipeline.errors import VektosError
from vektos_pipeline.report.changes import Bookmark, Change
from vektos_pipeline.report.files import batch_in_output
from vektos_pipeline.scoring.wording import dollars, number
from vektos_pipeline.store.leases import lease
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.terminal import new_table, plain
from vektos_pipeline.text import counted


@click.command()
@click.option("--batch", multiple=True, help="Only this batch. Repeatable.")
@click.option("--dry-run", is_flag=True, help="Only list what is out of date.")
@click.option("--force", is_flag=True, help="Rebuild what is up to date too.")
@click.option("--current-system", is_flag=True, help="Grade against today's design system.")
@graders_option
@store_option
@config_option
def command(
    batch: tuple[str, ...],
    dry_run: bool,
    force: bool,
    current_system: bool,
    graders: Graders,
    store: str | None,
    config: Path | None,
) -> None:
    project = workflows.open_checked(store, config)
    if current_system:
        project = project.with_current_system()
    names = [project.batch(name).name for name in batch] or project.store.batches()
    if not names:
        say(f"Nothing to do: {project.store.location} holds no batch.")
        return
    regrade = workflows.Regrade(project, list(dict.fromkeys(names)), graders == Graders.ALL, force)
    refusal = "Another regrade is under way"
    with nullcontext() if dry_run else lease(project.store.files, REGRADE_LEASE, refusal=refusal):
        survey = regrade.survey()
        for name in survey.running:
            notice(f"The batch {name} is running, and is graded when it ends.")
        if dry_run or not survey.work:
            _show_work(survey)
        else:
            bookmarks = [Bookmark(project.store, name) for name in survey.work]
            with showing_progress() as progress:
                regrade.apply(survey, progress)
            _show_changes([bookmark.change() for bookmark in bookmarks])
            warn_of_gaps(project, list(survey.work))
            if batch_in_output(project) in survey.work:
                say(f"Report: {shown(output_folder(project.config) / 'report.html')}")
    if survey.damaged:
        raise VektosError(
            "\n".join(f"{n} was left out. {why}" for n, why in survey.damaged.items())
        )


def _show_work(survey: workflows.Survey) -> None:
    if not survey.work:
        batches = counted(len(survey.current), "batch is", "batches are")
        say(f"Nothing to do: {batches} up to date.")
    for name, assets in survey.work.items():
        say(f"{name} is out of date: {', '.join(assets)}")


def _show_changes(changes: Sequence[Change]) -> None:
    changed = [change for change in changes if change.runs_changed or change.rules]
    batches, runs = counted(len(changes), "batch", "batches"), sum(c.runs_changed for c in changes)
    say(f"Regraded {batches}; {counted(runs, 'run')} changed. Earlier grades are kept.", "bold")
    if not changed:
        return
    table = _table("Batch", "Runs changed", "Violations", "Mean score", "Cost")
    for change in changed:
        table.add_row(
            change.batch,
            f"{change.runs_changed:,} of {change.runs:,}",
            _shift(change, "violations", lambda value: number(value, 0)),
            _shift(change, "mean_score", number),
            _shift(change, "cost_usd", dollars),
        )
    out.print(table)
    rules: Counter[str] = Counter()
    for change in changed:
        rules.update(change.rules)
    if rules:
        table = _table("Rule", "Violations")
        for rule, count in sorted(rules.items(), key=lambda item: (-abs(item[1]), item[0])):
            table.add_row(plain(rule), f"{count:+,}")
        out.print(table)


def _table(name: str, *figures: str) -> Table:
    table = new_table()
    table.add_column(name, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def _shift(change: Change, figure: str, word: Callable[[Any], str]) -> str:
    before, after = getattr(change.before, figure, None), getattr(change.after, figure)
    return word(after) if before == after else f"{word(before)} → {word(after)}"
