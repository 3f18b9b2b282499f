"""Where an element's accessible name can come from, as far as the source shows."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from vektos_pipeline.graders.knowledge.data import table
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import HOLE

_ABSENT = ("undefined", "null", "false")
_NAMING_PROPS = ("aria-label", "aria-labelledby", "title")
_HIDING_PROPS = frozenset({"role", "aria-hidden", "hidden"})
_CONTENT_PROPS = ("children", "dangerouslySetInnerHTML")
_LABELABLE = frozenset({"input", "select", "textarea", "button", "meter", "output", "progress"})
_INERT_KINDS = ("alert", "badge", "card", "heading", "stack", "text")
_NEEDS_NO_LABEL = ("hidden", "submit", "reset")
# So many elements are looked at around a control. More would take quadratic time.
_FARTHEST = 50


def has(element: Element, name: str, *, empty: bool = False) -> bool:
    """Whether a prop is given a value. One that is not known counts."""
    if name not in element.props:
        return False
    value = element.value_of(name)
    return value is None or (value not in _ABSENT and (empty or bool(value.strip())))


def is_named(element: Element) -> bool:
    return any(has(element, name) for name in _NAMING_PROPS)


def is_hidden(element: Element) -> bool:
    """Whether it is kept from assistive technology."""
    if _HIDING_PROPS.isdisjoint(element.props):
        return False
    is_decoration = element.value_of("role") in ("presentation", "none")
    return is_decoration or any(element.value_of(n) == "true" for n in ("aria-hidden", "hidden"))


def _plain_tag(element: Element) -> str | None:
    origin = element.origin
    if origin is None or origin.name != "default":
        return element.tag
    # With `legacyBehavior`, a link renders nothing but its child.
    tags: dict[str, str] = table("libraries")["elements"]
    return None if "legacyBehavior" in element.props else tags.get(origin.module)


def _ancestors(element: Element) -> Iterator[Element]:
    parent = element.parent
    for _ in range(_FARTHEST):
        if parent is None:
            return
        yield parent
        parent = parent.parent


class Page:
    """The elements of one file."""

    def __init__(self, elements: Sequence[Element], vocabulary: Vocabulary) -> None:
        self._elements, self._vocabulary = elements, vocabulary

    def tag_of(self, element: Element) -> str | None:
        """The HTML element that it is, or that the system's or Next.js's component renders."""
        if tag := _plain_tag(element):
            return tag
        component = self._vocabulary.component(element)
        if component is None or "asChild" in element.props:
            return None
        if "as" in element.props or "component" in element.props:
            chosen = element.value_of("as") or element.value_of("component")
            return chosen if chosen != "label" else None
        if component.element in ("button", "a", "input", "select", "textarea"):
            # Others that render one, such as a close button, may bring their own name.
            stands_for = self._vocabulary.system.native_elements.values()
            has_label = any(prop.name == "label" for prop in component.props or ())
            return component.element if component.name in stands_for or has_label else None
        # A menu's item is a `div` as well, but one that its menu works with the keyboard.
        is_inert = component.name in map(self._vocabulary.system.kinds.get, _INERT_KINDS)
        takes_clicks = any(prop.name == "onClick" for prop in component.props or ())
        return component.element if is_inert and not takes_clicks else None

    def has_text(self, element: Element) -> bool:
        """Whether it, or anything inside it, gives a name."""
        pending = [element]
        for current in pending:
            if (
                is_named(current)
                or has(current, "alt")
                or current.is_open
                or len(pending) > _FARTHEST
            ):
                return True
            if any(name in current.props for name in _CONTENT_PROPS):
                return True
            if (tag := _plain_tag(current)) == "img" and "alt" not in current.props:
                return True  # The missing `alt` is the one mistake.
            if tag is None and not current.is_icon and self._may_speak(current, element):
                return True
            for part in current.content:
                if isinstance(part, str):
                    # Code inside a drawing draws.
                    if part != HOLE or current.tag not in ("svg", "g"):
                        return True
                elif part.value_of("aria-hidden") != "true":
                    pending.append(part)
        return False

    def _may_speak(self, component: Element, control: Element) -> bool:
        if component is control:
            return any(has(control, name) for name in ("label", "text", "tooltip", "content"))
        return not component.content or bool(set(component.props) - {"className", "size"})

    def has_label(self, element: Element) -> bool:
        """Whether a `<label>` is, or may be, tied to it."""
        if any(self._is_label(parent) for parent in _ancestors(element)):
            return True
        parent = element.parent
        if parent and parent.tag is None and element.is_a_prop:
            return True  # `render={<button />}` is filled in by its owner.
        if not has(element, "id"):
            return False
        own = element.value_of("id")
        return own is None or own in self._label_targets or None in self._label_targets

    def is_labelled(self, field: Element) -> bool:
        kinds = (
            [c and c.value for c in field.props["type"].constants()]
            if "type" in field.props
            else []
        )
        if any(kind in _NEEDS_NO_LABEL for kind in kinds) or (
            kinds == ["button"] and has(field, "value")
        ):
            return True
        if is_named(field) or self.has_label(field) or _is_undisplayed(field):
            return True
        if field.tag is None and (
            has(field, "label") or (field.content and self.tag_of(field) == "input")
        ):
            return True
        # A component around it may label it, and a label beside it is reported as the mistake.
        return any(map(self._may_label, _ancestors(field))) or any(
            sibling.tag == "label" and self.is_orphan(sibling)
            for parent, _ in zip(_ancestors(field), range(2), strict=False)
            for sibling in parent.children[:_FARTHEST]
        )

    def is_orphan(self, label: Element) -> bool:
        if has(label, "htmlFor") or has(label, "for"):
            return self._misses(label, label.value_of("htmlFor"))
        if has(label, "id") and self._has_labelledby:
            return False
        pending = [label]
        for current in pending:
            if current.tag is None and not current.is_icon:
                tag = self.tag_of(current)
                if tag is None or tag in _LABELABLE:
                    return False
            if current.tag in _LABELABLE or current.passes_children or len(pending) > _FARTHEST:
                return False
            pending += current.children
        return True

    def _misses(self, label: Element, target: str | None) -> bool:
        """Whether the field beside a label lacks the id that the label names."""
        if target is None or label.parent is None or target in self._ids or None in self._ids:
            return False
        fields = (
            sibling for sibling in label.parent.children[:_FARTHEST] if sibling.tag in _LABELABLE
        )
        return any(not field.is_open and field.tag != "button" for field in fields)

    def _is_label(self, element: Element) -> bool:
        return element.tag == "label" or (element.tag is None and element.name.endswith("Label"))

    def _may_label(self, parent: Element) -> bool:
        if parent.tag is not None:
            return False
        name = parent.name.lower()
        return "label" in parent.props or any(word in name for word in ("field", "control", "item"))

    @cached_property
    def _label_targets(self) -> set[str | None]:
        return {e.value_of(n) for e in self._elements for n in ("htmlFor", "for") if n in e.props}

    @cached_property
    def _ids(self) -> set[str | None]:
        return {element.value_of("id") for element in self._elements if "id" in element.props}

    @cached_property
    def _has_labelledby(self) -> bool:
        return any("aria-labelledby" in element.props for element in self._elements)


def _is_undisplayed(field: Element) -> bool:
    """As a file input is, when a button opens it."""
    classes = (field.value_of("className") or "").split()
    style = field.props["style"].text or "" if "style" in field.props else ""
    return "hidden" in classes or ("display" in style and "none" in style)
