"""Tells a skill about the project's design system from a general one."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from vektos_pipeline.audit.model import Guide
from vektos_pipeline.audit.tokens import Spellings, variables_defined_in
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.systems.model import DesignSystem

_MODULE = re.compile(r"""[`"']([\w@~#][\w@./-]*)[`"']""")
# A bare word, such as "primary", is anybody's.
_TOKEN = re.compile(r"(?:--)?[a-z]\w*+(?:[.-]\w++)++|--\w++")


def with_general_skills_marked(guides: Sequence[Guide], system: DesignSystem) -> list[Guide]:
    """A skill that was only found, and names the system on none of its pages, is not the team's."""
    pages = defaultdict(list)
    for guide in guides:
        if guide.skill and guide.is_the_teams:
            pages[guide.skill].append(guide.text)
    general = {skill for skill, texts in pages.items() if not _names("\n".join(texts), system)}
    return [replace(g, is_the_teams=False) if g.skill in general else g for g in guides]


def _names(text: str, system: DesignSystem) -> bool:
    """By its package, its library, a path to import from, or a token of its own."""
    titles = [system.name.lstrip("@~#/")]
    if system.library:
        titles.append(re.split(r"/| UI$", system.library.name)[0])
    elif system.tailwind and system.name.endswith("/ui"):
        titles.append("shadcn")
    if any(re.search(rf"\b{re.escape(title)}\b", text, re.I) for title in titles):
        return True
    if any(map(vocabulary_of(system).owns, _MODULE.findall(text))):
        return True
    defined, spellings = variables_defined_in(text), Spellings(system)
    tokens = map(spellings.token, set(_TOKEN.findall(text)) - defined)
    # Steps such as `--radius-md` have the same names everywhere.
    return any(t and t.category == "colors" and not (t.stock or t.palette) for t in tokens)
