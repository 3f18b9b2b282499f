"""`vektos report`."""

from pathlib import Path

import click

from vektos_pipeline.cli.console import out
from vektos_pipeline.cli.options import config_option, store_option
from vektos_pipeline.errors import UserError


@click.command()
@click.option("--batch", metavar="NAME", help="The batch.", show_default="the latest")
@click.option(
    "--output", metavar="DIR", type=Path, help="Where to write.", show_default="output_path"
)
@store_option
@config_option
def command(batch: str | None, output: Path | None, store: str | None, config: Path | None) -> None:
    """Write a batch's report.html, results.json and manifest.json."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.cli.results import tell_of_losses, warn_of_gaps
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
    warn_of_gaps(project, [batch])
    tell_of_losses(project, batch)
    print("", *paths, sep="\n")
