"""What an expression can turn out to be, once it has been followed to its end."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tree_sitter import Node

from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.steps import Access, Unfold, Without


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


@dataclass(frozen=True, slots=True)
class Invoke:
    """What a function returns. Without a `site`, its arguments are not known."""

    site: Value | None = None
    given: str | None = None
    """For a callback, what a library hands it: `theme` or `props`. That stands as its module."""


Path: TypeAlias = tuple[Access | Invoke | Unfold, ...]


def simplified(path: Path) -> Path:
    """The path with a leading `...rest` folded into the step after it."""
    while path and type(rest := path[0]) is Without:
        after = path[1] if len(path) > 1 else None
        if type(after) is Unfold:
            return (Unfold(after.omitted | rest.keys),)
        if after in rest.keys:
            return (Invoke(),)  # No object can take this step.
        path = path[1:]
    return path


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
