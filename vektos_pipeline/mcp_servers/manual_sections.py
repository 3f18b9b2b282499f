"""Cuts a page of the manual into sections, and notes which names each one explains."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

# How much it says about a section that a name stands in such a place.
HEADING, DEFINITION, SETTING, FIRST_CELL, MENTION = 16, 12, 6, 3, 1

_MARKDOWN = MarkdownIt().enable("table")
_NAME = re.compile(r"(?<![\w\]])\[\w[\w.-]*\]|\w+://|-{0,2}\w(?:[\w./-]*\w)?")
_DEFINING_COLUMN = re.compile(r"Commands?|Flags?|Keys?|Rules?|Variables?|In vektos.toml")
_SETTING = re.compile(r"^\[?(\[\w+)|([\w-]+) = ", re.M)


@dataclass(frozen=True)
class Mention:
    weight: int
    words: str
    """The row, line or paragraph that it stands in."""
    link: str | None = None
    """Where a table's row about it leads."""


@dataclass
class Section:
    page: str
    heading: str
    anchor: str
    lines: list[str] = field(default_factory=list)
    names: dict[str, list[Mention]] = field(default_factory=dict)

    def note(self, code: str, mention: Mention) -> None:
        for name in names_in(code):
            self.names.setdefault(name, []).append(mention)


def names_in(code: str) -> list[str]:
    """Such as `grade`, `--fix`, `agents.md` and `[prices]`, which `[[prices]]` gives too."""
    return _NAME.findall(code.lower())


def sections_of(page: str, title: str, markdown: str) -> list[Section]:
    sections = [Section(page, title, "")]
    anchors: Counter[str] = Counter()
    for node in SyntaxTreeNode(_MARKDOWN.parse(markdown)).walk():
        if node.type == "heading" and node.tag != "h1":
            heading = _plain(node)
            sections.append(Section(page, heading, _anchor(heading, anchors)))
            for name in _code_in(node) or re.findall(r"^[a-z][\w-]*$|\w+\.(?:md|toml)", heading):
                sections[-1].note(name, Mention(HEADING, ""))
        elif node.type == "heading":
            _anchor(_plain(node), anchors)
        elif node.type in ("paragraph", "tr", "fence"):
            for code, mention in _read(node, sections[-1].lines):
                sections[-1].note(code, mention)
    return sections


def _read(node: SyntaxTreeNode, lines: list[str]) -> Iterator[tuple[str, Mention]]:
    """Adds a block's text to `lines`, and gives the code in it."""
    if node.type == "fence":
        lines.append(node.content)
        for line in node.content.splitlines():
            yield line, Mention(MENTION, line)
            for table, key in _SETTING.findall(line) if node.info == "toml" else ():
                yield key or f"{table}]", Mention(SETTING, line)
        return
    words = " · ".join(filter(None, map(_plain, node.children)))
    lines.append(words)
    yield from ((code, Mention(MENTION, words)) for code in _code_in(node))
    if node.type == "tr" and node.parent and (table := node.parent.parent):
        links = (str(each.attrs["href"]) for each in node.walk() if each.type == "link")
        link = next(links, None)
        for head, cell in zip(table[0][0].children, node.children, strict=True):
            if _DEFINING_COLUMN.fullmatch(_plain(head)):
                yield from ((code, Mention(DEFINITION, words, link)) for code in _code_in(cell))
        yield from ((code, Mention(FIRST_CELL, words)) for code in _code_in(node[0]))


def _code_in(node: SyntaxTreeNode) -> list[str]:
    return [each.content for each in node.walk() if each.type == "code_inline"]


def _plain(node: SyntaxTreeNode) -> str:
    kinds = ("text", "code_inline", "softbreak")
    return "".join(each.content or " " for each in node.walk() if each.type in kinds).strip()


def _anchor(heading: str, taken: Counter[str]) -> str:
    """The id that MkDocs gives a heading."""
    slug = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", heading).strip().lower())
    taken[slug] += 1
    return slug if taken[slug] == 1 else f"{slug}_{taken[slug] - 1}"
