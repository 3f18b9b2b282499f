"""Cuts documents at their headings, into chunks whose ids outlast edits."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap

from markdown_it import MarkdownIt

from vektos_pipeline.retrieval.documents import STANDARDS, Document, Origin

MAX_CHUNK_CHARACTERS = 4000

_BLOCKS = MarkdownIt().disable("inline")
_INLINES = MarkdownIt()
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[\w#]).*?\n---[ \t]*(?:\n|\Z)", re.S)
_NUMBERED = re.compile(r"(\d+(?:\.\d+)+|Article \d+|Annex [IVX]+)\b[\s.:–—-]*(.*)")


@dataclass(frozen=True)
class Chunk:
    chunk_id: str
    document: str
    origin: Origin
    position: int
    section: str
    title: str
    parents: str
    text: str
    url: str

    @property
    def heading(self) -> str:
        return self.section if self.title in ("", self.section) else f"{self.section} {self.title}"

    @property
    def source(self) -> str:
        """What to tell a reader about where the text is from."""
        if self.origin == "own":
            return self.document
        kind = "model-written digest" if self.origin == "digest" else "official text"
        return f"{STANDARDS[self.document]}, {kind}"

    @property
    def subject(self) -> tuple[str, str]:
        """The same for all chunks of one criterion, article or annex."""
        return self.document, self.section if self.section != self.title else self.chunk_id


@dataclass(frozen=True)
class _Heading:
    level: int
    number: str | None
    title: str
    url: str | None


def chunk_documents(documents: Iterable[Document]) -> list[Chunk]:
    """All chunks, less the sections of a digest for which there is an official text."""
    chunks = [chunk for document in documents for chunk in chunk_document(document)]
    official = {(c.document, c.section.lower()) for c in chunks if c.origin == "official"}
    return [
        chunk
        for chunk in chunks
        if chunk.origin != "digest" or (chunk.document, chunk.section.lower()) not in official
    ]


def chunk_document(document: Document) -> list[Chunk]:
    chunks: list[Chunk] = []
    taken: Counter[str] = Counter()
    for trail, body in _sections(document):
        # A standard's opening holds its credit, and is no answer to anything.
        if document.origin != "own" and len(trail) < 2:
            continue
        anchor, section, title = _name(trail)
        url = next((h.url for h in reversed(trail) if h.url), f"{document.url}#{_slug(title)}")
        parents = " – ".join(heading.title for heading in trail[:-1])
        for part in pack(body.split("\n\n"), MAX_CHUNK_CHARACTERS, "\n\n"):
            taken[anchor] += 1
            repeat = f"~{taken[anchor]}" if taken[anchor] > 1 else ""
            chunk = Chunk(
                chunk_id=f"{document.name}#{anchor}{repeat}",
                document=document.name,
                origin=document.origin,
                position=len(chunks) + 1,
                section=section,
                title=title,
                parents=parents,
                text=part,
                url=url,
            )
            chunks.append(chunk)
    return chunks


def document_title(document: Document) -> str:
    titles = (trail[0].title for trail, _ in _sections(document) if trail[0].level == 1)
    return next(titles, document.name)


def pack(pieces: Iterable[str], limit: int, separator: str) -> Iterator[str]:
    """`pieces` joined into as few texts of at most `limit` characters as keep their order."""
    text = ""
    for piece in filter(str.strip, pieces):
        for part in [piece] if len(piece) <= limit else _split(piece, limit):
            if text and len(text) + len(separator) + len(part) > limit:
                yield text
                text = ""
            text = f"{text}{separator}{part}" if text else part
    if text:
        yield text


def _split(piece: str, limit: int) -> Iterable[str]:
    return pack(piece.split("\n"), limit, "\n") if "\n" in piece else wrap(piece, limit)


def _sections(document: Document) -> Iterator[tuple[list[_Heading], str]]:
    """Each stretch of text, with the headings above it, outermost first."""
    markdown = _FRONT_MATTER.sub("", document.markdown)
    lines = markdown.split("\n")
    tokens = _BLOCKS.parse(markdown)
    trail = [_Heading(7, None, document.name, None)]
    start = 0
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.level == 0 and token.map:
            yield trail, "\n".join(lines[start : token.map[0]]).strip()
            heading = _read_heading(int(token.tag[1]), tokens[index + 1].content)
            trail = [*(above for above in trail if above.level < heading.level), heading]
            start = token.map[1]
    yield trail, "\n".join(lines[start:]).strip()


def _read_heading(level: int, markdown: str) -> _Heading:
    parts = _INLINES.parseInline(markdown)[0].children or []
    words = "".join(
        p.content or " " * (p.type == "softbreak") for p in parts if "html" not in p.type
    )
    text = " ".join(words.split())[:200] or "Untitled"
    link = next((str(p.attrs["href"]) for p in parts if p.type == "link_open"), "")
    url = link if link.startswith(("https://", "http://")) else None
    if numbered := _NUMBERED.fullmatch(text):
        return _Heading(level, numbered[1], numbered[2], url)
    return _Heading(level, None, text, url)


def _name(trail: Sequence[_Heading]) -> tuple[str, str, str]:
    """The anchor, section and title of the text under `trail`."""
    for index, heading in reversed(list(enumerate(trail))):
        if heading.number:
            below = [h.title for h in trail[index + 1 :]]
            anchor = "/".join(map(_slug, [heading.number, *below]))
            return anchor, heading.number, " – ".join(filter(None, [heading.title, *below]))
    named = trail[1:] if len(trail) > 1 and trail[0].level == 1 else trail
    return "/".join(_slug(h.title) for h in named), trail[-1].title, trail[-1].title


def _slug(text: str) -> str:
    return re.sub(r"[^\w.]+", "-", text.lower())[:60].strip("-.") or "section"
