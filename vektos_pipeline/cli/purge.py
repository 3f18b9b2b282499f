"""`vektos purge`."""

from pathlib import Path

import click

from vektos_pipeline.batches.plan import check_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.purging import leaves_traces, purge, purge_outputs
from vektos_pipeline.cli.console import confirm, say
from vektos_pipeline.cli.options import config_option, store_option, yes_option
from vektos_pipeline.config.run import output_folder
from vektos_pipeline.errors import UserError
from vektos_pipeline.store import postgres
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.text import counted, suggest


@click.command()
@click.option("--batch", required=True, help="The batch to delete.")
@yes_option
@store_option
@config_option
def command(batch: str, yes: bool, store: str | None, config: Path | None) -> None:
    project = Project.open(store, config)
    postgres.check_database(project.store)
    # Its plan is not read, so that a damaged batch can be purged too.
    if not leaves_traces(project.store, check_name(batch)):
        remedy = suggest(batch, project.store.batches())
        raise UserError(f"{project.store.location} has no batch {batch!r}. {remedy}")
    outputs = output_folder(project.config)
    if not yes:
        confirm(f"Delete the batch {batch} for good, with its code, transcripts and grades?")
    purge(project.store, batch)
    if purge_outputs(outputs, batch):
        say(f"Its report and workspaces in {shown(outputs)} are deleted.")

    from vektos_pipeline.orchestration.launching import forget

    shared = forget(project, batch)
    say(f"The batch {batch} is deleted.")
    if shared:
        say(f"It is still named in {counted(shared, 'Dagster run')} that other batches share.")
    say(
        "Not touched: reports that you wrote elsewhere with --output, chat conversations about it, "
        "the folder that it was imported from, and backups."
    )
