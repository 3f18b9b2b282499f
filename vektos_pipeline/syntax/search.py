"""One search from an expression to its outcomes.

It carries the path still to be taken: `tone[k].text` becomes `tone` with the path `ANY, "text"`,
and an object takes the first step off again. A work list, not recursion, does the following, so
neither cycles nor depth can stop it.
"""

from collections.abc import Callable, Iterator
from typing import Protocol

from tree_sitter import Node

from vektos_pipeline.syntax.import_graph import ImportGraph
from vektos_pipeline.syntax.members import Members
from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.pass_through import (
    ITERATORS,
    item_path,
    through_function,
    through_method,
)
from vektos_pipeline.syntax.scopes import FUNCTIONS, Binding
from vektos_pipeline.syntax.script import WRAPPERS, arguments, unwrapped
from vektos_pipeline.syntax.steps import ANY, Unfold, Without
from vektos_pipeline.syntax.values import (
    CLASS_HELPERS,
    JSX,
    Entry,
    Frame,
    Invoke,
    Outcome,
    Path,
    Result,
    Value,
    is_class_prop,
    is_style_prop,
    opening_tag,
    simplified,
)

# Past these, a value counts as unknown, or a parameter as that of any call.
_LONGEST_PATH = 24
_DEEPEST_FRAME = 4
_MOST_VISITS = 256


class Memory(Protocol):
    """What searches share: the files, and the answers of earlier ones. `Flow` is one."""

    graph: ImportGraph

    def resolve(self, value: Value, path: Path = (), *, callers: bool = True) -> list[Outcome]: ...
    def meaning(self, module: Module, name: Node) -> list[Outcome]: ...
    def constants(self, value: Value) -> list[str] | None: ...
    def members(self, module: Module, container: Node) -> Members: ...
    def sites(self, module: Module, function: Node, *, everywhere: bool) -> Iterator[Value]: ...
    def spend(self, steps: int) -> None: ...


