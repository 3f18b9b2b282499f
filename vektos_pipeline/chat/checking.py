"""Checks a paragraph that a model wrote against what its tools returned."""

import re
from collections.abc import Iterator, Mapping, Sequence

from vektos_pipeline.chat.answers import Paragraph, Part, Source
from vektos_pipeline.chat.figures import NAME, NUMBER, contains, has_number

_CITATION = re.compile(r"\[\[([^\[\]|\n]{1,400})(?:\|(.{0,2000}?))?\]\]", re.DOTALL)
_BETWEEN_CITATIONS = re.compile(r"[ ,;]*")
_CHECKABLE = re.compile(
    r"(?P<exempt>^[ \t]*\d{1,2}[.)](?= )|\ba11y\b|\bWCAG 2\.2(?!\.?\d)|\b2019/882\b)"
    r'|(?P<quotation>"[^"]{1,2000}"|“[^”]{1,2000}”|(?<=^> )[^\n]+)'
    r"|(?P<imitation>\[\[|\[\d+\])|(?P<level>\blevel (?-i:A{1,3})\b)"
    rf"|(?P<name>{NAME})|(?P<number>{NUMBER})",
    re.IGNORECASE | re.MULTILINE,
)
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|\n")
_QUOTATION_MARKS = ' \n"“”'


def check_paragraph(written: str, retrieved: Mapping[str, Source]) -> Paragraph:
    """A number or quotation must be in what is cited next after it, or else last before it."""
    parts: list[Part] = []
    before: list[Source] = []
    start = 0
    for prose, citations, end in _stretches(written, retrieved):
        after = [citation.source for citation in citations if citation.source]
        claim = _Claim(written, start, start + len(prose), before, after if citations else before)
        parts += [*claim.check(retrieved), *citations]
        before, start = after, end
    return Paragraph(written, tuple(part for part in parts if part.text or part.source))


def _stretches(
    written: str, retrieved: Mapping[str, Source]
) -> Iterator[tuple[str, list[Part], int]]:
    """Each stretch of prose, the citations that close it, and where they end."""
    prose, end = "", 0
    citations: list[Part] = []
    for match in _CITATION.finditer(written):
        gap = written[end : match.start()]
        if citations and not _BETWEEN_CITATIONS.fullmatch(gap):
            yield prose, citations, end
            citations = []
        if not citations:
            prose = gap
        citations.append(_check_citation(match[1].strip(), match[2] or "", retrieved))
        end = match.end()
    if citations:
        yield prose, citations, end
    yield written[end:], [], len(written)


def _check_citation(name: str, quotation: str, retrieved: Mapping[str, Source]) -> Part:
    source, quotation = retrieved.get(name), quotation.strip(_QUOTATION_MARKS)
    if source is None:
        problem = "no such run was read" if name.startswith("run:") else "no such source was read"
    elif quotation and not contains(source, quotation):
        problem = "the quotation is not in it"
    elif not quotation and source.kind == "document":
        problem = "it is cited without a quotation"
    else:
        return Part("citation", quotation, source)
    return Part("unverified", f"[{name}]", problem=problem)


class _Claim:
    """The prose from `start` to `end` of a paragraph, between two groups of citations."""

    def __init__(
        self, written: str, start: int, end: int, before: list[Source], after: list[Source]
    ) -> None:
        self._written, self._start, self._end = written, start, end
        self._before, self._after = before, after

    def check(self, retrieved: Mapping[str, Source]) -> Iterator[Part]:
        position = self._start
        for match in _CHECKABLE.finditer(self._written, self._start, self._end):
            if problem := self._problem(match, retrieved):
                yield Part("text", self._written[position : match.start()])
                yield Part("unverified", match[0], problem=problem)
                position = match.end()
        yield Part("text", self._written[position : self._end])

    def _problem(self, match: re.Match[str], retrieved: Mapping[str, Source]) -> str | None:
        text, cited = match[0], self._cited(match.start())
        if match["quotation"]:
            words = text.strip(_QUOTATION_MARKS)
            # A word or two in quotation marks is a term, not a quotation.
            is_term = len(words.split()) < 3 and not re.search(r"\d", words)
            found = is_term or any(contains(source, words) for source in cited)
            return None if found else "these words are not in what is cited"
        if match["imitation"]:
            return "this is not a citation that can be checked"
        if match["level"] and not any(contains(source, text) for source in cited):
            return "this level is not in what is cited"
        if match["name"] and not any(contains(source, text) for source in retrieved.values()):
            return "this is in nothing that was read"
        if match["number"] and not any(has_number(source, text) for source in cited):
            return "this number is not in what is cited"
        return None

    def _cited(self, position: int) -> Sequence[Source]:
        """As in "According to [[a]], there are 3.", the end of a sentence may look back."""
        first_end = _SENTENCE_END.search(self._written, self._start, self._end)
        if first_end and position < first_end.start():
            return self._before + self._after
        return self._after
