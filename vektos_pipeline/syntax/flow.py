"""Follows expressions to the literals they can be, across a set of files."""

from collections.abc import Iterator

from tree_sitter import Node

from vektos_pipeline.syntax.callers import Callers
from vektos_pipeline.syntax.import_graph import ImportGraph
from vektos_pipeline.syntax.members import Members
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.reads import Kept
from vektos_pipeline.syntax.search import Search
from vektos_pipeline.syntax.source import Unreadable
from vektos_pipeline.syntax.steps import Unfold
from vektos_pipeline.syntax.values import Entry, Outcome, Path, Value

STEP_LIMIT = 400_000
_UNFOLD = Unfold()
_PLAIN = frozenset({"string", "number"})


def _plain(value: Value) -> Value | None:
    """A string or number that is written right there, which most values are."""
    kind = value.node.type
    if kind == "jsx_expression" and value.node.named_child_count == 1:
        value = value.at(value.node.named_children[0])
        kind = value.node.type
    return value if kind in _PLAIN else None


def _name_of(value: Value) -> object | None:
    """A parameter or its member, which leads through every caller, and the same way each time."""
    node, module = value.node, value.module
    root = node.child_by_field_name("object") if node.type == "member_expression" else node
    is_name = root is not None and root.type in ("identifier", "shorthand_property_identifier")
    binding = module.binding(root) if root and is_name else None
    is_steady = binding and binding.parameter and binding not in module.writes
    return (binding, module.text(node)) if is_steady else None


class Flow:
    """Answers questions about values, and keeps the answers that are asked for again."""

    def __init__(self, graph: ImportGraph) -> None:
        self.graph, self.reads = graph, graph.reads
        self.steps_left = STEP_LIMIT
        self._nesting = 0
        self._members: dict[Node, Members] = {}
        self._meanings: dict[object, Kept[list[Outcome]]] = {}
        self._parameters: dict[object, Kept[list[Outcome]]] = {}
        self._constants: dict[object, Kept[list[str] | None]] = {}
        self._callers = Callers(self)

    def resolve(self, value: Value, path: Path = (), *, callers: bool = True) -> list[Outcome]:
        """All that `value`, or what lies at `path` inside it, can be.

        With `callers`, a parameter stands for whatever any call in the graded files passes.
        """
        if not path and (plain := _plain(value)):
            return [plain]
        if callers and not self._nesting and (name := _name_of(value)):
            key = (name, value.frame, path)
            return [*self.reads.kept(self._parameters, key, self._search, value, path, callers)]
        return self._search(value, path, callers)

    def _search(self, value: Value, path: Path, callers: bool) -> list[Outcome]:
        search = Search(self, callers)
        search.push(value, path)
        return search.run()

    def unfold(self, value: Value, path: Path = (), *, callers: bool = True) -> list[Outcome]:
        """As `resolve`, with objects taken apart into entries and arrays into items."""
        if not path:
            if plain := _plain(value):
                return [plain]
            if value.node.type == "object" and (entries := self._plain_entries(value)):
                return entries
        return self.resolve(value, (*path, _UNFOLD), callers=callers)

    def _plain_entries(self, value: Value) -> list[Outcome] | None:
        """The entries of an object with no spread or computed key, which need no search."""
        self.spend(1)
        entries: list[Outcome] = []
        for key, key_node, node, _ in self.members(value.module, value.node).all:
            if key is None or key_node is None or node is None:
                return None
            entries.append(Entry(key, value.at(key_node), value.at(node)))
        return entries

    def meaning(self, module: Module, name: Node) -> list[Outcome]:
        """What a callee or a tag refers to."""
        if (known := self._meanings.get(name)) is not None:
            self.reads.asked.add(known[1])
            return known[0]
        # Most are a name or `name.member`, which means the same wherever the name does.
        root = name.child_by_field_name("object") or name
        key: object = name
        if root.type == "identifier" and name.type != "subscript_expression":
            binding, text = module.binding(root), module.text(name)
            key = (binding, text)
            # And an import means the same in every file that has it and leaves it as it is.
            if binding and binding.imported and binding not in module.writes:
                specifier, way = binding.imported
                key = (self.graph.source_of(module, specifier), way, text.partition(".")[2])
        outcomes = self.reads.kept(self._meanings, key, self._find_meaning, module, name)
        self._meanings[name] = self._meanings[key]
        return outcomes

    def _find_meaning(self, module: Module, name: Node) -> list[Outcome]:
        return self.resolve(Value(module, name), callers=False)

    def constants(self, value: Value) -> list[str] | None:
        """The strings and numbers that `value` can be, if they are all known."""
        if self._nesting > 3:  # `const a = table[a]` would ask for ever.
            return None
        key = (value.node, value.frame, self._nesting)
        return self.reads.kept(self._constants, key, self._find_constants, value)

    def _find_constants(self, value: Value) -> list[str] | None:
        self._nesting += 1
        try:
            outcomes = self.resolve(value, callers=False)
        finally:
            self._nesting -= 1
        plain = [o for o in outcomes if isinstance(o, Value) and o.node.type in _PLAIN]
        if not plain or len(plain) < len(outcomes):
            return None
        return [o.module.text(o.node).strip("\"'") for o in plain]

    def members(self, module: Module, container: Node) -> Members:
        if (known := self._members.get(container)) is None:
            known = self._members[container] = Members(module, container)
        return known

    def sites(self, module: Module, function: Node, *, everywhere: bool) -> Iterator[Value]:
        return self._callers.sites(module, function, everywhere=everywhere)

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Unreadable(
                f"has values that take over {STEP_LIMIT:,} steps to follow. "
                "Split it, or leave it out if it is generated."
            )
