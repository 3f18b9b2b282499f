"""Pages that restyle the system's components, when they may only place them."""

import re
from collections.abc import Iterable, Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.aspects import Setting, settings_of
from vektos_pipeline.graders.knowledge.restyling import (
    LOOK,
    component_of,
    is_internal,
    names_an_internal,
    restyled,
)
from vektos_pipeline.graders.knowledge.suggestions import listed
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, vocabulary_of
from vektos_pipeline.syntax.applied import (
    applied_by_prop,
    applied_by_wrapper,
    may_reach_inside,
    receiver_of,
)
from vektos_pipeline.syntax.elements import Attribute, Element
from vektos_pipeline.syntax.model import ClassName, Style
from vektos_pipeline.syntax.values import is_class_prop, is_style_prop
from vektos_pipeline.systems.conventions import PANDA_LAYOUT_PROPS
from vektos_pipeline.systems.model import Component

STYLED_FROM_OUTSIDE = Rule(
    name="styled-from-outside",
    explanation="A style that changes how one of the system's components looks: a button's fill, "
    "corners or type, a card's border. It may come through a class, a style prop, `style`, "
    "`styled()`, a stylesheet, a slot, a parent's selector or the library's internal class names. "
    "[Placing a component and arranging its children](grading.md#placing-and-restyling) are fine, "
    "by any means that the component accepts.",
    bad='<Button bg="danger.default">Delete</Button>;',
    good='<Button variant="danger" mt="4">Delete</Button>;',
)
UNSAFE_ESCAPE = Rule(
    name="unsafe-escape",
    explanation="Every `UNSAFE_className` and `UNSAFE_style`. They exist so that a last resort is "
    "seen, and so `vektos-ignore` cannot set them aside.",
    bad="<Card UNSAFE_className={highlight}>Balance</Card>;",
    good="<div className={highlight}>\n  <Card>Balance</Card>\n</div>;",
    ignorable=False,
)

_UNSAFE = ("UNSAFE_className", "UNSAFE_style")
_USUAL_PROPS = ("className", "style", "css", "sx")
_A_LOOK = re.compile(
    r"variant|appearance|kind|intent|tone|colou?r|severity|status|^type|size|shape|radius|weight",
    re.I,
)
_MOST_QUOTED = 4


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    for element in document.elements:
        for attribute in element.attributes:
            if attribute.name in _UNSAFE:
                problem = f"{attribute.name} goes round the system's styles on <{element.name}>."
                remedy = _remedy(vocabulary.component(element))
                yield _at(UNSAFE_ESCAPE, element, attribute, f"{problem} {remedy}")
    if document.is_in_system:
        return
    for element in _reaching_components(vocabulary, document.elements):
        if element.styled_by:
            yield from _check_wrapper(vocabulary, document, element)
        for attribute in element.attributes:
            if message := _check_prop(vocabulary, document, element, attribute):
                yield _at(STYLED_FROM_OUTSIDE, element, attribute, message)
    if vocabulary.library.internal_classes:
        yield from _check_internals(vocabulary, document)


def _reaching_components(vocabulary: Vocabulary, elements: Iterable[Element]) -> Iterable[Element]:
    """The system's components, the page's own that may render them, and the elements round them."""
    found: dict[Element, None] = {}
    for element in elements:
        outer = element if element.definition or component_of(vocabulary, element) else None
        while outer and outer not in found:
            found[outer] = None
            outer = outer.parent
    return found


def _check_prop(
    vocabulary: Vocabulary, document: Document, element: Element, attribute: Attribute
) -> str | None:
    system, name = vocabulary.system, attribute.name
    if name in _UNSAFE or name in system.layout_props:
        return None
    component = vocabulary.component(element)
    is_css_name = component is not None and vocabulary.is_style_prop_of(component, name)
    if not (is_css_name or _holds_styles(vocabulary, name)):
        return None
    if component and component.governed and _refuses(vocabulary, component, name, is_css_name):
        return f"{name} restyles <{element.name}>. {_remedy(component)}"
    project = document.project
    target = receiver_of(project, element, name)
    if not component_of(vocabulary, target):
        if not (element.children and may_reach_inside(project, attribute)):
            return None
        target = element
    applied = applied_by_prop(project, element, attribute)
    return _describe(vocabulary, restyled(vocabulary, target, applied))


