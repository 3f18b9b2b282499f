"""Which context, task, rule or run a sentence is about."""

import re
from collections.abc import Sequence

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.checking.places import CITED, Place
from vektos_pipeline.chat.checking.sources import Sources
from vektos_pipeline.chat.checking.words import fields, normalize

_SUBJECTS = ("context", "task", "rule", "run_id")
_COMPARED = r"(?:than|with|against|unlike|versus|vs\.?|without|from|not?) "


def about(place: Place, candidates: Sequence[Source], sources: Sources) -> list[Source]:
    """Leaves out the rows of another context, task, rule or run than the one just named."""
    clause = normalize(re.split(rf"{CITED}|;|(?<![\w.-])\d[\d.]*\b", place.before)[-1])
    for column in _SUBJECTS:
        values = {row[column] for row in map(fields, sources.read) if column in row}
        if named := {value for value in values if _names(clause, value)}:
            candidates = [s for s in candidates if fields(s).get(column) in (None, *named)]
    return list(candidates)


def other_subject(place: Place, rows: Sequence[Source], read: Sequence[Source]) -> str | None:
    """The column in which the `rows` that a sentence cites differ from all that it names."""
    sentence = normalize(place.sentence)
    for column in ("task", "run_id", "context") if all(r.run_id for r in rows) else ("task",):
        values = {row[column] for row in map(fields, read) if column in row}
        named = {value for value in values if _names(normalize(place.before), value)}
        cited = [fields(source).get(column) for source in rows]
        if named and all(value and not _mentions(sentence, value) for value in cited):
            return column
    return None


def _mentions(clause: str, value: str) -> list[re.Match[str]]:
    name = "[-. ]".join(map(re.escape, value.lower().split("-")))
    return list(re.finditer(rf"(\b{_COMPARED})?(?<![\w-]){name}(?![\w-])", clause))


def _names(clause: str, value: str) -> bool:
    return any(not mention[1] for mention in _mentions(clause, value))
