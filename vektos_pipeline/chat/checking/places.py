"""Where in a paragraph something stands, and so which sources are to bear it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from vektos_pipeline.chat.answers import Source

CITED = "\0"
"""Stands for each character of a citation, so that all else keeps its position."""

_SENTENCE_END = re.compile(
    rf"""(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?]["”*)]*(?: ?{CITED}++)*(?= (?![^\n]*\| *$)|$)|\n""", re.M
)
_GROUP = re.compile(f"{CITED}++(?:(?:[ ,;]|and )*+{CITED}++)*")
_TABLE_HEAD = re.compile(r"^(.*\|.*)\n[ |:]*-[-| :]*$", re.M)
_CODE = re.compile(r"^ *(```+|~~~+).*?(?:\n *\1|\Z)|(`+)[^`\n].*?\2", re.M | re.S)


@dataclass(frozen=True)
class Prose:
    """A paragraph with its citations blanked out."""

    text: str
    citations: Sequence[tuple[int, Source]]
    """The sound ones, each with its position."""

    def cited(self, start: int = 0, end: int | None = None) -> list[Source]:
        end = len(self.text) if end is None else end
        return [source for position, source in self.citations if start <= position < end]

    @cached_property
    def sentence_ends(self) -> list[int]:
        """A list's item and a table's row end one too."""
        return [0, *(end.end() for end in _SENTENCE_END.finditer(self.text)), len(self.text)]

    @cached_property
    def code(self) -> list[tuple[int, int]]:
        return [match.span() for match in _CODE.finditer(self.text)]


class Place:
    def __init__(self, prose: Prose, start: int, end: int) -> None:
        self._prose, self._start, self._end = prose, start, end
        self._opening = max(each for each in prose.sentence_ends if each <= start)
        self._closing = min(each for each in prose.sentence_ends if each >= end)
        self.text, self.paragraph = prose.text[start:end], prose.text
        self.before = prose.text[self._opening : start]
        """The rest of its sentence, like `after`."""
        self.after = prose.text[end : self._closing]
        self.is_code = any(first < start and end <= last for first, last in prose.code)

    @property
    def sentence(self) -> str:
        return self.before + self.text + self.after

    @property
    def is_cited(self) -> bool:
        return CITED in self.sentence

    @property
    def sources(self) -> list[Source]:
        """What its sentence cites next, or else before. A document also holds for what follows."""
        earlier = self._prose.cited(self._opening, self._start)
        if group := _GROUP.search(self._prose.text, self._end, self._closing):
            documents = [source for source in earlier if source.kind == "document"]
            return self._prose.cited(*group.span()) + documents
        return earlier

    @property
    def heading(self) -> str:
        """That of its column, in a table."""
        heads = _TABLE_HEAD.findall(self._prose.text, 0, self._start)
        cells = heads[-1].strip(" |").split("|") if heads and "|" in self.sentence else []
        column = self.before.lstrip(" |").count("|")
        return cells[column].strip(" *`") if column < len(cells) else ""
