"""Searches the manual: first for where a name is explained, then by keywords."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from textwrap import shorten

from vektos_pipeline.mcp_servers.manual_sections import (
    DEFINITION,
    FIRST_CELL,
    HEADING,
    Mention,
    Section,
    names_in,
)

DIRECTORY = "commands.md"
"""Its tables link each command, table of settings and variable to the page about it."""

# These use names that other pages explain, or have columns that are named like settings.
_SECOND_HAND = {"recipes.md", "tables.md", "troubleshooting.md", "tutorial.md"}
_MAX_WORDS = 32
_PAGES_BY_NAME = 3
_EXCERPT_CHARACTERS = 300
# Words of questions are rare in a manual, which would make them count the most.
_FILLER = re.compile(r"an?|are|can|do|does|how|i|is|it|me|my|our|the|we|what|when|where|why", re.I)
_LABEL_OR_VALUE = re.compile(r"^\w+: |=.*")
_CREATE, _INSERT, _SEARCH = (
    Path(__file__).with_name("manual.sql").read_text(encoding="utf-8").split(";")[:3]
)


@dataclass(frozen=True)
class Hit:
    page: str
    heading: str
    excerpt: str
    anchor: str = ""


class Search:
    def __init__(self, titles: dict[str, str], sections: Sequence[Section]) -> None:
        self._titles, self._sections = titles, sections
        self._names = {name for section in sections for name in section.names}
        self._homes = {
            name: mention.link.partition("#")[::2]
            for section in sections
            if section.page == DIRECTORY
            for name, mentions in section.names.items()
            for mention in mentions
            if mention.link
        }

    def hits(self, query: str, limit: int) -> list[Hit]:
        found: dict[tuple[str, str], Hit] = {}
        for hit in chain(self._by_name(query), self._by_keywords(query, limit)):
            found.setdefault((hit.page, hit.anchor), hit)
            if len(found) == limit:
                break
        return list(found.values())

    def _by_name(self, query: str) -> Iterator[Hit]:
        """The best section of the best pages, if the query is nothing but names."""
        names = self._asked_for(query)
        if not names or not self._names.issuperset(names):
            return
        is_code = bool(re.search(r"[^\w\s]|_", query)) or names[0] in self._homes
        ranks = {page: self._rank(page, names) for page in self._titles}
        for page in sorted(ranks, key=ranks.__getitem__, reverse=True)[:_PAGES_BY_NAME]:
            # Plain words are better left to the keywords, unless a page defines them.
            if ranks[page][1] > (0 if is_code else FIRST_CELL * len(names)):
                sections = (section for section in self._sections if section.page == page)
                best = max(sections, key=lambda s: [self._weight(s, name) for name in names[::-1]])
                words = _strongest(best, names[-1]).words or " ".join(best.lines)
                yield Hit(page, best.heading, _excerpt(words), best.anchor)

    def _asked_for(self, query: str) -> list[str]:
        """`chat.model = "x"` asks for `[chat]` and `model`, and `vektos grade` for `grade`."""
        names: list[str] = []
        for name in names_in(_LABEL_OR_VALUE.sub("", query))[:_MAX_WORDS]:
            table, *keys = name.strip("[]").split(".")
            if not names and f"[{table}]" in self._homes and (keys or table not in self._homes):
                names += [f"[{table}]", *filter(self._names.__contains__, keys)]
            else:
                parts = name.split("/")  # As in `raw-values/raw-color`.
                names += parts if self._names.issuperset(parts) else [name]
        return names[1:] if names[1:] and names[0] == "vektos" else names

    def _rank(self, page: str, names: list[str]) -> tuple[int, float]:
        sections = [section for section in self._sections if section.page == page]
        weights = [max(self._weight(section, name) for section in sections) for name in names]
        return sum(map(bool, weights)), sum(weights) * (0.1 if page in _SECOND_HAND else 1)

    def _weight(self, section: Section, name: str) -> float:
        weight: float = _strongest(section, name).weight
        if 0 < weight < DEFINITION:  # Of two definitions, the one that the manual has first wins.
            weight += 1 - 1 / len(section.names[name])
        page, anchor = self._homes.get(name, (None, None))
        if page != section.page:
            return weight
        return weight + HEADING * (3 if anchor == section.anchor else 2)

    def _by_keywords(self, query: str, limit: int) -> Iterator[Hit]:
        """No word of the query is read as search syntax. The last may be half typed."""
        words = [w for w in re.findall(r"\w+", query) if not _FILLER.fullmatch(w)][:_MAX_WORDS]
        if not words:
            return
        terms = " OR ".join(f'"{word}"' for word in words)
        rows = [
            (s.page, s.anchor, self._titles[s.page], s.heading, "\n".join(s.lines))
            for s in self._sections
        ]
        # Indexing takes milliseconds, and a connection cannot be shared between threads.
        with closing(sqlite3.connect(":memory:")) as index:
            index.execute(_CREATE)
            index.executemany(_INSERT, rows)
            is_whole = index.execute(_SEARCH, (f'"{words[-1]}"', 1)).fetchall()
            found = index.execute(_SEARCH, (terms if is_whole else f"{terms}*", limit)).fetchall()
        yield from (Hit(page, heading, _excerpt(text), at) for page, heading, text, at in found)


def _strongest(section: Section, name: str) -> Mention:
    return max(section.names.get(name, ()), key=lambda each: each.weight, default=Mention(0, ""))


def _excerpt(text: str) -> str:
    return shorten(text, _EXCERPT_CHARACTERS, placeholder="…")
