"""Whether the keyboard's focus can be seen, as far as classes show."""

from vektos_pipeline.graders.knowledge.markup import Markup, ancestors, descendants
from vektos_pipeline.syntax.elements import Element

_FOCUSABLE = frozenset({"a", "button", "input", "select", "textarea"})
_NO_OUTLINE = ("outline-none", "outline-hidden", "outline-0")
_NO_MARK = (*_NO_OUTLINE, "ring-0", "ring-offset-0")


def loses_its_outline(markup: Markup, element: Element) -> bool:
    """Whether a plain control has its outline taken off, and nothing shows its focus instead."""
    if not (element.tag in _FOCUSABLE or "contentEditable" in element.props):
        return False
    classes = markup.look(element).classes
    if not any(name.endswith(_NO_OUTLINE) for name in classes) or markup.is_dressed(element):
        return False
    return element.value_of("tabIndex") != "-1" and not _answers_focus(markup, element)


def shows_only_on_hover(markup: Markup, element: Element) -> bool:
    """Whether it is or holds a control that stays transparent when a keyboard reaches it."""
    if not element.place.source.data.count(b"hover", element.place.start, element.place.end):
        return False
    classes = markup.look(element).classes
    if not any(name.endswith("opacity-0") and "hover" not in name for name in classes):
        return False
    if not any("hover" in name and ":opacity-" in name for name in classes):
        return False
    holds_one = any(markup.tag(each) in _FOCUSABLE for each in (element, *descendants(element)))
    return holds_one and not any("focus" in name and ":opacity-" in name for name in classes)


def _answers_focus(markup: Markup, element: Element) -> bool:
    """A component or a handler around it may draw the focus, as a class can."""
    for each in (element, *ancestors(element)):
        names = markup.look(each).classes
        if "onFocus" in each.props or (each.tag is None and each is element.parent):
            return True
        if any("focus" in name and not name.endswith(_NO_MARK) for name in names):
            return True
    return False
