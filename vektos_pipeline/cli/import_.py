"""`vektos import`."""

from pathlib import Path

import click

from vektos_pipeline import workflows
from vektos_pipeline.batches.importing import import_folder, unmatched_models
from vektos_pipeline.cli.console import notice, say
from vektos_pipeline.cli.options import Graders, config_option, graders_option, store_option
from vektos_pipeline.cli.results import bring_up_to_date, show_results
from vektos_pipeline.text import counted


@click.command()
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--batch", required=True, help="The batch's name.")
@click.option("--baseline", help="The context to compare with.")
@graders_option
@store_option
@config_option
def command(
    folder: Path,
    batch: str,
    baseline: str | None,
    graders: Graders,
    store: str | None,
    config: Path | None,
) -> None:
    """Grade code that was generated elsewhere, laid out as DIR/CONTEXT/TASK/REPETITION/page.tsx."""
    project = workflows.open_checked(store, config)
    imported = import_folder(project, folder, batch, baseline)
    say(f"Batch {batch}: {counted(len(imported.plan.cells), 'run')}", "bold")
    for problem in unmatched_models(imported.plan):
        notice(problem)
    bring_up_to_date(project, batch, graders == Graders.ALL)
    show_results(project, batch)
