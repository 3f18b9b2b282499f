"""`vektos demo`."""

from collections import defaultdict
from pathlib import Path

import click

from vektos_pipeline import workflows
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.samples import FLAWS_BATCH, REFERENCE, import_flaws, import_samples
from vektos_pipeline.cli.console import out, say
from vektos_pipeline.cli.options import Graders, config_option, graders_option, store_option
from vektos_pipeline.cli.results import bring_up_to_date, show_results
from vektos_pipeline.store.tables.findings import FINDINGS, PAGE_FINDINGS
from vektos_pipeline.tasks.flaws import flawed_samples
from vektos_pipeline.terminal import new_table, plain
from vektos_pipeline.text import counted


@click.command()
@click.option("--skip-flaws", is_flag=True, help="Leave out the second batch, of flawed samples.")
@graders_option
@store_option
@config_option
def command(skip_flaws: bool, graders: Graders, store: str | None, config: Path | None) -> None:
    project = workflows.open_checked(store, config)
    batch = import_samples(project.store)
    say(f"Batch {batch.name}: {counted(len(batch.plan.cells), 'model-written sample')}", "bold")
    bring_up_to_date(project, batch.name, graders == Graders.ALL)
    show_results(project, batch.name)
    if graders == Graders.ALL and not skip_flaws and _pages_were_used(project, batch.name):
        runs = counted(len(import_flaws(project.store).plan.cells), "model-written sample")
        say("")
        say(f"Batch {FLAWS_BATCH}: {runs}, with flaws that only running the code shows", "bold")
        bring_up_to_date(project, FLAWS_BATCH, code_graders=True)
        _show_flaws(project)
    say("Next: `vektos serve` opens the dashboard, and `vektos ui` the pipeline.")


def _pages_were_used(project: Project, batch: str) -> bool:
    return not all(row["provisional"] for row in project.store.rows(PAGE_FINDINGS, batch))


def _show_flaws(project: Project) -> None:
    found = defaultdict(list)
    for row in project.store.rows(FINDINGS, FLAWS_BATCH):
        if not (row["ignored"] or row["covered"]):
            found[row["run_id"]].append(f"{row['grader']}/{row['rule']}")
    expected = {(flaw.name, flaw.task): sorted(flaw.expected) for flaw in flawed_samples()}
    runs = defaultdict(list)
    for run_id, cell in project.batch(FLAWS_BATCH).plan.runs.items():
        runs[cell.context].append(
            (sorted(found[run_id]), expected.get((cell.context, cell.task), []))
        )
    table = new_table("Sample", "Findings", "Exactly as expected")
    for name, pairs in sorted(runs.items(), key=lambda item: item[0] != REFERENCE):
        rules = sorted({rule for got, _ in pairs for rule in got})
        right = sum(got == wanted for got, wanted in pairs)
        table.add_row(name, plain(", ".join(rules) or "none"), f"{right} of {len(pairs)} tasks")
    out.print(table)
