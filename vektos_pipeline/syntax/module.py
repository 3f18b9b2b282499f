"""One parsed script, with the indexes that following a value needs."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from vektos_pipeline.syntax.model import Import, ImportedName
from vektos_pipeline.syntax.parser import capture, operands, parse
from vektos_pipeline.syntax.scopes import Binding, Scopes
from vektos_pipeline.syntax.source import Place, Source
from vektos_pipeline.syntax.steps import ANY, Path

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


class Module:
    def __init__(self, source: Source) -> None:
        jsx = not source.path.lower().endswith(".ts")
        self.source = source
        self.root = parse(source.data, jsx=jsx)
        found = capture(self.root, jsx=jsx)
        self.comments = found.get("comment", [])
        self.calls = found.get("call", [])
        self.elements = found.get("element", [])
        self.assignments = found.get("assignment", [])
        self._returns = found.get("return", [])
        self.scopes = Scopes(source.data, self.root, found.get("scope", []))
        self.imports: list[Import] = []
        self.exports: dict[str, Binding] = {}
        self.star_exports: list[str] = []
        self.whole_export: Node | None = None
        """What `module.exports` is set to."""
        self._read_imports_and_exports()

    def text(self, node: Node | None) -> str:
        return self.source.data[node.start_byte : node.end_byte].decode() if node else ""

    def place(self, node: Node) -> Place:
        return Place(self.source, node.start_byte, node.end_byte)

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
    def writes(self) -> dict[Binding | None, list[tuple[Node, Path, Node]]]:
        """Each variable's later changes: the statement, the member it sets, and the new value."""
        found = defaultdict(list)
        for statement, target, last, value in self._changes():
            root, path = self._member_path(target)
            if root.type == "identifier":
                found[self.binding(root)].append((statement, path + last, value))
        return found

    def _changes(self) -> Iterator[tuple[Node, Node, Path, Node]]:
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

    def _member_path(self, node: Node) -> tuple[Node, Path]:
        path: Path = ()
        while inner := (node := unwrapped(node)).child_by_field_name("object"):
            key = node.child_by_field_name("property") or node.child_by_field_name("index")
            written = key is not None and key.type in ("property_identifier", "string")
            path = (self.text(key).strip("\"'") if written else ANY, *path)
            node = inner
        return node, path

    def _read_imports_and_exports(self) -> None:
        exports = []
        for statement in self.root.named_children:
            if statement.type == "import_statement":
                self._read_import(statement)
            elif statement.type == "export_statement":
                exports.append(statement)
        for statement in exports:
            self._read_export(statement)
        if b"exports" in self.source.data:
            self._read_commonjs_exports()
        if b"require(" in self.source.data or b"import(" in self.source.data:
            for call in self.calls:
                if specifier := self.required_by(call):
                    self.imports.append(Import(specifier, (), self.place(call)))

    def _read_commonjs_exports(self) -> None:
        for node in self.assignments:
            target = self.text(node.child_by_field_name("left")).removeprefix("module.")
            if (value := node.child_by_field_name("right")) is None:
                continue
            if target == "exports":
                self.whole_export = value
                self.exports["default"] = Binding([(value, ())])
            elif target.startswith("exports."):
                self.exports[target.removeprefix("exports.")] = Binding([(value, ())])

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

    def _read_import(self, statement: Node) -> None:
        clause = statement.named_children[0]
        origin = statement.child_by_field_name("source") or clause.child_by_field_name("source")
        specifier = self.text(origin)[1:-1]
        names = []
        for part in clause.named_children if clause != origin else ():
            if part.type == "named_imports":
                for name, alias, node in self._specifiers(part):
                    names.append(ImportedName(name, self.place(node)))
                    self.scopes.top[alias] = Binding(imported=(specifier, (name,)))
            elif part.type == "namespace_import":
                self.scopes.top[self.text(part.named_child(0))] = Binding(imported=(specifier, ()))
            elif part.type == "identifier":
                path = ("default",) if clause.type == "import_clause" else ()
                names += [ImportedName(name, self.place(part)) for name in path]
                self.scopes.top[self.text(part)] = Binding(imported=(specifier, path))
        self.imports.append(Import(specifier, tuple(names), self.place(statement)))

    def _read_export(self, statement: Node) -> None:
        specifier = self.text(statement.child_by_field_name("source"))[1:-1]
        is_default = any(child.type == "default" for child in statement.children)
        if value := statement.child_by_field_name("value"):
            self.exports["default"] = Binding([(value, ())])
        for name, _ in self.scopes.declared_in(statement):
            self.exports["default" if is_default else name] = self.scopes.top[name]
        names = []
        for part in statement.named_children:
            if part.type == "namespace_export":
                self.exports[self.text(part.named_child(0))] = Binding(imported=(specifier, ()))
            for name, alias, node in self._specifiers(part) if part.type == "export_clause" else ():
                names.append(ImportedName(name, self.place(node)))
                passed_on = Binding(imported=(specifier, (name,))) if specifier else None
                self.exports[alias] = passed_on or self.scopes.top.get(name) or Binding()
        if specifier:
            self.imports.append(Import(specifier, tuple(names), self.place(statement)))
            if any(child.type == "*" for child in statement.children):
                self.star_exports.append(specifier)

    def _specifiers(self, clause: Node) -> Iterator[tuple[str, str, Node]]:
        for node in operands(clause):
            if named := node.child_by_field_name("name"):
                name = self.text(named).strip("\"'")
                yield name, self.text(node.child_by_field_name("alias")) or name, named
