"""Words that state a run's gate or status, or a context's verdict."""

import re

from vektos_pipeline.chat.checking.places import Place
from vektos_pipeline.chat.checking.sources import Sources
from vektos_pipeline.chat.checking.words import fields, normalize

# What is said, and the column and the value that it takes.
_OUTCOMES = (
    (r"pass(?:ed|es) the gate", "gate", "pass"),
    (r"fail(?:ed|s) the gate", "gate", "fail"),
    (r"held for review", "gate", "review"),
    (r"timed out", "status", "timeout"),
    (r"hurts|(?:raise|increase)[sd] (?:the )?violations", "verdict", "hurts"),
    (r"no-difference", "verdict", "no-difference"),
)
OUTCOME = rf"\b(?:{'|'.join(said for said, _, _ in _OUTCOMES)})\b"

_DENIED = re.compile(r"\b(no|not|none|never|neither|nor|if|whether|than|only)\b|n't\b")


def outcome_holds(place: Place, sources: Sources) -> bool:
    column, value = next(
        (column, value)
        for said, column, value in _OUTCOMES
        if re.match(said, place.text + place.after, re.IGNORECASE)
    )
    rows = map(fields, place.sources or sources.read)
    values = {row[column] for row in rows if column in row}
    return not values or value in values or bool(_DENIED.search(normalize(place.before)))
