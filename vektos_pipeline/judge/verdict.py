"""What a judge said, and how that is read from its reply."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vektos_pipeline.agents.model import Retry

MAX_REPLY_CHARACTERS = 100_000
MAX_REASON_CHARACTERS = 1000

_OBJECT_START = re.compile(r'\{\s*"')


@dataclass(frozen=True)
class Mark:
    rubric: str
    score: float
    """From 0 to 1."""
    reason: str


@dataclass(frozen=True)
class Verdict:
    """A mark for every rubric, or else an error and none."""

    marks: tuple[Mark, ...] = ()
    error: str | None = None
    needs_user: bool = False
    """Whether asking again is useless until the user acts, as after an expired sign-in."""
    retry: Retry = "never"
    answered_by: str | None = None


def read_verdict(reply: str, rubrics: Sequence[str]) -> Verdict:
    """The marks in `reply`, whatever prose or code fences stand around them.

    The last mark of a rubric counts: an earlier one may be a draft, or quoted from the page.
    """
    said = {
        str(entry["rubric"]).strip(" `").casefold(): entry
        for entry in _marks_in(reply[-MAX_REPLY_CHARACTERS:])
    }
    marks = []
    for rubric in rubrics:
        if (entry := said.get(rubric.casefold())) is None:
            return Verdict(error=f"The judge's reply has no mark for {rubric!r}.")
        if (score := _score(entry.get("score"))) is None:
            return Verdict(error=f"The judge's score for {rubric!r} is no number from 0 to 1.")
        reason = str(entry.get("reason") or "").encode(errors="replace").decode()
        marks.append(Mark(rubric, score, reason[:MAX_REASON_CHARACTERS]))
    return Verdict(tuple(marks))


def _marks_in(reply: str) -> Iterator[dict[str, object]]:
    """Each JSON object that names a rubric. The list around them need not be well formed."""
    decoder, end = json.JSONDecoder(strict=False), 0
    for start in _OBJECT_START.finditer(reply):
        if start.start() < end:
            continue
        try:
            value, stop = decoder.raw_decode(reply, start.start())
        except (ValueError, RecursionError):
            continue
        if "rubric" in value:
            end = stop
            yield value


def _score(value: object) -> float | None:
    try:
        score = float(str(value))
    except ValueError:
        return None
    return score if 0 <= score <= 1 else None
