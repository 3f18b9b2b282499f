"""Tokens from plain custom properties, each placed in a scale by its name and value."""

from dataclasses import replace

from vektos_pipeline.config.system import SystemOptions
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.tokens.names import infer_category, is_length, look_up
from vektos_pipeline.systems.tokens.scales import Scales
from vektos_pipeline.systems.tokens.stylesheet import Sheet
from vektos_pipeline.systems.tokens.variables import LIGHT, Draft, Resolver


def read_custom_properties(sheet: Sheet, options: SystemOptions) -> Scales:
    if not sheet.variables:
        # All under one class, such as `.acme`: that is the system's root.
        sheet.variables = {name: known for name, known in sheet.local.items() if known.values}
    resolver = Resolver(sheet.variables)
    drafts = []
    for name, variable in sheet.variables.items():
        value = resolver.resolve(variable.values, name)[LIGHT]
        category = look_up(options.categories, name[2:]) or variable.category
        category = category or infer_category(name, value)
        # All that token JSON lists are tokens, where a stylesheet holds other things too.
        if not category and variable.label:
            category = "sizes" if is_length(value) else "other"
        if category:
            draft = Draft(category, name[2:], variable.values, name, variable.description)
            drafts.append(replace(draft, deprecated=variable.deprecated))
    breakpoints = [draft.name.split("-")[-1] for draft in drafts if draft.category == "breakpoints"]
    return Scales(drafts, DesignSystem(name="", styling="css", breakpoints=tuple(breakpoints)))
