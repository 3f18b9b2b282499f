"""Whether guidance speaks of something. In doubt it does, since "never says" is an accusation."""

import re
from functools import lru_cache

from vektos_pipeline.audit.names import expand_braces
from vektos_pipeline.audit.tokens import Spellings
from vektos_pipeline.audit.words import topic_of
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of
from vektos_pipeline.systems.model import DesignSystem, Token
from vektos_pipeline.systems.tokens.names import words_of

_WRITTEN = re.compile(r"[\w.*-]++(?:\{[\w., -]+\}[\w.-]*)?|\{[\w., -]+\}[.-][\w.-]+")
_RANGE = re.compile(r"\b(\w++)`? ?(?:to|through|–|…|\.\.\.?) ?`?(\w+)")


def mentions(text: str, name: str, system: DesignSystem) -> bool:
    """Whether the text names a component, a token or anything else, in any of its spellings.

    `name` may be a finding's suggestion, such as `hover:bg-primary/90` or `var(--colors-fg-muted)`.
    """
    vocabulary = vocabulary_of(system)
    head = name.strip("</> ").partition(".")[0]
    if any(each.partition(".")[0] == head for each in vocabulary.components):
        # As `TextField`, `text-field.tsx` or "text fields", but "text" is not `Text`.
        words = words_of(head)
        spelt = rf"(?i:{'[- ]?'.join(words)})" if len(words) > 1 else head
        return bool(re.search(rf"\b{spelt}(?:e?s)?\b|[/`]{'-'.join(words)}(?:\.[jt]sx|`)", text))
    if token := _spellings(vocabulary).token(name):
        return _mentions_token(text, token, vocabulary)
    return all(re.search(rf"\b{part}\b", text, re.I) for part in re.findall(r"\w+", name))


def mentions_rule(text: str, rule: str) -> bool | None:
    """Whether the text speaks of what a grader's rule is about. None where that cannot be told."""
    topic = topic_of(rule)
    return bool(topic.search(" ".join(text.split()))) if topic else None


def _mentions_token(text: str, token: Token, vocabulary: Vocabulary) -> bool:
    written = _written_in(text)
    if token in map(_spellings(vocabulary).token, written) or token.name in written:
        return True
    # A family may be given as `fg.*`, or apart from its endings: "`accent`, `info`: `.text`".
    parts = re.fullmatch(r"(.+)([.-])(\w+)", token.name)
    if parts and any(each.endswith(f"{parts[1]}{parts[2]}*") for each in written):
        return True
    endings = {f"{parts[2]}{parts[3]}", f"*{parts[2]}{parts[3]}"} if parts else set()
    if parts and parts[1] in written and endings & written:
        return True
    scale = list(vocabulary.scales[token.category])
    return any(
        token.name in scale[scale.index(first) : scale.index(last)]
        for first, last in _RANGE.findall(text)
        if first in scale and last in scale
    )


@lru_cache(maxsize=16)
def _written_in(text: str) -> frozenset[str]:
    found = (each.rstrip(".") for each in _WRITTEN.findall(text))
    return frozenset(name for each in found for name in expand_braces(each))


@remembered
def _spellings(vocabulary: Vocabulary) -> Spellings:
    return Spellings(vocabulary.system)
