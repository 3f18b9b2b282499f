"""Reads guidance into passages of prose and blocks of code, each with what introduces it."""

import re
from dataclasses import dataclass, field
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n)*?---[ \t]*$", re.M)
_COMMENT = re.compile(r"^ {0,3}<!--(?:(?!<!--).)*?-->", re.M | re.S)


@dataclass(frozen=True)
class Passage:
    """A paragraph, a heading or a table's cell."""

    text: str
    """Without its emphasis and links. Code stands between single backticks."""
    line: int
    headings: tuple[str, ...] = ()
    leads: tuple[str, ...] = ()
    """What introduces its list or table, the items that it is nested in, and its column's title."""
    row: tuple[str, ...] = ()
    """The cells to its left."""
    series: object = None
    """The same for the items of a list, and for the cells of a column."""

    @property
    def above(self) -> tuple[str, ...]:
        """Its headings and leads, the nearest last."""
        return self.headings + self.leads


@dataclass(frozen=True)
class Block:
    code: str
    info: str
    """What follows the opening fence, such as `tsx title="Bad"`."""
    line: int
    headings: tuple[str, ...] = ()
    leads: tuple[str, ...] = ()

    @property
    def language(self) -> str:
        return re.split(r"[\s:{,]", self.info.lower())[0]


@dataclass
class Outline:
    passages: list[Passage] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)


def read_outline(text: str) -> Outline:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    for unread in (_FRONT_MATTER, _COMMENT):
        text = unread.sub(lambda found: "\n" * found[0].count("\n"), text)
    reader = _Reader()
    reader.read(SyntaxTreeNode(_parser().parse(text)), ())
    return reader.outline


@cache
def _parser() -> MarkdownIt:
    # Guidance wraps Markdown in tags such as `<rules>`, which as HTML would hide it.
    options = {"html": False, "maxNesting": 40}
    return MarkdownIt("commonmark", options).enable(["table", "strikethrough"])


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline()
        self._levels: dict[str, str] = {}

    @property
    def _headings(self) -> tuple[str, ...]:
        return tuple(self._levels.values())

    def read(self, parent: SyntaxTreeNode, leads: tuple[str, ...]) -> None:
        before: tuple[str, ...] = ()
        for node in parent.children:
            if node.type == "heading":
                self._levels = {tag: text for tag, text in self._levels.items() if tag < node.tag}
                self._levels[node.tag] = self._add(node, ())
            elif node.type == "paragraph":
                opens_item = parent.type == "list_item" and not node.previous_sibling
                series = parent.parent if opens_item else None
                before = (self._add(node, leads, series=series),)
                continue
            elif node.type in ("fence", "code_block"):
                line = _line_of(node) + (node.type == "fence")
                block = Block(node.content, node.info, line, self._headings, leads + before)
                self.outline.blocks.append(block)
                # "Bad:" holds for all the blocks that follow it.
                continue
            elif node.type == "table":
                self._read_table(node, leads + before)
            else:
                self.read(node, leads + before)
            before = ()

    def _read_table(self, table: SyntaxTreeNode, leads: tuple[str, ...]) -> None:
        titles, *rows = (row.children for part in table.children for row in part.children)
        for cells in rows:
            row: tuple[str, ...] = ()
            for title, cell in zip(titles, cells, strict=True):
                row += (self._add(cell, (*leads, _text_of(title)), row, title),)

    def _add(
        self,
        node: SyntaxTreeNode,
        leads: tuple[str, ...],
        row: tuple[str, ...] = (),
        series: object = None,
    ) -> str:
        passage = Passage(_text_of(node), _line_of(node), self._headings, leads, row, series)
        self.outline.passages.append(passage)
        return passage.text


def _line_of(node: SyntaxTreeNode) -> int:
    """A cell has no line of its own, but its row has."""
    while node.map is None and node.parent:
        node = node.parent
    return node.map[0] + 1 if node.map else 1


def _text_of(node: SyntaxTreeNode) -> str:
    if node.type == "code_inline":
        return f"`{node.content.replace('`', chr(39))}`"
    if node.type == "text":
        return node.content.replace("`", "'")
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    # What is struck through is no longer said.
    return "" if node.type == "s" else "".join(map(_text_of, node.children))
