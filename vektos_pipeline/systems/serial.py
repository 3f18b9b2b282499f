"""A design system as JSON. What any version of Vektos wrote, every other version reads."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

import msgspec

from vektos_pipeline.systems.model import DesignSystem, Prop

# Large systems give hundreds of components the same hundred props. Each is written once, under
# this key, and a component holds its index.
_SHARED = "shared_props"


def to_json(system: DesignSystem, *, indent: int | None = None) -> str:
    """The same text for equal systems in every version, since batches know it by its hash."""
    uses = Counter(prop for component in system.components for prop in component.props or ())
    shared = {prop: index for index, prop in enumerate(p for p in uses if uses[p] > 1)}

    def encode(value: object) -> object:
        return shared[value] if isinstance(value, Prop) and value in shared else _to_table(value)

    document = {**_to_table(system), _SHARED: [_to_table(prop) for prop in shared]}
    return json.dumps(document, default=encode, sort_keys=True, ensure_ascii=False, indent=indent)


def from_json(text: str | bytes) -> DesignSystem:
    """Fields that this version does not know are passed over."""
    document = json.loads(text)
    shared = msgspec.convert(document.get(_SHARED, ()), list[Prop])
    for component in document.get("components", ()):
        if props := component.get("props"):
            component["props"] = [shared[prop] if isinstance(prop, int) else prop for prop in props]
    return msgspec.convert(document, DesignSystem)


def _to_table(value: Any) -> Mapping[str, object]:
    """Fields at their default are left out, so that a new one changes no hash."""
    if isinstance(value, Mapping):
        return dict(value)
    return {
        field.name: item
        for field in fields(value)
        if (item := getattr(value, field.name))
        != (field.default if field.default_factory is MISSING else field.default_factory())
    }
