"""What an element's own styles set, whichever way they are written.

Unlike a document's styles, these leave out states and nested selectors, and keep the properties
whose value is not known: they say what an element looks like, not which literals it uses.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.syntax.module import arguments
from vektos_pipeline.syntax.source import Place, Unreadable
from vektos_pipeline.syntax.steps import Invoke, Path
from vektos_pipeline.syntax.styles import camel_case
from vektos_pipeline.syntax.texts import MARK, Text, spelling
from vektos_pipeline.syntax.values import CLASS_HELPERS, LITERALS, Entry, Outcome, Result, Value

_STYLE_OBJECTS = ("style", "sx", "css")
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)", re.S)
_CLASS_SELECTOR = re.compile(r"\s*[a-z]*\.([\w-]+)\s*")
_MOST_SOURCES = 40


class Declaration(NamedTuple):
    property: str
    """As it is written, in camel case. `@apply` for a class that a stylesheet brings in."""
    value: str
    """The literal, or else its code."""
    is_literal: bool = True
    is_scaled: bool = False
    """Whether a bare number may be a step of the theme, and not pixels."""


class Declarations:
    """Reads those of one document's elements."""

    def __init__(self, document: Document) -> None:
        self._document, self._flow = document, document.project.flow
        self._classes: dict[Place, list[str]] = defaultdict(list)
        for name in document.classes:
            self._classes[name.around].append(name.value)

    def classes(self, element: Element) -> list[str]:
        """Every class that it may have."""
        return self._classes.get(element.place, [])

    def of(self, element: Element) -> Iterator[Declaration]:
        project = self._document.project
        if element.styled_by:
            yield from self._from_call(element.styled_by, ())
        for name in self.classes(element):
            yield from self._from_sheets(project.sheets_declaring(name), name)
        takes_styles = element.takes_style_props or element.tag is None
        for name, _, value, _ in element.attributes:
            if value is None:
                continue
            if name == "className":
                yield from self._from_class_prop(value)
            elif name in _STYLE_OBJECTS:
                yield from self._from_object(value, (), is_scaled=name != "style")
            elif takes_styles and name not in ("children", "key") and not name.startswith("on"):
                yield from self._from_value(name, value, is_scaled=True)

    def _from_class_prop(self, value: Value) -> Iterator[Declaration]:
        pending = [value]
        for current in pending:
            for outcome in self._flow.unfold(current, callers=False):
                if len(pending) > _MOST_SOURCES:
                    return
                if isinstance(outcome, Origin) and outcome.module.endswith("css"):
                    yield from self._from_css_module(outcome)
                elif isinstance(outcome, Value) and outcome.node.type == "template_string":
                    pending += Text.of(outcome).holes.values()
                elif isinstance(outcome, Result) and (site := outcome.site):
                    if outcome.origin.name in CLASS_HELPERS:
                        pending += map(site.at, arguments(site.node))
                    else:
                        # `makeStyles({ card })().card`
                        keys = tuple(step for step in outcome.rest if isinstance(step, str))
                        yield from self._from_call(site, keys[-1:])

    def _from_call(self, call: Value, path: Path) -> Iterator[Declaration]:
        for value in map(call.at, arguments(call.node)):
            if value.node.type == "template_string":
                yield from _rules(Text.of(value).raw.replace(MARK, "var(--)")).get("", ())
            else:
                for way in (path, ("base",), (Invoke(), *path)):
                    yield from self._from_object(value, way, is_scaled=True)

    def _from_object(self, value: Value, path: Path, *, is_scaled: bool) -> Iterator[Declaration]:
        for entry in self._flow.unfold(value, path, callers=False):
            if isinstance(entry, Entry) and entry.key and entry.value:
                yield from self._from_value(entry.key, entry.value, is_scaled=is_scaled)

    def _from_value(self, name: str, value: Value, *, is_scaled: bool) -> Iterator[Declaration]:
        outcomes: list[Outcome] = self._flow.resolve(value, callers=False)
        literals = [o for o in outcomes if isinstance(o, Value) and o.node.type in LITERALS]
        for text in map(spelling, literals):
            yield Declaration(camel_case(name), text, MARK not in text, is_scaled)
        if not literals:
            yield Declaration(camel_case(name), value.module.text(value.node)[:200], False)

    def _from_css_module(self, origin: Origin) -> Iterator[Declaration]:
        name = origin.name.rpartition(".")[2]
        file = posixpath.basename(origin.module)
        paths = self._document.project.sheets_declaring(name, modules=True)
        named = [path for path in paths if posixpath.basename(path) == file]
        beside = posixpath.join(posixpath.dirname(self._document.path), origin.module)
        return self._from_sheets(
            [p for p in named if p == posixpath.normpath(beside)] or named, name
        )

    def _from_sheets(self, paths: list[str], name: str) -> Iterator[Declaration]:
        # Where several declare it, which of them the page loads is not known.
        if len(paths) == 1:
            with suppress(Unreadable):
                yield from _rules(self._document.project.text(paths[0])).get(name, ())


@lru_cache(maxsize=64)
def _rules(css: str) -> dict[str, list[Declaration]]:
    """The declarations of each rule for one class, and under `""` those that are in no rule."""
    found: dict[str, list[Declaration]] = defaultdict(list)
    owners = [[""]]
    for text, end in re.findall(r"([^{};]*+)([{};]|$)", _COMMENT.sub("", css)):
        statement = text.strip()
        if end == "{":
            matches = map(_CLASS_SELECTOR.fullmatch, statement.replace("@utility ", ".").split(","))
            is_top = owners[-1] == [""]
            names = [match[1] for match in matches if match] if is_top else []
            owners.append(owners[-1] if statement.startswith("@layer") else names)
            continue
        name, colon, value = statement.partition(":")
        if statement.startswith("@apply"):
            declared = [Declaration("@apply", word) for word in statement.split()[1:]]
        else:
            declared = [Declaration(camel_case(name.strip()), value.strip())] if colon else []
        for owner in owners[-1]:
            found[owner] += declared
        if end == "}" and len(owners) > 1:
            owners.pop()
    return found
