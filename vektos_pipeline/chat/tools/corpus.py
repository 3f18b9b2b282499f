"""The tools that read the corpus."""

import re
from collections.abc import Iterable

from pydantic import Field

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.tools.model import Resources, Tool
from vektos_pipeline.errors import UserError
from vektos_pipeline.retrieval.chunking import Chunk
from vektos_pipeline.retrieval.references import named_sections


class SearchCorpus(Tool):
    """Search WCAG 2.2, the European Accessibility Act and the team's own documents."""

    name = "search_corpus"
    activity = "Searching the documents"

    query: str = Field(description="One question or topic, in plain words.")

    def run(self, resources: Resources) -> Iterable[Source]:
        return map(_source, resources.index().search(self.query, limit=6, parts=3))


class ReadSection(Tool):
    """Read all parts of one success criterion, article or annex."""

    name = "read_section"
    activity = "Reading a section"

    section: str = Field(description="Such as `1.4.3`, `Article 13` or `Annex I`.")
    skip: int = Field(0, ge=0, description="How many of its parts to pass over.")

    def run(self, resources: Resources) -> Iterable[Source]:
        wanted = named_sections(self.section) or [self.section]
        chunks = [chunk for chunk in resources.index().chunks if chunk.section in wanted]
        if not chunks:
            raise UserError("The corpus has no such section. Use search_corpus.")
        return map(_source, chunks[self.skip :])


def _source(chunk: Chunk) -> Source:
    # A file's name may hold the characters that delimit a citation.
    name = re.sub(r"[\[\]|\n]", "_", chunk.chunk_id)
    return Source(name, "document", f"{chunk.heading} ({chunk.source})", chunk.text, chunk.url)
