"""An app's scripts, parsed as they are needed, and where the names in them are declared."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from vektos_pipeline.errors import UserError
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.scopes import FUNCTIONS, Binding
from vektos_pipeline.syntax.script import arguments, unwrapped
from vektos_pipeline.syntax.source import SIZE_LIMIT, Source, Unreadable
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.startup.resolving import Resolver
from vektos_pipeline.text import read_bytes
from vektos_pipeline.toolchain.packing import SCRIPTS

_MOST_HOPS = 30


@dataclass(frozen=True)
class Packaged:
    """Something that a package exports."""

    specifier: str
    name: str


@dataclass(frozen=True)
class Written:
    """An expression or declaration in one of the app's own files."""

    module: Module
    node: Node

    @property
    def text(self) -> str:
        return self.module.text(self.node)

    def at(self, node: Node) -> "Written":
        return Written(self.module, node)

    def field(self, name: str) -> "Written | None":
        child = self.node.child_by_field_name(name)
        return self.at(child) if child else None


class App:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.resolver = Resolver(root)
        self.modules: dict[Path, Module] = {}

    def load(self, file: Path) -> Module:
        if file not in self.modules:
            try:
                content = read_bytes(Path(shown(file)), limit=SIZE_LIMIT)
                self.modules[file] = Module(Source(str(file), content))
            except Unreadable as error:
                raise UserError(f"{shown(file)} {error}") from error
        return self.modules[file]

    def file(self, importer: Module, specifier: str) -> Path | None:
        return self.resolver.file(path_of(importer), specifier)

    def imported(self, importer: Module, specifier: str) -> Module | None:
        file = self.file(importer, specifier)
        return self.load(file) if file and file.suffix in SCRIPTS else None

    def origin(self, written: Written, hops: int = 0) -> Packaged | Written:
        """What a name or a member stands for. What cannot be followed stands for itself."""
        module, node = written.module, unwrapped(written.node)
        found = None
        if hops > _MOST_HOPS:
            return written
        if node.type in ("identifier", "shorthand_property_identifier"):
            found = self._bound(module, module.binding(node), module.text(node), hops + 1)
        elif node.type == "member_expression" and (owner := written.at(node).field("object")):
            name = module.text(node.child_by_field_name("property"))
            found = self._member(owner, name, hops + 1)
        return found or written.at(node)

    def export(self, module: Module, name: str, hops: int = 0) -> Packaged | Written | None:
        if name in module.links.exports:
            return self._bound(module, module.links.exports[name], name, hops + 1)
        pending, seen = [module], {module}
        outside = None
        for current in pending:
            if name in current.links.exports:
                return self.export(current, name, hops + 1)
            for specifier in current.links.star_exports:
                if (target := self.imported(current, specifier)) is None:
                    outside = outside or Packaged(specifier, name)
                elif target not in seen:
                    seen.add(target)
                    pending.append(target)
        return outside

    def function(self, written: Written, hops: int = 0) -> Written | None:
        """The function that renders a component, through `memo`, `lazy` and the like."""
        found = self.origin(written)
        if isinstance(found, Packaged) or hops > _MOST_HOPS:
            return None
        module, node = found.module, found.node
        if node.type in FUNCTIONS:
            return found
        if node.type in ("class", "class_declaration"):
            methods = (part for part in descendants(node) if part.type == "method_definition")
            renders = [m for m in methods if module.text(m.child_by_field_name("name")) == "render"]
            return found.at(renders[0]) if renders else None
        if node.type != "call_expression" or not (given := arguments(node)):
            return None
        if module.method_name(node) in ("lazy", "dynamic"):
            calls = (part for part in descendants(node) if part.type == "call_expression")
            target = self.imported(module, next(filter(None, map(module.required_by, calls)), ""))
            loaded = target and self.export(target, "default")
            return self.function(loaded, hops + 1) if isinstance(loaded, Written) else None
        return self.function(found.at(given[0]), hops + 1)

    def _bound(
        self, module: Module, binding: Binding | None, name: str, hops: int
    ) -> Packaged | Written | None:
        if binding is None or binding.parameter or hops > _MOST_HOPS:
            return None
        if binding.imported:
            specifier, path = binding.imported
            exported = str(path[0]) if path else "default"
            if self.file(module, specifier) is None:
                return Packaged(specifier, name if exported == "default" else exported)
            target = self.imported(module, specifier)
            return self.export(target, exported, hops) if target and path else None
        if binding.sources and not binding.sources[0][1]:
            return self.origin(Written(module, binding.sources[0][0]), hops)
        return None

    def _member(self, owner: Written, name: str, hops: int) -> Packaged | Written | None:
        binding = owner.module.binding(owner.node) if owner.node.type == "identifier" else None
        if binding and binding.imported and not binding.imported[1]:
            target = self.imported(owner.module, binding.imported[0])
            return (
                self.export(target, name, hops) if target else Packaged(binding.imported[0], name)
            )
        found = self.origin(owner, hops)
        if isinstance(found, Packaged):
            return Packaged(found.specifier, f"{found.name}.{name}")
        value = property_of(found, name)
        return self.origin(value, hops) if value else None


def path_of(module: Module) -> Path:
    return Path(module.source.path)


def descendants(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending += reversed(current.named_children)


def property_of(written: Written, name: str) -> Written | None:
    """The value that an object literal gives `name`."""
    for part in operands(written.node) if written.node.type == "object" else ():
        key = part.child_by_field_name("key") or part
        if written.module.text(key).strip("\"'") == name:
            return written.at(part.child_by_field_name("value") or part)
    return None
