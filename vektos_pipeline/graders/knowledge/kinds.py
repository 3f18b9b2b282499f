"""Which of the system's components are whole ones, and which are parts or bare boxes."""

import re
from collections.abc import Iterable

from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.systems.conventions import BOXES
from vektos_pipeline.systems.model import Component


def is_primitive(component: Component) -> bool:
    """Whether it is there to lay out or be styled, as a `div` is."""
    return bool(BOXES.fullmatch(component.name))


def count_adopted(elements: Iterable[Element], vocabulary: Vocabulary) -> int:
    """How many of the system's components are rendered.

    A table counts once with all its cells, as one built by hand does. Layout and icons do not
    count, because a `div` or an `svg` in their place is no mistake.
    """
    used = ((element, vocabulary.component(element)) for element in elements)
    return sum(
        component.name in vocabulary.system.kinds.values()
        or not (element.is_icon or _is_part(vocabulary, component.name))
        for element, component in used
        if component and not is_primitive(component)
    )


def is_more_than_text(element: Element, vocabulary: Vocabulary) -> bool:
    """Whether it is a component of the system that a page of bare text would not have."""
    component, kinds = vocabulary.component(element), vocabulary.system.kinds
    if component is None or is_primitive(component) or element.is_icon:
        return False
    return component.name not in map(kinds.get, ("text", "heading", "stack"))


@remembered
def _is_part(vocabulary: Vocabulary, name: str) -> bool:
    """Whether it only exists inside another: `Dialog.Title`, `TableCell`, but not `TextField`."""
    whole, _, member = name.partition(".")
    if name in vocabulary.system.kinds.values() or member == "Root":
        return False
    return bool(member) or any(
        whole[: word.start()] in vocabulary.components for word in re.finditer("[A-Z]", whole)
    )
