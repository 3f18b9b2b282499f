"""What each test may ask of a file, and what it answers."""

from typing import NamedTuple

from vektos_pipeline.graders.knowledge.markup import FARTHEST, Markup, ancestors, descendants
from vektos_pipeline.syntax.elements import Element

BOX_TAGS = frozenset({"div", "section", "article", "aside", "li", "form"})


class Rebuild(NamedTuple):
    kind: str
    root: Element
    parts: tuple[Element, ...] = ()
    """Elements that belong to it, and so are no mistakes of their own."""


class Scene:
    """A file's markup, with the rebuilt components that have been found in it so far."""

    def __init__(self, markup: Markup) -> None:
        self.markup, self.look = markup, markup.look
        self.kinds: dict[Element, str] = {}

    def tag(self, element: Element) -> str | None:
        return "p" if self.markup.is_text(element) else self.markup.plain_tag(element)

    def whole(self, kind: str, element: Element) -> Rebuild:
        return Rebuild(kind, element, tuple(descendants(element)))

    def holds(self, element: Element, *kinds: str) -> bool:
        return any(self.markup.is_of_kind(inner, *kinds) for inner in descendants(element))

    def is_inside(self, element: Element, *kinds: str) -> bool:
        return any(
            self.kinds.get(outer) in kinds or self.markup.is_of_kind(outer, *kinds)
            for outer in ancestors(element)
        )

    def controls(self, element: Element) -> list[Element]:
        return [inner for inner in descendants(element) if self.markup.is_control(inner)]

    def twins(self, element: Element) -> list[Element]:
        """The siblings that may be shown in its place."""
        siblings = (
            element.parent.children[:FARTHEST] if element.parent and element.condition else ()
        )
        return [each for each in siblings if each.condition]


def code_in(element: Element) -> str:
    return " ".join(value.module.text(value.node) for value in element.expressions)
