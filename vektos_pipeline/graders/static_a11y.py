"""Accessibility faults that show in the source. What cannot be seen there counts as given."""

import re
from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.focus import loses_its_outline, shows_only_on_hover
from vektos_pipeline.graders.knowledge.markup import ancestors, markup_of
from vektos_pipeline.graders.knowledge.naming import Page, has, is_hidden, is_named
from vektos_pipeline.graders.knowledge.suggestions import closest
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.elements import Attribute, Element

IMG_ALT = Rule(
    name="img-alt",
    wcag="1.1.1",
    explanation='An `<img>` or a `next/image` with no `alt`. `alt=""` marks one as decoration.',
    bad='<img src="card.png" />;',
    good='<img src="card.png" alt="Debit card" />;',
)
CONTROL_NAME = Rule(
    name="control-name",
    wcag="4.1.2",
    explanation="A button, link or form field with no accessible name, native or the system's: a "
    "component is judged by the element or role that it renders. An icon alone is no name, and "
    "nor is a placeholder or an empty label. A dynamic `aria-label` counts as given, and so does a "
    "library's own way to label: a `label` prop, or a field around it that has a label. The "
    "system's progress bar and a `contentEditable` element need a name too.",
    bad="<Button>\n  <svg />\n</Button>;",
    good='<Button aria-label="Close">\n  <svg />\n</Button>;',
)
LABEL_CONTROL = Rule(
    name="label-control",
    wcag="1.3.1",
    explanation="A `<label>`, or the system's component for one, that neither wraps a control nor "
    "names one with `htmlFor`. The field beside it is not reported as well.",
    bad="<label>Amount</label>;",
    good='<label htmlFor="amount">Amount</label>;',
)
NESTED_CONTROL = Rule(
    name="nested-control",
    wcag="4.1.2",
    explanation="A button inside a link, or either inside a button, native or the system's. A "
    "keyboard stops at it twice, and a screen reader cannot tell which it is.",
    bad='<Link href="/pay">\n  <Button>Pay</Button>\n</Link>;',
    good='<Link href="/pay">Pay</Link>;',
)
CLICK_WITHOUT_KEY = Rule(
    name="click-without-key",
    wcag="2.1.1",
    explanation="`onClick` with no key handler, on an element that a keyboard cannot operate by "
    "itself, or a hidden file input that only its label opens. A handler that only stops the "
    "event or moves the focus is nothing.",
    bad="<div onClick={pay}>Pay</div>;",
    good="<Button onClick={pay}>Pay</Button>;",
)
FOCUS_HIDDEN = Rule(
    name="focus-hidden",
    wcag="2.4.7",
    explanation="Classes that hide where the keyboard is: `outline-none` on a plain control with "
    "no focus style on it or round it, or a control that is transparent until the pointer is over "
    "it.",
    bad='<div className="opacity-0 group-hover:opacity-100">\n  <Button>Edit</Button>\n</div>;',
    good='<div className="opacity-0 group-hover:opacity-100 focus-within:opacity-100">\n'
    "  <Button>Edit</Button>\n</div>;",
)
POSITIVE_TABINDEX = Rule(
    name="positive-tabindex",
    wcag="2.4.3",
    explanation="A `tabIndex` above 0 takes an element out of the order in which the page is read.",
    bad="<Button tabIndex={2}>Pay</Button>;",
    good="<Button tabIndex={0}>Pay</Button>;",
)
ARIA_PROPS = Rule(
    name="aria-props",
    wcag="4.1.2",
    explanation="An `aria-*` attribute that does not exist, and so does nothing.",
    bad='<section aria-labeledby="title" />;',
    good='<section aria-labelledby="title" />;',
)
AUTOFOCUS = Rule(
    name="autofocus",
    wcag="2.4.3",
    explanation="`autoFocus` drops a screen reader into the middle of the page. It is fine in a "
    "dialog, a popover or anything else that is shown on a condition, which has to take the focus.",
    bad='<TextField label="Amount" autoFocus />;',
    good='<TextField label="Amount" />;',
)
ANCHOR_VALID = Rule(
    name="anchor-valid",
    wcag="2.1.1",
    explanation="A link whose `href` is missing, empty, `#` or `javascript:`. A dynamic `href` "
    "counts as given.",
    bad='<Link href="#" onClick={pay}>Pay</Link>;',
    good='<Link href="/statements">Statements</Link>;',
)

