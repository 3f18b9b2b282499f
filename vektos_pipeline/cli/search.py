"""`vektos search`."""

import json
from pathlib import Path
from textwrap import fill, shorten

import click

from vektos_pipeline.cli.console import notice
from vektos_pipeline.cli.options import config_option, store_option
from vektos_pipeline.text import printable

_EXCERPT_CHARACTERS = 400


@click.command()
@click.argument("query", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 1000), default=5, help="How many sections to show.")
@click.option(
    "--format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="`json` gives each hit's whole text.",
)
@store_option
@config_option
def command(
    query: tuple[str, ...], limit: int, format: str, store: str | None, config: Path | None
) -> None:
    """Search WCAG 2.2, the European Accessibility Act and your own documents.

    QUERY is a question, or a section such as "1.4.3".
    """
    from vektos_pipeline.config.file import read_config
    from vektos_pipeline.retrieval.indexing import open_index
    from vektos_pipeline.retrieval.search import clean_query
    from vektos_pipeline.store.store import Store

    words = clean_query(" ".join(query))
    # Not through a Project, which would load the graders on every search.
    index = open_index(Store.open(store), read_config(config))
    if index.notice:
        notice(index.notice)
    hits = index.search(words, limit)
    if not hits:
        notice("Nothing was found. Try other words.")
    if format == "json":
        fields = ("section", "title", "text", "url", "document", "origin")
        print(
            json.dumps([{field: getattr(hit, field) for field in fields} for hit in hits], indent=2)
        )
        return
    for hit in hits:
        excerpt = printable(shorten(hit.text, _EXCERPT_CHARACTERS, placeholder=" …"))
        click.secho(printable(hit.heading), bold=True)
        click.echo(fill(excerpt, 96, initial_indent="  ", subsequent_indent="  "))
        click.secho(printable(f"  {hit.url} ({hit.source})"), dim=True)
        click.echo()
