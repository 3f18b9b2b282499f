"""Finds the markup that rebuilds a kind of component, by its ARIA role or by its look."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.data import table
from vektos_pipeline.graders.knowledge.markup import FARTHEST, Markup, ancestors, descendants
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import HOLE

_BOXES = frozenset({"div", "section", "article", "aside", "li", "form"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = _BOXES | _HEADINGS | {"p", "ul", "ol", "table", "img"}
_SURFACES = ("card", "dialog", "drawer", "popover", "menu", "alert")
_SMALL = frozenset({"xs", "sm", "caption"})
_UNFOLDED = re.compile("open|expand", re.I)
_PAGE_STATE = re.compile(r"Page(?:Change|Index|Number)?\(")
_TOAST = re.compile("toast|snack|success|saved|copied", re.I)
_TAB_STATE = re.compile(r"(?:\btab|Tab)s?(?![a-z]|Index)")
_MESSAGE = re.compile(r"(?<![a-z])err|Err|(?i:warn|success|messag|msg|notice|alert|fail)")
_INITIALS = re.compile(
    r"initial(?:s|\b)|charAt\(0\)|(?:name|email|\bn)\w*[?.)]*\[0\]|(?:slice|substring)\(0, ?[12]\)",
    re.I,
)
_PERSON = re.compile(r"avatar|photo|profile|user|author|member|picture|\.name", re.I)


class Rebuild(NamedTuple):
    kind: str
    root: Element
    parts: tuple[Element, ...] = ()
    """Elements that belong to it, and so are no mistakes of their own."""


def find_rebuilds(markup: Markup) -> Iterator[Rebuild]:
    """Of the kinds that the system has. Each is found once, at its outermost element."""
    finder = _Finder(markup)
    for element in markup.elements:
        if element not in finder.claimed and (found := finder.identify(element)):
            finder.kinds[element] = found.kind
            finder.claimed.update(found.parts)
            if found.kind in markup.vocabulary.system.kinds:
                yield found


class _Finder:
    def __init__(self, markup: Markup) -> None:
        self._markup, self._look = markup, markup.look
        self.kinds: dict[Element, str] = {}
        self.claimed: set[Element] = set()
        self._by_look: tuple[Callable[[Element], Rebuild | None], ...] = (
            *(
                self._overlay,
                self._floating,
                self._toast,
                self._switch,
                self._progress,
                self._spinner,
            ),
            *(self._skeleton, self._separator, self._avatar, self._badge, self._alert, self._card),
        )

    def identify(self, element: Element) -> Rebuild | None:
        if self._markup.is_text(element):
            return self._badge(element) or self._alert(element)
        if self._markup.plain_tag(element) is None or self._markup.is_dressed(element):
            return None
        found = self._by_role(element) or self._by_class(element) or self._tabs(element)
        found = found or self._accordion(element) or self._pagination(element)
        if found or not self._look(element):
            return found
        return next(filter(None, (test(element) for test in self._by_look)), None)

    def _tag(self, element: Element) -> str | None:
        return "p" if self._markup.is_text(element) else self._markup.plain_tag(element)

    def _whole(self, kind: str, element: Element) -> Rebuild:
        return Rebuild(kind, element, tuple(descendants(element)))

    def _holds(self, element: Element, *kinds: str) -> bool:
        return any(self._markup.is_of_kind(inner, *kinds) for inner in descendants(element))

    def _is_inside(self, element: Element, *kinds: str) -> bool:
        return any(
            self.kinds.get(outer) in kinds or self._markup.is_of_kind(outer, *kinds)
            for outer in ancestors(element)
        )

    def _controls(self, element: Element) -> list[Element]:
        return [inner for inner in descendants(element) if self._markup.is_control(inner)]

    def _by_role(self, element: Element) -> Rebuild | None:
        role = element.value_of("role") or ("dialog" if "aria-modal" in element.props else "")
        if self._tag(element) == "nav":
            role = (element.value_of("aria-label") or "").lower().removesuffix("s")
        kind = table("roles")["kinds"].get(role)
        if kind is None or self._holds(element, kind) or self._is_inside(element, kind):
            return None
        look = self._look(element)
        if kind == "dialog":
            # A native one is another rule's.
            return None if element.tag == "dialog" else self._dialog(element, element)
        if kind == "alert":
            # A bare line of text with the role is how any error is announced.
            is_box = look.has("fill", "border", "border-left") and look.has("padding", "padding-y")
            is_box &= role == "alert" or look.has_status_fill
            return Rebuild(kind, element) if is_box and not look.floats else None
        if kind == "tooltip" and not look.floats:
            return None  # A chart places it.
        if kind == "progress" and look.says("animation", "spin|rotat"):
            kind = "spinner"
        return self._whole(kind, element)

    def _by_class(self, element: Element) -> Rebuild | None:
        """The library's own class for a component, on an element that is not that component."""
        kind = self._markup.kind_by_class(element)
        return Rebuild(kind, element) if kind and element.tag in (*_BOXES, "span") else None

    def _dialog(self, root: Element, panel: Element, *parts: Element) -> Rebuild:
        look = self._look(panel)
        is_tall = look.says("height", "full|screen|100") or any(
            name.endswith("inset-y-0") for name in look.classes
        )
        is_tall |= look.says("top", "^0") and look.says("bottom", "^0")
        is_drawer = is_tall and not look.covers_screen
        has_drawer = "drawer" in self._markup.vocabulary.system.kinds
        return Rebuild("drawer" if is_drawer and has_drawer else "dialog", root, (panel, *parts))

    def _overlay(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if not look.covers_screen or look.says("pointer-events", "none"):
            return None
        if self._is_inside(element, "dialog", "drawer") or self._holds(element, "dialog", "drawer"):
            return None
        if element.is_empty:
            # A backdrop, with its panel beside it.
            siblings = element.parent.children if element.parent else self._markup.roots
            at = bisect_right(siblings, element.place.start, key=lambda each: each.place.start)
            after = siblings[at : at + 2]
            panel = next((each for each in after if self._look(each).floats), None)
            is_backdrop = look.dims and "onClick" in element.props
            if panel is None or not is_backdrop or self._is_always_shown(panel):
                return None
            return self._dialog(element, panel)
        inside = list(descendants(element))
        backdrops = [each for each in (element, *element.children) if self._look(each).dims]
        is_used = "onClick" in element.props or element.passes_children or self._controls(element)
        if not backdrops or not (is_used or any(each.passes_children for each in inside[:4])):
            return None
        panels = (each for each in inside if not each.is_empty and self._look(each).has("fill"))
        return self._dialog(element, next(panels, element), *backdrops)

    def _is_always_shown(self, panel: Element) -> bool:
        """As a sidebar is on a wide screen, which no drawer can stand in for."""
        shown = re.compile(r"(?:md|lg|xl):(?:translate-x-0|static|relative|sticky)")
        return any(map(shown.fullmatch, self._look(panel).classes))

    def _floating(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if not (look.says("position", "absolute") and look.has("fill") and not element.is_empty):
            return None
        beside = r"^full$|100%"
        is_beside = any(look.says(side, beside) for side in ("top", "bottom", "left", "right"))
        on_hover = any(
            re.match(r"group-hover\S*:(?:opacity-100|visible|block|flex)", name)
            for name in look.classes
        )
        controls = self._controls(element)
        if self._markup.is_control(element) or look.says("inset", "0"):
            return None
        if on_hover and not controls and self._markup.has_words(element):
            is_above = any(re.match(r"-(?:top|bottom)-", name) for name in look.classes)
            return self._whole("tooltip", element) if is_beside or is_above else None
        is_dropped = is_beside or (look.has("margin-top") and not look.has("top"))
        is_raised = look.has("shadow") or (look.has("border") and look.has("radius"))
        if not (is_dropped and is_raised and (element.condition or on_hover)):
            return None
        if self._is_inside(element, "menu", "popover"):
            return None
        # What it shows in its other states, such as "Searching…", is the same mistake.
        twins = [each for each in self._twins(element) if self._look(each).floats]
        around = descendants(element.parent) if element.parent else ()
        is_for_a_field = any(self._markup.tag(each) == "input" for each in around)
        tags = {self._markup.tag(control) for control in controls}
        if tags and tags <= {"a", "button"} and not (is_for_a_field or look.says("width", "full")):
            return Rebuild("menu", element, (*controls, *twins))
        rows = (each for each in controls if any(o.is_repeated for o in (each, each.parent) if o))
        return Rebuild("popover", element, (*rows, *twins))

    def _twins(self, element: Element) -> list[Element]:
        """The siblings that may be shown in its place."""
        siblings = (
            element.parent.children[:FARTHEST] if element.parent and element.condition else ()
        )
        return [each for each in siblings if each.condition]

    def _tabs(self, element: Element) -> Rebuild | None:
        buttons = element.children
        if not buttons or any(self._markup.tag(button) != "button" for button in buttons):
            return None
        if len(buttons) == 1 and not buttons[0].is_repeated:
            return None
        if self._look(element).says("direction", "col|y") or self._is_inside(element, "tabs"):
            return None
        for button in buttons:
            code, look = button.place.text, self._look(button)
            is_chosen = re.search("==|active|selected", code, re.I) and "onClick" in button.props
            is_underlined = look.says("border-bottom", "^[23]")
            if not is_chosen or not (is_underlined or _TAB_STATE.search(code)):
                return None
            if look.says("width", "full") or look.says("direction", "col"):
                return None  # A side or bottom navigation.
        return self._whole("tabs", element)

    def _accordion(self, element: Element) -> Rebuild | None:
        if not element.is_repeated or self._is_inside(element, "accordion"):
            return None
        if element.tag == "details":
            return Rebuild("accordion", element)
        if len(element.children) != 2 or self._markup.tag(element.children[0]) != "button":
            return None
        button, body = element.children
        is_folded = any(
            _UNFOLDED.search(each.condition or "") for each in (body, *body.children[:1])
        )
        is_navigation = any(outer.tag in ("nav", "aside") for outer in ancestors(element))
        if is_folded and not is_navigation and not self._look(body).floats:
            return Rebuild("accordion", element, (button,))
        return None

    def _pagination(self, element: Element) -> Rebuild | None:
        numbered = (each for each in element.children if "onClick" in each.props)
        for button in numbered:
            is_number = self._markup.tag(button) == "button" and button.content == [HOLE]
            turns_page = _PAGE_STATE.search(button.props["onClick"].text or "")
            if is_number and turns_page and button.is_repeated:
                if self._is_inside(element, "pagination") or "." in _code_in(button):
                    return None
                # Its buttons for the previous and the next page may stand around the numbers.
                beside = element.parent.children[:FARTHEST] if element.parent else ()
                return Rebuild("pagination", element, (*element.children[:FARTHEST], *beside))
        return None

    def _toast(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        is_in_corner = look.says("position", "fixed") and look.has("top", "bottom")
        if not (is_in_corner and look.has("fill") and look.has("radius")):
            return None
        return Rebuild("toast", element) if _TOAST.search(element.condition or "") else None

    def _switch(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        width, height = look.width, look.height
        if not (look.is_round and width and height and 14 <= height <= 36):
            return None
        thumbs = [self._look(child) for child in element.children]
        has_thumb = len(thumbs) == 1 and thumbs[0].is_round and thumbs[0].is_square
        if not 1.4 <= width / height <= 2.5 or not (
            has_thumb or any(name.endswith("after:rounded-full") for name in look.classes)
        ):
            return None
        # Its hidden checkbox stands before it, and has been passed already.
        siblings = element.parent.children[:FARTHEST] if element.parent else []
        inputs = (each for each in siblings if each.value_of("type") == "checkbox")
        return Rebuild("switch", element, (*element.children, *inputs))

    def _progress(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if len(element.content) != 1 or len(element.children) != 1 or not look.has("fill"):
            return None
        [bar] = element.children
        filled = self._look(bar)
        if not bar.is_empty or bar.is_repeated or not self._tag(bar) or filled.is_computed("left"):
            return None
        height = look.height or filled.height
        is_share = filled.says("width", r"%|\d/\d") or filled.is_computed("width")
        is_share |= "%" in bar.place.text and "width" in bar.place.text
        is_thin = height is not None and height <= 20
        return self._whole("progress", element) if is_thin and is_share else None

    def _spinner(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        is_ring = look.is_round and look.has("border", "border-top", "border-bottom")
        turns = look.says("animation", r"(?:spin|rotat)(?!-slow)")
        return Rebuild("spinner", element) if turns and is_ring and element.is_empty else None

    def _skeleton(self, element: Element) -> Rebuild | None:
        if not self._look(element).says("animation", "pulse|shimmer|skeleton"):
            return None
        leaves = [each for each in (element, *descendants(element)) if not each.children]
        if not all(map(self._is_placeholder, leaves)) or self._markup.has_words(element):
            return None
        if all(self._is_dot(leaf) for leaf in leaves):
            return None
        # The placeholders of one view are one mistake.
        wordless = [element]
        for outer in ancestors(element):
            if self._markup.has_words(outer):
                break
            wordless.append(outer)
        return Rebuild("skeleton", element, tuple(descendants(wordless[-1])))

    def _is_placeholder(self, element: Element) -> bool:
        look = self._look(element)
        is_grey = look.has("fill") and look.has_plain_fill
        return bool(self._tag(element)) and is_grey and not look.floats

    def _is_dot(self, element: Element) -> bool:
        width = self._look(element).width
        return width is not None and width <= 16

    def _separator(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if not element.is_empty or element.is_open or self._tag(element) not in ("div", "span"):
            return None
        if look.floats or look.has("radius", "animation") or not look.has_plain_fill:
            return None
        is_line = look.has("fill") and (look.width == 1) != (look.height == 1)
        is_rule = look.has("border-top") != look.has("border-bottom") and not (
            look.has("height", "size", "border", "border-left", "border-style", "fill")
        )
        if element.tag == "span" and not look.says("width", "full|100%"):
            is_rule = False  # A blank to write on.
        is_share = look.is_computed("width") or look.is_computed("height")
        return Rebuild("separator", element) if (is_line or is_rule) and not is_share else None

    def _avatar(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if not (look.is_round and look.is_square and 20 <= (look.width or 0) <= 160):
            return None
        if self._is_inside(element, "avatar") or self._holds(element, "avatar"):
            return None
        if self._tag(element) not in ("div", "span", "img"):
            return None
        for each in (element, *descendants(element)):
            if self._tag(each) == "img":
                is_person = (
                    _PERSON.search(each.place.text) and "logo" not in each.place.text.lower()
                )
            else:
                code = _code_in(each)
                texts = [part for part in each.content if isinstance(part, str)]
                is_person = _INITIALS.search(code) or re.fullmatch("[A-Z]{2}", "".join(texts))
            if is_person:
                twins = (twin for twin in self._twins(element) if self._look(twin).is_round)
                return Rebuild("avatar", element, (*descendants(element), *twins))
        return None

    def _badge(self, element: Element) -> Rebuild | None:
        look, tag = self._look(element), self._tag(element)
        if tag not in ("span", "div", "p") or "onClick" in element.props:
            return None
        if not look.has("radius") or look.says("width", "full|100%") or look.has("font-family"):
            return None
        if not (look.has("fill", "border") or self._markup.has_unknown_classes(element)):
            return None
        across, down = look.padding_x, look.padding_y
        is_inline = tag == "span" or self._markup.is_text(element)
        is_inline |= look.says("display", "inline") or look.says("width", "fit")
        if across is None:
            is_snug = is_inline and look.has("padding-x")
        else:
            is_snug = 0 < across <= 16 and (down or 0) < across and (down or 0) <= 6
        if look.has("font-size"):
            is_small = look.has_small_text
        else:
            texts = (each for each in element.children if not each.is_icon)
            is_small = is_inline or any(map(self._is_small_text, texts))
        if not (is_snug and is_small and (is_inline or look.is_round or not look.floats)):
            return None
        inside = list(descendants(element))
        if len(inside) > 3 or sum(each.tag is None and not each.is_icon for each in inside) > 1:
            return None
        if any(not each.is_empty and each.tag in _BLOCKS for each in inside):
            return None
        if any(self._markup.tag(each) in ("input", "select") for each in inside):
            return None
        is_label = self._markup.has_words(element) and not _MESSAGE.fullmatch(
            element.condition or ""
        )
        return Rebuild("badge", element) if is_label else None

    def _is_small_text(self, element: Element) -> bool:
        sizes = (element.value_of(name) for name in ("variant", "size"))
        return self._look(element).has_small_text or not _SMALL.isdisjoint(sizes)

    def _alert(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if self._tag(element) not in (*_BOXES, "p") or "onClick" in element.props or look.floats:
            return None
        if not (look.has_status_fill and look.has("radius", "border", "border-left")):
            return None
        if not (look.is_roomy or (look.padding_y or 0) >= 8) or look.is_round or look.has("height"):
            return None
        if element.is_repeated or self._is_inside(element, "alert"):
            return None
        inside = [element, *descendants(element)]
        if any(map(self._is_figure, inside)):
            return None
        controls = self._controls(element)
        if len(controls) > 2 or any(self._markup.tag(c) not in ("a", "button") for c in controls):
            return None
        texts = [part for each in inside for part in each.content if isinstance(part, str)]
        code = list(filter(None, map(_code_in, inside)))
        has_sentence = any(len(text.replace(HOLE, "").split()) >= 5 for text in texts)
        is_message = any(map(_MESSAGE.search, [element.condition or "", *code[:2]]))
        return Rebuild("alert", element) if texts and (has_sentence or is_message) else None

    def _is_figure(self, element: Element) -> bool:
        """Whether it is the number that a tile is about."""
        if self._markup.is_heading(element):
            return element.content == [HOLE] and not _MESSAGE.search(_code_in(element))
        return self._look(element).has_large_text and not element.is_icon

    def _card(self, element: Element) -> Rebuild | None:
        look = self._look(element)
        if self._tag(element) not in _BOXES or look.floats or look.is_round:
            return None
        if not (look.has("radius") and look.has("border", "shadow") and look.has_plain_fill):
            return None
        if look.has("border-style") or look.says("border", "dash|dot") or look.has("font-family"):
            return None
        inside = list(descendants(element))
        has_heading = any(map(self._markup.is_heading, inside))
        is_surface = look.has("fill") and not look.says(
            "fill", "muted|subtle|secondary|-(?:50|100)$"
        )
        is_item = element.is_repeated and len(inside) >= 4
        if not (is_surface or has_heading or is_item or look.has("shadow")):
            return None
        is_padded = look.is_roomy or (
            has_heading and any(self._look(child).is_roomy for child in element.children)
        )
        has_content = len(inside) >= 2 or element.passes_children
        if not (is_padded and has_content) or self._is_inside(element, *_SURFACES):
            return None
        return None if self._holds(element, "card") else Rebuild("card", element)


def _code_in(element: Element) -> str:
    return " ".join(value.module.text(value.node) for value in element.expressions)
