"""JSX elements, with tags and spreads resolved."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tree_sitter import Node

from vektos_pipeline.syntax.flow import Flow
from vektos_pipeline.syntax.members import read_members
from vektos_pipeline.syntax.model import HOLE, Dialect, Origin
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.pass_through import ITERATORS
from vektos_pipeline.syntax.reads import Kept, kept_property
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.syntax.source import Place
from vektos_pipeline.syntax.styling import STYLED, Job, is_panda, job_of
from vektos_pipeline.syntax.texts import MARK, spelling
from vektos_pipeline.syntax.values import (
    JSX,
    LITERALS,
    Entry,
    Invoke,
    Outcome,
    Result,
    Value,
    opening_tag,
)

_ICON_NAME = re.compile(r"(?:Icon|Svg|SVG)s?(?:$|\.)|^Icon(?!Button)[A-Z\d]|^Spinner$|\.icon$")
_ICON_MODULE = re.compile(r"icon|lucide|phosphor|feather|\.svg\b", re.I)
# `motion.div` and `animated.div` are a `div` that takes a few more props.
_ANIMATION = re.compile(r"framer-motion|motion/react|@react-spring/|react-spring")
_ANIMATED_TAG = re.compile(r"(?:(?:motion|m|animated|a)\.)?([a-z][a-z\d]*)")
_ANIMATION_PROP = re.compile(
    r"initial|animate|exit|transition|variants|viewport|custom|(?:while|layout|drag)(?:[A-Z]\w*)?"
    r"|on(?:Tap|Hover|Pan|Viewport|AnimationComplete)\w*"
)
_MOST_WRAPPERS = 12
_KEYWORDS = ("true", "false", "null", "undefined")


class Constant(NamedTuple):
    value: str
    """A string's text, a number's digits, or `true`, `false`, `null` or `undefined`."""
    place: Place
    is_string: bool


class Attribute(NamedTuple):
    name: str
    place: Place
    """Of its name."""
    expression: Value | None
    flow: Flow

    def constants(self) -> list[Constant | None]:
        """What its value can be, with None for whatever is not known."""
        if self.expression is None:
            return [Constant("true", self.place, is_string=False)]
        # A parameter may have been narrowed on the way, but a cast says that types are no guide.
        is_cast = " as " in self.expression.module.text(self.expression.node)
        return [_constant(o) for o in self.flow.resolve(self.expression, callers=is_cast)]

    @property
    def value(self) -> str | None:
        """Its value, if there is just one and it is known."""
        found = self.constants()
        return found[0].value if len(found) == 1 and found[0] else None

    @property
    def text(self) -> str | None:
        """Its value for showing: the string, or else the code."""
        if self.expression is None:
            return None
        code = self.expression.module.text(self.expression.node)
        return self.value or " ".join(code.removeprefix("{").removesuffix("}").split())[:120]


def _constant(outcome: Outcome) -> Constant | None:
    if not isinstance(outcome, Value):
        return None
    kind, place = outcome.node.type, outcome.module.place(outcome.node)
    if kind in _KEYWORDS:
        return Constant(kind, place, is_string=False)
    if kind not in LITERALS or MARK in (text := spelling(outcome)):
        return None
    return Constant(text, place, is_string="string" in kind or kind == "binary_expression")


class Element:
    """A JSX element, or a call of `createElement`."""

    def __init__(self, at: Value, name: Node, flow: Flow, dialect: Dialect) -> None:
        self._at, self._flow, self.reads = at, flow, flow.reads
        self.kept: dict[str, Kept[Any]] = {}
        self.name = at.module.text(name)
        """As it is written."""
        self.place = at.module.place(opening_tag(at.node))
        self.tag: str | None = None
        """The HTML or SVG element that it is."""
        self.origin: Origin | None = None
        """The import behind it, if it is defined outside the graded files."""
        self.definition: Value | None = None
        """Its function, if that is in the graded files."""
        self.wraps: Origin | None = None
        """The component inside it, if it was made with `styled(Component)`."""
        self.takes_style_props = False
        """Whether it is one of Panda's, such as `styled.div`."""
        self.styled_by: Value | None = None
        """The call that gave it its styles, if it was made with `styled`."""
        self._is_animated = False
        self.is_open = False
        """Whether it may have props that cannot be seen."""
        self.attributes: list[Attribute] = []
        self.parent: Element | None = None
        self.children: list[Element] = []
        if at.node.type in JSX and not name.child_count and self.name[:1].islower():
            self.tag = self.name
        else:
            self._identify(flow.meaning(at.module, name), dialect)
        self._read_attributes(follows_callers=bool(self.origin and dialect.owns(self.origin[0])))
        if self._is_animated:
            self.attributes = [a for a in self.attributes if not _ANIMATION_PROP.fullmatch(a.name)]
        self.props = {attribute.name: attribute for attribute in self.attributes}

    def _identify(self, outcomes: list[Outcome], dialect: Dialect) -> None:
        self.is_open = len(outcomes) != 1
        for outcome in outcomes:
            if isinstance(outcome, Value) and outcome.node.type == "string":
                self.tag = self.tag or spelling(outcome)
            elif isinstance(outcome, Value) and not self.is_open:
                self.definition = outcome
            elif isinstance(outcome, Origin) and job_of(outcome, dialect) is Job.FACTORY:
                self.tag, self.takes_style_props = outcome.name.partition(".")[2], True
            elif isinstance(outcome, Origin) and (tag := _animated_tag(outcome)):
                self.tag = tag
            elif isinstance(outcome, Result) and _ANIMATION.match(outcome.origin.module):
                self._identify_animated(outcome, dialect)
            elif isinstance(outcome, Origin) and not self.is_open:
                self.origin = outcome
                is_jsx = re.search(r"/jsx(?:/|$)", outcome.module)
                self.takes_style_props = bool(is_jsx) and is_panda(outcome.module, dialect)
            elif isinstance(outcome, Result):
                self._identify_styled(outcome, dialect)

    def _identify_animated(self, made: Result, dialect: Dialect) -> None:
        """`motion.create(Card)` is a `Card`."""
        if made.site and not self._is_animated:
            self._is_animated = True
            for node in arguments(made.site.node)[:1]:
                self._identify(self._flow.meaning(made.site.module, node), dialect)

    def _identify_styled(self, made: Result, dialect: Dialect) -> None:
        job = job_of(made.origin, dialect)
        if job not in STYLED or made.site is None:
            return
        self.takes_style_props = job is Job.FACTORY
        # `styled("div")({…})` has its styles in the last call.
        calls = [step.site for step in made.rest if isinstance(step, Invoke) and step.site]
        self.styled_by = calls[-1] if calls else made.site
        self.is_open |= "attrs" in made.rest or made.origin.name.endswith(".attrs")
        if members := made.origin.name.split(".")[1:]:
            self.tag = members[0]
            return
        for node in arguments(made.site.node)[:1]:
            for inner in self._flow.meaning(made.site.module, node):
                if isinstance(inner, Origin):
                    self.wraps = inner
                elif isinstance(inner, Value) and inner.node.type == "string":
                    self.tag = spelling(inner)

    def _read_attributes(self, *, follows_callers: bool) -> None:
        at, flow = self._at, self._flow
        if at.node.type in JSX:
            members = list(read_members(at.module, opening_tag(at.node)))
            spreads = [member.value for member in members if not member.key_node and member.value]
        else:
            members, spreads, self.is_open = [], arguments(at.node)[1:2], True
        for spread in spreads:
            for outcome in flow.unfold(at.at(spread), callers=follows_callers):
                if isinstance(outcome, Entry) and outcome.key:
                    place = outcome.key_at.module.place(outcome.key_at.node)
                    self.attributes.append(Attribute(outcome.key, place, outcome.value, flow))
                elif not isinstance(outcome, Value):
                    self.is_open = True
        for key, key_node, value, _ in members:
            if key and key_node:
                expression = at.at(value) if value else None
                self.attributes.append(Attribute(key, at.module.place(key_node), expression, flow))

    @property
    def extent(self) -> Place:
        """All of it, with its children."""
        return self._at.module.place(self._at.node)

    def value_of(self, name: str) -> str | None:
        """The value of a prop, if it has just one and that is known."""
        return self.props[name].value if name in self.props else None

    @kept_property
    def is_icon(self) -> bool:
        if self.tag:
            return self.tag == "svg"
        if _ICON_NAME.search(self.origin.name if self.origin else "") or _ICON_NAME.search(
            self.name
        ):
            return True
        if self.definition:
            drawn = self._flow.resolve(self.definition, (Invoke(),), callers=False)
            return bool(drawn) and all(_is_svg(outcome) for outcome in drawn)
        return bool(self.origin and _ICON_MODULE.search(self.origin.module))

    @property
    def is_a_prop(self) -> bool:
        """Whether it is written inside its parent's opening tag."""
        return self.parent is not None and self.place.start < self.parent.place.end

    @property
    def is_empty(self) -> bool:
        return not (self.children or self.content)

    @property
    def condition(self) -> str | None:
        """The code that decides whether its parent, or its function, renders it."""
        for node in self._wrappers():
            test = node.child_by_field_name("condition") or node.child_by_field_name("left")
            if test and node.type in ("ternary_expression", "binary_expression", "if_statement"):
                return self._at.module.text(test)
        return None

    @property
    def is_repeated(self) -> bool:
        """Whether its parent renders it for each item of a list."""
        module = self._at.module
        calls = (node for node in self._wrappers() if node.type == "call_expression")
        return any(module.method_name(call) in (*ITERATORS, "from") for call in calls)

    def _wrappers(self) -> Iterator[Node]:
        """The code around it, up to its parent."""
        node, parent = self._at.node.parent, self.parent._at.node if self.parent else None
        for _ in range(_MOST_WRAPPERS):
            if node is None or node == parent:
                return
            yield node
            node = node.parent

    @property
    def passes_children(self) -> bool:
        """Whether elements that are written elsewhere may end up inside it."""
        for value in self.expressions:
            found = self._flow.resolve(value, callers=False)
            if any(isinstance(o, Value) and o.node.type in JSX for o in found):
                return True
            if re.search("child|input|control|field|render", value.module.text(value.node), re.I):
                return True
        return "children" in self.props

    @property
    def expressions(self) -> list[Value]:
        """The `{…}` between its tags."""
        nodes = self._at.node.named_children if self._at.node.type == "jsx_element" else ()
        return [self._at.at(node) for node in nodes if node.type == "jsx_expression"]

    @kept_property
    def content(self) -> "list[str | Element]":
        """The text and elements between its tags, with `000` for text that is not known."""
        if self._at.node.type != "jsx_element":
            return []
        inside = {child._at.node: child for child in self.children}
        return list(self._content_of(self._at, inside))

    def _content_of(self, at: Value, inside: dict[Node, "Element"]) -> Iterator["str | Element"]:
        for node in at.node.named_children[1:-1]:
            is_code = node.type == "jsx_expression"
            for part in (
                self._flow.resolve(at.at(node), callers=False) if is_code else [at.at(node)]
            ):
                if not isinstance(part, Value):
                    yield HOLE
                elif part.node in inside:
                    yield inside[part.node]
                elif part.node.type == "jsx_element" and not is_code:
                    yield from self._content_of(part, inside)  # A fragment.
                elif part.node.type not in _KEYWORDS and not _is_svg(part):
                    is_literal = part.node.type in LITERALS
                    text = spelling(part) if is_literal else part.module.text(part.node)
                    if text := text.replace("&nbsp;", "").replace(MARK, HOLE).strip():
                        yield text


