"""Components, props and tokens that the system itself marks as deprecated."""

import re
from collections.abc import Container, Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Rule, Violation
from vektos_pipeline.graders.knowledge.css_values import references
from vektos_pipeline.graders.knowledge.spelling import in_class, in_style
from vektos_pipeline.graders.knowledge.tailwind import read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.systems.model import Component, Prop, Token

DEPRECATED = Rule(
    name="deprecated",
    explanation="A component or prop with `@deprecated` in its JSDoc, or a token with "
    "`$deprecated`. The message repeats the system's note. Where that names another of its "
    "components or tokens, or a prop of the same type, that is the suggestion. The bundled system "
    "has no such marks, so the examples are Carbon's.",
    bad="<Tile light>Balance</Tile>;",
    good="<Layer>\n  <Tile>Balance</Tile>\n</Layer>;",
)

_LONGEST_NOTE = 200
_NAME = re.compile(r"[\w-]+(?:[./][\w-]+)*")
_POINTER = re.compile(r"\b(?:use|prefer|replaced (?:by|with)|in favou?r of|renamed to|see)\b", re.I)


def check_deprecations(document: Document, system: DesignSystem) -> Iterator[Violation]:
    if document.is_in_system:
        return
    vocabulary = vocabulary_of(system)
    replaced: set[tuple[Element, str]] = set()
    for element in document.elements:
        if (component := vocabulary.component(element)) is None:
            continue
        if component.deprecated is not None and "." in component.name and element.parent:
            # A select's options are replaced all at once.
            if (element.parent, component.name) in replaced:
                continue
            replaced.add((element.parent, component.name))
        yield from _check_element(vocabulary, element, component)
    if _has_deprecated_tokens(vocabulary):
        yield from _check_tokens(vocabulary, document)


def _check_element(
    vocabulary: Vocabulary, element: Element, component: Component
) -> Iterator[Violation]:
    name = component.name
    if component.deprecated is not None:
        yield DEPRECATED.at(
            element.place,
            _message(f"<{name}>", component.deprecated),
            value=name,
            suggestion=_replacement(component.deprecated, vocabulary.components, name),
            around=element.place,
        )
        return
    marked = _deprecated_props(vocabulary, name)
    for attribute in element.attributes if marked else ():
        if prop := marked.get(attribute.name):
            alike = {own.name for own in component.props or () if own.type == prop.type}
            yield DEPRECATED.at(
                attribute.place,
                _message(f"{prop.name} on <{name}>", prop.deprecated),
                property=prop.name,
                value=attribute.text,
                suggestion=_replacement(prop.deprecated, alike - marked.keys(), prop.name),
                around=element.place,
            )


def _check_tokens(vocabulary: Vocabulary, document: Document) -> Iterator[Violation]:
    for style in (style for whole in document.styles for style in whole.with_fills()):
        for found in references(vocabulary, style.property, style.value, style.notation):
            if (token := found.token) and token.deprecated is not None:
                better = _successor(vocabulary, token)
                yield DEPRECATED.at(
                    style.place,
                    _message(f"The token {token.name}", token.deprecated),
                    property=style.written,
                    value=found.written,
                    suggestion=in_style(vocabulary, better, style) if better else None,
                    around=style.around,
                )
    for name in document.classes:
        utility = read_class(vocabulary, name.value)
        if utility and (token := utility.token) and token.deprecated is not None:
            better = _successor(vocabulary, token)
            yield DEPRECATED.at(
                name.place,
                _message(f"The token {token.name}", token.deprecated),
                property=utility.property,
                value=name.value,
                suggestion=in_class(vocabulary, better, name.value, utility) if better else None,
                around=name.around,
            )


@remembered
def _deprecated_props(vocabulary: Vocabulary, component: str) -> dict[str, Prop]:
    props = vocabulary.components[component].props or ()
    return {prop.name: prop for prop in props if prop.deprecated is not None}


@remembered
def _has_deprecated_tokens(vocabulary: Vocabulary) -> bool:
    return any(token.deprecated is not None for token in vocabulary.system.tokens)


def _message(subject: str, note: str | None) -> str:
    note = note or "The system names no replacement."
    shown = note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…"
    return f"{subject} is deprecated. {shown}"


def _names_in(note: str | None) -> list[str]:
    """What a note may offer instead: the names after "use" or the like, or a lone name."""
    pointer = _POINTER.search(note or "")
    names = _NAME.findall((note or "")[pointer.end() if pointer else 0 :])
    return names if pointer or len(names) == 1 else []


def _replacement(note: str | None, known: Container[str], own: str) -> str | None:
    return next((name for name in _names_in(note) if name != own and name in known), None)


def _successor(vocabulary: Vocabulary, token: Token) -> Token | None:
    for written in _names_in(token.deprecated):
        # A note may name it by its variable, or by its path in the token file.
        parts = re.split("[./]", written)
        names = (joint.join(parts[n:]) for n in range(len(parts)) for joint in ".-")
        named = (vocabulary.token(token.category, name) for name in names)
        found = vocabulary.variables.get(written) or next(filter(None, named), None)
        if found and found.deprecated is None:
            return found
    return None
