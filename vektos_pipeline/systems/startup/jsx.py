"""The parts of a JSX element."""

from tree_sitter import Node

from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.script import unwrapped
from vektos_pipeline.systems.startup.app import Written

ELEMENTS = ("jsx_element", "jsx_self_closing_element")


def tag_of(element: Written) -> Written | None:
    """None for a fragment."""
    return element.at(_opening(element.node)).field("name")


def attributes_of(element: Written) -> list[tuple[str, Written]]:
    """Each attribute with its name. That of a spread is empty."""
    return [
        (element.module.text(node.named_child(0)) if node.type == "jsx_attribute" else "", each)
        for node in _opening(element.node).children_by_field_name("attribute")
        for each in [element.at(node)]
    ]


def value_of(attribute: Written) -> Written | None:
    parts = operands(attribute.node)
    return attribute.at(unwrapped(parts[1])) if len(parts) > 1 else None


def attribute_value(element: Written, name: str) -> Written | None:
    given = dict(attributes_of(element)).get(name)
    return value_of(given) if given else None


def children_of(element: Written) -> list[Written]:
    """Its child elements and expressions, without text and comments."""
    inner = operands(element.node)[1:-1] if element.node.type == "jsx_element" else []
    return [
        element.at(unwrapped(node))
        for node in inner
        if node.type in ELEMENTS or (node.type == "jsx_expression" and operands(node))
    ]


def _opening(element: Node) -> Node:
    return element.child_by_field_name("open_tag") or element
