"""A file's lines, coloured, each with the findings that stand on it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, String, is_token_subtype

from vektos_pipeline.report.breakdown import is_counted
from vektos_pipeline.report.results import source_lines
from vektos_pipeline.store.schema import Row
from vektos_pipeline.text import decode

LINES_SHOWN = 1500
LINE_LENGTH = 1000
COLOURED_LENGTH = 20_000
"""Colouring is slow, so longer files go without."""

_LANGUAGES = {"css": "css", "tsx": "tsx", "jsx": "tsx", "js": "tsx", "ts": "typescript"}
_STYLES = ((Comment, "comment"), (Keyword, "keyword"), (String, "string"), (Name.Tag, "tag"))

Piece = tuple[str, str]
"""A style, or `""`, and its text."""


@dataclass(frozen=True)
class Line:
    number: int
    pieces: list[Piece]
    findings: list[Row]

    @property
    def is_flagged(self) -> bool:
        return any(map(is_counted, self.findings))


@dataclass(frozen=True)
class Listing:
    path: str
    size_bytes: int
    lines: list[Line]
    is_whole: bool


def listing(file: Row, findings: Sequence[Row], coloured: bool) -> Listing:
    """`file` is a row of `generated_code`."""
    content = file["content"]
    if content is None:
        with suppress(ValueError):
            content = decode(file["content_bytes"])
    whole = source_lines(content or "")
    lines = [line[:LINE_LENGTH] for line in whole[:LINES_SHOWN]]
    on_line = defaultdict(list)
    for finding in findings:
        if finding["file"] == file["path"]:
            on_line[finding["line"]].append(finding)
    language = _LANGUAGES.get(file["path"].rpartition(".")[2].lower()) if coloured else None
    pieces = _coloured(lines, language) if language and lines else [[("", text)] for text in lines]
    return Listing(
        file["path"],
        file["size_bytes"],
        [Line(number, line, on_line[number]) for number, line in enumerate(pieces, 1)],
        is_whole=content is not None and lines == whole,
    )


def load_lexers() -> None:
    for language in set(_LANGUAGES.values()):
        get_lexer_by_name(language)


def _coloured(lines: Sequence[str], language: str) -> list[list[Piece]]:
    found: list[list[Piece]] = [[]]
    for _, kind, text in get_lexer_by_name(language).get_tokens_unprocessed("\n".join(lines)):
        style = next((name for family, name in _STYLES if is_token_subtype(kind, family)), "")
        for index, part in enumerate(text.split("\n")):
            if index:
                found.append([])
            if found[-1] and found[-1][-1][0] == style:
                part = found[-1].pop()[1] + part
            found[-1].append((style, part))
    # Colour is a nicety; what was written is not.
    is_faithful = ["".join(text for _, text in line) for line in found] == list(lines)
    return found if is_faithful else [[("", text)] for text in lines]
