"""Copies expressions out of an app's files into one module, with all that they refer to."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tree_sitter import Node

from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.scopes import Binding
from vektos_pipeline.systems.startup import names
from vektos_pipeline.systems.startup.app import App, Written, descendants, path_of
from vektos_pipeline.systems.startup.hooks import Hooks
from vektos_pipeline.systems.startup.templates import specifier_of

MODE = "mode$"
"""The variable that holds `"light"` or `"dark"` in each component that is written."""

_NAMES = ("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern")
_BLOCKS = ("program", "statement_block")
_ONLY_ON_A_SERVER = re.compile(r"next/(headers|server)|.*/server|server-only|node:.*|fs|path")


class Unavailable(Exception):
    """A value that only the running app has. The message is how the app writes it."""


@dataclass
class Frame:
    """A component that is being written: the function that it comes from, and what it needs."""

    function: Written | None = None
    declared: dict[Binding, str] = field(default_factory=dict)
    statements: list[str] = field(default_factory=list)
    props: list[str] = field(default_factory=list)
    """The names of those that it reads. An empty one stands for all."""
    missing_props: frozenset[str] = frozenset()
    """Those that its caller has no value for."""
    modes: list[str] = field(default_factory=list)
    """The app's own expressions for its colour scheme, which were replaced."""

    def holds(self, module: Module, node: Node) -> bool:
        own = self.function
        return own is not None and own.module is module and _is_inside(node, own.node)


