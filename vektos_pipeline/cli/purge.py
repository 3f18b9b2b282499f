"""`vektos purge`."""

from pathlib import Path

import click

from vektos_pipeline.batches.plan import check_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.purging import leaves_traces, purge
from vektos_pipeline.cli.console import confirm, say
from vektos_pipeline.cli.options import config_option, store_option, yes_option
from vektos_pipeline.errors import UserError
from vektos_pipeline.store import postgres
from vektos_pipeline.text import suggest


@click.command()
@click.option("--batch", required=True, help="The batch to delete.")
@yes_option
@store_option
@config_option
def command(batch: str, yes: bool, store: str | None, config: Path | None) -> None:
    project = Project.open(store, config)
    postgres.check_database()
    # Its plan is not read, so that a damaged batch can be purged too.
    if not leaves_traces(project.store, check_name(batch)):
        remedy = suggest(batch, project.store.batches())
        raise UserError(f"{project.store.location} has no batch {batch!r}. {remedy}")
    if not yes:
        confirm(f"Delete the batch {batch} for good, with its code, transcripts and grades?")
    purge(project.store, batch)

    from vektos_pipeline.orchestration.launching import forget

    forget(project)
    say(f"The batch {batch} is deleted.")
