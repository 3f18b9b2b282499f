"""Parses a checked paragraph as Markdown. A model's words never become a link, an image or HTML."""

import re
from itertools import count

from markdown_it import MarkdownIt
from markdown_it.token import Token

from vektos_pipeline.chat.answers import Paragraph

SLOT = re.compile("\ue000([0-9]+)\ue001")
"""Stands for the paragraph's nth citation or unverified item."""

MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    [
        *("blockquote", "fence", "heading", "hr", "list", "table"),
        *("backticks", "emphasis", "escape", "newline", "strikethrough"),
    ]
)


def parse(paragraph: Paragraph) -> list[Token]:
    """A slot is only ever in text, and none is lost."""
    numbers = count()
    pieces = [
        re.sub("[\ue000\ue001]", "", part.text)
        if part.kind == "text"
        else f"\ue000{next(numbers)}\ue001"
        for part in paragraph.parts
    ]
    markdown = "".join(pieces)
    tokens = MARKDOWN.parse(markdown)
    for token in tokens:
        token.info = ""
    kept = {slot[0] for token in tokens for slot in SLOT.finditer(token.content)}
    # Markdown drops a table's surplus cells, and what follows a fence on its line.
    lost = [slot[0] for slot in SLOT.finditer(markdown) if slot[0] not in kept]
    return tokens + MARKDOWN.parse(" ".join(lost))
