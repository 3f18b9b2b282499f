"""Exports, props and variants that the system does not have."""

import re
from collections.abc import Iterable, Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Run, Violation
from vektos_pipeline.graders.deprecations import DEPRECATED, check_deprecations
from vektos_pipeline.graders.knowledge.data import table, words
from vektos_pipeline.graders.knowledge.suggestions import closest, listed
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of
from vektos_pipeline.syntax.elements import Attribute, Element
from vektos_pipeline.syntax.source import Place
from vektos_pipeline.systems.model import Component, Prop

UNKNOWN_EXPORT = Rule(
    name="unknown-export",
    explanation="A name that the system's package does not export, or a part that a component does "
    "not have, such as `<Card.Header>`.",
    bad='import { Carousel } from "@vektos/ds";',
    good='import { Card } from "@vektos/ds";',
)
UNKNOWN_PROP = Rule(
    name="unknown-prop",
    explanation="A prop that is neither the component's own, nor a layout prop, nor an attribute "
    "of its HTML element. Where a component's source was not found, its props are not checked, "
    "and `vektos grade` says so.",
    bad="<Button glow>Pay</Button>;",
    good='<Button disabled data-testid="pay">Pay</Button>;',
)
UNKNOWN_VARIANT = Rule(
    name="unknown-variant",
    explanation="A value that is not among a prop's choices.",
    bad='<Button variant="sparkly">Pay</Button>;',
    good='<Button variant="primary">Pay</Button>;',
)
SYSTEM_UNUSED = Rule(
    name="system-unused",
    explanation="A solution that renders none of the system's components. An unused import is no "
    "use. It is about a whole run, so `vektos grade` never reports it.",
    ignorable=False,
)

# Other graders speak for these.
_STYLING = frozenset({"className", "style", "css", "sx", "UNSAFE_className", "UNSAFE_style"})


_RENDERS = ("as", "component", "asChild", "renderRoot")


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    yield from check_deprecations(document, system)
    vocabulary = vocabulary_of(system)
    for statement in document.imports if system.exports is not None else ():
        for name, place in statement.names if statement.module == system.name else ():
            if name not in (system.exports or ()):
                yield _unknown_export(system, name, place, statement.place)
    for element in document.elements:
        if component := vocabulary.component(element):
            for attribute in element.attributes if component.props is not None else ():
                yield from _check_prop(vocabulary, component, element, attribute)
        elif element.origin and _is_invented(vocabulary, element, document):
            yield _unknown_export(system, element.origin.name, element.place, element.place)


def _is_invented(vocabulary: Vocabulary, element: Element, document: Document) -> bool:
    """Whether a tag such as `DS.Carousel` or `Card.Header` names nothing."""
    system, origin = vocabulary.system, element.origin
    if origin is None or origin.module != system.name or system.exports is None:
        return False
    head, _, part = origin.name.partition(".")
    if head not in system.exports:
        # A name that is imported by itself is reported at its import.
        named = (name for each in document.imports for name, _ in each.names)
        return head not in named
    parent = vocabulary.components.get(head)
    has_parts = any(name.startswith(f"{head}.") for name in vocabulary.components)
    return bool(part) and (has_parts or bool(parent and parent.props and not parent.open_props))


def _unknown_export(system: DesignSystem, name: str, place: Place, around: Place) -> Violation:
    components = [component.name for component in system.components]
    suggestion = closest(name, {*components, *(system.exports or ())})
    remedy = f"Use {suggestion}." if suggestion else f"It has: {listed(components)}."
    message = f"{system.name} has no {'default export' if name == 'default' else name}. {remedy}"
    return UNKNOWN_EXPORT.at(place, message, value=name, suggestion=suggestion, around=around)


