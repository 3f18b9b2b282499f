"""Native elements and hand-made markup for which the system has a component."""

from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.markup import Markup, descendants, markup_of
from vektos_pipeline.graders.knowledge.rebuilds.finding import find_rebuilds
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.elements import Element

NATIVE_ELEMENT = Rule(
    name="native-element",
    explanation="`<a>`, `<button>`, `<input>`, `<textarea>`, `<select>`, `<table>`, `<dialog>`, "
    "`<hr>`, `<progress>` or a `<label>` of plain text, where the system has a component for it. "
    "An input goes by its type: a checkbox, a radio, a range, a button, or text, which takes in "
    "e-mail, password, search, number, URL and telephone. `styled.button`, `motion.button`, "
    '`<Box as="button">` and `createElement("button")` count too, as do `alert()`, '
    "`confirm()` and `prompt()`, and controls and tables in a string of HTML. "
    "A button or link that is a "
    "whole tile, a picture or a swatch does not, because the system's would have to be restyled "
    "to be one. The system's own sources are exempt.",
    bad="<button>Pay</button>;",
    good="<Button>Pay</Button>;",
)
HAND_MADE_COMPONENT = Rule(
    name="hand-made-component",
    explanation="Plain elements, or the system's bare box, made into a kind of component that the "
    "system has: a dialog, drawer, menu, popover, tooltip, toast, tab list, accordion, pagination, "
    "switch, badge, alert, card, "
    "empty state, progress bar, spinner, skeleton, avatar or separator. "
    "It is told by its ARIA role, or by its "
    "look in any way of styling. Each is one finding, at its outermost element, and the buttons "
    "that are its parts are not reported again. A box inside a card or a dialog is no card, and "
    'a bare line of text with `role="alert"` is no alert.',
    bad='<span className={css({ bg: "bg.subtle", px: "2", borderRadius: "full" })}>New</span>;',
    good="<Badge>New</Badge>;",
)

_INPUTS = {
    **dict.fromkeys(("text", "email", "password", "search", "number", "tel", "url"), "input:text"),
    **dict.fromkeys(("submit", "reset", "button"), "button"),
}
_ITEM_ROLES = frozenset({"tab", "option", "menuitem", "treeitem", "gridcell", "switch"})
_DIALOGS = {"alert": ("toast", "alert", "dialog"), "confirm": ("dialog",), "prompt": ("dialog",)}
_DIALOG_NAMES = r"(?:alert|confirm|prompt)(?=\()|window(?=\.(?:alert|confirm|prompt)\()"
_PICKERS = frozenset({"date", "time", "datetime-local", "month", "week"})
_BLOCKS = frozenset({"div", "p", "h1", "h2", "h3", "h4", "h5", "h6"})


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    if document.is_in_system or not (system.kinds or system.native_elements):
        return
    markup = markup_of(document, vocabulary_of(system))
    rebuilt: set[Element] = set()
    for kind, root, parts in find_rebuilds(markup):
        rebuilt.update((root, *parts))
        yield HAND_MADE_COMPONENT.at(
            root.place,
            f"This <{root.name}> is a hand-made {kind.replace('-', ' ')}. "
            f"Use the system's <{system.kinds[kind]}>.",
            value=kind,
            suggestion=system.kinds[kind],
            around=root.place,
        )
    for element in document.elements:
        tag = markup.plain_tag(element)
        component = _stand_in(markup, element, tag) if tag else None
        if component and element not in rebuilt and not markup.is_dressed(element):
            yield NATIVE_ELEMENT.at(
                element.place,
                f"Use the system's <{component}> in place of <{tag}>.",
                value=tag,
                suggestion=component,
                around=element.place,
            )
    yield from _browser_dialogs(document, system)
    yield from _written_tags(document, system)


