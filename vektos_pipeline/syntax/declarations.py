"""What an element's own styles set, whichever way they are written.

Unlike a document's styles, these leave out states and nested selectors, and keep the properties
whose value is not known: they say what an element looks like, not which literals it uses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from vektos_pipeline.syntax.applied import applied_by_prop, applied_by_wrapper
from vektos_pipeline.syntax.document import Neighbours
from vektos_pipeline.syntax.elements import Attribute, Element
from vektos_pipeline.syntax.styles import Styles, camel_case
from vektos_pipeline.syntax.texts import MARK, spelling
from vektos_pipeline.syntax.values import LITERALS, Entry, Value

_STYLE_OBJECTS = frozenset({"style", "sx", "css"})
_LONGEST_CODE = 200


class Declaration(NamedTuple):
    property: str
    """As it is written, in camel case. `class` for a class."""
    value: str
    """The literal, or else its code."""
    is_literal: bool = True
    is_scaled: bool = False
    """Whether a bare number may be a step of the theme, and not pixels."""


def classes_of(project: Neighbours, element: Element) -> list[Declaration]:
    """Every class that it may have, and what the style calls and stylesheets behind them set."""
    if (given := element.props.get("className")) is None:
        return []
    if given.expression and given.expression.node.type == "string":
        names = spelling(given.expression).split()
        # Most are a plain list of utilities, with nothing to follow.
        if not any(map(project.declares_class, names)):
            return [Declaration("class", name) for name in names]
    return list(_own(applied_by_prop(project, element, given)))


def declarations_of(project: Neighbours, element: Element) -> Iterator[Declaration]:
    """What its `styled()` call, its style objects and its style props set."""
    if element.styled_by:
        yield from _own(applied_by_wrapper(project, element))
    takes_styles = element.takes_style_props or element.tag is None
    for attribute in element.attributes:
        name, value = attribute.name, attribute.expression
        if value and name in _STYLE_OBJECTS:
            yield from _from_object(project, element, attribute, value)
        elif value and takes_styles and name in project.dialect.style_props:
            yield from _from_value(project, name, value, is_scaled=True)


def _own(styles: Styles) -> Iterator[Declaration]:
    for name in styles.classes:
        if _is_at_rest(name.selectors):
            yield Declaration("class", name.value)
    for style in styles.values:
        if _is_at_rest(style.selectors):
            is_scaled = style.notation == "panda"
            yield Declaration(style.property, style.value, not style.is_dynamic, is_scaled)


def _is_at_rest(selectors: tuple[str, ...]) -> bool:
    """Whether they are about the element itself, in no special state."""
    return all(each in ("&", "base") or each.startswith("@layer") for each in selectors)


def _from_object(
    project: Neighbours, element: Element, attribute: Attribute, value: Value
) -> Iterator[Declaration]:
    outcomes = project.flow.unfold(value, callers=False)
    entries = [entry for entry in outcomes if isinstance(entry, Entry)]
    for key, _, inner in entries:
        if key and inner:
            yield from _from_value(project, key, inner, is_scaled=attribute.name != "style")
    if len(entries) < len(outcomes):
        # A function of the theme, or a tagged template.
        yield from _own(applied_by_prop(project, element, attribute))


def _from_value(
    project: Neighbours, name: str, value: Value, *, is_scaled: bool
) -> Iterator[Declaration]:
    outcomes = project.flow.resolve(value, callers=False)
    literals = [o for o in outcomes if isinstance(o, Value) and o.node.type in LITERALS]
    for text in map(spelling, literals):
        yield Declaration(camel_case(name), text, MARK not in text, is_scaled)
    if not literals:
        code = value.module.text(value.node)[:_LONGEST_CODE]
        yield Declaration(camel_case(name), code, is_literal=False)
