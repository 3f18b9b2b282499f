"""What lies over the page: dialogs, drawers, menus, popovers, tooltips and toasts."""

import re
from bisect import bisect_right

from vektos_pipeline.graders.knowledge.markup import descendants
from vektos_pipeline.graders.knowledge.rebuilds.scene import Rebuild, Scene
from vektos_pipeline.syntax.elements import Element

_TOAST = re.compile("toast|snack|success|saved|copied", re.I)


def dialog(scene: Scene, root: Element, panel: Element, *parts: Element) -> Rebuild:
    look = scene.look(panel)
    is_tall = look.says("height", "full|screen|100") or any(
        name.endswith("inset-y-0") for name in look.classes
    )
    is_tall |= look.says("top", "^0") and look.says("bottom", "^0")
    is_drawer = is_tall and not look.covers_screen
    has_drawer = "drawer" in scene.markup.vocabulary.system.kinds
    return Rebuild("drawer" if is_drawer and has_drawer else "dialog", root, (panel, *parts))


def overlay(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if not look.covers_screen or look.says("pointer-events", "none"):
        return None
    if scene.is_inside(element, "dialog", "drawer") or scene.holds(element, "dialog", "drawer"):
        return None
    if element.is_empty:
        # A backdrop, with its panel beside it.
        siblings = element.parent.children if element.parent else scene.markup.roots
        at = bisect_right(siblings, element.place.start, key=lambda each: each.place.start)
        after = siblings[at : at + 2]
        panel = next((each for each in after if scene.look(each).floats), None)
        is_backdrop = look.dims and "onClick" in element.props
        if panel is None or not is_backdrop or _is_always_shown(scene, panel):
            return None
        return dialog(scene, element, panel)
    inside = list(descendants(element))
    backdrops = [each for each in (element, *element.children) if scene.look(each).dims]
    is_used = "onClick" in element.props or element.passes_children or scene.controls(element)
    if not backdrops or not (is_used or any(each.passes_children for each in inside[:4])):
        return None
    panels = (each for each in inside if not each.is_empty and scene.look(each).has("fill"))
    return dialog(scene, element, next(panels, element), *backdrops)


def _is_always_shown(scene: Scene, panel: Element) -> bool:
    """As a sidebar is on a wide screen, which no drawer can stand in for."""
    shown = re.compile(r"(?:md|lg|xl):(?:translate-x-0|static|relative|sticky)")
    return any(map(shown.fullmatch, scene.look(panel).classes))


def floating(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    if not (look.says("position", "absolute") and look.has("fill") and not element.is_empty):
        return None
    beside = r"^full$|100%"
    is_beside = any(look.says(side, beside) for side in ("top", "bottom", "left", "right"))
    on_hover = any(
        re.match(r"group-hover\S*:(?:opacity-100|visible|block|flex)", name)
        for name in look.classes
    )
    controls = scene.controls(element)
    if scene.markup.is_control(element) or look.says("inset", "0"):
        return None
    if on_hover and not controls and scene.markup.has_words(element):
        is_above = any(re.match(r"-(?:top|bottom)-", name) for name in look.classes)
        return scene.whole("tooltip", element) if is_beside or is_above else None
    is_dropped = is_beside or (look.has("margin-top") and not look.has("top"))
    is_raised = look.has("shadow") or (look.has("border") and look.has("radius"))
    if not (is_dropped and is_raised and (element.condition or on_hover)):
        return None
    if scene.is_inside(element, "menu", "popover"):
        return None
    # What it shows in its other states, such as "Searching…", is the same mistake.
    twins = [each for each in scene.twins(element) if scene.look(each).floats]
    around = descendants(element.parent) if element.parent else ()
    is_for_a_field = any(scene.markup.tag(each) == "input" for each in around)
    tags = {scene.markup.tag(control) for control in controls}
    if tags and tags <= {"a", "button"} and not (is_for_a_field or look.says("width", "full")):
        return Rebuild("menu", element, (*controls, *twins))
    rows = (each for each in controls if any(o.is_repeated for o in (each, each.parent) if o))
    return Rebuild("popover", element, (*rows, *twins))


def toast(scene: Scene, element: Element) -> Rebuild | None:
    look = scene.look(element)
    is_in_corner = look.says("position", "fixed") and look.has("top", "bottom")
    if not (is_in_corner and look.has("fill") and look.has("radius")):
        return None
    return Rebuild("toast", element) if _TOAST.search(element.condition or "") else None
