"""The code at a finding, by which it is known again when its line number has changed."""

from collections.abc import Mapping
from functools import cache

from vektos_pipeline.fingerprint import digest
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import decode

_BEFORE, _WIDTH = 30, 100
_FARTHEST = 10


class Excerpts:
    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.lines = cache(lambda file: decode(contents.get(file, b"")).split("\n"))

    def code(self, found: Violation) -> str:
        """Its line, or the stretch of a long one that holds it, with the spacing evened out."""
        line = "".join(self.lines(found.file)[found.line - 1 : found.line])
        if len(line) > _WIDTH and len(line.strip()) > _WIDTH:
            start = max(0, found.column - 1 - _BEFORE)
            line = line[start : start + _WIDTH]
        return " ".join(line.split())

    def surroundings(self, found: Violation) -> str:
        """A short hash of the nearest code above and below it, which tells equal lines apart."""
        lines, index = self.lines(found.file), found.line - 1
        above, below = (
            lines[max(0, index - _FARTHEST) : index],
            lines[index + 1 : index + _FARTHEST],
        )
        nearest = (next(filter(str.strip, side), "") for side in (reversed(above), below))
        return digest([line.strip()[:_WIDTH] for line in nearest])[:6]