def _holds_styles(vocabulary: Vocabulary, prop: str) -> bool:
    if vocabulary.is_themed_prop(prop) or vocabulary.is_slot_prop(prop):
        return True
    is_a_slot = prop == "classes" or prop.endswith("Props")
    return is_a_slot or prop in _USUAL_PROPS or is_class_prop(prop) or is_style_prop(prop)


def _refuses(vocabulary: Vocabulary, component: Component, prop: str, is_css_name: bool) -> bool:
    """Whether the system offers no such way to style a component, be it only to place it."""
    system, ways = vocabulary.system, component.styled_by
    if system.library:
        return False
    if ways is None:
        # An older record does not say, and Panda's systems are the ones that keep the door shut.
        ways = () if system.styling == "panda" and not component.open_props else ("classes",)
    if is_css_name:
        return "props" not in ways or system.layout_props != PANDA_LAYOUT_PROPS
    is_its_own = any(own.name == prop for own in component.props or ())
    return prop in _USUAL_PROPS and not ways and not is_its_own


def _check_wrapper(
    vocabulary: Vocabulary, document: Document, element: Element
) -> Iterator[Violation]:
    component = component_of(vocabulary, element)
    if component and component.governed and _refuses(vocabulary, component, "className", False):
        message: str | None = f"styled() restyles <{component.name}>. {_remedy(component)}"
    else:
        applied = applied_by_wrapper(document.project, element)
        message = _describe(vocabulary, restyled(vocabulary, element, applied))
    if message:
        yield STYLED_FROM_OUTSIDE.at(
            element.place, message, value=element.name, around=element.place
        )


def _check_internals(vocabulary: Vocabulary, document: Document) -> Iterator[Violation]:
    """One finding for each borrowed class list, and for each style or rule that reaches inside."""
    reported = set[object]()
    found: list[Style | ClassName] = [*document.classes, *document.declared_styles]
    for each in found:
        whole = each.selectors if each.around.end == each.place.end else each.around
        if whole not in reported and (problem := _internal_use(vocabulary, each)):
            reported.add(whole)
            name, message = problem
            yield STYLED_FROM_OUTSIDE.at(each.place, message, value=name, around=each.around)


def _internal_use(vocabulary: Vocabulary, found: Style | ClassName) -> tuple[str, str] | None:
    if isinstance(found, ClassName) and is_internal(vocabulary, found.value):
        return found.value, f"{found.value} is a class from inside the library. Use its component."
    for setting in settings_of(vocabulary, found) if found.selectors or "[" in found.value else ():
        hides = setting.aspect == "arrangement" and setting.is_zero
        name = names_an_internal(vocabulary, setting.subject)
        if name and (hides or setting.aspect in LOOK):
            return name, (
                f"{setting.written} overrides .{name}, a class from inside the library. "
                "Use the component's own props, or change the theme."
            )
    return None


def _describe(vocabulary: Vocabulary, reached: dict[str, list[Setting]]) -> str | None:
    for name, settings in reached.items():
        written = list(dict.fromkeys(setting.written for setting in settings))
        quoted = ", ".join(written[:_MOST_QUOTED]) + ", …" * (len(written) > _MOST_QUOTED)
        verb = "restyles" if len(written) == 1 else "restyle"
        component = vocabulary.components[name]
        if component.may_set is not None:
            allowed = listed(component.may_set) or "nothing"
            return f"{quoted} {verb} <{name}>, on which pages may set {allowed}."
        looks = [p.name for p in component.props or () if p.choices and _A_LOOK.search(p.name)]
        remedy = f"Use its own props ({listed(looks)})" if looks else "Leave its look as it is"
        return f"{quoted} {verb} <{name}>. {remedy}, or ask for a new variant."
    return None


def _at(rule: Rule, element: Element, attribute: Attribute, message: str) -> Violation:
    return rule.at(
        attribute.place,
        message,
        property=attribute.name,
        value=attribute.text,
        around=element.place,
    )


def _remedy(component: Component | None) -> str:
    variants = [prop.name for prop in component.props or () if prop.choices] if component else []
    own = f"its own props ({listed(variants)})" if variants else "its own props"
    return f"Use {own} or a layout prop, or style an element around it."


GRADER = Grader(name="outside-styling", rules=[STYLED_FROM_OUTSIDE, UNSAFE_ESCAPE], check=check)
