"""What a user operates: tabs, accordions, pagination and switches."""

import re

from vektos_pipeline.graders.knowledge.markup import FARTHEST, ancestors
from vektos_pipeline.graders.knowledge.rebuilds.scene import Rebuild, Scene, code_in
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import HOLE

_UNFOLDED = re.compile("open|expand", re.I)
_PAGE_STATE = re.compile(r"Page(?:Change|Index|Number)?\(")
_TAB_STATE = re.compile(r"(?:\btab|Tab)s?(?![a-z]|Index)")


def tabs(scene: Scene, element: Element) -> Rebuild | None:
    buttons = element.children
    if not buttons or any(scene.markup.tag(button) != "button" for button in buttons):
        return None
    if len(buttons) == 1 and not buttons[0].is_repeated:
        return None
    if scene.look(element).says("direction", "col|y") or scene.is_inside(element, "tabs"):
        return None
    for button in buttons:
        code, look = button.place.text, scene.look(button)
        is_chosen = re.search("==|active|selected", code, re.I) and "onClick" in button.props
        is_underlined = look.says("border-bottom", "^[23]")
        if not is_chosen or not (is_underlined or _TAB_STATE.search(code)):
            return None
        if look.says("width", "full") or look.says("direction", "col"):
            return None  # A side or bottom navigation.
    return scene.whole("tabs", element)


def accordion(scene: Scene, element: Element) -> Rebuild | None:
    if not element.is_repeated or scene.is_inside(element, "accordion"):
        return None
    if element.tag == "details":
        return Rebuild("accordion", element)
    if len(element.children) != 2 or scene.markup.tag(element.children[0]) != "button":
        return None
    button, body = element.children
    is_folded = any(_UNFOLDED.search(each.condition or "") for each in (body, *body.children[:1]))
    is_navigation = any(outer.tag in ("nav", "aside") for outer in ancestors(element))
    if is_folded and not is_navigation and not scene.look(body).floats:
        return Rebuild("accordion", element, (button,))
    return None


def pagination(scene: Scene, element: Element) -> Rebuild | None:
    numbered = (each for each in element.children if "onClick" in each.props)
    for button in numbered:
        is_number = scene.markup.tag(button) == "button" and button.content == [HOLE]
        turns_page = _PAGE_STATE.search(button.props["onClick"].text or "")
        if is_number and turns_page and button.is_repeated:
            if scene.is_inside(element, "pagination") or "." in code_in(button):
                return None
            # Its buttons for the previous and the next page may stand around the numbers.
            beside = element.parent.children[:FARTHEST] if element.parent else ()
            return Rebuild("pagination", element, (*element.children[:FARTHEST], *beside))
    return None


def switch(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    width, height = look.width, look.height
    if not (look.is_round and width and height and 14 <= height <= 36):
        return None
    thumbs = [scene.look(child) for child in element.children]
    has_thumb = len(thumbs) == 1 and thumbs[0].is_round and thumbs[0].is_square
    if not 1.4 <= width / height <= 2.5 or not (
        has_thumb or any(name.endswith("after:rounded-full") for name in look.classes)
    ):
        return None
    # Its hidden checkbox stands before it, and has been passed already.
    siblings = element.parent.children[:FARTHEST] if element.parent else []
    inputs = (each for each in siblings if each.value_of("type") == "checkbox")
    return Rebuild("switch", element, (*element.children, *inputs))
