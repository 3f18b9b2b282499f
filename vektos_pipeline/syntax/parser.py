"""Parses TypeScript and JavaScript, including valid code that tree-sitter's grammar rejects.

Such code is parsed again with stand-ins of the same length, so that offsets still point into the
real text. Read text from the source, therefore, and never from a node.
"""

import math
import re
from functools import cache
from pathlib import Path

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from vektos_pipeline.syntax.source import Unreadable

# A query takes quadratic time over a run of tokens that the grammar could not put together.
_WIDEST_GAP = 20_000

_TYPE_ARGUMENTS = rb"<(?:=>|[^<>`]|<(?:=>|[^<>`]|<[^<>`]*>)*+>){1,2000}+>"
_NO_ENTITY = rb"(?!(?:#[xX][\da-fA-F]{1,6}|#\d{1,5}|[A-Za-z]{1,30});)"

# In each pattern, the group `out` is what the grammar trips on. It is overwritten with the filler.
_STAND_INS = (
    # A bare `&` in JSX. `|` is as good as `&` wherever else it may stand.
    (rb"(?<!&)(?P<out>&)(?!&)" + _NO_ENTITY, b"|"),
    (rb"\bexport\s+(?P<out>type)\s*\*", b" "),
    (rb"(?:\btypeof\s+|[<:|&]\s*)(?P<out>import\(\s*[\"'][^\"'\n]*[\"']\s*\))", b"_"),
    (rb"[\w)](?P<out>" + _TYPE_ARGUMENTS + rb")`", b" "),
    (rb"[<,]\s*(?P<out>in out|in|out) +[A-Z]\w*\s*(?=[,>=]|extends\b)", b" "),
    (rb"\bfrom\s*[\"'][^\"'\n]*[\"']\s*(?P<out>(?:with|assert)\s*\{[^{}]*\})", b" "),
    (rb"\bimport\s+(?P<out>defer)\s*\*", b" "),
    # Last, because `||` binds less tightly than `&&`.
    (rb"(?P<out>&)" + _NO_ENTITY, b"|"),
)
# `styled(Card)<Props>` before a template parses without an error, but as two comparisons.
_TYPED_TAG = rb"\bstyled\([\w.\"']+\)(?P<out>" + _TYPE_ARGUMENTS + rb")`"


@cache
def _language(jsx: bool) -> Language:
    grammar = tree_sitter_typescript
    return Language(grammar.language_tsx() if jsx else grammar.language_typescript())


@cache
def _query(jsx: bool) -> Query:
    names = ("script.scm", "jsx.scm") if jsx else ("script.scm",)
    text = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)
    return Query(_language(jsx), text)


def parse(data: bytes, *, jsx: bool = True) -> Node:
    """The root of the syntax tree. Without `jsx`, `<T>x` is a cast, as it is in a .ts file."""
    parser = Parser(_language(jsx))
    if b">`" in data:
        data = _overwritten(data, _TYPED_TAG, b" ")
    root = parser.parse(data).root_node
    for pattern, filler in _STAND_INS:
        if not root.has_error:
            break
        if (repaired := _overwritten(data, pattern, filler)) != data:
            # A stand-in that makes matters worse has hit something else than it was meant for.
            tried = parser.parse(repaired).root_node
            if _understood(tried) >= _understood(root):
                data, root = repaired, tried
    return root


def _understood(root: Node) -> float:
    """How far the grammar gets before it first fails."""
    gap = first_gap(root)
    return gap.start_byte if gap else math.inf


def _overwritten(data: bytes, pattern: bytes, filler: bytes) -> bytes:
    result = bytearray(data)
    for match in re.finditer(pattern, data):
        result[slice(*match.span("out"))] = re.sub(rb"[^\n]", filler, match["out"])
    return bytes(result)


def capture(root: Node, *, jsx: bool = True) -> dict[str, list[Node]]:
    """The nodes that graders care about, by the names in the .scm files, outermost first."""
    pending = [root] if root.has_error else []
    for node in pending:
        if node.is_error and node.child_count > _WIDEST_GAP:
            raise Unreadable("is too far from JavaScript to be graded. Repair it, or leave it out.")
        pending += (child for child in node.children if child.has_error)
    found = QueryCursor(_query(jsx)).captures(root)
    for nodes in found.values():
        nodes.sort(key=lambda node: (node.start_byte, -node.end_byte))
    return found


def first_gap(root: Node) -> Node | None:
    """The first stretch that the grammar could make nothing of."""
    node = root
    while node.has_error and not node.is_error:
        inner = next((child for child in node.children if child.has_error), None)
        if inner is None:
            break
        node = inner
    return node if root.has_error else None


def operands(node: Node) -> list[Node]:
    """A node's named children, less comments."""
    return [child for child in node.named_children if not child.is_extra]
