"""Prepares a checked paragraph for the page. A model's words never become a link or an image."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from markdown_it import MarkdownIt
from markupsafe import Markup

from vektos_pipeline.chat.answers import Footnotes, Paragraph, Part

# None of these rules puts text into an attribute, where a mark's HTML would break out.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "emphasis", "list", "newline"]
)
_SLOT = "\ue000"


@dataclass(frozen=True)
class Mark:
    """A citation, or something that could not be verified."""

    id: str
    part: Part
    number: int | None

    @property
    def passage(self) -> tuple[str, str, str]:
        """The source's text before the quotation, the quotation, and the text after it."""
        text = self.part.source.text if self.part.source else ""
        words = r"\W+".join(re.findall(r"\w+", self.part.text))
        if words and (found := re.search(words, text, re.IGNORECASE)):
            return text[: found.start()], found[0], text[found.end() :]
        return text, "", ""


class TurnView:
    def __init__(self, name: str) -> None:
        self._ids = (f"{name}-{number}" for number in count())
        self._footnotes = Footnotes()

    def marks(self, paragraph: Paragraph) -> list[Mark]:
        return [
            Mark(
                next(self._ids), part, self._footnotes.number(part.source) if part.source else None
            )
            for part in paragraph.parts
            if part.kind != "text"
        ]

    @staticmethod
    def prose(paragraph: Paragraph, marks: list[Mark], draw: Callable[[Mark], str]) -> Markup:
        """The paragraph's HTML, with each of its marks as `draw` gives it."""
        markdown = "".join(
            part.text.replace(_SLOT, "") if part.kind == "text" else _SLOT
            for part in paragraph.parts
        )
        drawn = map(draw, marks)
        return Markup(re.sub(_SLOT, lambda _: next(drawn), _MARKDOWN.render(markdown)))
