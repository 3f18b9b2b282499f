"""`vektos regrade`."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table

from vektos_pipeline import workflows
from vektos_pipeline.batches.batch import REGRADE_LEASE
from vektos_pipeline.cli.console import out, plain, say, showing_progress, warn_of_unpriced
from vektos_pipeline.cli.options import ConfigOption, Graders, GradersOption, StoreOption
from vektos_pipeline.derive.changes import Bookmark, Change
from vektos_pipeline.scoring.wording import dollars, number
from vektos_pipeline.store.leases import lease
from vektos_pipeline.text import counted


def command(
    batch: Annotated[list[str] | None, typer.Option(help="Only this batch. Repeatable.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only list what is out of date.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Rebuild what is up to date too.")] = False,
    current_system: Annotated[
        bool,
        typer.Option("--current-system", help="Grade against today's design system."),
    ] = False,
    graders: GradersOption = Graders.ALL,
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
    project = workflows.open_checked(store, config)
    if current_system:
        project = project.with_current_system()
    names = [project.batch(name).name for name in dict.fromkeys(batch or project.store.batches())]
    if not names:
        say(f"Nothing to do: {project.store.location} holds no batch.")
        return
    regrade = workflows.Regrade(project, names, graders == Graders.ALL, force)
    if dry_run:
        _show_work(regrade.survey(), len(names))
        return
    with lease(project.store.files, REGRADE_LEASE, refusal="Another regrade is under way"):
        if not (work := regrade.survey()):
            _show_work(work, len(names))
            return
        bookmarks = [Bookmark(project.store, name) for name in work]
        with showing_progress() as progress:
            regrade.apply(work, progress)
    _show_changes([bookmark.change() for bookmark in bookmarks])
    warn_of_unpriced(project, list(work))


def _show_work(work: dict[str, list[str]], batches: int) -> None:
    if not work:
        say(f"Nothing to do: {counted(batches, 'batch is', 'batches are')} up to date.")
    for name, targets in work.items():
        say(f"{name} is out of date: {', '.join(targets)}")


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
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(name, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def _shift(change: Change, figure: str, word: Callable[[Any], str]) -> str:
    before, after = getattr(change.before, figure, None), getattr(change.after, figure)
    return word(after) if before == after else f"{word(before)} → {word(after)}"
