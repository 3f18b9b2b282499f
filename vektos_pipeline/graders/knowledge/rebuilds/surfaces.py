"""Boxes around content: badges, alerts, empty states and cards."""

import re

from vektos_pipeline.graders.knowledge.markup import descendants
from vektos_pipeline.graders.knowledge.rebuilds.scene import BOX_TAGS, Rebuild, Scene, code_in
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import HOLE

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = BOX_TAGS | _HEADINGS | {"p", "ul", "ol", "table", "img"}
_SURFACES = ("card", "dialog", "drawer", "popover", "menu", "alert")
_SMALL = frozenset({"xs", "sm", "caption"})
_IS_A_MESSAGE = re.compile(r"(?:error|message)}", re.I)
_IS_EMPTY = re.compile(r"(?:length|[cC]ount) ?(?:===? ?0|> ?0)\)?$|^\(?![\w.?]+\.length\)?$")
_SIGNAL_ICON = re.compile("Alert|Warn|Info|Error|Exclamation")
# Chinese and Japanese put no spaces between words.
_SENTENCE = re.compile(r"(?:\S+\s+){4}\S|[\u3040-\u9fff]{10}")
_MESSAGE = re.compile(r"(?<![a-z])err|Err|(?i:warn|success|messag|msg|notice|alert|fail)")


def badge(scene: Scene, element: Element) -> Rebuild | None:
    look, tag = scene.look(element), scene.tag(element)
    if tag not in ("span", "div", "p") or "onClick" in element.props:
        return None
    if not look.has("radius") or look.says("width", "full|100%") or look.has("font-family"):
        return None
    if not (look.has("fill", "border") or scene.markup.has_unknown_classes(element)):
        return None
    across, down = look.padding_x, look.padding_y
    is_inline = tag == "span" or scene.markup.is_text(element)
    is_inline |= look.says("display", "inline") or look.says("width", "fit")
    if across is None:
        is_snug = is_inline and look.has("padding-x")
    else:
        is_snug = 0 < across <= 16 and (down or 0) < across and (down or 0) <= 6
    if look.has("font-size"):
        is_small = look.has_small_text
    else:
        texts = (each for each in element.children if not each.is_icon)
        is_small = is_inline or any(_is_small_text(scene, each) for each in texts)
    if not (is_snug and is_small and (is_inline or look.is_round or not look.floats)):
        return None
    inside = list(descendants(element))
    if len(inside) > 3 or sum(each.tag is None and not each.is_icon for each in inside) > 1:
        return None
    if any(not each.is_empty and each.tag in _BLOCKS for each in inside):
        return None
    if any(scene.markup.tag(each) in ("input", "select") for each in inside):
        return None
    is_label = scene.markup.has_words(element) and not _IS_A_MESSAGE.search(code_in(element))
    return Rebuild("badge", element) if is_label else None


def _is_small_text(scene: Scene, element: Element) -> bool:
    sizes = (element.value_of(name) for name in ("variant", "size"))
    return scene.look(element).has_small_text or not _SMALL.isdisjoint(sizes)


def alert(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if scene.tag(element) not in (*BOX_TAGS, "p") or "onClick" in element.props or look.floats:
        return None
    if not (look.has("fill") and look.has("radius", "border", "border-left")):
        return None
    if not (look.is_roomy or (look.padding_y or 0) >= 8) or look.is_round or look.has("height"):
        return None
    if element.is_repeated or not look.has_status_fill or scene.is_inside(element, "alert"):
        return None
    inside = [element, *descendants(element)]
    if any(_is_figure(scene, each) for each in inside):
        return None
    controls = scene.controls(element)
    if len(controls) > 2 or any(scene.markup.tag(c) not in ("a", "button") for c in controls):
        return None
    texts = [part for each in inside for part in each.content if isinstance(part, str)]
    code = list(filter(None, map(code_in, inside)))
    has_sentence = any(_SENTENCE.search(text.replace(HOLE, "")[:200]) for text in texts)
    is_message = any(map(_MESSAGE.search, [element.condition or "", *code[:2]]))
    is_message |= any(each.is_icon and _SIGNAL_ICON.search(each.name) for each in inside[:4])
    return Rebuild("alert", element) if texts and (has_sentence or is_message) else None


def _is_figure(scene: Scene, element: Element) -> bool:
    """Whether it is the number that a tile is about."""
    if scene.markup.is_heading(element):
        return element.content == [HOLE] and not _MESSAGE.search(code_in(element))
    return scene.look(element).has_large_text and not element.is_icon


def empty_state(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if scene.tag(element) not in BOX_TAGS or not look.says("text-align", "center"):
        return None
    if not (look.is_roomy and _IS_EMPTY.search(element.condition or "")):
        return None
    inside = list(descendants(element))
    if any(each.is_repeated for each in inside) or scene.holds(element, "empty-state"):
        return None
    # With code in it, it may be the branch for a list that has items.
    is_fixed = not any(each.expressions for each in (element, *inside))
    return Rebuild("empty-state", element) if is_fixed and scene.markup.has_words(element) else None


def card(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if scene.tag(element) not in BOX_TAGS or look.floats or look.is_round:
        return None
    is_tinted = look.has("border") and look.has("shadow") and look.says("fill", "gradient")
    if not (look.has("radius") and look.has("border", "shadow")):
        return None
    if not (look.has_plain_fill or is_tinted):
        return None
    if look.has("border-style") or look.says("border", "dash|dot") or look.has("font-family"):
        return None
    inside = list(descendants(element))
    has_heading = any(map(scene.markup.is_heading, inside))
    is_surface = look.has("fill") and not look.says("fill", "muted|subtle|secondary|-(?:50|100)$")
    is_item = element.is_repeated and len(inside) >= 4
    if not (is_surface or has_heading or is_item or look.has("shadow")):
        return None
    is_padded = look.is_roomy or (
        has_heading and any(scene.look(child).is_roomy for child in element.children)
    )
    # A table brings its own padding.
    is_padded |= look.has("shadow") and any(scene.markup.tag(each) == "table" for each in inside)
    has_content = len(inside) >= 2 or element.passes_children
    if not (is_padded and has_content) or scene.is_inside(element, *_SURFACES):
        return None
    return None if scene.holds(element, "card") else Rebuild("card", element)