def _written_tags(document: Document, system: DesignSystem) -> Iterator[Violation]:
    """A link or a rule in a string may be part of a text, where no component can stand."""
    natives = system.native_elements
    for tag, kind, place in document.written_tags:
        names = (f"input:{kind}", _INPUTS.get(kind or "text", "")) if tag == "input" else (tag,)
        if tag not in ("a", "hr") and (found := next(filter(None, map(natives.get, names)), None)):
            message = f"Write JSX, with the system's <{found}> in place of <{tag}>."
            yield NATIVE_ELEMENT.at(place, message, value=tag)


def _browser_dialogs(document: Document, system: DesignSystem) -> Iterator[Violation]:
    is_named = any(document.mentions(f"{name}(") for name in _DIALOGS)
    if not (is_named and any(document.globals(_DIALOG_NAMES))):
        return
    for origin, _, place in document.calls:
        name = origin.name.removeprefix("window.") if origin and not origin.module else ""
        if component := next(filter(None, map(system.kinds.get, _DIALOGS.get(name, ()))), None):
            message = f"Use the system's <{component}> in place of the browser's {name}()."
            yield NATIVE_ELEMENT.at(place, message, value=f"{name}()")


def _stand_in(markup: Markup, element: Element, tag: str) -> str | None:
    """The system's component that can take a native element's place."""
    system = markup.vocabulary.system
    if tag == "input":
        return _input_stand_in(markup, element)
    if (name := system.native_elements.get(tag)) is None:
        return None
    if tag == "label":
        component = markup.vocabulary.components.get(name)
        is_text = not element.passes_children and all(
            each.is_icon or each.tag == "span" for each in descendants(element)
        )
        is_same = component is not None and component.role == "label"
        is_plain = is_text and not markup.look(element).has("border", "fill")
        return name if is_same and is_plain and not markup.is_a_caption(element) else None
    if tag == "a" and "href" not in element.props and "onClick" in element.props:
        return None  # It should be no link at all, which `anchor-valid` says.
    if tag in ("a", "button") and (_is_a_surface(markup, element) or _is_an_item(markup, element)):
        return None
    is_icon = len(element.content) == 1 and any(child.is_icon for child in element.children)
    return system.kinds.get("icon-button", name) if tag == "button" and is_icon else name


def _input_stand_in(markup: Markup, element: Element) -> str | None:
    vocabulary = markup.vocabulary
    natives = vocabulary.system.native_elements
    given = element.props["type"].constants() if "type" in element.props else [None]
    for name in [constant.value.lower() for constant in given if constant] or ["text"]:
        if found := natives.get(f"input:{name}") or natives.get(_INPUTS.get(name, "")):
            # One that is not shown gives its behaviour to a look that the system does not have.
            return None if "sr-only" in markup.look(element).classes else found
        # A bare input takes any type.
        field = vocabulary.components.get(natives.get("input:text", ""))
        if name in _PICKERS and field and field.role == "textbox":
            return field.name
    return None


def _is_an_item(markup: Markup, element: Element) -> bool:
    """Whether it is a tab, a calendar's day, a row of a navigation or the like, and says so."""
    if "aria-current" in element.props and markup.look(element).has("padding", "padding-x"):
        return True
    is_cell = element.parent is not None and element.parent.value_of("role") == "gridcell"
    return is_cell or element.value_of("role") in _ITEM_ROLES


def _is_a_surface(markup: Markup, element: Element) -> bool:
    """Whether it makes a tile, a picture or a swatch clickable."""
    if element.is_empty:
        return markup.look(element).has("fill") and "children" not in element.props
    inside = list(descendants(element))
    if not markup.has_words(element):
        return any(markup.tag(each) == "img" for each in inside)
    lines = [each for each in inside if any(isinstance(part, str) for part in each.content)]
    return len(lines) >= 2 and any(markup.plain_tag(each) in _BLOCKS for each in inside)


GRADER = Grader(name="components", rules=[NATIVE_ELEMENT, HAND_MADE_COMPONENT], check=check)
