"""One file's elements, with what each of them renders and looks like."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from itertools import islice

from vektos_pipeline.graders.knowledge.data import table, words
from vektos_pipeline.graders.knowledge.kinds import is_primitive
from vektos_pipeline.graders.knowledge.looks import Look
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.declarations import classes_of, declarations_of
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.systems.conventions import KINDS, ROLES
from vektos_pipeline.systems.model import Component

FARTHEST = 60
"""So many elements are looked at around another. More would take quadratic time."""

_CONTROLS = frozenset({"a", "button", "input", "select", "textarea"})
_HEADING = re.compile("h[1-6]")
_INERT_KINDS = ("alert", "badge", "card", "heading", "stack", "text")
_OPENS_OR_CLOSES = re.compile(r"(?:Trigger|Close)$")


def ancestors(element: Element) -> Iterator[Element]:
    parent = element.parent
    for _ in range(FARTHEST):
        if parent is None:
            return
        yield parent
        parent = parent.parent


def descendants(element: Element) -> Iterator[Element]:
    """The nearest first."""
    found = element.children[:FARTHEST]
    for each in islice(found, FARTHEST):
        yield each
        found += each.children[:FARTHEST]


class Markup:
    def __init__(self, document: Document, vocabulary: Vocabulary) -> None:
        self.elements, self.vocabulary = document.elements, vocabulary
        self._project = document.project
        self._looks: dict[Element, Look] = {}
        self._tags: dict[Element, str | None] = {}

    @cached_property
    def roots(self) -> list[Element]:
        return [element for element in self.elements if element.parent is None]

    def look(self, element: Element) -> Look:
        if (look := self._looks.get(element)) is None:
            declared = classes_of(self._project, element)
            # Another component's props may mean anything.
            if self.plain_tag(element) or self.is_text(element):
                declared += declarations_of(self._project, element)
            look = self._looks[element] = Look(self.vocabulary, declared)
        return look

    def is_text(self, element: Element) -> bool:
        """Whether it is the system's component for any text, which can be styled as a box is."""
        component = self.vocabulary.component(element)
        return bool(component and not component.governed) and self.is_of_kind(element, "text")

    def is_heading(self, element: Element) -> bool:
        if self.is_of_kind(element, "text"):
            chosen = (element.value_of(name) or "" for name in ("as", "component", "variant"))
            return any(map(_HEADING.fullmatch, chosen))
        return bool(_HEADING.fullmatch(element.tag or "")) or self.is_of_kind(element, "heading")

    def has_unknown_classes(self, element: Element) -> bool:
        given = element.props.get("className")
        return given is not None and bool(re.search(r"colou?r|status|tone", given.text or "", re.I))

    def plain_tag(self, element: Element) -> str | None:
        """Its element, if it brings no look of its own: a native one, or the system's bare box."""
        if element.tag:
            return element.tag
        component = self.vocabulary.component(element)
        is_box = is_primitive(component) if component else element.takes_style_props
        if is_box and not element.is_icon and "asChild" not in element.props:
            return _chosen_tag(element, "div")
        return "img" if _framework_tag(element) == "img" else None

    def tag(self, element: Element) -> str | None:
        """The HTML element that it renders, or that is named and operated as it is."""
        if element.tag:
            return element.tag
        if element not in self._tags:
            self._tags[element] = _framework_tag(element) or self._system_tag(element)
        return self._tags[element]

    def _system_tag(self, element: Element) -> str | None:
        component = self.vocabulary.component(element)
        if component is None or "asChild" in element.props or "render" in element.props:
            return None
        tag = _usual_tag(self.vocabulary, component.name)
        if tag == "button" and "href" in element.props:
            tag = "a"
        elif tag == "a" and "href" not in element.props and _can_be_a_button(component):
            tag = "button"
        elif tag == "img" and "src" not in element.props:
            tag = None
        chosen = _chosen_tag(element, tag)
        return None if chosen == "label" and tag != "label" else chosen

    def is_control(self, element: Element) -> bool:
        return self.tag(element) in _CONTROLS or "onClick" in element.props

    def is_of_kind(self, element: Element, *kinds: str) -> bool:
        """Whether it is the system's component of such a kind, or a part of that."""
        component = self.vocabulary.component(element)
        return component is not None and _is_of_kind(self.vocabulary, component.name, kinds)

    def is_dressed(self, element: Element) -> bool:
        """Whether a component of the system renders through it, as in `<Button asChild><a>`."""
        parent = element.parent
        if parent is None or not ("asChild" in parent.props or element.is_a_prop):
            return False
        host = self.vocabulary.component(parent)
        if host is None or _OPENS_OR_CLOSES.search(host.name):
            return False  # Those bring behaviour, and no look.
        if element.is_a_prop:
            return "render" in parent.props and not element.content
        return host.open_props or host.props is None or any(p.name == "asChild" for p in host.props)

    def is_a_caption(self, label: Element) -> bool:
        """Whether a label stands over plain text, with no control that it could be for."""
        if "htmlFor" in label.props or label.parent is None:
            return False
        beside = [each for each in descendants(label.parent) if each.tag != "label"]
        return bool(beside) and all(
            each.is_icon or self.plain_tag(each) not in (None, *_CONTROLS) for each in beside
        )

    def has_words(self, element: Element) -> bool:
        """Whether it may show text."""
        inside = (element, *descendants(element))
        return any(isinstance(part, str) for each in inside for part in each.content)

    def kind_by_class(self, element: Element) -> str | None:
        """The kind of the library's component whose own class it has."""
        names = self.look(element).classes if self.vocabulary.system.library else ()
        return next(filter(None, (_kind_of_class(self.vocabulary, name) for name in names)), None)