_OPERABLE = frozenset(
    {"a", "area", "audio", "button", "details", "dialog", "input", "label", "option", "select"}
    | {"summary", "textarea", "video"}
)
_KEY_HANDLERS = ("onKeyDown", "onKeyUp", "onKeyPress", "onKeyDownCapture")
_NO_ACTION = re.compile(
    r"[^=]*=>[ {]*(?:[\w.?]+\.(?:stopPropagation|preventDefault|focus)\(\)[; ]*)+}?"
)
_MERGING_PROPS = ("asChild", "render", "component", "as", "href")
_HANDS_ON_HREF = frozenset({"passHref", "legacyBehavior"})
_OVERLAY_NAME = re.compile("dialog|modal|popover|drawer", re.I)
_ANT_ICONS = "@ant-design/icons"
_NAMED_ROLES = frozenset({"button", "link", "checkbox", "switch", "radio", "tab", "menuitem"})


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    page = Page(markup_of(document, vocabulary_of(system)))
    for element in document.elements:
        tag = page.tag_of(element)
        if tag is None and "onClick" in element.props and _is_bare_icon(page, element):
            tag = "svg"
        for attribute in element.attributes:
            if attribute.name.startswith(("aria-", "tab", "auto")):
                yield from _check_attribute(page, element, attribute)
        if element.is_open:
            continue
        faults = _faults(page, element, tag) if tag else ()
        for rule, message in (*faults, *_other_faults(page, element)):
            yield rule.at(element.place, message, value=element.name, around=element.place)


def _other_faults(page: Page, element: Element) -> Iterator[tuple[Rule, str]]:
    """Those that do not depend on the element that it renders."""
    markup = page.markup
    if "className" in element.props:
        if loses_its_outline(markup, element):
            yield FOCUS_HIDDEN, "This has no outline, and nothing else shows its focus. Add a ring."
        elif shows_only_on_hover(markup, element):
            yield FOCUS_HIDDEN, "Only a mouse reveals this. Add focus-within:opacity-100."
    if page.is_a_nameless_widget(element):
        yield CONTROL_NAME, f"<{element.name}> has no name. Give it an aria-label."


def _is_bare_icon(page: Page, element: Element) -> bool:
    """Whether it comes from a package of icons, and no component takes it to work with it."""
    is_foreign = element.origin is not None and not page.markup.vocabulary.component(element)
    return is_foreign and element.is_icon and not element.is_a_prop


def _check_attribute(page: Page, element: Element, attribute: Attribute) -> Iterator[Violation]:
    name, suggestion = attribute.name, None
    if name.startswith("aria-") and name.lower() not in words("html", "aria"):
        suggestion = closest(name, words("html", "aria"))
        remedy = f"Use {suggestion}." if suggestion else "Remove it."
        rule, message = ARIA_PROPS, f"{name} is not an ARIA attribute. {remedy}"
    elif name in ("tabIndex", "tabindex") and any(map(_is_positive, _values(attribute))):
        rule, message = POSITIVE_TABINDEX, "A tabIndex above 0 upsets the tab order. Use 0 or -1."
    elif name == "autoFocus" and "true" in _values(attribute) and not _is_opened(page, element):
        rule, message = AUTOFOCUS, "autoFocus moves the focus unasked. Remove it."
    else:
        return
    yield rule.at(
        attribute.place,
        message,
        property=name,
        value=attribute.text,
        suggestion=suggestion,
        around=element.place,
    )


def _is_opened(page: Page, element: Element) -> bool:
    """Whether it appears when the user asks for it, and so has to take the focus."""
    if _OVERLAY_NAME.search(element.place.file.rpartition("/")[2]):
        return True
    return any(
        outer.condition is not None
        or outer.value_of("role") in ("dialog", "alertdialog")
        or _OVERLAY_NAME.search(outer.name)
        or page.markup.is_of_kind(outer, "dialog", "drawer", "popover", "menu")
        or page.markup.look(outer).covers_screen
        for outer in (element, *ancestors(element))
    )


def _values(attribute: Attribute) -> list[str]:
    return [constant.value for constant in attribute.constants() if constant]


def _is_positive(value: str) -> bool:
    return bool(re.fullmatch(r"\+?0*[1-9]\d*", value))