class Search:
    def __init__(self, flow: Memory, callers: bool) -> None:
        self._flow = flow
        self._callers = callers
        self._pending: list[tuple[Value, Path]] = []
        self._visits: dict[object, set[object]] = {}
        self._found: dict[Outcome, None] = {}

    def push(self, value: Value, path: Path) -> None:
        self._pending.append((value, path))

    def run(self) -> list[Outcome]:
        # The list grows while it is read.
        for value, path in self._pending:
            if self._is_new(value.node, (value.frame, path)):
                _HANDLERS.get(value.node.type, Search._unknown)(self, value, path)
        self._flow.spend(len(self._pending))
        return list(self._found)

    def _is_new(self, subject: object, context: tuple[object, Path]) -> bool:
        visits = self._visits.get(subject)
        if visits is None:
            visits = self._visits[subject] = set()
        elif context in visits:
            return False
        if len(visits) >= _MOST_VISITS or len(context[1]) > _LONGEST_PATH:
            self._found[None] = None
            return False
        visits.add(context)
        return True

    def _field(self, value: Value, name: str, path: Path) -> None:
        if (child := value.node.child_by_field_name(name)) is not None:
            self._pending.append((Value(value.module, child, value.frame), path))

    def _unknown(self, value: Value, path: Path) -> None:
        self._found[None] = None

    def _literal(self, value: Value, path: Path) -> None:
        if not path or type(path[0]) is Unfold:
            self._found[value] = None

    def _wrapper(self, value: Value, path: Path) -> None:
        self.push(value.at(unwrapped(value.node)), path)

    def _last_operand(self, value: Value, path: Path) -> None:
        self._pending += [(value.at(node), path) for node in operands(value.node)[-1:]]

    def _ternary(self, value: Value, path: Path) -> None:
        self._field(value, "consequence", path)
        self._field(value, "alternative", path)

    def _unary(self, value: Value, path: Path) -> None:
        if value.node.children[0].type not in ("-", "+"):
            self._unknown(value, path)
        elif value.node.children[-1].type == "number":
            self._literal(value, path)
        else:
            self._last_operand(value, path)

    def _binary(self, value: Value, path: Path) -> None:
        operator = value.module.text(value.node.child_by_field_name("operator"))
        if operator in ("||", "??"):
            self._field(value, "left", path)
        if operator in ("||", "??", "&&"):
            self._field(value, "right", path)
        elif operator in ("+", "-", "*", "/") and self._is_constant_number(value):
            self._field(value, "left", path)
        else:
            (self._literal if operator == "+" else self._unknown)(value, path)

    def _is_constant_number(self, value: Value) -> bool:
        sides = (self._flow.constants(value.at(side)) for side in reversed(operands(value.node)))
        return all(side and all(text[:1].isdigit() for text in side) for side in sides)

    def _member(self, value: Value, path: Path) -> None:
        name = value.module.text(value.node.child_by_field_name("property"))
        self._field(value, "object", (name, *path))

    def _subscript(self, value: Value, path: Path) -> None:
        index = value.node.child_by_field_name("index")
        for key in (index and self._flow.constants(value.at(index))) or (ANY,):
            self._field(value, "object", (key, *path))

    def _array(self, value: Value, path: Path) -> None:
        if not path:
            self._found[value] = None
        elif (inside := item_path(path)) is not None:
            items = operands(value.node)
            if isinstance(path[0], str) and all(item.type != "spread_element" for item in items):
                items = items[int(path[0]) :][:1]
            for item in items:
                if item.type != "spread_element":
                    self.push(value.at(item), inside)
                else:
                    self._last_operand(value.at(item), path if inside is path else (ANY, *inside))

    def _object(self, value: Value, path: Path) -> None:
        if path := simplified(path):
            self._container(value, path)
        else:
            self._found[value] = None

    def _enum(self, value: Value, path: Path) -> None:
        self._field(value, "body", path)

    def _container(self, value: Value, path: Path) -> None:
        members, step = self._flow.members(value.module, value.node), path[0]
        if type(step) is Invoke or type(step) is Without:
            return
        for key, key_node, node, way in members.giving(step) if type(step) is str else members.all:
            inner = value.at(node) if node else None
            if key_node is None and inner:
                self.push(inner, path)
            elif type(step) is not Unfold:
                self._pending += [(inner, way + path[1:])] if inner else []
            elif key_node and key not in step.omitted:
                keys = [key] if key is not None else self._flow.constants(value.at(key_node))
                for name in keys or (None,):
                    self._found[Entry(name, value.at(key_node), inner)] = None

    def _new(self, value: Value, path: Path) -> None:
        self._unknown(value, path)
        kind = value.module.text(value.node.child_by_field_name("constructor"))
        if kind in ("Map", "Set") and path[:1] == (ANY,):
            inside = (ANY, "1", *path[1:]) if kind == "Map" else path
            self._pending += [(value.at(node), inside) for node in arguments(value.node)[:1]]

    def _function(self, value: Value, path: Path) -> None:
        if not path or type(path[0]) is not Invoke:
            return self._literal(value, path)
        site, outer = path[0].site, value.frame
        depth = 1 + max(f.depth if f else 0 for f in (outer, site and site.frame))
        if depth > _DEEPEST_FRAME:
            site, outer, depth = site and Value(site.module, site.node), None, 1
        frame = Frame(value.node, site, outer, depth, path[0].given)
        for node in value.module.returned_by(value.node):
            self.push(Value(value.module, node, frame), path[1:])
        return None

    def _call(self, value: Value, path: Path) -> None:
        name = value.module.method_name(value.node)
        callee = value.node.child_by_field_name("function")
        if name in CLASS_HELPERS:
            self._found[Result(Origin("", name), value, path)] = None
        elif specifier := value.module.required_by(value.node):
            self._import(value, specifier, path)
        elif callee is not None:
            self.push(value.at(callee), (Invoke(value), *path))
            if name and (receiver := callee.child_by_field_name("object")):
                self._pending += through_method(name, value, receiver, path)

    def _identifier(self, value: Value, path: Path) -> None:
        binding = value.module.binding(value.node)
        if binding is None:
            return self._external("", (value.module.text(value.node), *path))
        return self.bound(value, binding, path)

    def bound(self, use: Value, binding: Binding, path: Path) -> None:
        """Goes on to wherever a name gets its value from."""
        if not self._is_new(binding, (use.frame, path)):
            return None
        for node, way in binding.sources:
            self.push(use.at(node), way + path)
        if binding.imported:
            return self._import(use, binding.imported[0], binding.imported[1] + path)
        if binding.parameter:
            self._parameter(use, binding, path)
        elif not binding.sources:
            self._found[None] = None
        for statement, way, node in use.module.writes.get(binding, ()):
            # `node = node.parent` would lead round and round.
            if not statement.start_byte <= use.node.start_byte < statement.end_byte:
                self._written(use.at(statement), way, use.at(node), simplified(path))
        return None

    def _written(self, statement: Value, way: Path, value: Value, path: Path) -> None:
        for index, step in enumerate(way):
            if index == len(path):
                return
            if type(wanted := path[index]) is Unfold:
                if step is ANY:
                    self.push(value, (wanted,))
                elif index == len(way) - 1 and isinstance(step, str):
                    self._found[Entry(step, statement, value)] = None
                return
            if wanted != step and ANY not in (wanted, step):
                return
        self.push(value, path[len(way) :])

    def _parameter(self, use: Value, binding: Binding, path: Path) -> None:
        assert binding.parameter
        function, position, way = binding.parameter
        path, frame = simplified(way + path), use.frame
        while frame and frame.function != function:
            frame = frame.outer
        if frame and frame.site:
            return self._argument(frame.site, position, path, binding.gathers)
        if frame and frame.given and position == 0:
            self._external(frame.given, path)
        self._found[None] = None
        if not self._callers:
            return None
        # An element's classes and styles are read where they are written, whatever the element.
        key = path[0] if path and isinstance(path[0], str) else ""
        is_read_there = is_class_prop(key) or is_style_prop(key)
        for site in self._flow.sites(use.module, function, everywhere=not is_read_there):
            if site.node.type in JSX:
                if position == 0 and path and not is_read_there:
                    self._container(site.at(opening_tag(site.node)), path)
            elif site.node.type != "call_expression":
                self._pending += [(site, (ANY, *path))] if position == 0 else []
            elif site.module.method_name(site.node) not in ITERATORS:
                self._argument(site, position, path, binding.gathers)
            elif position == 0 and (callee := site.node.child_by_field_name("function")):
                self._field(site.at(callee), "object", (ANY, *path))
        return None

    def _argument(self, call: Value, position: int, path: Path, gathers: bool) -> None:
        given = arguments(call.node)[position:]
        if gathers and (inside := item_path(path)) is not None:
            self._pending += [(call.at(node), inside) for node in given]
        elif given and not gathers:
            self.push(call.at(given[0]), path)

    def _import(self, use: Value, specifier: str, path: Path) -> None:
        graph = self._flow.graph
        target = graph.source_of(use.module, specifier)
        if isinstance(target, str):
            return self._external(target, path)
        step = path[0] if path else None
        names = [step] if isinstance(step, str) else target.links.exports if step is ANY else []
        exporters = [found for name in names if (found := graph.exporter(target, name))]
        for module, binding in exporters:
            self.bound(Value(module, module.root), binding, path[1:])
        return None if exporters else self._unknown(use, path)

    def _external(self, module: str, path: Path) -> None:
        count = next((i for i, step in enumerate(path) if type(step) is not str), len(path))
        origin, rest = Origin(module, ".".join(map(str, path[:count]))), path[count:]
        if not rest or type(rest[0]) is not Invoke:
            is_itself = not rest or (len(rest) == 1 and type(rest[0]) is Unfold)
            self._found[origin if is_itself else None] = None
            return
        site, rest = rest[0].site, rest[1:]
        leads = through_function(origin, site, rest) if site else []
        self._pending += leads
        if not leads:
            self._found[Result(origin, site, rest)] = None
        elif site and origin.name.endswith("useState"):
            self._found[None] = None
            setters = self._flow.sites(site.module, site.node, everywhere=False)
            for setter in setters if self._callers else ():
                self._argument(setter, 0, rest[1:], gathers=False)


_Handler = Callable[[Search, Value, Path], None]
_LITERALS = ("string", "template_string", "number", "true", "false", "null", "undefined", *JSX)
_HANDLERS: dict[str, _Handler] = {
    **dict.fromkeys(_LITERALS, Search._literal),
    **dict.fromkeys(WRAPPERS, Search._wrapper),
    **dict.fromkeys(FUNCTIONS, Search._function),
    "identifier": Search._identifier,
    "shorthand_property_identifier": Search._identifier,
    "type_assertion": Search._last_operand,
    "sequence_expression": Search._last_operand,
    "assignment_expression": Search._last_operand,
    "ternary_expression": Search._ternary,
    "unary_expression": Search._unary,
    "binary_expression": Search._binary,
    "member_expression": Search._member,
    "subscript_expression": Search._subscript,
    "array": Search._array,
    "object": Search._object,
    "enum_body": Search._object,
    "enum_declaration": Search._enum,
    "new_expression": Search._new,
    "call_expression": Search._call,
}