@lru_cache(maxsize=1)
def markup_of(document: Document, vocabulary: Vocabulary) -> Markup:
    """Shared by the graders, which look at one file after another."""
    return Markup(document, vocabulary)


def _chosen_tag(element: Element, usual: str | None) -> str | None:
    chooser = next((name for name in ("as", "component") if name in element.props), None)
    return element.value_of(chooser) if chooser else usual


def _framework_tag(element: Element) -> str | None:
    origin = element.origin
    # With `legacyBehavior`, a link renders nothing but its child.
    if origin is None or "legacyBehavior" in element.props or "asChild" in element.props:
        return None
    if origin.name in ("Link", "NavLink") and origin.module in words("roles", "routers", "modules"):
        return "a"
    tags: dict[str, str] = table("libraries")["elements"]
    return tags.get(origin.module) if origin.name == "default" else None


@remembered
def _usual_tag(vocabulary: Vocabulary, name: str) -> str | None:
    component, system = vocabulary.components[name], vocabulary.system
    elements: dict[str, str] = table("roles")["elements"]
    if component.role:
        return elements.get(component.role)
    for role, names in ROLES.items() if system.library else ():
        if name in names.split():
            return elements[role]
    own = {prop.name for prop in component.props or ()}
    if not _is_only_a_root(vocabulary, component):
        for kind, role in table("roles")["controls"].items():
            if system.kinds.get(kind) == name:
                return elements[role]
    # Others that render one, such as a close button, may bring their own name.
    if name in system.native_elements.values() and component.element in _CONTROLS:
        return component.element
    if "label" in own and component.element in _CONTROLS:
        # A tab has the attributes of a link, since it can be given an `href`.
        return "button" if component.element == "a" else component.element
    if any(re.search("click|press", prop, re.I) for prop in own):
        return None
    is_surface = component.is_polymorphic and name in (system.kinds.get("card"), "Paper")
    if is_primitive(component) or is_surface:
        return "div"
    # A menu's item is a `div` as well, but one that its menu works with the keyboard.
    is_row = component.element == "tr" and "Grid" not in name
    is_inert = is_row or name in map(system.kinds.get, _INERT_KINDS)
    return component.element if is_inert else None


def _can_be_a_button(link: Component) -> bool:
    """A link that offers just a few elements picks the one that fits its props."""
    return any(prop.name == "as" and "button" in prop.choices for prop in link.props or ())


def _is_only_a_root(vocabulary: Vocabulary, component: Component) -> bool:
    """Whether the control is one of its parts, as a select's trigger is."""
    parts = (
        f"{component.name}{joint}{part}" for joint in ("", ".") for part in ("Trigger", "Control")
    )
    return component.name.endswith("Root") or any(part in vocabulary.components for part in parts)


@remembered
def _is_of_kind(vocabulary: Vocabulary, name: str, kinds: tuple[str, ...]) -> bool:
    wholes = (
        whole.removesuffix("Root") for kind in kinds if (whole := vocabulary.system.kinds.get(kind))
    )
    usual = (each for kind in kinds for each in KINDS.get(kind, "").split()[:3])
    return name.startswith((*wholes, *usual))


@remembered
def _kind_of_class(vocabulary: Vocabulary, name: str) -> str | None:
    library = vocabulary.system.library
    for pattern in library.internal_classes if library else ():
        if fnmatchcase(name, pattern):
            own = name.removeprefix(pattern.partition("*")[0]).removesuffix("-root")
            spelt = own.replace("-", "").lower()
            kinds = vocabulary.system.kinds.items()
            return next((kind for kind, whole in kinds if whole.lower() == spelt), None)
    return None
