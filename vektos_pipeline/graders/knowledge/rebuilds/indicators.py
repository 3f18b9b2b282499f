"""Small things that show a state: progress bars, spinners, skeletons, separators and avatars."""

import re

from vektos_pipeline.graders.knowledge.markup import ancestors, descendants
from vektos_pipeline.graders.knowledge.rebuilds.scene import Rebuild, Scene, code_in
from vektos_pipeline.syntax.elements import Element

_INITIALS = re.compile(
    r"initial(?:s|\b)|charAt\(0\)|(?:name|email|\bn)\w*[?.)]*\[0\]|(?:slice|substring)\(0, ?[12]\)",
    re.I,
)
_PERSON = re.compile(r"avatar|photo|profile|user|author|member|picture|\.name", re.I)


def progress(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if len(element.content) != 1 or len(element.children) != 1 or not look.has("fill"):
        return None
    [bar] = element.children
    filled = scene.look(bar)
    if not bar.is_empty or bar.is_repeated or not scene.tag(bar) or filled.is_computed("left"):
        return None
    height = look.height or filled.height
    is_share = filled.says("width", r"%|\d/\d") or filled.is_computed("width")
    is_share |= "%" in bar.place.text and "width" in bar.place.text
    is_thin = height is not None and height <= 20
    return scene.whole("progress", element) if is_thin and is_share else None


def spinner(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    is_ring = look.is_round and look.has("border", "border-top", "border-bottom")
    turns = look.says("animation", r"(?:spin|rotat)(?!-slow)")
    return Rebuild("spinner", element) if turns and is_ring and element.is_empty else None


def skeleton(scene: Scene, element: Element) -> Rebuild | None:
    if not scene.look(element).says("animation", "pulse|shimmer|skeleton"):
        return None
    leaves = [each for each in (element, *descendants(element)) if not each.children]
    if not all(_is_placeholder(scene, each) for each in leaves) or scene.markup.has_words(element):
        return None
    if all(_is_dot(scene, leaf) for leaf in leaves):
        return None
    # The placeholders of one view are one mistake.
    wordless = [element]
    for outer in ancestors(element):
        if scene.markup.has_words(outer):
            break
        wordless.append(outer)
    return Rebuild("skeleton", element, tuple(descendants(wordless[-1])))


def _is_placeholder(scene: Scene, element: Element) -> bool:
    look = scene.look(element)
    is_grey = look.has("fill") and look.has_plain_fill
    return bool(scene.tag(element)) and is_grey and not look.floats


def _is_dot(scene: Scene, element: Element) -> bool:
    width = scene.look(element).width
    return width is not None and width <= 16


def separator(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if not element.is_empty or element.is_open or scene.tag(element) not in ("div", "span"):
        return None
    if look.floats or look.has("radius", "animation") or not look.has_plain_fill:
        return None
    is_line = look.has("fill") and (look.width == 1) != (look.height == 1)
    is_rule = look.has("border-top") != look.has("border-bottom") and not (
        look.has("height", "size", "border", "border-left", "border-style", "fill")
    )
    if element.tag == "span" and not look.says("width", "full|100%"):
        is_rule = False  # A blank to write on.
    if look.says("border-top", "dash|dot") and look.has("width"):
        is_rule = False  # A line's sample in a legend.
    is_share = look.is_computed("width") or look.is_computed("height")
    return Rebuild("separator", element) if (is_line or is_rule) and not is_share else None


def avatar(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if not (look.is_round and look.is_square and 20 <= (look.width or 0) <= 160):
        return None
    if scene.is_inside(element, "avatar") or scene.holds(element, "avatar"):
        return None
    if scene.tag(element) not in ("div", "span", "img"):
        return None
    if not any(_shows_a_person(scene, each) for each in (element, *descendants(element))):
        return None
    twins = (twin for twin in scene.twins(element) if scene.look(twin).is_round)
    return Rebuild("avatar", element, (*descendants(element), *twins))


def _shows_a_person(scene: Scene, element: Element) -> bool:
    if scene.tag(element) == "img":
        code = element.place.text
        return bool(_PERSON.search(code)) and "logo" not in code.lower()
    text = "".join(part for part in element.content if isinstance(part, str))
    return bool(_INITIALS.search(code_in(element)) or re.fullmatch("[A-Z]{2}", text))
