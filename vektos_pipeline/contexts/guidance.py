"""Drafts a team's first AGENTS.md and skill from its design system and its own code."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from vektos_pipeline.contexts import reference
from vektos_pipeline.contexts.families import family_of, wholes_of
from vektos_pipeline.contexts.templating import render
from vektos_pipeline.contexts.usage import Usage
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.nearest_color import Setting, everyday_colors
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.systems.model import Component, DesignSystem, Token

# AGENTS.md is read on every request; the skill has the rest.
_COMPONENTS_SHOWN = 40
_NAMES_SHOWN = 30
_EXAMPLES_SHOWN = 3
_MISTAKES_SHOWN = 8
_MOST_CHOICES = 14
_LONGEST_PAGE = 40_000
_LOOKS = ("variant", "tone", "intent", "kind", "appearance", "severity", "status", "color", "size")
_COLOR_JOBS = {
    "background": ("Backgrounds", "bg"),
    "text": ("Text", "text"),
    "border": ("Borders", "border"),
}
_SCALES = {
    "spacing": ("Spacing", "p"),
    "radii": ("Radii", "rounded"),
    "shadows": ("Shadows", "shadow"),
    "fonts": ("Fonts", "font"),
    "fontSizes": ("Font sizes", "text"),
    "fontWeights": ("Font weights", "font"),
}
"""Each with its title, and the start of its Tailwind classes."""
_ABOUT_A_VALUE = ("palette", "raw-color", "escape-hatch", "unknown-token", "wrong-role")


def draft_guidance(system: DesignSystem, usage: Usage | None = None) -> dict[str, str]:
    """The text of `AGENTS.md` and of the files in `skills/<name>/`, by path."""
    usage = usage or Usage(system)
    skill = (
        "-".join(re.findall(r"[a-z0-9]+", system.name.lower()))[:64].strip("-") or "design-system"
    )
    families = _families(usage)
    shown = list(families)[:_COMPONENTS_SHOWN]
    pages = {
        **_component_pages(usage, families),
        "tokens.md": reference.describe_tokens(system, reference.usable_tokens(system)),
        "rules.md": reference.describe_rules(system.rules),
    }
    pages = {name: f"{text}\n" for name, text in pages.items() if text}
    pages["SKILL.md"] = render("SKILL.md", system=system, skill=skill, pages=pages)
    agents_md = render(
        "AGENTS.md",
        system=system,
        basics=reference.describe_basics(system),
        is_by_use=bool(usage.components),
        components=[_component_line(system, name, families[name]) for name in shown],
        others=list(families)[_COMPONENTS_SHOWN:],
        tokens=dict(_token_lists(usage)),
        examples=_examples(usage, families),
        mistakes=_mistakes(usage),
    )
    return {"AGENTS.md": agents_md} | {
        f"skills/{skill}/{name}": text for name, text in pages.items()
    }


def _families(usage: Usage) -> dict[str, list[Component]]:
    """Most used first. Of a library's hundreds, only those in use and the usual kinds."""
    system = usage.system
    names = [*usage.main_components, *(() if system.library else wholes_of(system).values())]
    families = {
        name: [each for each in family_of(system, name) if each.deprecated is None]
        for name in names
    }
    return {name: family for name, family in families.items() if family}


def _component_pages(usage: Usage, families: dict[str, list[Component]]) -> dict[str, str]:
    """One page, or an index and a page for each where one would be too long to read."""
    pages = {
        name: reference.describe_components([*map(usage.with_example, family)], all_examples=True)
        for name, family in families.items()
    }
    if sum(map(len, pages.values())) <= _LONGEST_PAGE:
        return {"components.md": "\n\n".join(pages.values())}
    index = "\n".join(f"- [{name}](components/{name}.md)" for name in pages)
    return {"components.md": index} | {f"components/{name}.md": pages[name] for name in pages}


