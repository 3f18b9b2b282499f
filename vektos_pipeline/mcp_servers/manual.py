"""The pages of docs/, found from the folder, and a keyword search over their sections."""

import itertools
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

from vektos_pipeline.bundled import bundled
from vektos_pipeline.text import read_text

HOME = "index.md"

_MAX_WORDS = 32
# Words of questions are rare in a manual, which would make them count the most.
_FILLER = re.compile(r"an?|are|can|do|does|how|i|is|it|me|my|our|the|we|what|when|where|why", re.I)
_LINK = re.compile(r"\[([^\]]*)\]\(([^)#]*)[^)]*\)")
_CREATE, _INSERT, _SEARCH = (
    Path(__file__).with_name("manual.sql").read_text(encoding="utf-8").split(";")[:3]
)


@dataclass(frozen=True)
class Page:
    path: str
    """Under docs/, such as `prices.md`."""
    title: str
    summary: str
    markdown: str


@dataclass(frozen=True)
class Hit:
    page: str
    heading: str
    excerpt: str


class Manual:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        texts = {p.relative_to(folder).as_posix(): read_text(p) for p in folder.rglob("*.md")}
        # In the order in which the home page links to them; the others follow by name.
        linked = [HOME, *(link[2] for link in _LINK.finditer(texts.get(HOME, "")))]
        paths = [path for path in dict.fromkeys([*linked, *sorted(texts)]) if path in texts]
        self.pages = {path: _page(path, texts[path]) for path in paths}
        self._sections = [row for page in self.pages.values() for row in _sections(page)]

    def search(self, query: str, limit: int) -> list[Hit]:
        """The sections that match `query` best. No word of it is read as search syntax."""
        words = [w for w in re.findall(r"\w+", query) if not _FILLER.fullmatch(w)][:_MAX_WORDS]
        if not words:
            return []
        # Indexing takes milliseconds, and a connection cannot be shared between threads.
        with closing(sqlite3.connect(":memory:")) as index:
            index.execute(_CREATE)
            index.executemany(_INSERT, self._sections)
            rows = index.execute(_SEARCH, (" OR ".join(f'"{word}"' for word in words), limit))
            return [Hit(page, heading, " ".join(text.split())) for page, heading, text in rows]


@cache
def bundled_manual() -> Manual:
    return Manual(bundled("docs"))


def _page(path: str, markdown: str) -> Page:
    tokens = MarkdownIt().enable("table").parse(markdown)
    first: dict[str, str] = {}
    for opening, inline in itertools.pairwise(tokens):
        if opening.level == 0 and inline.type == "inline":
            first.setdefault(opening.tag, _LINK.sub(r"\1", " ".join(inline.content.split())))
    summary = re.split(r"(?<=[.?!]) (?=[A-Z`])", first.get("p", ""))[0]
    return Page(path, first.get("h1", path).replace("`", ""), summary, markdown)


def _sections(page: Page) -> Iterator[tuple[str, str, str, str]]:
    """The page's path and title, with each heading and the text below it."""
    lines, tokens = page.markdown.split("\n"), MarkdownIt().parse(page.markdown)
    headings = [
        (opening.map[0], opening.map[1], inline.content)
        for opening, inline in itertools.pairwise(tokens)
        if opening.type == "heading_open" and opening.map
    ] or [(0, 0, page.title)]
    ends = [start for start, *_ in headings[1:]] + [len(lines)]
    for (_, start, heading), end in zip(headings, ends, strict=True):
        yield page.path, page.title, heading, "\n".join(lines[start:end])
