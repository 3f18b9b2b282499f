"""One parsed script, with the indexes that following a value needs."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from vektos_pipeline.syntax.parser import capture, operands, parse
from vektos_pipeline.syntax.scopes import Binding, Scopes
from vektos_pipeline.syntax.source import Place, Source
from vektos_pipeline.syntax.steps import ANY, Way

WRAPPERS = frozenset(
    {
        "parenthesized_expression",
        "as_expression",
        "satisfies_expression",
        "non_null_expression",
        "instantiation_expression",
        "await_expression",
        "jsx_expression",
        "template_substitution",
        "computed_property_name",
    }
)
"""Nodes whose value is that of their first operand."""


def unwrapped(node: Node) -> Node:
    while node.type in WRAPPERS and (inner := operands(node)):
        node = inner[0]
    return node


def arguments(call: Node) -> list[Node]:
    """The arguments of a call. A tagged template is its own only argument."""
    given = call.child_by_field_name("arguments")
    if given is None:
        return []
    return operands(given) if given.type == "arguments" else [given]


class Script:
    def __init__(self, source: Source) -> None:
        jsx = not source.path.lower().endswith(".ts")
        self.source = source
        # Where offsets in bytes are also those in characters, slicing needs no decoding.
        self._ascii = source.data.decode() if source.data.isascii() else None
        self.root = parse(source.data, jsx=jsx)
        found = capture(self.root, jsx=jsx)
        self.comments = found.get("comment", [])
        self.calls = found.get("call", [])
        self.elements = found.get("element", [])
        self.assignments = found.get("assignment", [])
        self._returns = found.get("return", [])
        self.scopes = Scopes(source.data, self.root, found.get("scope", []))

    def text(self, node: Node | None) -> str:
        if node is None:
            return ""
        if self._ascii:
            return self._ascii[node.start_byte : node.end_byte]
        return self.source.data[node.start_byte : node.end_byte].decode()

    def place(self, node: Node) -> Place:
        return tuple.__new__(Place, (self.source, node.start_byte, node.end_byte))

    def binding(self, identifier: Node) -> Binding | None:
        return self.scopes.lookup(self.text(identifier), identifier.start_byte)

    def method_name(self, call: Node) -> str:
        """The last name of what is called: `map` for `rows.map()`, `cn` for `cn()`."""
        callee = call.child_by_field_name("function")
        if callee is not None and callee.type == "member_expression":
            return self.text(callee.child_by_field_name("property"))
        return self.text(callee) if callee is not None and not callee.child_count else ""

    def returned_by(self, function: Node) -> list[Node]:
        body = function.child_by_field_name("body")
        if body is not None and body.type != "statement_block":
            return [body]
        return self._returned.get(function, [])

    @cached_property
    def _returned(self) -> dict[Node | None, list[Node]]:
        found = defaultdict[Node | None, list[Node]](list)
        for statement in self._returns:
            found[self.scopes.function_at(statement.start_byte)] += operands(statement)
        return found

    @cached_property
    def writes(self) -> dict[Binding | None, list[tuple[Node, Way, Node]]]:
        """Each variable's later changes: the statement, the member it sets, and the new value."""
        found = defaultdict(list)
        for statement, target, last, value in self._changes():
            root, path = self._member_path(target)
            if root.type == "identifier":
                found[self.binding(root)].append((statement, path + last, value))
        return found

    def _changes(self) -> Iterator[tuple[Node, Node, Way, Node]]:
        for node in self.assignments:
            left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
            if left and right:
                yield node, left, (), right
        if b".push(" in self.source.data:
            for call in self.calls:
                callee = call.child_by_field_name("function")
                target = callee and callee.child_by_field_name("object")
                if target and self.method_name(call) == "push":
                    yield from ((call, target, (ANY,), item) for item in arguments(call))

    def _member_path(self, node: Node) -> tuple[Node, Way]:
        path: Way = ()
        while inner := (node := unwrapped(node)).child_by_field_name("object"):
            key = node.child_by_field_name("property") or node.child_by_field_name("index")
            written = key is not None and key.type in ("property_identifier", "string")
            path = (self.text(key).strip("\"'") if written else ANY, *path)
            node = inner
        return node, path

    def required_by(self, call: Node) -> str | None:
        """The module that `require("…")` or `import("…")` names."""
        callee = call.child_by_field_name("function")
        if callee is None or callee.child_count > 1:
            return None
        if self.text(callee) not in ("require", "import"):
            return None
        given = [unwrapped(node) for node in arguments(call)[:1]]
        if given and given[0].type in ("string", "template_string"):
            return self.text(given[0])[1:-1]
        return None
