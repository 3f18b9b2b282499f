"""`vektos report`."""

from pathlib import Path
from typing import Annotated

import typer

from vektos_pipeline.cli.console import out
from vektos_pipeline.cli.options import ConfigOption, StoreOption
from vektos_pipeline.errors import UserError


def command(
    batch: Annotated[
        str | None, typer.Option(metavar="NAME", help="The batch.", show_default="the latest")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write.", show_default="output_path"),
    ] = None,
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
    """Write a batch's report.html, results.json and manifest.json."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.config.run import output_folder
    from vektos_pipeline.report.files import write_report
    from vektos_pipeline.report.latest import latest_batch
    from vektos_pipeline.report.terminal import print_summary

    project = Project.open(store, config)
    if batch is None:
        if not (batches := project.store.batches()):
            raise UserError(
                f"{project.store.location} has no batch. Make one with `vektos run` or "
                "`vektos demo`, or name another store with --store."
            )
        batch = latest_batch(batches)
    folder = output or output_folder(project.config)
    paths = write_report(project, batch, folder)
    print_summary(project, batch, out)
    print("", *paths, sep="\n")
