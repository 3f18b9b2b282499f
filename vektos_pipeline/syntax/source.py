"""The text of a file, and places in it."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from vektos_pipeline.text import MEGABYTE, decode

SIZE_LIMIT = 2 * MEGABYTE

_BLOCK = 512
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))


class Unreadable(Exception):
    """A file cannot be graded. The message completes a sentence that starts with its name."""


class Source:
    """A file as UTF-8 with LF line ends, which is what every offset counts in."""

    def __init__(self, path: str, content: bytes) -> None:
        if len(content) > SIZE_LIMIT:
            raise Unreadable(
                f"is over the limit of {SIZE_LIMIT // MEGABYTE} MB. Split it, or leave it out."
            )
        try:
            self.data = decode(content).encode()
        except ValueError as error:
            raise Unreadable(f"is not text: {error}. Save it as UTF-8.") from error
        self.path = path

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(b"\n", self.data))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a byte offset, both from 1 and in characters."""
        line = bisect_right(self._line_starts, offset)
        start = self._line_starts[line - 1]
        if self._is_ascii:
            return line, offset - start + 1
        return line, self._characters_before(offset) - self._characters_before(start) + 1

    def _characters_before(self, offset: int) -> int:
        # By blocks, because a minified file is one long line.
        block = offset // _BLOCK
        return self._block_totals[block] + _characters(self.data[block * _BLOCK : offset])

    @cached_property
    def _block_totals(self) -> list[int]:
        blocks = (self.data[at : at + _BLOCK] for at in range(0, len(self.data), _BLOCK))
        return [0, *accumulate(map(_characters, blocks))]

    @cached_property
    def _is_ascii(self) -> bool:
        return self.data.isascii()


def _characters(data: bytes) -> int:
    """How many characters start in a stretch of UTF-8."""
    return len(data.translate(None, _CONTINUATION_BYTES))


class Place(NamedTuple):
    """A stretch of a file. Its line and column are worked out only when they are asked for."""

    source: Source
    start: int
    end: int

    @property
    def file(self) -> str:
        return self.source.path

    @property
    def text(self) -> str:
        return self.source.data[self.start : self.end].decode(errors="replace")

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    @property
    def span(self) -> tuple[int, int, int, int]:
        """The line and column of its first character, and of its last."""
        last = max(self.start, self.end - 1)
        return (*self.source.position(self.start), *self.source.position(last))
