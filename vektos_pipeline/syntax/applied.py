"""The styles and classes that one prop, or one `styled()` call, puts on its element."""

import posixpath
import re
from collections.abc import Sequence
from itertools import dropwhile
from typing import TypeVar

from vektos_pipeline.syntax.document import Neighbours
from vektos_pipeline.syntax.elements import Attribute, Element
from vektos_pipeline.syntax.model import ClassName, Origin, Style
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.syntax.selectors import alternatives
from vektos_pipeline.syntax.sinks import Sinks
from vektos_pipeline.syntax.styles import Styles
from vektos_pipeline.syntax.stylesheets import Stylesheets
from vektos_pipeline.syntax.styling import Job, job_of
from vektos_pipeline.syntax.texts import Text
from vektos_pipeline.syntax.values import CLASS_HELPERS, TEXTS, Entry, Invoke, Result, Value

Nested = TypeVar("Nested", Style, ClassName)

_DEEPEST_WRAPPER = 3


def applied_by_prop(project: Neighbours, element: Element, attribute: Attribute) -> Styles:
    reader = _Reader(project)
    if value := attribute.expression:
        reader.sinks(value).read_attribute(element, attribute, value)
        reader.follow(value)
    return reader.finish()


def applied_by_wrapper(project: Neighbours, element: Element) -> Styles:
    """What the `styled(Component)` behind an element was given."""
    reader = _Reader(project)
    if element.styled_by:
        reader.read_call(element.styled_by)
    return reader.finish()


def receiver_of(project: Neighbours, element: Element, prop: str) -> Element:
    """The element to which the page's own components hand a prop on by name, as `className`."""
    name = re.compile(rf"\b{re.escape(prop)}\b")
    for _ in range(_DEEPEST_WRAPPER):
        if (function := element.definition) is None:
            break
        start, end = function.node.start_byte, function.node.end_byte
        inside = (
            inner
            for inner in project.document(function.module.source.path).elements
            if start <= inner.place.start < end and prop in inner.props
        )
        given = ((inner, inner.props[prop].expression) for inner in inside)
        takers = (inner for inner, at in given if at and name.search(at.module.text(at.node)))
        if (taker := next(takers, None)) is None:
            break
        element = taker
    return element


def may_reach_inside(project: Neighbours, attribute: Attribute) -> bool:
    """False for most class lists and every `style`, which surely have no selectors."""
    value = attribute.expression
    if value is None or attribute.name == "style":
        return False
    if value.node.type != "string":
        return True
    text = value.module.text(value.node)[1:-1]
    return "&" in text or "*:" in text or any(map(project.declares_class, text.split()))


class _Reader:
    """Goes from a value to the style calls and stylesheets that its class names come from."""

    def __init__(self, project: Neighbours) -> None:
        self._project, self._flow = project, project.flow
        self._styles = Styles(project.flow, project.dialect)
        self._sheets = Stylesheets(self._styles)
        self._seen: set[object] = set()

    def sinks(self, at: Value) -> Sinks:
        return Sinks(at.module, self._styles, self._sheets)

    def finish(self) -> Styles:
        for name in dict.fromkeys(each.value for each in self._styles.classes):
            self._read_rules(name)
        return self._styles

    def follow(self, value: Value) -> None:
        pending = [value]
        for inner in pending:
            for outcome in self._flow.unfold(inner):
                if outcome in self._seen:
                    continue
                self._seen.add(outcome)
                if isinstance(outcome, Entry) and outcome.value:
                    is_computed = outcome.key is None
                    pending += [outcome.value, *[outcome.key_at] * is_computed]
                elif isinstance(outcome, Value) and outcome.node.type in TEXTS:
                    pending += Text.of(outcome).holes.values()
                elif isinstance(outcome, Origin) and ".module." in outcome.module:
                    sheet = posixpath.basename(outcome.module)
                    self._read_rules(outcome.name.rpartition(".")[2], sheet)
                elif isinstance(outcome, Result) and outcome.site:
                    pending += self._read_result(outcome, outcome.site)

    def read_call(self, call: Value) -> None:
        self.sinks(call).read_call(call)
        for node in arguments(call.node):
            self.follow(call.at(node))

    def _read_result(self, result: Result, call: Value) -> list[Value]:
        given = [call.at(node) for node in arguments(call.node)]
        job = job_of(result.origin, self._project.dialect)
        key = next((step for step in result.rest if isinstance(step, str)), None)
        if key is None:
            self.sinks(call).read_call(call)
            return given if job is Job.CLASSES or result.origin.name in CLASS_HELPERS else []
        # `useStyles().title` is one of several styles that a call made.
        made = _Reader(self._project)
        calls = [step.site for step in result.rest if isinstance(step, Invoke) and step.site]
        for each in (call, *calls) if job is Job.SLOTS else ():
            made.sinks(each).read_call(each)
        self._add_rules(key, made._styles.values, ())
        return []

    def _read_rules(self, name: str, sheet: str = "") -> None:
        """Adds the rules for a class from the graded stylesheets."""
        for document in self._project.stylesheets_with(name):
            if document.path.endswith(sheet) if sheet else ".module." not in document.path:
                self._add_rules(name, document.declared_styles, document.classes)

    def _add_rules(self, name: str, styles: Sequence[Style], classes: Sequence[ClassName]) -> None:
        """Adds those that stand under a class, with `&` in the class's place."""
        own = re.compile(rf"\.{re.escape(name)}(?![\w-])")
        self._styles.values += filter(None, (_rooted(style, own) for style in styles))
        self._styles.classes += filter(None, (_rooted(each, own) for each in classes))


def _rooted(found: Nested, own: re.Pattern[str]) -> Nested | None:
    selectors: tuple[str, ...] = found.selectors
    inside: list[str] = list(dropwhile(lambda selector: not own.search(selector), selectors))
    if not inside:
        return None
    parts = [own.sub("&", part) for part in alternatives(inside[0]) if own.search(part)]
    rooted: tuple[str, ...] = (", ".join(parts), *inside[1:])
    return found._replace(selectors=rooted)
