"""Strings, templates and concatenations as one kind of thing: text with holes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, islice, pairwise, product

from tree_sitter import Node

from vektos_pipeline.syntax.flow import Flow
from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.source import Place, Source
from vektos_pipeline.syntax.values import LITERALS, NUMBERS, Value

MARK = "\0"
"""Stands for a hole. No readable file has one."""

_MOST_SPELLINGS = 32
_ESCAPE = re.compile(r"\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))", re.S)
_GLUED = re.compile(r"[\w.\0-]\0|\0[\w.-]")
_MEASURE = re.compile(r"#\0|\0(?:%|(?:px|r?em|pt|ch|[dsl]?v[hw]|fr|m?s|deg)\b)")


class Text:
    """Text as it is written, escapes and all, that knows where each character stands."""

    def __init__(self, source: Source, pieces: list[tuple[int, int] | Value]) -> None:
        self.source = source
        self.holes: dict[int, Value] = {}
        """By their index in `raw`."""
        self._indexes: list[int] = []
        self._offsets: list[int] = []
        parts, length = [], 0
        for piece in pieces:
            self._indexes.append(length)
            if isinstance(piece, Value):
                self.holes[length] = piece
                self._offsets.append(piece.node.start_byte)
                parts.append(MARK)
            else:
                self._offsets.append(piece[0])
                parts.append(source.data[piece[0] : piece[1]].decode())
            length += len(parts[-1])
        self.raw = "".join(parts)

    @classmethod
    def of(cls, literal: Value) -> "Text":
        return cls(literal.module.source, list(_pieces(literal)))

    def place(self, start: int, end: int) -> Place:
        return Place(self.source, self._offset(start), self._offset(end))

    def part(self, start: int, end: int) -> "Text":
        pieces: list[tuple[int, int] | Value] = []
        for first, last in pairwise([start, *(i for i in self._indexes if start < i < end), end]):
            offset = self._offset(first)
            width = len(self.raw[first:last].encode())
            if first < last:
                pieces.append(self.holes.get(first) or (offset, offset + width))
        return Text(self.source, pieces or [(self._offset(start),) * 2])

    def holes_in(self, start: int, end: int) -> list[Value]:
        return [self.holes[index] for index in range(start, end) if index in self.holes]

    def _offset(self, index: int) -> int:
        piece = bisect_right(self._indexes, index) - 1
        first = self._indexes[piece]
        if self.raw.isascii():
            return self._offsets[piece] + index - first
        return self._offsets[piece] + self._widths[index] - self._widths[first]

    @cached_property
    def _widths(self) -> list[int]:
        return [0, *accumulate(len(character.encode()) for character in self.raw)]


def _pieces(literal: Value) -> Iterator[tuple[int, int] | Value]:
    pending = [literal.node]
    while pending:
        node = pending.pop()
        if node.type in ("string", "template_string"):
            start = node.start_byte + 1
            for child in node.named_children:
                if child.type == "template_substitution":
                    yield start, child.start_byte
                    yield literal.at(child)
                    start = child.end_byte
            yield start, max(start, node.end_byte - 1)
        elif _is_sum(node):
            pending += reversed(operands(node))
        else:
            yield literal.at(node)


def _is_sum(node: Node) -> bool:
    operator = node.child_by_field_name("operator") if node.type == "binary_expression" else None
    return operator is not None and operator.type == "+"


def spelling(literal: Value) -> str:
    """What a literal says, with `MARK` for each hole."""
    kind = literal.node.type
    if kind == "string":
        return unescape(literal.module.text(literal.node)[1:-1])
    if kind in NUMBERS:
        return literal.module.text(literal.node).replace(" ", "")
    return unescape(Text.of(literal).raw)


def unescape(raw: str) -> str:
    return _ESCAPE.sub(_character, raw) if "\\" in raw else raw


def _character(escape: re.Match[str]) -> str:
    if escape[4]:
        return " " if escape[4] in "nrt\n" else escape[4]
    code = int(escape[1] or escape[2] or escape[3], 16)
    return chr(code) if code and not 0xD800 <= code < 0xE000 else "\ufffd"


def literals(flow: Flow, value: Value) -> list[Value]:
    return [o for o in flow.resolve(value) if isinstance(o, Value) and o.node.type in LITERALS]


def spellings(flow: Flow, raw: str, holes: list[Value]) -> list[str]:
    """The names that a text builds from known pieces, as `blue.${shade}` does. Else empty.

    A measure such as `${n}px` is raw whatever fills it, so it is left as it is.
    """
    if not _GLUED.search(raw) or _MEASURE.search(raw):
        return []
    fills = [[spelling(literal) for literal in literals(flow, hole)] for hole in holes]
    if not raw.strip(MARK) and all(text[:1].isdigit() for fill in fills for text in fill):
        return []  # A sum of numbers.
    between = raw.split(MARK)
    return [
        "".join(fixed + fill for fixed, fill in zip(between, (*choice, ""), strict=False))
        for choice in islice(product(*map(dict.fromkeys, fills)), _MOST_SPELLINGS)
    ]
