"""What a script imports and exports, as an ES module or through CommonJS."""

from collections.abc import Iterator

from tree_sitter import Node

from vektos_pipeline.syntax.model import Import, ImportedName
from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.scopes import Binding
from vektos_pipeline.syntax.script import Script
from vektos_pipeline.syntax.source import Source


class Module(Script):
    """A script, with what it imports and exports."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.links = Links(self)


class Links:
    """Reading them also declares each imported name in the module's own scope."""

    def __init__(self, module: Script) -> None:
        self._module, self._text, self._place = module, module.text, module.place
        self.imports: list[Import] = []
        self.exports: dict[str, Binding] = {}
        self.star_exports: list[str] = []
        self.whole_export: Node | None = None
        """What `module.exports` is set to."""
        self._read_imports_and_exports()

    def _read_imports_and_exports(self) -> None:
        exports = []
        for statement in self._module.root.named_children:
            if statement.type == "import_statement":
                self._read_import(statement)
            elif statement.type == "export_statement":
                exports.append(statement)
        for statement in exports:
            self._read_export(statement)
        if b"exports" in self._module.source.data:
            self._read_commonjs_exports()
        if b"require(" in self._module.source.data or b"import(" in self._module.source.data:
            for call in self._module.calls:
                if specifier := self._module.required_by(call):
                    self.imports.append(Import(specifier, (), self._place(call)))

    def _read_commonjs_exports(self) -> None:
        for node in self._module.assignments:
            target = self._text(node.child_by_field_name("left")).removeprefix("module.")
            if (value := node.child_by_field_name("right")) is None:
                continue
            if target == "exports":
                self.whole_export = value
                self.exports["default"] = Binding([(value, ())])
            elif target.startswith("exports."):
                self.exports[target.removeprefix("exports.")] = Binding([(value, ())])

    def _read_import(self, statement: Node) -> None:
        clause = statement.named_children[0]
        origin = statement.child_by_field_name("source") or clause.child_by_field_name("source")
        specifier = self._text(origin)[1:-1]
        names = []
        for part in clause.named_children if clause != origin else ():
            if part.type == "named_imports":
                for name, alias, node in self._specifiers(part):
                    names.append(ImportedName(name, self._place(node)))
                    self._module.scopes.top[alias] = Binding(imported=(specifier, (name,)))
            elif part.type == "namespace_import":
                self._module.scopes.top[self._text(part.named_child(0))] = Binding(
                    imported=(specifier, ())
                )
            elif part.type == "identifier":
                path = ("default",) if clause.type == "import_clause" else ()
                names += [ImportedName(name, self._place(part)) for name in path]
                self._module.scopes.top[self._text(part)] = Binding(imported=(specifier, path))
        self.imports.append(Import(specifier, tuple(names), self._place(statement)))

    def _read_export(self, statement: Node) -> None:
        specifier = self._text(statement.child_by_field_name("source"))[1:-1]
        is_default = any(child.type == "default" for child in statement.children)
        if value := statement.child_by_field_name("value"):
            self.exports["default"] = Binding([(value, ())])
        for name, _ in self._module.scopes.declared_in(statement):
            self.exports["default" if is_default else name] = self._module.scopes.top[name]
        names = []
        for part in statement.named_children:
            if part.type == "namespace_export":
                self.exports[self._text(part.named_child(0))] = Binding(imported=(specifier, ()))
            for name, alias, node in self._specifiers(part) if part.type == "export_clause" else ():
                names.append(ImportedName(name, self._place(node)))
                passed_on = Binding(imported=(specifier, (name,))) if specifier else None
                self.exports[alias] = passed_on or self._module.scopes.top.get(name) or Binding()
        if specifier:
            self.imports.append(Import(specifier, tuple(names), self._place(statement)))
            if any(child.type == "*" for child in statement.children):
                self.star_exports.append(specifier)

    def _specifiers(self, clause: Node) -> Iterator[tuple[str, str, Node]]:
        for node in operands(clause):
            if named := node.child_by_field_name("name"):
                name = self._text(named).strip("\"'")
                yield name, self._text(node.child_by_field_name("alias")) or name, named
