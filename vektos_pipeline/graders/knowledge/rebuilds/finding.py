"""Finds the markup that rebuilds a kind of component, by its ARIA role or by its look."""

from collections.abc import Callable, Iterator

from vektos_pipeline.graders.knowledge.data import table
from vektos_pipeline.graders.knowledge.markup import Markup
from vektos_pipeline.graders.knowledge.rebuilds import controls, indicators, layers, surfaces
from vektos_pipeline.graders.knowledge.rebuilds.scene import BOX_TAGS, Rebuild, Scene
from vektos_pipeline.syntax.elements import Element

Test = Callable[[Scene, Element], Rebuild | None]

_BY_STRUCTURE: tuple[Test, ...] = (controls.tabs, controls.accordion, controls.pagination)
# In order, each with a trait that it cannot do without: most elements then need no test at all.
_BY_LOOK: tuple[tuple[tuple[str, ...], Test], ...] = (
    (("position",), layers.overlay),
    (("position",), layers.floating),
    (("position",), layers.toast),
    (("radius",), controls.switch),
    (("fill",), indicators.progress),
    (("animation",), indicators.spinner),
    (("animation",), indicators.skeleton),
    (("fill", "border-top", "border-bottom"), indicators.separator),
    (("radius",), indicators.avatar),
    (("radius",), surfaces.badge),
    (("fill",), surfaces.alert),
    (("text-align",), surfaces.empty_state),
    (("radius",), surfaces.card),
)


def find_rebuilds(markup: Markup) -> Iterator[Rebuild]:
    """Of the kinds that the system has. Each is found once, at its outermost element."""
    scene = Scene(markup)
    claimed: set[Element] = set()
    for element in markup.elements:
        if element not in claimed and (found := _identify(scene, element)):
            scene.kinds[element] = found.kind
            claimed.update(found.parts)
            if found.kind in markup.vocabulary.system.kinds:
                yield found


def _identify(scene: Scene, element: Element) -> Rebuild | None:
    markup = scene.markup
    if markup.is_text(element):
        return surfaces.badge(scene, element) or surfaces.alert(scene, element)
    if markup.plain_tag(element) is None or markup.is_dressed(element):
        return None
    traits = scene.look(element).traits
    tests = [_by_role, _by_class, *(_BY_STRUCTURE if element.children else ())]
    tests += [test for needed, test in _BY_LOOK if traits and not traits.isdisjoint(needed)]
    for test in tests:
        if found := test(scene, element):
            return found
    return None


def _by_role(scene: Scene, element: Element) -> Rebuild | None:
    role = element.value_of("role") or ("dialog" if "aria-modal" in element.props else "")
    if scene.tag(element) == "nav":
        role = (element.value_of("aria-label") or "").lower().removesuffix("s")
    kind = table("roles")["kinds"].get(role)
    if kind is None or scene.holds(element, kind) or scene.is_inside(element, kind):
        return None
    look = scene.look(element)
    if kind == "dialog":
        # A native one is another rule's.
        return None if element.tag == "dialog" else layers.dialog(scene, element, element)
    if kind == "alert":
        # A bare line of text with the role is how any error is announced.
        is_box = look.has("fill", "border", "border-left") and look.has("padding", "padding-y")
        is_box &= role == "alert" or look.has_status_fill
        return Rebuild(kind, element) if is_box and not look.floats else None
    if kind == "tooltip" and not look.floats:
        return None  # A chart places it.
    if kind == "progress" and look.says("animation", "spin|rotat"):
        kind = "spinner"
    return scene.whole(kind, element)


def _by_class(scene: Scene, element: Element) -> Rebuild | None:
    """The library's own class for a component, on an element that is not that component."""
    kind = scene.markup.kind_by_class(element)
    return Rebuild(kind, element) if kind and element.tag in (*BOX_TAGS, "span") else None
