"""Pages that restyle the system's components, when they may only place them."""

from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.suggestions import listed
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, vocabulary_of
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.systems.model import Component

STYLED_FROM_OUTSIDE = Rule(
    name="styled-from-outside",
    explanation="`className`, `style`, `css` or a style prop that is no layout prop, on a "
    "component imported from the system, or rendering `styled(Component)`. A component's own "
    "prop is fine, though it may share a name with a CSS property, as Tooltip's `content` does.",
    bad='<Button bg="danger.default">Delete</Button>;',
    good='<Button variant="danger" mt="4">Delete</Button>;',
)
UNSAFE_ESCAPE = Rule(
    name="unsafe-escape",
    explanation="Every `UNSAFE_className` and `UNSAFE_style`. They exist so that a last resort is "
    "seen, and so `vektos-ignore` cannot set them aside.",
    bad="<Card UNSAFE_className={highlight}>Balance</Card>;",
    good="<div className={highlight}>\n  <Card>Balance</Card>\n</div>;",
    ignorable=False,
)


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    for element in document.elements:
        component = vocabulary.component(element)
        if element.wraps and not document.is_in_system:
            yield from _check_wrapper(vocabulary, element, element.wraps)
        for attribute in element.attributes:
            name = attribute.name
            if name in ("UNSAFE_className", "UNSAFE_style"):
                rule, problem = UNSAFE_ESCAPE, "goes round the system's styles on"
            elif component and _restyles(vocabulary, component, name) and not document.is_in_system:
                rule, problem = STYLED_FROM_OUTSIDE, "restyles"
            else:
                continue
            yield rule.at(
                attribute.place,
                f"{name} {problem} <{element.name}>. {_remedy(component)}",
                property=name,
                value=attribute.text,
                around=element.place,
            )


def _check_wrapper(vocabulary: Vocabulary, element: Element, inner: Origin) -> Iterator[Violation]:
    component = vocabulary.component_from(inner)
    if component and component.governed:
        message = f"styled() restyles <{component.name}>. {_remedy(component)}"
        yield STYLED_FROM_OUTSIDE.at(
            element.place, message, value=element.name, around=element.place
        )


def _restyles(vocabulary: Vocabulary, component: Component, prop: str) -> bool:
    if not component.governed or prop in vocabulary.system.layout_props:
        return False
    return prop in ("className", "style", "css", "sx") or vocabulary.is_style_prop_of(
        component, prop
    )


def _remedy(component: Component | None) -> str:
    variants = [prop.name for prop in component.props or () if prop.choices] if component else []
    own = f"its own props ({listed(variants)})" if variants else "its own props"
    return f"Use {own} or a layout prop, or style an element around it."


GRADER = Grader(name="outside-styling", rules=[STYLED_FROM_OUTSIDE, UNSAFE_ESCAPE], check=check)
