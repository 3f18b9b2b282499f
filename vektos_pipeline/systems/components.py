"""Components, with their props and examples, as the TypeScript compiler sees them."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from vektos_pipeline.systems.conventions import PRIMITIVES
from vektos_pipeline.systems.entries import Entry
from vektos_pipeline.systems.model import Component, DesignSystem, Example, Prop
from vektos_pipeline.systems.node import ask_node
from vektos_pipeline.systems.sources import Sources

_NEEDS_BROWSER = re.compile(r"\buse[A-Z]\w*[(<]|\bon[A-Z]\w*=\{")


@dataclass(frozen=True)
class ComponentSources:
    entries: Sequence[Entry]
    stories: Sequence[Path]
    generated: str
    """The specifier under which pages import what Panda generates."""
    restylable: Sequence[str]


def with_components(
    system: DesignSystem, library: ComponentSources, sources: Sources
) -> DesignSystem:
    sources.note(library.stories)
    request = {
        "entries": [_describe(entry, system.name) for entry in library.entries],
        "stories": library.stories,
        "styledSystem": library.generated,
        "styleProps": [*system.library.style_props, *system.conditions] if system.library else [],
        "closedProps": system.library.closed_props if system.library else [],
    }
    answer = ask_node("components.ts", request, library.entries[0].file, sources)
    modules = {found["name"].split(".")[0]: found["module"] for found in answer["components"]}
    components = []
    for found in sorted(answer["components"], key=lambda found: found["name"]):
        told = [story for story in answer["stories"] if story["component"] == found["name"]]
        examples = [Example(story["title"], story["code"]) for story in told]
        examples = examples or _documented_examples(found["snippets"], modules)
        component = _component(found, system, library.restylable)
        if system.framework == "next-app":
            examples = list(map(_with_directive, examples))
        components.append(replace(component, examples=tuple(examples)))
    if system.library:
        offered = {*answer["styleProps"]} - {*system.conditions, *system.library.renamed_props}
        system = replace(
            system, library=replace(system.library, style_props=tuple(sorted(offered)))
        )
    exports = None if answer["exports"] is None else tuple(sorted(answer["exports"]))
    dependencies = tuple(answer["dependencies"])
    return replace(system, components=tuple(components), exports=exports, dependencies=dependencies)


def _describe(entry: Entry, name: str) -> Mapping[str, object]:
    """A default export is known by its module's name: that of `text-field.tsx` is `TextField`."""
    words = re.split(r"[-_]", entry.subpath.rpartition("/")[2])
    default_name = "".join(word[:1].upper() + word[1:] for word in words)
    return {"file": entry.file, "module": name + entry.subpath, "defaultName": default_name}


def _component(
    found: Mapping[str, Any], system: DesignSystem, restylable: Sequence[str]
) -> Component:
    name = found["name"]
    patterns = (*restylable, *(system.library.primitives if system.library else ()))
    free = any(fnmatchcase(name, pattern) for pattern in patterns) or bool(
        found["restylable"] and PRIMITIVES.fullmatch(name)
    )
    props = found["props"] and [
        Prop(
            p["name"],
            p["type"],
            p["required"],
            tuple(p["choices"]),
            p["default"],
            p["description"],
            deprecated=p["deprecated"],
        )
        for p in found["props"]
        if not (p["shared"] and p["name"] in system.layout_props)
    ]
    return Component(
        name,
        props=None if props is None else tuple(props),
        element=found["element"],
        open_props=found["open"] or (free and found["styled"] and not system.library),
        is_polymorphic=bool(system.library and found["polymorphic"]),
        takes_style_props=bool(system.library and found["styled"]),
        governed=not free,
        styled_by=_ways_to_style(found),
        classes=tuple(found.get("classes", ())),
        description=found["description"],
        module=None if found["module"] == system.name else found["module"],
        deprecated=found["deprecated"],
        role=found["role"],
    )


def _ways_to_style(found: Mapping[str, Any]) -> tuple[str, ...] | None:
    if found["props"] is None:
        return None
    ways = {"classes": found["restylable"] or found["open"], "props": found["styled"]}
    return tuple(way for way, is_open in ways.items() if is_open)


def _documented_examples(snippets: Sequence[str], modules: Mapping[str, str]) -> list[Example]:
    """JSDoc's `@example`s that are whole modules already, or one element that can be made one."""
    examples = []
    for snippet in snippets:
        code = re.sub(r"^```\w*\n|\n```$", "", snippet).strip()
        tags = sorted(set(re.findall(r"<([A-Z]\w*)", code)))
        if code.startswith("<") and code.endswith(">") and modules.keys() >= set(tags):
            imports = "".join(f'import {{ {tag} }} from "{modules[tag]}";\n' for tag in tags)
            body = textwrap.indent(f"<>\n{textwrap.indent(code, '  ')}\n</>", "    ")
            code = f"{imports}\nexport default function Example() {{\n  return (\n{body}\n  );\n}}"
        if code.startswith("import "):
            examples.append(Example("Example", f"{code}\n"))
    return examples


def _with_directive(example: Example) -> Example:
    """An agent may copy it into a page as it is, so it says when it needs the browser."""
    needs_directive = _NEEDS_BROWSER.search(example.code) and "use client" not in example.code
    return replace(example, code=f'"use client";\n\n{example.code}') if needs_directive else example
