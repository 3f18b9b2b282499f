"""Tokens from Sass: the custom properties of the compiled sheet, and its variables and maps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from vektos_pipeline.config.system import SystemOptions
from vektos_pipeline.systems.node import ask_node
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.systems.tokens.names import infer_category, look_up
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.variables import LIGHT, Draft, Resolver, Variable
from vektos_pipeline.tsconfig import aliases_near

SASS_SUFFIXES = (".scss", ".sass")


@dataclass(frozen=True)
class SassVariable:
    module: str
    """The namespace that `@use` gives its file."""
    name: str
    keys: Sequence[str]
    """Those that lead to it, if it is in a map."""
    value: str

    @property
    def expression(self) -> str:
        variable = f"{self.module}.${self.name}"
        return f"map.get({variable}, {', '.join(self.keys)})" if self.keys else variable


@dataclass(frozen=True)
class CompiledSass:
    css: str
    variables: Sequence[SassVariable]


def compile_sass(path: Path, sources: Sources) -> CompiledSass:
    """What the Sass compiler makes of a file. All that it loaded joins `sources`."""
    request = {"file": path.resolve(), "aliases": aliases_near(path.resolve().parent).paths}
    answer = ask_node("sass.ts", request, path, sources)
    return CompiledSass(answer["css"], [SassVariable(**found) for found in answer["variables"]])


def with_sass_variables(
    scales: Scales,
    variables: Sequence[SassVariable],
    properties: dict[str, Variable],
    options: SystemOptions,
) -> Scales:
    """`scales` with a token for each variable whose name and value tell its category."""
    if not variables:
        return scales
    drafts = {(draft.category, draft.name): draft for draft in scales.drafts}
    resolver = Resolver(properties)
    for variable in variables:
        name = "-".join([variable.name, *(key.strip("\"'") for key in variable.keys)])
        values = {LIGHT: variable.value}
        given = look_up(options.categories, name) or look_up(options.categories, f"${name}")
        if category := given or infer_category(name, resolver.resolve(values)[LIGHT]):
            draft = drafts.get((category, name)) or Draft(category, name, values)
            drafts[category, name] = replace(draft, sass=draft.sass or variable.expression)
    names = {f"${variable.name}" for variable in variables}
    system = replace(scales.system, variables=(*scales.system.variables, *sorted(names)))
    return Scales(list(drafts.values()), system)
