"""Prepares a checked paragraph for the page."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, pairwise

from markdown_it.token import Token
from markupsafe import Markup

from vektos_pipeline.chat.answers import Footnotes, Paragraph, Part
from vektos_pipeline.chat.markdown import MARKDOWN, SLOT, parse

_SLOT_AND_STOP = re.compile(f"{SLOT.pattern}([.,;:)]*)")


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
    def prose(paragraph: Paragraph, marks: list[Mark], draw: Callable[[Mark, str], str]) -> Markup:
        """The paragraph's HTML. `draw` gets each mark with the punctuation after it."""
        html = MARKDOWN.renderer.render(_for_the_page(parse(paragraph)), MARKDOWN.options, {})
        return Markup(_SLOT_AND_STOP.sub(lambda at: draw(marks[int(at[1])], at[2]), html))


def _for_the_page(tokens: list[Token]) -> list[Token]:
    """Headings go below the question's, and a cell names its column for narrow screens."""
    labels: list[str] = []
    column = 0
    for token, following in pairwise([*tokens, Token("", "", 0)]):
        if token.type.startswith("heading"):
            token.tag = "h3"
        elif token.type == "table_open":
            labels = []
        elif token.type in ("th_open", "td_open"):
            is_right = "right" in str(token.attrs.pop("style", ""))
            token.attrs = {"class": "number"} if is_right else {}
            if token.tag == "th":
                labels.append(SLOT.sub("", following.content).strip(" *`"))
            else:
                token.attrs["data-label"] = labels[column]
                column += 1
        elif token.type == "tr_open":
            column = 0
    return tokens
