"""Where an element's accessible name can come from, as far as the source shows."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from vektos_pipeline.graders.knowledge.markup import FARTHEST, Markup, ancestors, descendants
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import HOLE

_ABSENT = ("undefined", "null", "false")
_NAMING_PROPS = ("aria-label", "aria-labelledby", "title")
_HIDING_PROPS = frozenset({"role", "aria-hidden", "hidden"})
_CONTENT_PROPS = ("children", "dangerouslySetInnerHTML")
_LABELABLE = frozenset({"input", "select", "textarea", "button", "meter", "output", "progress"})
_FIELDS = frozenset({"input", "select", "textarea"})
_TEXT_PROPS = ("text", "tooltip", "content")
_LABEL_PROP = re.compile(r"[lL]abel(?:Text|Id|[AB])?$|^titleText$|Description$|[cC]hildren$")
_WRAPPER = re.compile("field|control|item|group|wrapper", re.I)
_NEEDS_NO_LABEL = ("hidden", "submit", "reset")
# A field is at most so many elements deeper than its label.
_NEAR = 3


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


class Page:
    """The elements of one file."""

    def __init__(self, markup: Markup) -> None:
        self.markup, self._elements, self.tag_of = markup, markup.elements, markup.tag
        self._orphans: dict[Element, bool] = {}

    def has_text(self, element: Element) -> bool:
        """Whether it, or anything inside it, gives a name."""
        pending = [element]
        for current in pending:
            if is_named(current) or has(current, "alt") or current.is_open:
                return True
            if len(pending) > FARTHEST or any(name in current.props for name in _CONTENT_PROPS):
                return True
            if (tag := self.markup.plain_tag(current)) == "img" and "alt" not in current.props:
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
            return _has_label_prop(control) or any(has(control, name) for name in _TEXT_PROPS)
        if self.tag_of(component) == "button":
            return _has_label_prop(component)
        return not component.content or bool(set(component.props) - {"className", "size"})

    def has_label(self, element: Element) -> bool:
        """Whether a label is, or may be, tied to it."""
        if any(self._is_label(parent) and self._speaks(parent) for parent in ancestors(element)):
            return True
        parent = element.parent
        if parent and parent.tag == "span" and len(parent.content) == 1:
            parent = parent.parent  # A tooltip needs one around a control that may be disabled.
        if parent and parent.tag is None:
            if element.is_a_prop and ("render" in parent.props or element.tag):
                return True  # `render={<button />}` is filled in by its owner.
            is_lent = "asChild" in parent.props and (is_named(parent) or parent.is_open)
            if is_lent or self._names_its_child(parent):
                return True
        if not has(element, "id"):
            return False
        own = element.value_of("id")
        return own is None or own in self._label_targets or None in self._label_targets

    def _speaks(self, label: Element) -> bool:
        """Whether a label may have text."""
        return label.tag is None or self.has_text(label)

    def _names_its_child(self, parent: Element) -> bool:
        """As some libraries' tooltips do, with a `title` or when they are told to."""
        if "tooltip" not in parent.name.lower():
            return False
        library = self.markup.vocabulary.system.library
        by_title = has(parent, "title") and (library is None or library.titles_name_children)
        return by_title or any(parent.value_of(n) == "label" for n in parent.props)

    def is_labelled(self, field: Element) -> bool:
        given = field.props["type"].constants() if "type" in field.props else []
        kinds = [constant and constant.value for constant in given]
        if any(kind in _NEEDS_NO_LABEL for kind in kinds):
            return True
        if kinds == ["button"] and has(field, "value"):
            return True
        if is_named(field) or self.has_label(field) or self._is_undisplayed(field):
            return True
        if field.tag is None and (
            _has_label_prop(field) or (field.content and self.tag_of(field) == "input")
        ):
            return True
        # A component around it may label it, and a label beside it is reported as the mistake.
        return any(map(self._may_label, ancestors(field))) or any(
            map(self._has_orphan, islice(ancestors(field), _NEAR))
        )

    def is_a_nameless_widget(self, element: Element) -> bool:
        """Whether it is the system's progress bar, or is edited as a field is, and has no name."""
        if element.tag:
            is_widget = has(element, "contentEditable")
        else:
            vocabulary = self.markup.vocabulary
            component = vocabulary.component(element)
            is_bar = component and component.name == vocabulary.system.kinds.get("progress")
            is_widget = bool(is_bar) and element.is_empty and not _has_label_prop(element)
        if not is_widget or any(map(is_hidden, (element, *ancestors(element)))):
            return False
        return not self.is_labelled(element)

    def is_behind_a_label(self, field: Element) -> bool:
        """Whether it is a file input that is not displayed, and that only its label opens."""
        if field.value_of("type") != "file" or "ref" in field.props:
            return False
        own = field.value_of("id") if "id" in field.props else None
        labels = [outer for outer in ancestors(field) if self.tag_of(outer) == "label"]
        labels += (e for e in self._elements if own and e.value_of("htmlFor") == own)
        is_scripted = b".click()" in field.place.source.data
        is_gone = self.markup.look(field).says("display", "hidden|none")
        return bool(labels) and is_gone and not is_scripted

    def _has_orphan(self, parent: Element) -> bool:
        if parent not in self._orphans:
            labels = (each for each in self._labels_in(parent) if self.tag_of(each) == "label")
            self._orphans[parent] = any(not e.is_open and self.is_orphan(e) for e in labels)
        return self._orphans[parent]

    def _labels_in(self, parent: Element) -> Iterator[Element]:
        """Its children, and those of a row that has a label and no field."""
        for child in parent.children[:FARTHEST]:
            yield child
            if not self._fields_in(child):
                yield from child.children[:_NEAR]

    def _fields_in(self, parent: Element) -> list[Element]:
        return [each for each in descendants(parent) if self.tag_of(each) in _FIELDS]

    def is_orphan(self, label: Element) -> bool:
        if has(label, "htmlFor") or has(label, "for"):
            return self._misses(label, label.value_of("htmlFor"))
        if has(label, "id") and self._has_labelledby:
            return False
        pending = [label]
        for current in pending:
            tag = self.tag_of(current)
            if (tag is None and not current.is_icon) or tag in _LABELABLE:
                return False
            if current.passes_children or len(pending) > FARTHEST:
                return False
            pending += current.children
        return True

    def _misses(self, label: Element, target: str | None) -> bool:
        """Whether the field beside a label lacks the id that the label names."""
        if target is None or label.parent is None or target in self._ids:
            return False
        fields = self._fields_in(label.parent)
        return bool(fields) and not any(
            field.is_open or ("id" in field.props and field.value_of("id") is None)
            for field in fields
        )

    def _is_label(self, element: Element) -> bool:
        return self.tag_of(element) == "label" or (
            not element.tag and element.name.endswith("Label")
        )

    def _may_label(self, parent: Element) -> bool:
        if self.markup.plain_tag(parent):
            return False
        if "label" in parent.props:
            return True
        if not _WRAPPER.search(parent.name):
            return False
        if self.markup.vocabulary.component(parent) is None or parent.is_open:
            return True
        # The system's own wrapper ties a label to the field, if it is given one.
        parts = (each for each in descendants(parent) if each.tag is None)
        return _has_label_prop(parent) or any("label" in each.name.lower() for each in parts)

    def _is_undisplayed(self, field: Element) -> bool:
        """As a file input is, when a button opens it, or a value that a form only carries."""
        if any(outer.value_of("hidden") == "true" for outer in islice(ancestors(field), _NEAR)):
            return True
        return self.markup.look(field).says("display", "hidden|none")

    @cached_property
    def _label_targets(self) -> set[str | None]:
        labels = (
            (e, name) for e in self._elements for name in ("htmlFor", "for") if name in e.props
        )
        return {label.value_of(name) for label, name in labels if self._speaks(label)}

    @cached_property
    def _ids(self) -> set[str | None]:
        return {element.value_of("id") for element in self._elements if "id" in element.props}

    @cached_property
    def _has_labelledby(self) -> bool:
        return any("aria-labelledby" in element.props for element in self._elements)


def _has_label_prop(component: Element) -> bool:
    """As `label`, `labelText`, `iconDescription` and `inputProps={{ "aria-label": … }}` are."""
    for name, _, value, _ in component.attributes:
        if _LABEL_PROP.search(name) and has(component, name):
            return True
        if value and name.endswith(("Props", "input")):
            code = value.module.text(value.node)
            if "label" in code.lower() or "..." in code or not code.startswith("{{"):
                return True
    return False
