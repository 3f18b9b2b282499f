"""`vektos corpus`: upkeep of the documents that are searched."""

import sys
from collections import Counter
from pathlib import Path

import click

from vektos_pipeline.cli.console import notice
from vektos_pipeline.cli.options import config_option, store_option
from vektos_pipeline.errors import VektosError
from vektos_pipeline.text import counted, printable

command = click.Group()

_COPY = "A copy of the official page, to fetch instead."


@command.command("list")
@store_option
@config_option
def list_documents(store: str | None, config: Path | None) -> None:
    """List the documents, and how many chunks of each are searched."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.retrieval.chunking import chunk_documents
    from vektos_pipeline.retrieval.documents import read_documents

    project = Project.open(store, config)
    documents = read_documents(project.store, project.config)
    chunks = Counter((chunk.document, chunk.origin) for chunk in chunk_documents(documents))
    for document in documents:
        count = counted(chunks[document.name, document.origin], "chunk")
        print(f"{document.origin:<8}  {count:>12}  {printable(document.name)}")


@command.command()
@click.option("--wcag-url", metavar="URL", help=_COPY)
@click.option("--eaa-url", metavar="URL", help=_COPY)
@store_option
@config_option
def fetch(
    wcag_url: str | None, eaa_url: str | None, store: str | None, config: Path | None
) -> None:
    """Download the official texts, which then replace the digests. Given an address, only that."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.retrieval import fetching
    from vektos_pipeline.retrieval.documents import STANDARDS

    project = Project.open(store, config)
    failures: list[VektosError] = []
    for text, url in ((fetching.WCAG, wcag_url), (fetching.EAA, eaa_url)):
        if url is None and (wcag_url, eaa_url) != (None, None):
            continue
        print(f"Fetching {STANDARDS[text.name]}…", file=sys.stderr, flush=True)
        try:
            sections = fetching.fetch(project.store, text, url)
        except VektosError as error:
            failures.append(error)
        else:
            print(f"{STANDARDS[text.name]}: {counted(sections, 'official section')} stored.")
    if failures:
        raise type(failures[0])("\n".join(map(str, failures)))


@command.command("eval")
@store_option
@config_option
def evaluate(store: str | None, config: Path | None) -> None:
    """Index the corpus, and measure each way of searching it on the bundled questions."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.retrieval.evaluation import summary_markdown, update_evals
    from vektos_pipeline.retrieval.indexing import open_index

    project = Project.open(store, config)
    index = open_index(project.store, project.config)
    if index.notice:
        notice(index.notice)
    print("Asking the questions…", file=sys.stderr, flush=True)
    print(summary_markdown(update_evals(project.store, index)))
