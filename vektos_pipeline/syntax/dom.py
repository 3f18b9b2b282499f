"""Reads the markup and styles that a script hands to the browser as text, past JSX."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeGuard

from tree_sitter import Node

from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import WrittenTag
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.script import arguments, unwrapped
from vektos_pipeline.syntax.styles import Use, is_out_of_sight
from vektos_pipeline.syntax.stylesheets import Stylesheets
from vektos_pipeline.syntax.texts import Text
from vektos_pipeline.syntax.values import TEXTS, Outcome, Path, Value

_SIGNS = re.compile(rb"HTML|srcDoc|style|insertRule|replaceSync")
_MAKES_A_SHEET = re.compile(rb"""createElement\(["'`]style""")
_TAG = re.compile(r"<([a-z][a-z\d]*)(?=[\s/>])([^<>]*)", re.I)
_ATTRIBUTE = re.compile(r"""\s(style|class|type)\s*=\s*\\?(["'])(.*?)\\?\2""", re.I | re.S)
_SHEET_END = re.compile(r"</style|\Z", re.I)
_TEXT_PROPERTIES = ("textContent", "innerText", "innerHTML")
_METHODS = frozenset(
    {"insertRule", "replaceSync", "insertAdjacentHTML", "setAttribute", "setProperty", "assign"}
)


class DomWrites:
    def __init__(self, module: Module, sheets: Stylesheets) -> None:
        self._module, self._sheets = module, sheets
        self._styles, self._flow = sheets.styles, sheets.styles.flow

    def read(self, elements: Sequence[Element]) -> None:
        if not _SIGNS.search(self._module.source.data):
            return
        for element in elements:
            self._read_element(element)
        for node in self._module.assignments:
            self._read_assignment(node)
        for node in self._module.calls:
            self._read_call(node)

    def _read_element(self, element: Element) -> None:
        if element.tag == "script":
            return
        read = self._read_css if element.tag == "style" else self._read_markup
        for value in element.expressions if element.tag == "style" else ():
            read(value)
        for name, path in (("dangerouslySetInnerHTML", ("__html",)), ("srcDoc", ())):
            if (given := element.props.get(name)) and given.expression:
                read(given.expression, path)

    def _read_assignment(self, node: Node) -> None:
        left, right = (node.child_by_field_name(side) for side in ("left", "right"))
        if not (left and right and (owner := left.child_by_field_name("object"))):
            return
        name = self._module.text(left.child_by_field_name("property"))
        value = Value(self._module, right)
        if name == "cssText":
            self._read_css(value)
        elif self._is_style(owner):
            self._styles.read_object(value, Use("css", self._module.place(node)), prop=name or None)
        elif name in _TEXT_PROPERTIES and _MAKES_A_SHEET.search(self._module.source.data):
            self._read_css(value)
        if name in ("innerHTML", "outerHTML"):
            self._read_markup(value)

    def _read_call(self, node: Node) -> None:
        method = self._module.method_name(node)
        if method not in _METHODS:
            return
        use = Use("css", self._module.place(node))
        match method, [Value(self._module, each) for each in arguments(node)]:
            case "insertRule" | "replaceSync", [css, *_]:
                self._read_css(css)
            case "insertAdjacentHTML", [_, markup]:
                self._read_markup(markup)
            case "setAttribute", [name, css] if self._flow.constants(name) == ["style"]:
                self._read_css(css)
            case "setProperty", [name, value, *_]:
                for prop in self._flow.constants(name) or ():
                    self._styles.read_object(value, use, prop=prop)
            case "assign", [target, *objects] if self._is_style(target.node):
                for each in objects:
                    self._styles.read_object(each, use)

    def _is_style(self, node: Node) -> bool:
        return self._module.text(unwrapped(node).child_by_field_name("property") or node) == "style"

    def _read_css(self, value: Value, path: Path = ()) -> None:
        for text in self._texts(value, path):
            self._sheets.read(text)

    def _read_markup(self, value: Value, path: Path = ()) -> None:
        pending = list(self._texts(value, path))
        seen = set()
        for text in pending:
            if (start := text.place(0, 0)) not in seen:
                seen.add(start)
                for tag in _TAG.finditer(text.raw):
                    self._read_tag(text, tag)
                for hole in text.holes.values():
                    pending += map(Text.of, filter(_is_text, self._flow.unfold(hole)))

    def _read_tag(self, text: Text, tag: re.Match[str]) -> None:
        name, place, kind = tag[1].lower(), text.place(*tag.span()), None
        for attribute in _ATTRIBUTE.finditer(text.raw, *tag.span(2)):
            if attribute[1].lower() == "style":
                self._sheets.read(text.part(*attribute.span(3)))
            elif attribute[1].lower() == "class":
                self._styles.read_words(text, *attribute.span(3), Use("inline", place))
            else:
                kind = attribute[3].lower()
        if name == "style" and (end := _SHEET_END.search(text.raw, tag.end())):
            self._sheets.read(text.part(min(tag.end() + 1, end.start()), end.start()))
        self._styles.written_tags.append(WrittenTag(name, kind, place))

    def _texts(self, value: Value, path: Path) -> Iterator[Text]:
        """The literals that a value can be. One from a data file is noted as unreadable."""
        # Unfolding looks through `join`, as in `rows.map(toHtml).join("")`.
        for outcome in self._flow.unfold(value, path):
            if _is_text(outcome):
                yield Text.of(outcome)
            elif is_out_of_sight(outcome):
                self._styles.unreadable.append(value.module.place(value.node))


def _is_text(outcome: Outcome) -> TypeGuard[Value]:
    return isinstance(outcome, Value) and outcome.node.type in TEXTS
