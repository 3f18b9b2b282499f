"""Says which declaration a name refers to. A scope is read only once a name is looked up in it."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.steps import ANY, Way, Without

FUNCTIONS = frozenset(
    {
        "arrow_function",
        "function_expression",
        "function_declaration",
        "generator_function",
        "generator_function_declaration",
        "method_definition",
    }
)
_NAMED_DECLARATIONS = frozenset(
    {
        "function_declaration",
        "generator_function_declaration",
        "class_declaration",
        "abstract_class_declaration",
        "enum_declaration",
    }
)


@dataclass(eq=False, slots=True)
class Binding:
    """Where a name gets its value from."""

    sources: list[tuple[Node, Way]] = field(default_factory=list)
    """Its initializer and defaults, each with the way from there to the value."""
    parameter: tuple[Node, int, Way] | None = None
    """The function, the position, and the way from the argument to the value."""
    gathers: bool = False
    """Whether it is a `...rest` parameter."""
    imported: tuple[str, Way] | None = None
    """The module, and the export's name unless it is the whole namespace."""


class Scopes:
    def __init__(self, data: bytes, root: Node, nodes: list[Node]) -> None:
        self._data = data
        self._nodes = [root, *nodes]
        self._starts = [0, *(node.start_byte for node in nodes)]
        self._ends = [len(data) + 1, *(node.end_byte for node in nodes)]
        self._tables: dict[int, dict[str, Binding]] = {}
        self._found: dict[tuple[int, str], Binding | None] = {}
        self._parents = [-1]
        for index in range(1, len(self._nodes)):
            self._parents.append(self._enclosing(index - 1, self._starts[index]))

    @property
    def top(self) -> dict[str, Binding]:
        """The declarations of the module itself."""
        return self._table(0)

    def lookup(self, name: str, offset: int) -> Binding | None:
        """What `name` means at `offset`. None if it is declared nowhere, or only with `declare`."""
        start = index = self._innermost(offset)
        if (start, name) not in self._found:
            while index >= 0 and name not in self._table(index):
                index = self._parents[index]
            self._found[start, name] = self._table(index)[name] if index >= 0 else None
        return self._found[start, name]

    def function_at(self, offset: int) -> Node | None:
        index = self._innermost(offset)
        while index > 0 and self._nodes[index].type not in FUNCTIONS:
            index = self._parents[index]
        return self._nodes[index] if index > 0 else None

    def _innermost(self, offset: int) -> int:
        return self._enclosing(bisect_right(self._starts, offset) - 1, offset)

    def _enclosing(self, index: int, offset: int) -> int:
        while self._ends[index] <= offset:
            index = self._parents[index]
        return index

    def _table(self, index: int) -> dict[str, Binding]:
        if (table := self._tables.get(index)) is None:
            table = self._tables[index] = dict(self._declared_by(self._nodes[index]))
        return table

    def _declared_by(self, scope: Node) -> Iterator[tuple[str, Binding]]:
        if scope.type in FUNCTIONS:
            yield from self._parameters(scope)
        elif scope.type == "for_in_statement":
            left, right = scope.child_by_field_name("left"), scope.child_by_field_name("right")
            operator = scope.child_by_field_name("operator")
            over_values = operator is not None and operator.type == "of"
            yield from self._pattern(left, [(right, (ANY,))] if right and over_values else [])
        elif scope.type == "catch_clause":
            yield from self._pattern(scope.child_by_field_name("parameter"), [])
        else:
            for statement in scope.named_children:
                yield from self.declared_in(statement)

    def declared_in(self, statement: Node) -> Iterator[tuple[str, Binding]]:
        """The names that one statement declares, imports apart."""
        kind = statement.type
        if kind in ("lexical_declaration", "variable_declaration"):
            for declarator in statement.named_children:
                value = declarator.child_by_field_name("value")
                name = declarator.child_by_field_name("name")
                yield from self._pattern(name, [(value, ())] if value else [])
        elif kind in _NAMED_DECLARATIONS:
            yield from self._pattern(statement.child_by_field_name("name"), [(statement, ())])
        elif kind in ("export_statement", "switch_case", "switch_default", "ERROR"):
            for child in statement.named_children:
                yield from self.declared_in(child)

    def _parameters(self, function: Node) -> Iterator[tuple[str, Binding]]:
        if single := function.child_by_field_name("parameter"):
            yield self._text(single), Binding(parameter=(function, 0, ()))
        elif parameters := function.child_by_field_name("parameters"):
            for position, parameter in enumerate(operands(parameters)):
                pattern = parameter.child_by_field_name("pattern")
                default = parameter.child_by_field_name("value")
                sources: list[tuple[Node, Way]] = [(default, ())] if default else []
                for name, binding in self._pattern(pattern, sources, (function, position, ())):
                    binding.gathers = pattern is not None and pattern.type == "rest_pattern"
                    yield name, binding

    def _pattern(
        self,
        node: Node | None,
        sources: list[tuple[Node, Way]],
        parameter: tuple[Node, int, Way] | None = None,
    ) -> Iterator[tuple[str, Binding]]:
        if node is None:
            return
        match node.type:
            case "identifier" | "type_identifier" | "shorthand_property_identifier_pattern":
                yield self._text(node), Binding(sources, parameter)
            case "assignment_pattern" | "object_assignment_pattern":
                default = node.child_by_field_name("right")
                sources = [*sources, (default, ())] if default else sources
                yield from self._pattern(node.child_by_field_name("left"), sources, parameter)
            case "rest_pattern":
                yield from self._pattern(node.named_child(0), sources, parameter)
            case "object_pattern" | "array_pattern":
                for inner, way in self._pattern_parts(node):
                    yield from self._pattern(
                        inner,
                        [(source, path + way) for source, path in sources],
                        parameter and (parameter[0], parameter[1], parameter[2] + way),
                    )

    def _pattern_parts(self, pattern: Node) -> Iterator[tuple[Node | None, Way]]:
        if pattern.type == "array_pattern":
            position = 0
            for child in pattern.children:
                position += child.type == ","
                if child.is_named:
                    yield child, () if child.type == "rest_pattern" else (str(position),)
            return
        taken: list[str] = []
        for child in operands(pattern):
            if child.type == "rest_pattern":
                yield child, (Without(frozenset(taken)),)
                continue
            key = child.child_by_field_name("key") or child.child_by_field_name("left") or child
            taken.append(self._text(key).strip("\"'"))
            step = ANY if key.type == "computed_property_name" else taken[-1]
            yield child.child_by_field_name("value") or child, (step,)

    def _text(self, node: Node) -> str:
        return self._data[node.start_byte : node.end_byte].decode()
