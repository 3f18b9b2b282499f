"""The keys of an object, an enum or an element's props, in one form."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.values import Invoke, Path


class Member(NamedTuple):
    key: str | None
    """None where it is computed, and for a spread."""
    key_node: Node | None
    """None for a spread."""
    value: Node | None
    way: Path = ()
    """From `value` to the member's value: a getter has to be called."""


class Members:
    def __init__(self, module: Module, container: Node) -> None:
        self.all = list(read_members(module, container))

    @cached_property
    def _named(self) -> dict[str, int]:
        return {m.key: index for index, m in enumerate(self.all) if m.key is not None}

    @cached_property
    def _unnamed(self) -> list[int]:
        return [index for index, m in enumerate(self.all) if m.key is None]

    def giving(self, key: str) -> list[Member]:
        """Those that can decide the value of `key`: its last mention, and the spreads after it."""
        last = self._named.get(key, -1)
        return [self.all[index] for index in (last, *self._unnamed) if index >= max(last, 0)]


def read_members(module: Module, container: Node) -> Iterator[Member]:
    for child in container.named_children:
        kind = child.type
        if kind == "jsx_attribute":
            parts = child.named_children
            yield Member(module.text(parts[0]), parts[0], parts[-1] if len(parts) > 1 else None)
        elif kind == "pair" or kind == "enum_assignment":
            key = child.named_children[0]
            yield Member(_key(module, key), key, child.child_by_field_name("value"))
        elif kind == "shorthand_property_identifier":
            yield Member(module.text(child), child, child)
        elif kind == "method_definition" and (named := child.child_by_field_name("name")):
            is_getter = any(part.type == "get" for part in child.children)
            yield Member(_key(module, named), named, child, (Invoke(),) if is_getter else ())
        elif kind == "spread_element":
            yield from (Member(None, None, inner) for inner in operands(child))
        elif kind == "jsx_expression":
            yield from read_members(module, child)


def _key(module: Module, node: Node) -> str | None:
    kind = node.type
    if kind == "computed_property_name":
        return None
    return module.text(node)[1:-1] if kind == "string" else module.text(node)
