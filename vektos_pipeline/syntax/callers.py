"""Finds where a function is called, so that its parameters can be followed backwards."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.pass_through import ITERATORS
from vektos_pipeline.syntax.reads import Kept
from vektos_pipeline.syntax.scopes import FUNCTIONS
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.syntax.search import Memory, Search
from vektos_pipeline.syntax.steps import ANY
from vektos_pipeline.syntax.values import CLASS_HELPERS, Result, Value, opening_tag

_DATA_PROPS = ("rows", "items", "data")
_DATA_PROP = re.compile(rb"\s(?:rows|items|data)=\{")


class Callers:
    def __init__(self, flow: Memory) -> None:
        self._flow = flow
        self._sites: dict[Module, Kept[dict[Node, list[Value]]]] = {}
        self._by_export: dict[Module, dict[str | None, list[tuple[Node, Node]]]] = {}
        self._exported: dict[Module, Kept[dict[Node, list[str]]]] = {}

    def sites(self, module: Module, function: Node, *, everywhere: bool) -> Iterator[Value]:
        """The calls and elements that run `function`, and the lists whose items it is given."""
        kept = self._flow.graph.reads.kept
        yield from kept(self._sites, module, self._sites_in, module).get(function, ())
        if not everywhere:
            return
        for export in kept(self._exported, module, self._exported_by, module).get(function, ()):
            for user, name in self._flow.graph.users(module, export):
                yield from self._sites_of_import(user, name, function)

    def _sites_of_import(self, user: Module, name: str, function: Node) -> Iterator[Value]:
        # Asking what any other callee means would parse all that the user imports.
        callees = self._callees_in(user)
        for site, callee in (*callees.get(name, ()), *callees.get(None, ())):
            meant = self._flow.meaning(user, callee)
            if any(isinstance(outcome, Value) and outcome.node == function for outcome in meant):
                yield Value(user, site)

    def _sites_in(self, module: Module) -> dict[Node, list[Value]]:
        sites = defaultdict(list)
        # What is imported is not defined here, and so has no need of this module's sites.
        for site, callee in self._callees_in(module).get(None, ()):
            for outcome in self._flow.meaning(module, callee):
                if isinstance(outcome, Value):
                    sites[outcome.node].append(Value(module, site))
                elif isinstance(outcome, Result) and outcome.site and outcome.rest == ("1",):
                    # The setter of a `useState()` is filed under that call.
                    sites[outcome.site.node].append(Value(module, site))
        for callback, items in self._render_props(module):
            sites[callback].append(items)
        return sites

    def _callees_in(self, module: Module) -> dict[str | None, list[tuple[Node, Node]]]:
        """Each call and element with its callee, by the export that it names, or else by None."""
        if module not in self._by_export:
            found = self._by_export[module] = defaultdict(list)
            for site, callee in self._callees(module):
                root = callee and (callee.child_by_field_name("object") or callee)
                binding = module.binding(root) if root and root.type == "identifier" else None
                if callee and (binding or (root and root.type != "identifier")):
                    path = binding.imported[1] if binding and binding.imported else ()
                    found[str(path[0]) if path else None].append((site, callee))
        return self._by_export[module]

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
            props = self._flow.members(module, opening_tag(element)).all
            for items in (prop.value for prop in props if prop.key in _DATA_PROPS and prop.value):
                for given in (prop.value for prop in props if prop.value and prop.value != items):
                    for path in ((), (ANY, ANY)):
                        for found in self._flow.resolve(Value(module, given), path, callers=False):
                            if isinstance(found, Value) and found.node.type in FUNCTIONS:
                                yield found.node, Value(module, items)

    def _exported_by(self, module: Module) -> dict[Node, list[str]]:
        """The functions that other files can call, each with the exports that lead to it."""
        exported = defaultdict(list)
        for name, binding in module.links.exports.items():
            # A class helper's arguments are read where it is called.
            if name in CLASS_HELPERS or binding.imported:
                continue
            search = Search(self._flow, callers=False)
            for path in ((), (ANY,)):
                search.bound(Value(module, module.root), binding, path)
            for outcome in search.run():
                if isinstance(outcome, Value):
                    exported[outcome.node].append(name)
        return exported
