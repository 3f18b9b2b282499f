"""Tells the code of a solution that can end up on its page from that which plainly cannot."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from tree_sitter import Node

from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.syntax.script import unwrapped
from vektos_pipeline.syntax.source import Unreadable
from vektos_pipeline.syntax.values import JSX, Value

_NAMES = frozenset({"identifier", "property_identifier", "shorthand_property_identifier"})
_TEXTS = frozenset({"string_fragment", "jsx_text"})
_BYTES_A_STEP = 1000
_TRUTH = {"true": True, "false": False, "null": False, "undefined": False}
_HIDING_STYLE = re.compile(r"""\b(?:display: ?["']none|visibility: ?["']hidden)["']""")
_HIDING_CLASS = re.compile(r"""hidden|css\(\{ ?display: ?["']none["'],? ?\}\)""")
_DECLARATIONS = ("variable_declarator", "function_declaration", "class_declaration")
_BRANCHES = ("ternary_expression", "if_statement")
_GATES = frozenset({
    *JSX, *_DECLARATIONS, *_BRANCHES,
    "export_statement", "import_statement", "binary_expression", "statement_block",
})  # fmt: skip


class Liveness:
    """Dead are comments, files that the page does not import, declarations that no live code names,
    branches behind a constant, what follows a `return`, and elements that are always hidden.
    """

    def __init__(self, project: Project, entry: str) -> None:
        self._project, self._entry = project, entry
        self._known: dict[Node, bool] = {}
        self._used: dict[Node, bool] = {}
        self._hidden: dict[Module, set[int]] = {}

    def elements(self) -> Iterator[Element]:
        for module in self._modules:
            for element in self._project.document(module.source.path).elements:
                if self._is_live(module, _node_at(module, element.place.start)):
                    yield element

    def has_text(self, pattern: re.Pattern[bytes]) -> bool:
        """Whether a match starts in a live string, or in live text between tags."""
        return any(
            (node := _node_at(module, match.start())).type in _TEXTS and self._is_live(module, node)
            for module in self._modules
            for match in pattern.finditer(module.source.data)
        )

    def has_name(self, name: str) -> bool:
        return any(self._is_live(module, node) for module, node in self._mentions(name.encode()))

    @cached_property
    def _modules(self) -> list[Module]:
        graph = self._project.flow.graph
        found = []
        with suppress(Unreadable):
            found = [graph.load(self._entry)] if self._entry in self._project.paths else []
        for module in found:
            imported = (graph.imported(module, each.module) for each in module.links.imports)
            found += [each for each in dict.fromkeys(imported) if each and each not in found]
        return found

    def _mentions(self, name: bytes) -> Iterator[tuple[Module, Node]]:
        for module in self._modules:
            data, at = module.source.data, -1
            self._project.flow.spend(len(data) // _BYTES_A_STEP)
            while (at := data.find(name, at + 1)) >= 0:
                node = _node_at(module, at)
                if node.type in _NAMES and node.byte_range == (at, at + len(name)):
                    yield module, node

    def _is_live(self, module: Module, node: Node) -> bool:
        way = []
        while node not in self._known and (parent := node.parent):
            way.append((node, parent))
            node = parent
        is_live = self._known.get(node, True)
        for child, parent in reversed(way):
            is_live = self._known[child] = is_live and not self._cuts_off(module, parent, child)
        return is_live

    def _cuts_off(self, module: Module, parent: Node, child: Node) -> bool:
        if parent.type not in _GATES:
            return False
        field = parent.child_by_field_name
        if parent.type in JSX:
            return parent.start_byte in self._hidden_in(module)
        if parent.type in _DECLARATIONS:
            return self._is_declared_in_vain(module, parent)
        if _is_default(parent):
            return not self._is_default_used(module)
        if parent.type in _BRANCHES and child != field("condition"):
            return self._truth(module, field("condition")) is (child != field("consequence"))
        if parent.type == "binary_expression" and child == field("right"):
            skips_on = {"&&": False, "||": True}.get(module.text(field("operator")))
            return skips_on is not None and self._truth(module, field("left")) is skips_on
        if parent.type == "statement_block" and child.type != "function_declaration":
            self._project.flow.spend(parent.child_count)
            earlier = (each for each in operands(parent) if each.end_byte <= child.start_byte)
            return any(self._returns(module, each) for each in earlier)
        return parent.type == "import_statement"

    def _returns(self, module: Module, statement: Node | None) -> bool:
        if statement is None or statement.type in ("return_statement", "throw_statement"):
            return statement is not None
        if statement.type == "statement_block":
            return any(self._returns(module, each) for each in operands(statement))
        field = statement.child_by_field_name
        is_taken = statement.type == "if_statement" and self._truth(module, field("condition"))
        return bool(is_taken) and self._returns(module, field("consequence"))

    def _truth(self, module: Module, test: Node | None) -> bool | None:
        """What a condition always is, if it is a keyword or a name for one."""
        if test is None or (node := unwrapped(test)).type not in ("identifier", *_TRUTH):
            return None
        outcomes = self._project.flow.resolve(Value(module, node))
        truths = {_TRUTH.get(o.node.type) if isinstance(o, Value) else None for o in outcomes}
        # A variable that starts as null may be set where no search follows.
        return truths.pop() if len(truths) == 1 and _is_constant(module, node) else None

    def _is_declared_in_vain(self, module: Module, declaration: Node) -> bool:
        name = declaration.child_by_field_name("name")
        if name is None or name.type not in ("identifier", "type_identifier"):
            return False
        return not (_is_default(declaration.parent) or self._is_used(module, name))

    def _is_used(self, module: Module, name: Node) -> bool:
        """Whether live code has that name anywhere else, or the one that it is imported under."""
        if name not in self._used:
            self._used[name] = True  # What it is taken to be by a function that calls itself.
            self._used[name] = any(
                self._is_used(user, alias) if (alias := _alias(node)) else self._is_live(user, node)
                for user, node in self._mentions(module.text(name).encode())
                if node != name
            )
        return self._used[name]

    def _is_default_used(self, module: Module) -> bool:
        """Unless every file that imports it gives it a name in vain."""
        for user in self._modules:
            for each in user.links.imports:
                if self._project.flow.graph.imported(user, each.module) is module:
                    name = _default_name(_node_at(user, each.place.start).parent)
                    if name is None or self._is_used(user, name):
                        return True
        return module is self._modules[0]

    def _hidden_in(self, module: Module) -> set[int]:
        if module not in self._hidden:
            elements = self._project.document(module.source.path).elements
            self._hidden[module] = {each.place.start for each in elements if _is_hidden(each)}
        return self._hidden[module]


def _node_at(module: Module, offset: int) -> Node:
    return module.root.descendant_for_byte_range(offset, offset + 1) or module.root


def _is_default(node: Node | None) -> bool:
    words = node.children[:2] if node and node.type == "export_statement" else ()
    return any(word.type == "default" for word in words)


def _default_name(statement: Node | None) -> Node | None:
    """The `a` of `import a from`."""
    clause = statement and statement.type == "import_statement" and statement.named_child(0)
    name = clause.named_child(0) if clause else None
    return name if name and name.type == "identifier" else None


def _alias(name: Node) -> Node | None:
    """The `b` of `import { a as b }`, given the `a`."""
    parent = name.parent
    if parent is None or parent.type != "import_specifier":
        return None
    alias = parent.child_by_field_name("alias")
    return alias if alias != name else None


def _is_constant(module: Module, node: Node) -> bool:
    name = re.escape(module.text(node).encode())
    return node.type in _TRUTH or bool(re.search(rb"\bconst\s+%s\b" % name, module.source.data))


def _is_hidden(element: Element) -> bool:
    style, classes = (element.props.get(name) for name in ("style", "className"))
    return bool(
        element.value_of("hidden") == "true"
        or (style and _HIDING_STYLE.search(style.text or ""))
        or (classes and _HIDING_CLASS.fullmatch(classes.text or ""))
    )
