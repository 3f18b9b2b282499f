"""The pages of docs/, found from the folder."""

import itertools
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from markdown_it import MarkdownIt

from vektos_pipeline.bundled import bundled
from vektos_pipeline.mcp_servers.manual_search import Hit, Search
from vektos_pipeline.mcp_servers.manual_sections import sections_of
from vektos_pipeline.text import read_text

HOME = "index.md"

_LINK = re.compile(r"\[([^\]]*)\]\(([^)#]*)[^)]*\)")


@dataclass(frozen=True)
class Page:
    path: str
    """Under docs/, such as `prices.md`."""
    title: str
    summary: str
    markdown: str


class Manual:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        texts = {p.relative_to(folder).as_posix(): read_text(p) for p in folder.rglob("*.md")}
        # In the order in which the home page links to them; the others follow by name.
        linked = [HOME, *(link[2] for link in _LINK.finditer(texts.get(HOME, "")))]
        paths = [path for path in dict.fromkeys([*linked, *sorted(texts)]) if path in texts]
        self.pages = {path: _page(path, texts[path]) for path in paths}

    def search(self, query: str, limit: int) -> list[Hit]:
        """The sections that match `query` best."""
        return self._search.hits(query, limit)

    @cached_property
    def _search(self) -> Search:
        pages = self.pages.values()
        sections = [s for page in pages for s in sections_of(page.path, page.title, page.markdown)]
        return Search({page.path: page.title for page in pages}, sections)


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
