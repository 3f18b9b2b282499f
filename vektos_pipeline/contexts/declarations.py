"""Writes type declarations from a loaded design system, where no real ones can be had."""

import json
from collections.abc import Iterator, Sequence

from vektos_pipeline.systems.model import Component, DesignSystem, Prop


def render_declarations(system: DesignSystem) -> str:
    modules: dict[str, list[Component]] = {}
    for component in system.components:
        modules.setdefault(component.module or system.name, []).append(component)
    if not modules:
        return f"declare module {json.dumps(system.name)};\n"
    return "\n".join(
        "\n".join([f"declare module {json.dumps(module)} {{", *_body(components, system), "}\n"])
        for module, components in modules.items()
    )


def type_of(prop: Prop) -> str:
    """On one line, with a named union spelt out."""
    return " | ".join(map(json.dumps, prop.choices)) or " ".join(prop.type.split()) or "unknown"


def _body(components: Sequence[Component], system: DesignSystem) -> Iterator[str]:
    yield '  import type { ComponentProps, JSX, ReactElement, ReactNode } from "react";'
    for component in components:
        namespace, _, name = component.name.rpartition(".")
        declaration = f"export function {name}(props: {_props(component, system)}): JSX.Element;"
        yield (
            f"  export namespace {namespace} {{ {declaration} }}"
            if namespace
            else f"  {declaration}"
        )


def _props(component: Component, system: DesignSystem) -> str:
    props = component.props or ()
    members = [f"{_key(p.name)}{'' if p.required else '?'}: {type_of(p)}" for p in props]
    if component.governed:
        own = {prop.name for prop in props}
        members += [f"{_key(name)}?: string" for name in system.layout_props if name not in own]
    if component.props is None or component.open_props:
        members.append("[prop: string]: unknown")
    literal = f"{{ {'; '.join(members)} }}"
    if component.element is None:
        return literal
    replaced = " | ".join(json.dumps(prop.name) for prop in props) or "never"
    return f"{literal} & Omit<ComponentProps<{json.dumps(component.element)}>, {replaced}>"


def _key(name: str) -> str:
    return name if name.isidentifier() else json.dumps(name)
