"""Checks a paragraph that a model wrote against what its tools returned."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from vektos_pipeline.chat.answers import Paragraph, Part, Source
from vektos_pipeline.chat.checking.claims import problems
from vektos_pipeline.chat.checking.places import CITED, Place, Prose
from vektos_pipeline.chat.checking.sources import Sources
from vektos_pipeline.chat.checking.subjects import other_subject
from vektos_pipeline.chat.checking.words import contains, paraphrases

_CITATION = re.compile(r"\[\[([^\[\]|\n]{1,400})(?:\|(.{0,2000}?))?\]\](?!\])", re.DOTALL)
_FENCE = re.compile(r"^ *(?:```|~~~)", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_QUOTATION_MARKS = ' \n"“”'


def split_paragraphs(text: str) -> list[str]:
    """The last is unfinished. A block of code stays whole, and a list stays with its lead-in.

    A table that cites nothing stays with what follows, which may give its source.
    """
    paragraphs, start = [], 0
    for gap in _BLANK_LINE.finditer(text):
        piece = text[start : gap.start()]
        is_table = piece.rstrip().endswith("|") and "[[" not in piece
        is_lead_in = piece.rstrip("* \r").endswith(":")
        if not (len(_FENCE.findall(piece)) % 2 or is_lead_in or is_table):
            paragraphs.append(piece)
            start = gap.end()
    return [*paragraphs, text[start:]]


def check_paragraph(
    written: str,
    retrieved: Mapping[str, Source],
    asked: str = "",
    earlier: Sequence[Paragraph] = (),
) -> Paragraph:
    """`asked` is what the reader wrote, and `earlier` the answer so far."""
    blanked = _CITATION.sub(lambda match: CITED * len(match[0]), written)
    before = [part.source for each in earlier for part in each.parts if part.source]
    marks = list(_citations(written, Prose(blanked, ()), retrieved))
    sound = [(start, part.source, part.text) for start, _, part in marks if part.source]
    prose = Prose(blanked, [(start, _narrowed(source, words)) for start, source, words in sound])
    question = Source("", "document", "", asked)
    sources = Sources(
        list(retrieved.values()), before + [source for _, source, _ in sound], question
    )
    for start, end, problem in problems(prose, sources):
        marks.append((start, end, Part("unverified", written[start:end], problem=problem)))

    parts, position = [], 0
    for start, end, mark in sorted(marks, key=lambda mark: mark[0]):
        parts += [Part("text", written[position:start]), mark]
        position = end
    parts.append(Part("text", written[position:]))
    return Paragraph(written, tuple(part for part in parts if part.text or part.source))


def _narrowed(source: Source, quotation: str) -> Source:
    """A file of code has nearly every small number, so one that is quoted is the one meant."""
    is_meant = source.run_id and source.kind == "document" and re.search(r"\b\d", quotation)
    return replace(source, text=quotation) if is_meant else source


def _citations(
    written: str, prose: Prose, retrieved: Mapping[str, Source]
) -> Iterator[tuple[int, int, Part]]:
    for match in _CITATION.finditer(written):
        # In a table, the bar before a quotation is written with a backslash.
        name, quotation = match[1].strip(" \\"), (match[2] or "").strip(_QUOTATION_MARKS)
        source, place = retrieved.get(name), Place(prose, *match.span())
        start = match.start() - len(place.before)
        beside = _CITATION.finditer(written, start, match.end() + len(place.after))
        rows = [row for each in beside if (row := retrieved.get(each[1].strip(" \\")))]
        if source is None:
            problem = f"no such {'run' if name.startswith('run:') else 'source'} was read"
        elif quotation and not contains(source, quotation):
            problem = "the quotation is not in it"
        elif not (
            quotation
            or source.kind == "data"
            or (source.run_id and re.search(r"\blines?\b", place.sentence))
            or paraphrases(source, place.sentence)
        ):
            problem = "it is cited without a quotation, for other words than its own"
        elif column := other_subject(place, rows, list(retrieved.values())):
            problem = f"it is about another {column.removesuffix('_id')}"
        else:
            yield *match.span(), Part("citation", quotation, source)
            continue
        yield *match.span(), Part("unverified", f"[{name}]", problem=problem)
