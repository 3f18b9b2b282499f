"""`vektos search`."""

import json
from enum import StrEnum
from textwrap import fill, shorten
from typing import Annotated

import typer

from vektos_pipeline.cli.console import notice
from vektos_pipeline.cli.options import ConfigOption, StoreOption
from vektos_pipeline.text import printable

_EXCERPT_CHARACTERS = 400


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def command(
    query: Annotated[list[str], typer.Argument(help='A question, or a section such as "1.4.3".')],
    limit: Annotated[int, typer.Option(min=1, max=1000, help="How many sections to show.")] = 5,
    format: Annotated[
        Format, typer.Option(help="`json` gives each hit's whole text.")
    ] = Format.TEXT,
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
    """Search WCAG 2.2, the European Accessibility Act and your own documents."""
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
    if format is Format.JSON:
        fields = ("section", "title", "text", "url", "document", "origin")
        print(
            json.dumps([{field: getattr(hit, field) for field in fields} for hit in hits], indent=2)
        )
        return
    for hit in hits:
        excerpt = printable(shorten(hit.text, _EXCERPT_CHARACTERS, placeholder=" …"))
        typer.secho(printable(hit.heading), bold=True)
        typer.echo(fill(excerpt, 96, initial_indent="  ", subsequent_indent="  "))
        typer.secho(printable(f"  {hit.url} ({hit.source})"), dim=True)
        typer.echo()
