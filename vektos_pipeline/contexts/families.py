"""Which components are parts of which, and what else people call them."""

import re
from collections.abc import Mapping

from vektos_pipeline.systems.conventions import KINDS, PARTS, SYNONYMS
from vektos_pipeline.systems.model import Component, DesignSystem

_ENDS_AS_A_PART = re.compile(rf"(?:{'|'.join(PARTS.split())})$")
_PLUMBING = ("PropsProvider", "RootProvider", "Context")

_recent: list[tuple[DesignSystem, dict[str, str]]] = []


def wholes_of(system: DesignSystem) -> Mapping[str, str]:
    """For each component its own name, or that of what it is a part of."""
    if not (_recent and _recent[0][0] is system):
        heads = {each.name.partition(".")[0]: each for each in system.components}
        wholes = {each.name: _whole_of(each, heads, system) for each in system.components}
        _recent[:] = [(system, wholes)]
    return _recent[0][1]


def family_of(system: DesignSystem, name: str) -> list[Component]:
    """A component, and then its parts: `Dialog.Title`, or `DialogTitle`."""
    wholes = wholes_of(system)
    family = [each for each in system.components if name in (each.name, wholes[each.name])]
    # Chakra exports `Card.Body` as `CardBody` too, and a provider of props for everything.
    twins = {each.name.replace(".", "") for each in family if "." in each.name} - {name}
    family = [
        each
        for each in family
        if each.name == name or not (each.name in twins or each.name.endswith(_PLUMBING))
    ]
    return sorted(family, key=lambda each: each.name not in (name, f"{name}.Root"))


def by_synonym(system: DesignSystem, name: str) -> str | None:
    """The system's component for what others call `name`: `Dialog`, for "modal"."""
    key = "".join(filter(str.isalnum, name.casefold()))
    for kind, component in system.kinds.items():
        known = f"{kind.replace('-', '')} {KINDS.get(kind, '')} {SYNONYMS.get(kind, '')}"
        if {key, key.removesuffix("s")} & set(known.lower().split()):
            return component
    return None


def _whole_of(component: Component, heads: Mapping[str, Component], system: DesignSystem) -> str:
    head, dot, _ = component.name.partition(".")
    if dot or head in system.kinds.values():
        return head
    # The longest start first: `AlertDialogTitle` is not `Alert`'s.
    for capital in reversed(list(re.finditer("[A-Z]", head))):
        if whole := heads.get(head[: capital.start()]):
            is_named_so = not component.module and _ENDS_AS_A_PART.search(head)
            if is_named_so or (component.module and component.module == whole.module):
                return _whole_of(whole, heads, system)
    return head
