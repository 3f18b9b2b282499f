"""What the team's code uses most or gets wrong most, and the guidance never mentions."""

from collections import Counter
from collections.abc import Iterator

from vektos_pipeline.audit.mentions import mentions, mentions_rule
from vektos_pipeline.audit.model import Finding
from vektos_pipeline.contexts.families import family_of
from vektos_pipeline.contexts.usage import Usage
from vektos_pipeline.text import counted

_COMPONENTS = 15
_TOKENS = 10
_MISTAKES = 5


def check_coverage(text: str, usage: Usage) -> list[Finding | None]:
    """For each thing that the text should mention: a finding, or None where it does."""
    return [
        None if is_mentioned else Finding(check, message, part="coverage")
        for check, subjects in (
            ("unmentioned-component", _components(text, usage)),
            ("unmentioned-token", _tokens(text, usage)),
            ("unmentioned-mistake", _mistakes(text, usage)),
        )
        for is_mentioned, message in subjects
    ]


def _components(text: str, usage: Usage) -> Iterator[tuple[bool, str]]:
    """Where no page uses the system yet, its usual kinds are what matters."""
    system, used = usage.system, usage.components
    most = [name for name, _ in used.most_common(_COMPONENTS)]
    # What is used once, such as a provider, is set up and done with.
    for name in [name for name in most if used[name] > 1] or most or usage.main_components:
        family = family_of(system, name)
        if family and family[0].deprecated is None:
            fact = f"is used in {counted(used[name], 'file')}" if used else "is in the system"
            yield (
                any(mentions(text, each.name, system) for each in family),
                f"{name} {fact}, and is never mentioned. Say when to use it.",
            )


def _tokens(text: str, usage: Usage) -> Iterator[tuple[bool, str]]:
    for token, files in usage.tokens[:_TOKENS]:
        if token.deprecated is None:
            yield (
                mentions(text, f"{token.category}.{token.name}", usage.system),
                f"The token {token.name} ({token.category}) is used in {counted(files, 'file')}, "
                "and is never mentioned. Say what it is for.",
            )


def _mistakes(text: str, usage: Usage) -> Iterator[tuple[bool, str]]:
    for group in usage.mistakes[:_MISTAKES]:
        if (is_mentioned := mentions_rule(text, group[0].rule)) is not None:
            commonest = Counter(found.message for found in group).most_common(1)[0][0]
            found = next(found for found in group if found.message == commonest)
            yield (
                is_mentioned,
                f"Your code breaks {found.rule} {len(group):,} times, and nothing warns of it. "
                f"Add a line on this case, from {found.file}:{found.line}: {found.message}",
            )