def _check_prop(
    vocabulary: Vocabulary, component: Component, element: Element, attribute: Attribute
) -> Iterator[Violation]:
    name, own = attribute.name, _own_props(vocabulary, component.name)
    if name in own:
        choices = own[name].choices
        # A form's `values[key]` leads to its texts too, of which none is meant for a checkbox.
        is_a_flag = "boolean" in (own[name].type or "") and "[" in (attribute.text or "")
        for constant in attribute.constants() if any(choices) and not is_a_flag else ():
            if constant and constant.is_string and constant.value not in choices:
                yield UNKNOWN_VARIANT.at(
                    constant.place,
                    f"<{component.name}> has no {name} {constant.value!r}. "
                    f"Use one of: {listed(choices)}.",
                    property=name,
                    value=constant.value,
                    suggestion=closest(constant.value, choices),
                    around=element.place,
                )
    elif _is_closed(component, element) and not _is_accepted(vocabulary, component, name):
        choices = tuple(prop for prop in own if prop not in _STYLING and prop[0] != "_")
        suggestion = vocabulary.library.renamed_props.get(name)
        suggestion = suggestion or _meant(name, (*choices, *_attributes_of(component)))
        remedy = (
            f"Use {suggestion}." if suggestion else f"Its own are: {listed(choices) or 'none'}."
        )
        yield UNKNOWN_PROP.at(
            attribute.place,
            f"<{component.name}> has no prop {name}. {remedy}",
            property=name,
            value=attribute.text,
            suggestion=suggestion,
            around=element.place,
        )


def _meant(name: str, props: Iterable[str]) -> str | None:
    """The prop that is misspelt, or written as in another library: `isDisabled`."""
    bare = re.sub(r"^(?:is|has)[A-Z]", lambda start: start[0][-1].lower(), name)
    # Short names share letters by chance, as `item` and `cite` do.
    return closest(bare, (prop for prop in props if prop[0] == bare[0].lower()), 0.75)


@remembered
def _own_props(vocabulary: Vocabulary, component: str) -> dict[str, Prop]:
    return {prop.name: prop for prop in vocabulary.components[component].props or ()}


def _is_closed(component: Component, element: Element) -> bool:
    """Whether all of its props are known. A polymorphic one may be given a component to render."""
    if not component.is_polymorphic:
        return not component.open_props
    rendered = (element.value_of(name) for name in _RENDERS if name in element.props)
    return all(tag in words("html", "elements") for tag in rendered)


def _attributes_of(component: Component) -> frozenset[str]:
    if component.is_polymorphic:
        return frozenset().union(
            *(words("html", "attributes", tag) for tag in table("html")["attributes"])
        )
    return words("html", "attributes", component.element or "")


def _is_accepted(vocabulary: Vocabulary, component: Component, name: str) -> bool:
    if name == "sx" and vocabulary.system.library:
        return vocabulary.is_themed_prop(name)
    # TypeScript lets any name with a hyphen pass, and `static-a11y` checks the `aria-*` ones.
    if "-" in name or name in _STYLING or name in ("key", "ref", "children"):
        return True
    if name in vocabulary.system.layout_props or vocabulary.is_style_prop_of(component, name):
        return True
    if component.element is None and not component.is_polymorphic:
        return False
    is_global = not {name, name.removesuffix("Capture")}.isdisjoint(words("html", "global"))
    return is_global or name in _attributes_of(component) or component.element == "svg"


def check_run(run: Run, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    elements = (element for document in run.documents for element in document.elements)
    if system.components and not any(map(vocabulary.component, elements)):
        names = listed(component.name for component in system.components)
        message = f"Nothing from {system.name} is rendered. Build the page from it: {names}."
        yield Violation("", SYSTEM_UNUSED.name, "page.tsx", 1, 1, None, system.name, message)


GRADER = Grader(
    name="api-fidelity",
    rules=[UNKNOWN_EXPORT, UNKNOWN_PROP, UNKNOWN_VARIANT, DEPRECATED, SYSTEM_UNUSED],
    check=check,
    check_run=check_run,
)