def _animated_tag(origin: Origin) -> str | None:
    match = _ANIMATION.match(origin.module) and _ANIMATED_TAG.fullmatch(origin.name)
    return match[1] if match else None


def _is_svg(outcome: Outcome) -> bool:
    if not isinstance(outcome, Value) or outcome.node.type not in JSX:
        return False
    name = outcome.module.text(opening_tag(outcome.node).child_by_field_name("name"))
    return name == "svg" or bool(_ICON_NAME.search(name))


def read_elements(module: Module, flow: Flow, dialect: Dialect) -> list[Element]:
    """In the order of the source. Fragments are no elements."""
    elements: list[Element] = []
    enclosing: list[tuple[int, Element]] = []
    for node in module.elements:
        if (name := opening_tag(node).child_by_field_name("name")) is None:
            continue
        element = Element(Value(module, node), name, flow, dialect)
        while enclosing and enclosing[-1][0] <= node.start_byte:
            enclosing.pop()
        if enclosing:
            element.parent = enclosing[-1][1]
            element.parent.children.append(element)
        enclosing.append((node.end_byte, element))
        elements.append(element)
    if b"createElement" in module.source.data or b"jsx-runtime" in module.source.data:
        for call in module.calls:
            if _creates_element(module, call, flow) and (given := arguments(call)):
                elements.append(Element(Value(module, call), given[0], flow, dialect))
    return elements


def _creates_element(module: Module, call: Node, flow: Flow) -> bool:
    callee = call.child_by_field_name("function")
    return callee is not None and any(
        isinstance(origin, Origin)
        and (origin.module.partition("/")[0] == "react" or origin.name.startswith("React."))
        and origin.name.rpartition(".")[2] in ("createElement", "jsx", "jsxs")
        for origin in flow.meaning(module, callee)
    )
