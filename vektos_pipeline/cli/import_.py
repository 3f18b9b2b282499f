"""`vektos import`."""

from pathlib import Path
from typing import Annotated

import typer

from vektos_pipeline import workflows
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.cli.console import say
from vektos_pipeline.cli.options import ConfigOption, Graders, GradersOption, StoreOption
from vektos_pipeline.cli.results import bring_up_to_date, show_results
from vektos_pipeline.text import counted


def command(
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="Laid out as DIR/CONTEXT/TASK/REPETITION/page.tsx."),
    ],
    batch: Annotated[str, typer.Option(help="The batch's name.")],
    baseline: Annotated[str | None, typer.Option(help="The context to compare with.")] = None,
    graders: GradersOption = Graders.ALL,
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
    project = workflows.open_checked(store, config)
    imported = import_folder(project, folder, batch, baseline)
    say(f"Batch {batch}: {counted(len(imported.plan.cells), 'run')}", "bold")
    bring_up_to_date(project, batch, graders == Graders.ALL)
    show_results(project, batch)