class Copier:
    def __init__(self, app: App, entry: Path, hooks: Hooks) -> None:
        self._app, self._entry, self._hooks = app, entry, hooks
        self._top = Frame()
        self._imported: dict[tuple[str, str], str] = {}
        self.files: list[Path] = []
        """The app's own that are imported."""
        self.omitted: list[str] = []
        """Where a part of a value was left out."""

    @property
    def imports(self) -> list[str]:
        return [
            f"import {f'{{ {export} as {name} }}' if export else f'* as {name}'} "
            f"from {json.dumps(specifier)};"
            for (specifier, export), name in self._imported.items()
        ]

    @property
    def declarations(self) -> list[str]:
        return self._top.statements

    @contextmanager
    def attempt(self, frame: Frame) -> Iterator[None]:
        """Takes back what was copied inside it, if that raises `Unavailable`."""
        lists: list[list[Any]] = [self.files, self.omitted, frame.props]
        lists += [self._top.statements, frame.statements]
        tables: list[dict[Any, str]] = [self._imported, self._top.declared, frame.declared]
        lengths, sizes = [len(each) for each in lists], [len(each) for each in tables]
        try:
            yield
        except Unavailable:
            for items, length in zip(lists, lengths, strict=True):
                del items[length:]
            for table, size in zip(tables, sizes, strict=True):
                while len(table) > size:
                    table.popitem()
            raise

    def copy(self, written: Written, frame: Frame) -> str:
        """Its source, as the module writes it. Raises `Unavailable`."""
        with self.attempt(frame):
            return self._copy(written, written.node, frame)

    def _copy(self, written: Written, root: Node, frame: Frame) -> str:
        node = written.node
        if frame.holds(written.module, node) and (mode := self._as_mode(written, root, frame)):
            frame.modes.append(written.text)
            return f"{written.text}: {mode}" if node.type.startswith("shorthand") else mode
        if node.type in _NAMES:
            name = self._name(written, root, frame)
            is_short = node.type.startswith("shorthand") and name != written.text
            return f"{written.text}: {name}" if is_short else name
        is_outermost = written.module.scopes.function_at(node.start_byte) in (
            None,
            frame.function and frame.function.node,
        )
        if node.type in ("this", "await_expression") and is_outermost:
            raise Unavailable(written.text)
        if node.type == "call_expression" and not self._hooks.works(written):
            raise Unavailable(written.text)
        data, parts, position = written.module.source.data, [], node.start_byte
        for child in node.named_children:
            parts += [data[position : child.start_byte].decode()]
            parts += [self._part(written.at(child), root, frame)]
            position = child.end_byte
        return "".join(parts) + data[position : node.end_byte].decode()

    def _part(self, written: Written, root: Node, frame: Frame) -> str:
        """One option of a theme can be done without, as can a hook's list of dependencies."""
        node = written.node
        parent = node.parent or node
        is_dependencies = node.type == "array" and written.module.method_name(
            parent.parent or parent
        ) in ("useMemo", "useCallback")
        if is_dependencies:
            return f"[{MODE}]" if frame.function else "[]"
        if parent.type != "object":
            return self._copy(written, root, frame)
        try:
            with self.attempt(frame):
                return self._copy(written, root, frame)
        except Unavailable:
            self.omitted.append(written.text.partition(":")[0])
            return "...{}"

    def _as_mode(self, written: Written, root: Node, frame: Frame) -> str | None:
        """What stands for an expression that holds the colour scheme in the app's state."""
        node, module = written.node, written.module
        parent = node.parent or node
        if parent.type == "ternary_expression" and parent.child_by_field_name("condition") == node:
            branches = [parent.child_by_field_name(n) for n in ("consequence", "alternative")]
            darks = ["dark" in module.text(branch).lower() for branch in branches]
            reads = (written.at(each) for each in descendants(node) if each.type == "identifier")
            if darks[0] != darks[1] and any(self._is_state(r, root, frame) for r in reads):
                return f'{MODE} === "{"dark" if darks[0] else "light"}"'
        is_name = node.type in ("identifier", "shorthand_property_identifier", "member_expression")
        if not is_name or parent.child_by_field_name("object") == node:
            return None
        first = next((each for each in descendants(node) if each.type in (*_NAMES, "this")), None)
        if first is None or not self._is_state(written.at(first), root, frame):
            return None
        name = written.text.rpartition(".")[2]
        if names.IS_DARK.fullmatch(name):
            return f'({MODE} === "dark")'
        if names.IS_LIGHT.fullmatch(name):
            return f'({MODE} === "light")'
        compared = rf"""\b{re.escape(name)}\s*[!=]==?\s*["'](dark|light)["']"""
        started = rf"""\[\s*{re.escape(name)}\s*,[^=]*=[^;(]*\(\s*["'](dark|light|system)["']"""
        is_written_so = re.search(f"{compared}|{started}", module.source.data.decode())
        return MODE if names.MODE.fullmatch(name) or is_written_so else None

    def _is_state(self, name: Written, root: Node, frame: Frame) -> bool:
        """Whether a variable of the component comes from a hook, or from the server."""
        if name.node.type == "this":
            return True
        binding = name.module.binding(name.node)
        if binding is None or binding in frame.declared:
            return False
        if binding.parameter:
            function, _, path = binding.parameter
            is_own = frame.function is not None and function == frame.function.node
            return is_own and bool(path) and path[0] in frame.missing_props
        if not binding.sources or _is_inside(value := binding.sources[0][0], root):
            return False
        calls = (each for each in descendants(value) if each.type == "call_expression")
        called = {name.module.method_name(call) for call in calls} - {"useMemo", "useCallback"}
        is_read = any(names.HOOK.fullmatch(each) or each in ("get", "getItem") for each in called)
        return frame.holds(name.module, value) and is_read

    def _name(self, written: Written, root: Node, frame: Frame) -> str:
        module, name = written.module, written.text
        binding = module.binding(written.node)
        parent = written.node.parent or written.node
        is_html = (
            parent.type.endswith("element") and parent.type.startswith("jsx") and name.islower()
        )
        if binding is None or is_html:
            return name
        if known := frame.declared.get(binding) or self._top.declared.get(binding):
            return known
        if binding.imported:
            specifier, path = binding.imported
            target = self._app.file(module, specifier) or specifier
            if target == specifier and _ONLY_ON_A_SERVER.fullmatch(specifier):
                raise Unavailable(name)
            query = "".join(specifier.partition("?")[1:]) if isinstance(target, Path) else ""
            return self._import(target, str(path[0]) if path else "", name, query)
        changes = [statement for statement, _, _ in module.writes.get(binding, ())]
        places = [*(binding.parameter or ())[:1], *(node for node, _ in binding.sources), *changes]
        place = next((each for each in places if isinstance(each, Node)), None)
        is_top = module.scopes.top.get(name) is binding
        if not is_top and (place is None or _is_inside(place, root)):
            return name
        if binding.parameter:
            function, position, path = binding.parameter
            prop = path[0] if path and isinstance(path[0], str) else ""
            is_own = frame.function is not None and function == frame.function.node
            if not is_own or position or prop in frame.missing_props:
                raise Unavailable(name)
            frame.props.append(prop)
            return name
        if place is None:
            raise Unavailable(name)
        if export := self._shared_as(module, binding):
            return self._import(path_of(module), export, name)
        owner = frame if frame.holds(module, place) else self._top
        return self._declare(written.at(place), binding, name, changes, owner)

    def _shared_as(self, module: Module, binding: Binding) -> str | None:
        """A context or a theme is imported, so that pages get the same one. A component is not."""
        exports = (name for name, bound in module.links.exports.items() if bound is binding)
        is_context = bool(binding.sources) and "createContext" in module.text(binding.sources[0][0])
        return next(exports, None) if is_context and path_of(module) != self._entry else None

    def _declare(
        self, value: Written, binding: Binding, name: str, changes: list[Node], frame: Frame
    ) -> str:
        module, declaration = value.module, value.node
        is_named = declaration.type.endswith("_declaration")
        while not is_named and binding.sources and declaration.type != "variable_declarator":
            if declaration.parent is None:
                raise Unavailable(name)
            declaration = declaration.parent
        pattern = declaration.child_by_field_name("name") if binding.sources else None
        for each in descendants(pattern) if pattern else ():
            bound = module.binding(each) if each.type in _NAMES else None
            if bound is not None and bound is not binding and bound.sources[:1] and not is_named:
                frame.declared[bound] = self._unused(module.text(each), frame)
        frame.declared[binding] = own = self._unused(name, frame)
        if not binding.sources:
            text = f"let {own};"
        elif declaration.type == "class_declaration":
            body = module.text(declaration).partition(name)[2]
            self._names_in(value, frame)
            text = f"class {own}{body}"
        else:
            text = self._copy(value.at(declaration), declaration, frame)
            text = text if is_named else f"let {text};"
        frame.statements.append(text)
        scope = module.scopes.function_at(declaration.start_byte - 1) if not is_named else None
        for change in changes:
            if module.scopes.function_at(change.start_byte) == scope:
                statement = _statement_of(change, scope)
                if (copied := self._copy(value.at(statement), statement, frame)) not in (
                    frame.statements
                ):
                    frame.statements.append(copied)
        return own

    def _names_in(self, written: Written, frame: Frame) -> None:
        for node in descendants(written.node):
            if node.type in _NAMES:
                self._name(written.at(node), written.node, frame)

    def _import(self, target: Path | str, export: str, name: str, query: str = "") -> str:
        if isinstance(target, Path):
            if target == self._entry:
                raise Unavailable(name)
            self.files.append(target)
        key = (specifier_of(target, self._entry) + query, export)
        if key not in self._imported:
            self._imported[key] = self._unused(name, self._top)
        return self._imported[key]

    def _unused(self, name: str, frame: Frame) -> str:
        """Two of the app's files may use one name for different things."""
        taken = [*self._imported.values(), *self._top.declared.values()]
        return f"{name}${len(taken)}" if frame is self._top and name in taken else name


def _is_inside(inner: Node, outer: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def _statement_of(node: Node, function: Node | None) -> Node:
    """The statement that holds `node`, directly in the function's body or the module."""
    while (parent := node.parent) and not (parent.type in _BLOCKS and parent.parent == function):
        node = parent
    return node
