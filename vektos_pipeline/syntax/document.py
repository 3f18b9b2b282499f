"""A file as graders see it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Protocol

from vektos_pipeline.syntax.elements import Element, read_elements
from vektos_pipeline.syntax.flow import Flow
from vektos_pipeline.syntax.model import (
    Call,
    ClassName,
    Comment,
    Condition,
    Dialect,
    Import,
    Origin,
    Style,
    WrittenTag,
)
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.parser import first_gap, operands
from vektos_pipeline.syntax.reads import Kept, kept_property
from vektos_pipeline.syntax.sass import SASS, SassSheet
from vektos_pipeline.syntax.sass_values import SassValues
from vektos_pipeline.syntax.sinks import Sinks
from vektos_pipeline.syntax.source import Place, Source
from vektos_pipeline.syntax.styles import Styles
from vektos_pipeline.syntax.stylesheets import Stylesheets
from vektos_pipeline.syntax.texts import Text
from vektos_pipeline.syntax.values import Value

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)")


class Neighbours(Protocol):
    """What a document may ask of the files that are graded with it. `Project` explains each."""

    flow: Flow
    dialect: Dialect

    @property
    def sass_values(self) -> SassValues: ...
    @property
    def is_in_system(self) -> Callable[[str], bool]: ...
    def document(self, path: str) -> "Document": ...
    def declarations(self, variable: str) -> list[Style]: ...
    def mentions_variable(self, name: str) -> bool: ...
    def declares_class(self, name: str) -> bool: ...
    def stylesheets_with(self, name: str) -> Iterator["Document"]: ...


class Document:
    """Its styles and classes are those that it uses, in whichever file their literals stand."""

    def __init__(self, project: Neighbours, source: Source, module: Module | None) -> None:
        self.project = project
        self.path = source.path
        self._source, self._module = source, module
        self._sass: SassSheet | None = None
        self.reads = project.flow.reads
        self.kept: dict[str, Kept[Any]] = {}

    def read(self) -> None:
        """Does now all the reading that can fail, so that no grader is blamed for it."""
        _ = self.styles

    @kept_property
    def styles(self) -> list[Style]:
        own = self.declared_styles
        if self.sass:
            own = [*own, *self.project.sass_values.styles(self.sass, self.project.flow)]
        return own + [
            found for style in own if "var(" in style.value for found in self._behind(style)
        ]

    @property
    def declared_styles(self) -> list[Style]:
        """The styles, less the values that they take from local custom properties."""
        return self._sheets.styles.values

    @property
    def classes(self) -> list[ClassName]:
        return self._sheets.styles.classes

    @property
    def conditions(self) -> list[Condition]:
        return self._sheets.styles.conditions

    @property
    def written_tags(self) -> list[WrittenTag]:
        return self._sheets.styles.written_tags

    @property
    def unreadable_styles(self) -> list[Place]:
        return self._sheets.styles.unreadable

    @kept_property
    def elements(self) -> list[Element]:
        project = self.project
        return read_elements(self._module, project.flow, project.dialect) if self._module else []

    @property
    def imports(self) -> list[Import]:
        return (self._module.links.imports if self._module else []) + self._sheets.imports

    @kept_property
    def comments(self) -> list[Comment]:
        places = map(self._module.place, self._module.comments) if self._module else ()
        own = [Comment(place.text[2:].removesuffix("*/"), place) for place in places]
        return own + self._sheets.comments

    @cached_property
    def is_in_system(self) -> bool:
        """Whether it is one of the design system's own sources."""
        return self.project.is_in_system(self.path)

    @cached_property
    def gap(self) -> Place | None:
        """The first stretch that the parser had to skip."""
        node = first_gap(self._module.root) if self._module else None
        return self._module.place(node) if self._module and node else None

    @property
    def directives(self) -> Iterator[str]:
        """The strings that the file opens with, such as `use client`."""
        if (module := self._module) is None:
            return
        for statement in operands(module.root):
            if statement.type == "hash_bang_line":
                continue
            first = statement.named_child(0) if statement.type == "expression_statement" else None
            if first is None or first.type != "string":
                return
            yield module.text(first)[1:-1]

    @property
    def calls(self) -> Iterator[Call]:
        """The calls whose function is known."""
        if (module := self._module) is None:
            return
        for call in module.calls:
            callee = call.child_by_field_name("function")
            for outcome in self.project.flow.meaning(module, callee) if callee else ():
                if isinstance(outcome, Origin):
                    yield Call(outcome, None, module.place(call))
                elif isinstance(outcome, Value):
                    yield Call(None, outcome.module.place(outcome.node), module.place(call))

    def mentions(self, text: str) -> bool:
        return text.encode() in self._source.data

    def globals(self, names: str) -> Iterator[Place]:
        """The uses of undeclared names that match a pattern, apart from `typeof name`."""
        if (module := self._module) is None:
            return
        # With `\b` first, the search could not skip ahead to a name's first letter.
        for match in re.finditer(rf"(?:{names})\b".encode(), self._source.data):
            node = module.root.descendant_for_byte_range(*match.span())
            if not node or node.type != "identifier" or node.byte_range != match.span():
                continue
            if module.binding(node):
                continue
            if node.parent and node.parent.type not in ("unary_expression", "type_query"):
                yield module.place(node)

    @kept_property
    def custom_properties(self) -> dict[str, list[Style]]:
        found: dict[str, list[Style]] = {}
        for style in self.declared_styles:
            if style.property.startswith("--"):
                found.setdefault(style.property, []).append(style)
        return found

    @kept_property
    def _sheets(self) -> Stylesheets:
        sheets = Stylesheets(Styles(self.project.flow, self.project.dialect))
        if self._module:
            Sinks(self._module, sheets.styles, sheets).read(self.elements)
        elif self.path.lower().endswith(SASS):
            self._sass = SassSheet(sheets, self._whole_text)
            self._sass.read()
        else:
            sheets.read(self._whole_text, embedded=False)
        return sheets

    @property
    def _whole_text(self) -> Text:
        return Text(self._source, [(0, len(self._source.data))])

    @property
    def sass(self) -> SassSheet | None:
        """Its variables and mixins, if it is a Sass file."""
        _ = self._sheets
        return self._sass

    def _behind(self, style: Style) -> Iterator[Style]:
        """The values of the local custom properties that a style reads, as that style's own."""
        if style.property.startswith("--"):
            return
        names = list(dict.fromkeys(_VARIABLE.findall(style.value)))
        for name in names:
            if self.project.dialect.is_system_variable(name):
                continue
            declarations = self.custom_properties.get(name) or self.project.declarations(name)
            self.project.flow.spend(len(declarations))
            for declared in declarations:
                names += [n for n in _VARIABLE.findall(declared.value) if n not in names]
                yield _taken_over(declared, style)


def _taken_over(declared: Style, reader: Style) -> Style:
    return reader._replace(
        value=declared.value,
        place=declared.place,
        notation="css",
        is_dynamic=declared.is_dynamic,
        holes=tuple(tuple(_taken_over(fill, reader) for fill in hole) for hole in declared.holes),
    )
