"""Drafts a team's first AGENTS.md and skill from its design system."""

import re

from vektos_pipeline.contexts import reference
from vektos_pipeline.contexts.templating import render
from vektos_pipeline.systems.model import DesignSystem, Token

# AGENTS.md is read on every request; the skill has the whole list.
_NAMES_SHOWN = 60


def draft_guidance(system: DesignSystem) -> dict[str, str]:
    """The text of `AGENTS.md` and of the files in `skills/<name>/`, by path."""
    skill = (
        "-".join(re.findall(r"[a-z0-9]+", system.name.lower()))[:64].strip("-") or "design-system"
    )
    tokens = reference.usable_tokens(system)
    pages = {
        "components.md": reference.describe_components(system.components, all_examples=True),
        "tokens.md": reference.describe_tokens(system, tokens),
        "rules.md": reference.describe_rules(system.rules),
    }
    pages = {name: f"{text}\n" for name, text in pages.items() if text}
    pages["SKILL.md"] = render("SKILL.md", system=system, skill=skill, pages=pages)
    agents_md = render(
        "AGENTS.md",
        system=system,
        basics=reference.describe_basics(system),
        components=reference.list_components(system),
        tokens=_names_by_category(system, tokens),
    )
    return {"AGENTS.md": agents_md} | {
        f"skills/{skill}/{name}": text for name, text in pages.items()
    }


def _names_by_category(system: DesignSystem, tokens: list[Token]) -> dict[str, str]:
    """The team's own tokens. An agent knows those that come with Tailwind or Panda."""
    names: dict[str, list[str]] = {}
    for token in tokens:
        if not token.stock:
            names.setdefault(token.category, []).append(system.written_name(token))
    return {
        category: " ".join(group[:_NAMES_SHOWN]) + " …" * (len(group) > _NAMES_SHOWN)
        for category, group in names.items()
    }