def _faults(page: Page, element: Element, tag: str) -> Iterator[tuple[Rule, str]]:
    if tag == "a" and _leads_nowhere(element) and not _control_around(page, element):
        yield ANCHOR_VALID, "This link leads nowhere. Give it an href, or use a button."
    if tag == "label" and page.is_orphan(element):
        remedy = "Wrap one, or name its id in htmlFor."
        if page.markup.is_a_caption(element):
            remedy = "For a caption, use plain text."
        yield LABEL_CONTROL, f"This label is tied to no control. {remedy}"
    if tag == "input" and page.is_behind_a_label(element):
        yield CLICK_WITHOUT_KEY, "A keyboard cannot reach this file input. Open it from a button."
    if is_hidden(element):
        return
    if tag in ("a", "button") and (outer := _control_around(page, element)):
        yield (
            NESTED_CONTROL,
            f"<{element.name}> is inside <{outer.name}>. {_merged(page, outer, element)}",
        )
    is_image = tag == "img" or (tag == "input" and element.value_of("type") == "image")
    if is_image and not has(element, "alt", empty=True) and not is_named(element):
        yield IMG_ALT, 'This image has no alt. Describe it, or write alt="" if it is decoration.'
    elif not is_image and _lacks_name(page, element, tag):
        problem = "is named only by its icon's id" if _has_ant_icon(element) else "has no name"
        yield CONTROL_NAME, f"<{element.name}> {problem}. Give it text, a label or an aria-label."
    if tag not in _OPERABLE and has(element, "onClick") and _is_mouse_only(page, element):
        yield CLICK_WITHOUT_KEY, "Only a mouse can click this. Use a button, or add onKeyDown."


def _has_ant_icon(element: Element) -> bool:
    """Those label themselves, in English, with what they picture."""
    return any(each.origin and each.origin.module == _ANT_ICONS for each in element.children)


def _control_around(page: Page, element: Element) -> Element | None:
    for inner in (element, *ancestors(element)):
        outer = inner.parent
        # What a prop or an unknown component is given may be rendered anywhere.
        if outer is None or inner.is_a_prop or not (page.tag_of(outer) or "asChild" in outer.props):
            return None
        if page.tag_of(outer) in ("a", "button") and "passHref" not in outer.props:
            return outer
    return None


def _merged(page: Page, *controls: Element) -> str:
    """How two controls are made one, in this system."""
    for component in filter(None, map(page.markup.vocabulary.component, controls)):
        own = {prop.name for prop in component.props or ()}
        if way := next((name for name in _MERGING_PROPS if name in own), None):
            return f"Make them one element, with {way} on <{component.name}>."
    return "Keep one of them."


def _is_mouse_only(page: Page, element: Element) -> bool:
    look = page.markup.look(element)
    if look.covers_screen or (look.floats and look.says("inset", "^0") and element.is_empty):
        return False  # A backdrop is a short cut for the mouse, and no control.
    # A list box, not its option, handles the keys.
    if any(key in element.props for key in _KEY_HANDLERS) or element.value_of("role") == "option":
        return False
    if _NO_ACTION.fullmatch(element.props["onClick"].text or ""):
        return False
    # A key press on a button inside it is a click on it too.
    inside = element.content[0] if len(element.content) == 1 else None
    if isinstance(inside, Element) and page.tag_of(inside) == "button":
        return "onClick" in inside.props
    return True


def _leads_nowhere(element: Element) -> bool:
    if any(name in element.props for name in ("to", "as", "asChild", "component", "render")):
        return False
    if "href" not in element.props:
        if element.parent and not _HANDS_ON_HREF.isdisjoint(element.parent.props):
            return False
        is_target = "id" in element.props or "name" in element.props
        return "onClick" in element.props or not is_target
    href = element.value_of("href")
    return href is not None and bool(
        re.fullmatch(r"\s*(?:#?|undefined|null|javascript:.*)", href, re.I | re.S)
    )


def _lacks_name(page: Page, element: Element, tag: str) -> bool:
    if tag in ("input", "select", "textarea"):
        return not page.is_labelled(element)
    if tag in ("button", "a") or element.value_of("role") in _NAMED_ROLES:
        is_target = tag == "a" and "href" not in element.props and "to" not in element.props
        if _control_around(page, element):
            return False  # It shares the name of the one around it.
        return not is_target and not page.has_text(element) and not page.has_label(element)
    return False


GRADER = Grader(
    name="static-a11y",
    rules=[
        IMG_ALT,
        CONTROL_NAME,
        LABEL_CONTROL,
        NESTED_CONTROL,
        CLICK_WITHOUT_KEY,
        FOCUS_HIDDEN,
        POSITIVE_TABINDEX,
        ARIA_PROPS,
        AUTOFOCUS,
        ANCHOR_VALID,
    ],
    check=check,
)
