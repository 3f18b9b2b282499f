"""Which of the styles on an element change how one of the system's components looks."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from vektos_pipeline.graders.knowledge.aspects import Setting, part_of, settings_of
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.tailwind import read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import ClassName, Style
from vektos_pipeline.syntax.selectors import Subject
from vektos_pipeline.syntax.styles import Styles
from vektos_pipeline.systems.model import Component

LOOK = frozenset({"padding", "typography", "color", "background", "radius", "border", "shadow"})

_TAG = re.compile(r"[a-z][a-z\d]*+|\*")
_SLOT = re.compile(r"""\[data-slot=["']?([\w-]+)""")
_CLASS = re.compile(r"\.([\w-]+)")
_CHOICE = re.compile(rb"(?:\?|&&|\s:)\s*+(?:[\"'`][^\"'`]*+|\d)$")
_DANGER = re.compile(r"\b(?:bg|text)-(?:destructive|danger)\b")
_AT_THE_EDGE = re.compile(
    r"(?:text-|justify-|textAlign: |justifyContent: ).*(?:left|start|between)$"
)
_LONGEST_BRANCH = 200


def restyled(vocabulary: Vocabulary, element: Element, applied: Styles) -> dict[str, list[Setting]]:
    """The settings that restyle, by the name of the component that each reaches."""
    found: list[Style | ClassName] = [*applied.classes, *applied.values]
    settings = [setting for each in found for setting in settings_of(vocabulary, each)]
    reached: dict[str, list[Setting]] = {}
    for setting in settings:
        if names_an_internal(vocabulary, setting.subject):
            continue  # It is reported where it is written, whatever it is put on.
        for target, component in _targets(vocabulary, element, setting.subject):
            if _restyles(vocabulary, target, component, setting, settings):
                reached.setdefault(component.name, []).append(setting)
                break
    return reached


def component_of(vocabulary: Vocabulary, element: Element) -> Component | None:
    """The system's component that an element is, or that `styled()` made it from."""
    origin = element.origin or element.wraps
    return vocabulary.component_from(origin) if origin else None


@remembered
def is_internal(vocabulary: Vocabulary, name: str) -> bool:
    """Whether a class is one that the library's components give their own parts."""
    return any(fnmatchcase(name, pattern) for pattern in vocabulary.library.internal_classes)


def names_an_internal(vocabulary: Vocabulary, subject: Subject) -> str | None:
    names = _CLASS.findall(subject.compound.partition(":not(")[0])
    return next((name for name in names if is_internal(vocabulary, name)), None)


def _targets(
    vocabulary: Vocabulary, element: Element, subject: Subject
) -> Iterator[tuple[Element, Component]]:
    """The system's components that a selector on an element is seen to reach."""
    own = component_of(vocabulary, element)
    if not subject.compound:
        if own:
            yield _rendered_through(vocabulary, element, own)
        return
    tag, slot = _TAG.match(subject.compound), _SLOT.search(subject.compound)
    if not slot and (not tag or _CLASS.search(subject.compound)):
        return
    inside = list(element.children)
    for inner in inside:
        inside += () if subject.is_child else inner.children
        component = component_of(vocabulary, inner)
        if component and _is_selected(vocabulary, component, tag and tag[0], slot and slot[1]):
            yield inner, component
    # With nothing of the page's inside it, a selector can only mean the component's own parts.
    is_own_part = (slot or not element.content) and not (tag and tag[0] in ("svg", "path"))
    if own and is_own_part:
        yield element, own


def _is_selected(
    vocabulary: Vocabulary, component: Component, tag: str | None, slot: str | None
) -> bool:
    if slot:
        return slot.replace("-", "") == component.name.replace(".", "").lower()
    stands_for = vocabulary.system.native_elements.items()
    tags = [native.partition(":")[0] for native, name in stands_for if name == component.name]
    return tag in ("*", component.element, *tags)


def _rendered_through(
    vocabulary: Vocabulary, element: Element, own: Component
) -> tuple[Element, Component]:
    """A trigger has no look of its own, and hands its styles to what it renders."""
    if not part_of(vocabulary, own.name).keeps:
        for child in element.children:
            takes_over = "asChild" in element.props or (
                "render" in element.props and child.is_a_prop
            )
            if takes_over and (component := component_of(vocabulary, child)):
                return child, component
    return element, own


def _restyles(
    vocabulary: Vocabulary,
    element: Element,
    component: Component,
    setting: Setting,
    beside: Sequence[Setting],
) -> bool:
    part, aspect = part_of(vocabulary, component.name), setting.aspect
    if aspect not in part.keeps:
        return False
    if part.is_declared:
        return True
    if isinstance(setting.source, ClassName) and _has_already(element, component, setting):
        return False
    if part.role != "control" and _is_its_usual_token(vocabulary, component, setting):
        return False
    if _marks_danger(component, setting):
        return False
    is_control, is_input = bool(part.role), part.role == "field"
    # A button whose text starts at its edge shows a value, as a date picker's does.
    is_field = is_input or (is_control and any(_AT_THE_EDGE.search(s.written) for s in beside))
    if aspect == "padding":
        # Room for an icon in a field, and none in a button that has no box or was given its size.
        needs_none = _is_bare(element) or any(other.aspect == "size" for other in beside)
        return not (setting.is_one_sided if is_field else setting.is_zero and needs_none)
    if aspect == "radius":
        return not (setting.is_one_sided and setting.is_zero)  # It joins the one beside it.
    if aspect in ("typography", "color") and is_field and not is_input:
        return False
    if aspect == "typography" and is_control and _is_only_an_icon(element):
        return False  # It sizes the icon.
    if aspect == "background" and not is_control:
        is_tint = setting.written.startswith("bg-muted/")
        return not (is_tint or setting.is_on_hover or _is_conditional(setting))
    if aspect == "color" and is_control:
        return not (_is_bare(element) or _is_only_an_icon(element))
    if aspect in ("border", "shadow") and (is_input or not is_control):
        if is_input and setting.is_zero and not setting.is_one_sided and _is_framed(element):
            return False
        # Marking one as chosen, wrong or under the pointer is a state that the page adds.
        return not (setting.is_on_hover or _is_conditional(setting))
    return is_control or not setting.is_on_hover


def _has_already(element: Element, component: Component, setting: Setting) -> bool:
    """Whether a class only repeats one of the component's own, with the variants that it has."""
    defaults = {prop.name: (prop.default or "").strip("\"'") for prop in component.props or ()}
    for own in component.classes:
        variant, _, name = own.rpartition(" ")
        if name == setting.written:
            prop, _, choice = variant.partition("=")
            chosen = element.value_of(prop) if prop in element.props else defaults.get(prop)
            if not variant or chosen == choice:
                return True
    return False


def _is_its_usual_token(vocabulary: Vocabulary, component: Component, setting: Setting) -> bool:
    """Whether a class names the token for just this: `bg-background`, `shadow-card` on a card."""
    is_class = isinstance(setting.source, ClassName) and "/" not in setting.written
    utility = read_class(vocabulary, setting.written) if is_class else None
    token = utility.token if utility else None
    return token is not None and token.name in (setting.aspect, component.name.lower())


def _marks_danger(component: Component, setting: Setting) -> bool:
    """Whether it gives the danger tokens to a dialog's action that has no variant for them."""
    has_variants = any(prop.name == "variant" for prop in component.props or ())
    is_action = component.name.replace(".", "").endswith("DialogAction") and not has_variants
    return is_action and bool(_DANGER.search(setting.written))


def _is_framed(field: Element) -> bool:
    """Whether the element round a field draws its border."""
    return field.parent is not None and "border" in field.parent.place.text


def _is_only_an_icon(element: Element) -> bool:
    if "icon" in element.props:
        return not element.content
    return [child.is_icon for child in element.children] == [True] and len(element.content) == 1


def _is_bare(element: Element) -> bool:
    chosen = (element.value_of(prop) for prop in ("variant", "appearance", "kind", "type"))
    return not words("aspects", "variants", "bare").isdisjoint(chosen)


def _is_conditional(setting: Setting) -> bool:
    """Whether its text is a branch of `?:` or `&&`."""
    source, start, _ = setting.source.place
    start += isinstance(setting.source, ClassName) ^ 1  # A style's place begins at its quote.
    return bool(_CHOICE.search(source.data[max(0, start - _LONGEST_BRANCH) : start]))
