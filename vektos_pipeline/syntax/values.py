"""What an expression can turn out to be, once it has been followed to its end."""

from typing import NamedTuple, TypeAlias

from tree_sitter import Node

from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.steps import Path


class Frame(NamedTuple):
    """A call that was entered, so that a helper's parameters mean that call's arguments."""

    function: Node
    site: "Value | None"
    outer: "Frame | None"
    depth: int
    given: str | None = None


class Value(NamedTuple):
    """An expression. As an outcome it is a literal, an object, a function or a JSX element."""

    module: Module
    node: Node
    frame: Frame | None = None

    def at(self, node: Node) -> "Value":
        # The most frequent call of all, so it goes round the constructor, which is in Python.
        return tuple.__new__(Value, (self.module, node, self.frame))


class Entry(NamedTuple):
    """A key of an object, or a prop of an element."""

    key: str | None
    """None where it is computed."""
    key_at: Value
    value: Value | None
    """None for a prop without a value."""


class Result(NamedTuple):
    """What a function from outside the graded files returns, or something inside that."""

    origin: Origin
    site: Value | None
    rest: Path


Outcome: TypeAlias = Value | Entry | Origin | Result | None
"""None stands for something that cannot be known from the source."""

TEXTS = frozenset({"string", "template_string", "binary_expression"})
NUMBERS = frozenset({"number", "unary_expression"})
LITERALS = TEXTS | NUMBERS
JSX = frozenset({"jsx_element", "jsx_self_closing_element"})

CLASS_HELPERS = frozenset(
    {"cn", "cx", "clsx", "classNames", "classnames", "twMerge", "twJoin", "mergeClasses"}
)
"""Known by name, because nearly every project defines its own `cn`."""


def is_class_prop(name: str) -> bool:
    return name in ("className", "class", "classNames", "tw") or name.endswith("ClassName")


def is_style_prop(name: str) -> bool:
    return name in ("style", "css", "UNSAFE_style") or name.endswith("Style")


def opening_tag(element: Node) -> Node:
    return element.child_by_field_name("open_tag") or element
