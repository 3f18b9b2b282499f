"""Native elements for which the system has a component."""

from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.elements import Element

NATIVE_ELEMENT = Rule(
    name="native-element",
    explanation="`<a>`, `<button>`, `<input>`, `<textarea>`, `<select>`, `<table>` or "
    "`<dialog>`, where the system has a component for it. An input goes by its type: a checkbox, "
    "a radio, a button, or text, which takes in e-mail, password, search, number, URL and "
    'telephone. `styled.button` and `createElement("button")` count too. The system\'s own '
    "sources are exempt.",
    bad="<button>Pay</button>;",
    good="<Button>Pay</Button>;",
)

_INPUTS = {
    **dict.fromkeys(("text", "email", "password", "search", "number", "tel", "url"), "input:text"),
    **dict.fromkeys(("submit", "reset", "button"), "button"),
}


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    for element in document.elements:
        if element.tag is None:
            continue
        kinds = _input_kinds(element) if element.tag == "input" else [element.tag]
        component = next(filter(None, map(system.native_elements.get, kinds)), None)
        if component and not document.is_in_system and not _is_dressed(element, system):
            yield NATIVE_ELEMENT.at(
                element.place,
                f"Use the system's <{component}> in place of <{element.tag}>.",
                value=element.tag,
                suggestion=component,
                around=element.place,
            )


def _input_kinds(element: Element) -> list[str]:
    given = element.props["type"].constants() if "type" in element.props else [None]
    types = [constant.value.lower() for constant in given if constant] or ["text"]
    return [kind for name in types for kind in (f"input:{name}", _INPUTS.get(name, ""))]


def _is_dressed(element: Element, system: DesignSystem) -> bool:
    """Whether the system's button or link renders through it, as in `<Button asChild><a>`."""
    parent = element.parent
    host = vocabulary_of(system).component(parent) if parent and "asChild" in parent.props else None
    if host is None or host.name not in system.native_elements.values():
        return False
    return host.open_props or host.props is None or any(p.name == "asChild" for p in host.props)


GRADER = Grader(name="components", rules=[NATIVE_ELEMENT], check=check)
