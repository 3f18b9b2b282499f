"""Follows expressions to the literals they can be, across a set of files."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from vektos_pipeline.syntax.library import ITERATORS
from vektos_pipeline.syntax.members import Members
from vektos_pipeline.syntax.module import Module, arguments
from vektos_pipeline.syntax.modules import Modules
from vektos_pipeline.syntax.scopes import FUNCTIONS
from vektos_pipeline.syntax.search import Search
from vektos_pipeline.syntax.source import Unreadable
from vektos_pipeline.syntax.steps import ANY, Path, Unfold
from vektos_pipeline.syntax.values import CLASS_HELPERS, Outcome, Result, Value, opening_tag

STEP_LIMIT = 400_000
_DATA_PROPS = ("rows", "items", "data")
_DATA_PROP = re.compile(rb"\s(?:rows|items|data)=\{")
_UNFOLD = Unfold()
_PLAIN = frozenset({"string", "number"})


def _plain(value: Value) -> Value | None:
    """A string or number that is written right there, which most values are."""
    kind = value.node.type
    if kind == "jsx_expression" and value.node.named_child_count == 1:
        value = value.at(value.node.named_children[0])
        kind = value.node.type
    return value if kind in _PLAIN else None


class Flow:
    """Answers questions about values, and keeps the answers that are asked for again."""

    def __init__(self, modules: Modules) -> None:
        self.modules = modules
        self.steps_left = STEP_LIMIT
        self._nesting = 0
        self._members: dict[Node, Members] = {}
        self._meanings: dict[object, list[Outcome]] = {}
        self._sites: dict[Module, dict[Node, list[Value]]] = {}
        self._exported: dict[Module, set[Node]] = {}

    def resolve(self, value: Value, path: Path = (), *, callers: bool = True) -> list[Outcome]:
        """All that `value`, or what lies at `path` inside it, can be.

        With `callers`, a parameter stands for whatever any call in the graded files passes.
        """
        if not path and (plain := _plain(value)):
            return [plain]
        search = Search(self, callers)
        search.push(value, path)
        return search.run()

    def unfold(self, value: Value, path: Path = (), *, callers: bool = True) -> list[Outcome]:
        """As `resolve`, with objects taken apart into entries and arrays into items."""
        if not path and (plain := _plain(value)):
            return [plain]
        return self.resolve(value, (*path, _UNFOLD), callers=callers)

    def meaning(self, module: Module, name: Node) -> list[Outcome]:
        """What a callee or a tag refers to."""
        # Most are a name or `name.member`, which means the same wherever the name does.
        root = name.child_by_field_name("object") or name
        key: object = name
        if root.type == "identifier" and name.type != "subscript_expression":
            binding, text = module.binding(root), module.text(name)
            key = (binding, text)
        if (known := self._meanings.get(key)) is None:
            known = self._meanings[key] = self.resolve(Value(module, name), callers=False)
        return known

    def constants(self, value: Value) -> list[str] | None:
        """The strings and numbers that `value` can be, if they are all known."""
        if self._nesting > 3:  # `const a = table[a]` would ask for ever.
            return None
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
        """The calls and elements that run `function`, and the lists whose items it is given."""
        yield from self._sites_in(module).get(function, ())
        if everywhere and function in self._exported_by(module):
            for importer in self.modules.importers(module):
                yield from self._sites_in(importer).get(function, ())

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Unreadable(
                f"has values that take over {STEP_LIMIT:,} steps to follow. "
                "Split it, or leave it out if it is generated."
            )

    def _sites_in(self, module: Module) -> dict[Node, list[Value]]:
        if module not in self._sites:
            sites = defaultdict(list)
            for site, callee in self._callees(module):
                for outcome in self.meaning(module, callee) if callee else ():
                    if isinstance(outcome, Value):
                        sites[outcome.node].append(Value(module, site))
                    elif isinstance(outcome, Result) and outcome.site and outcome.rest == ("1",):
                        # The setter of a `useState()` is filed under that call.
                        sites[outcome.site.node].append(Value(module, site))
            for callback, items in self._render_props(module):
                sites[callback].append(items)
            self._sites[module] = sites
        return self._sites[module]

    def _callees(self, module: Module) -> Iterator[tuple[Node, Node | None]]:
        for call in module.calls:
            name = module.method_name(call)
            if name in ITERATORS and (given := arguments(call)):
                yield call, given[0]
            elif name not in CLASS_HELPERS:
                yield call, call.child_by_field_name("function")
        for element in module.elements:
            tag = opening_tag(element).child_by_field_name("name")
            if tag and (tag.child_count or not module.text(tag)[:1].islower()):
                yield element, tag

    def _render_props(self, module: Module) -> Iterator[tuple[Node, Value]]:
        """The functions given to a table or a list, each with the data that it is called on."""
        for element in module.elements if _DATA_PROP.search(module.source.data) else ():
            props = self.members(module, opening_tag(element)).all
            for items in (prop.value for prop in props if prop.key in _DATA_PROPS and prop.value):
                for given in (prop.value for prop in props if prop.value and prop.value != items):
                    for path in ((), (ANY, ANY)):
                        for found in self.resolve(Value(module, given), path, callers=False):
                            if isinstance(found, Value) and found.node.type in FUNCTIONS:
                                yield found.node, Value(module, items)

    def _exported_by(self, module: Module) -> set[Node]:
        """The functions that other files can call. Class helpers are read where they are called."""
        if module not in self._exported:
            search = Search(self, callers=False)
            for name, binding in module.exports.items():
                if name not in CLASS_HELPERS and not binding.imported:
                    search.bound(Value(module, module.root), binding, ())
                    search.bound(Value(module, module.root), binding, (ANY,))
            self._exported[module] = {o.node for o in search.run() if isinstance(o, Value)}
        return self._exported[module]