def _component_line(system: DesignSystem, name: str, family: Sequence[Component]) -> str:
    whole = family[0]
    # Agents know what a library's components are for.
    facts = [] if system.library else [reference.first_sentence(whole).removesuffix(".")]
    if whole.module:
        facts.append(f"From `{whole.module}`")
    props = [prop for prop in whole.props or () if prop.deprecated is None]
    if required := [
        f"`{prop.name}`" for prop in props if prop.required and prop.name != "children"
    ]:
        facts.append(f"Needs {', '.join(required)}")
    facts += (
        f"`{prop.name}`: {', '.join(prop.choices)}"
        for prop in props
        if prop.name in _LOOKS and 1 < len(prop.choices) <= _MOST_CHOICES
    )
    if parts := [each.name for each in family if each.name != name]:
        facts.append(f"Parts: {', '.join(parts)}")
    said = ". ".join(filter(None, facts))
    return f"{name}: {said}." if said else name


def _token_lists(usage: Usage) -> Iterator[tuple[str, str]]:
    """The team's own tokens as a page writes them. Agents know Tailwind's and Panda's."""
    system, vocabulary = usage.system, vocabulary_of(usage.system)
    used = [token for token, _ in usage.tokens if token.deprecated is None]
    own = [t for t in reference.usable_tokens(system) if not t.stock and t.deprecated is None]
    colors = [token for token in (*used, *own) if token.category == "colors"]
    lists: dict[tuple[str, str], list[Token]] = {}
    for job, label in _COLOR_JOBS.items():
        usual = [token for token in everyday_colors(vocabulary, Setting((job,))) if token in own]
        usual = [token for token in usual if job == "background" or not _is_a_fill(token, system)]
        lists[label] = [token for token in used if token in usual] + usual
    if not system.tailwind:
        # Without a class's prefix, a colour for all three jobs would be listed three times.
        shared = [t for t in colors if all(t in group for group in lists.values())]
        lists = {label: [t for t in group if t not in shared] for label, group in lists.items()}
        lists["For any of these", ""] = shared
    lists["Other colours", "bg"] = [t for t in colors if not any(t in g for g in lists.values())]
    for category, label in _SCALES.items():
        lists[label] = [token for token in own if token.category == category]
    for (title, root), tokens in lists.items():
        if names := list(dict.fromkeys(_written(system, token, root) for token in tokens)):
            yield title, f"`{' '.join(names[:_NAMES_SHOWN])}`" + " …" * (len(names) > _NAMES_SHOWN)


def _is_a_fill(token: Token, system: DesignSystem) -> bool:
    """Whether it is a quiet background, as `accent` is beside an `accent-foreground`."""
    has_its_text = vocabulary_of(system).token("colors", f"{token.name}-foreground")
    return bool(has_its_text) and token.name in words("token_words", "narrow")


def _written(system: DesignSystem, token: Token, root: str) -> str:
    if not system.tailwind:
        return system.written_name(token)
    if root == "bg" and token.name.endswith(("border", "ring")):
        root = token.name.rpartition("-")[2]
    elif root == "bg" and token.roles and "background" not in token.roles:
        root = "text"
    return f"{system.tailwind.prefix}{root}-{token.name}".removesuffix("-DEFAULT")


def _examples(usage: Usage, families: dict[str, list[Component]]) -> list[str]:
    """The team's own uses of the components that have parts, which are the hard ones to guess."""
    with_parts = (families[name][0] for name in families if len(families[name]) > 2)
    shown = (usage.with_example(each) for each in with_parts if not each.examples)
    return [reference.fenced(each.examples[0]) for each in shown if each.examples][:_EXAMPLES_SHOWN]


def _mistakes(usage: Usage) -> list[tuple[str, str]]:
    """What to write, and what the team's pages often have in its place, which agents would copy."""
    pairs = Counter(
        (found.suggestion, found.value)
        for found in usage.violations
        if found.rule in _ABOUT_A_VALUE and found.suggestion and found.value
        if re.fullmatch(r"[^`|\n]{1,60}", found.suggestion + found.value)
    )
    return [pair for pair, count in pairs.most_common(_MISTAKES_SHOWN) if count > 1]
