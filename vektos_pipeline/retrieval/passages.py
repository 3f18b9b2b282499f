"""What the search models read: a chunk in pieces short enough to be about one thing."""

import re
import tomllib
from functools import cache
from pathlib import Path

from vektos_pipeline.retrieval.chunking import Chunk, pack
from vektos_pipeline.retrieval.documents import STANDARDS

_MAX_CHARACTERS = 500
_CLAUSE_END = re.compile(r"(?<=[.;:!?])\s+")
_PART_OF_ANNEX = re.compile(r"\bSection [IVX]+\b")
_SENTENCE_END = re.compile(r"(?<=\.)\s+")


def passages(chunk: Chunk) -> list[str]:
    """All that is embedded for a chunk: its own passages, then its everyday words."""
    words = everyday_words(chunk)
    everyday = [_titled(chunk, words), *_SENTENCE_END.split(words)] if words else []
    return own_passages(chunk) + everyday


def own_passages(chunk: Chunk) -> list[str]:
    """The chunk's paragraphs, long ones in parts, each opening with the chunk's title."""
    return [
        _titled(chunk, text)
        for paragraph in chunk.text.split("\n\n")
        for text in pack(_CLAUSE_END.split(" ".join(paragraph.split())), _MAX_CHARACTERS, " ")
    ]


def everyday_words(chunk: Chunk) -> str:
    part = _PART_OF_ANNEX.search(chunk.title)
    key = f"{chunk.section}, {part[0]}" if part else chunk.section
    return _everyday_words().get(chunk.document, {}).get(key, "")


def setting(chunk: Chunk) -> str:
    """The standard that a chunk belongs to, or the headings above one of the team's own."""
    return STANDARDS.get(chunk.document, chunk.parents)


def _titled(chunk: Chunk, text: str) -> str:
    # A title such as "Scope" or "Usage" says little alone. A criterion's says enough.
    context = "" if chunk.document == "wcag22" else setting(chunk)
    return f"{context}: {chunk.title}. {text}" if context else f"{chunk.title}. {text}"


@cache
def _everyday_words() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("everyday_words.toml").read_text("utf-8"))
