"""Parses TypeScript and JavaScript, including valid code that tree-sitter's grammar rejects.

Such code is parsed again with stand-ins of the same length, so that offsets still point into the
real text. Read text from the source, therefore, and never from a node.
"""

import re
from functools import cache
from pathlib import Path

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Query, QueryCursor


def _filled(match: re.Match[bytes], filler: bytes) -> bytes:
    """The match with its group `out` overwritten, line ends apart."""
    start, end = (offset - match.start() for offset in match.span("out"))
    return match[0][:start] + re.sub(rb"[^\n]", filler, match["out"]) + match[0][end:]


_TYPE_ARGUMENTS = rb"<(?:=>|[^<>`]|<(?:=>|[^<>`]|<[^<>`]*>)*>){1,2000}+>"

# Each pattern's group `out` is what the grammar trips on, and is overwritten with the filler.
_STAND_INS = [
    (re.compile(pattern), filler)
    for pattern, filler in (
        # A bare `&` in JSX. `|` is as good as `&` wherever else it may stand.
        (rb"(?P<out>&)(?!#?\w{1,30};)", b"|"),
        (rb"\bexport\s+(?P<out>type)\s*\*", b" "),
        (rb"(?:\btypeof\s+|[<:|&]\s*)(?P<out>import\(\s*[\"'][^\"'\n]*[\"']\s*\))", b"_"),
        (rb"[\w)](?P<out>" + _TYPE_ARGUMENTS + rb")`", b" "),
        (rb"[<,]\s*(?P<out>in out|in|out) +[A-Z]\w*\s*(?=[,>=]|extends\b)", b" "),
        (rb"\bfrom\s*[\"'][^\"'\n]*[\"']\s*(?P<out>(?:with|assert)\s*\{[^{}]*\})", b" "),
        (rb"\bimport\s+(?P<out>defer)\s*\*", b" "),
    )
]
# This one parses without an error, but as two comparisons.
_TYPED_TAG = re.compile(rb"\)(?P<out>" + _TYPE_ARGUMENTS + rb")`")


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
        data = _TYPED_TAG.sub(lambda match: _filled(match, b" "), data)
    root = parser.parse(data).root_node
    if not root.has_error:
        return root
    repaired = data
    for pattern, filler in _STAND_INS:
        repaired = _overwrite(pattern, filler, repaired)
    return root if repaired == data else parser.parse(repaired).root_node


def _overwrite(pattern: re.Pattern[bytes], filler: bytes, data: bytes) -> bytes:
    return pattern.sub(lambda match: _filled(match, filler), data)


def capture(root: Node, *, jsx: bool = True) -> dict[str, list[Node]]:
    """The nodes that graders care about, by the names in the .scm files, outermost first."""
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
