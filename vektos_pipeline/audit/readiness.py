"""Whether the system, and the size of its guidance, give an agent a fair chance."""

import re
from collections.abc import Callable, Iterator, Sequence

from vektos_pipeline.audit.model import Finding, Guide
from vektos_pipeline.contexts.families import family_of, wholes_of
from vektos_pipeline.contexts.usage import Usage
from vektos_pipeline.graders.knowledge.suggestions import listed
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.systems.model import Component

MOST_TOKENS = 5000
"""For a file that is read on every request."""

Checked = tuple[float, list[Finding]]
"""How much of a check is passed, from 0 to 1, and what is not."""


def check_readiness(guides: Sequence[Guide], usage: Usage) -> list[Checked]:
    return [*_components(guides, usage), _semantic_tokens(usage), _size(guides)]


def _components(guides: Sequence[Guide], usage: Usage) -> Iterator[Checked]:
    """A library is judged by the components in use, and its descriptions are not the team's."""
    system = usage.system
    names = usage.main_components if system.library else dict.fromkeys(wholes_of(system).values())
    wholes = [family[0] for name in names if (family := family_of(system, name))]
    shown = {tag for guide in guides for tag in re.findall(r"<([A-Z][\w.]*)", guide.text)}

    def share(check: str, passes: Callable[[Component], object], lack: str, remedy: str) -> Checked:
        lacking = [each.name for each in wholes if not passes(each)]
        message = f"{len(lacking)} of {len(wholes)} components {lack}: {listed(lacking)}. {remedy}"
        findings = [Finding(check, message, part="readiness")] if lacking else []
        return 1 - len(lacking) / len(wholes), findings

    if not wholes:
        return
    yield share(
        "types",
        lambda each: each.props is not None,
        "have props that cannot be read",
        "Give them TypeScript types, and install the packages that they import.",
    )
    if not system.library:
        yield share(
            "descriptions",
            lambda each: each.description,
            "have no description",
            "Say in a JSDoc comment above each when to use it.",
        )
    yield share(
        "examples",
        lambda each: each.examples or each.name in shown,
        "have no example",
        "Add a story, an @example, or a few lines in the guidance.",
    )


def _semantic_tokens(usage: Usage) -> Checked:
    if vocabulary_of(usage.system).has_semantic_colors:
        return 1, []
    message = (
        "No colour token is named for its job, so an agent has to guess a shade. "
        "Add tokens such as `surface` and `danger`."
    )
    return 0, [Finding("semantic-tokens", message, part="readiness")]


def _size(guides: Sequence[Guide]) -> Checked:
    if not guides:
        message = "No guidance was found. `vektos init --guidance` drafts an AGENTS.md and a skill."
        return 0, [Finding("no-guidance", message, part="readiness")]
    large = [guide for guide in guides if guide.is_always_read and guide.tokens > MOST_TOKENS]
    return min((MOST_TOKENS / guide.tokens for guide in large), default=1), [
        Finding(
            "size",
            f"It has about {guide.tokens:,} tokens, which are paid for on every request. "
            f"Keep it under {MOST_TOKENS:,}, and move the rest to a skill.",
            guide.file,
            1,
            "readiness",
        )
        for guide in large
    ]
