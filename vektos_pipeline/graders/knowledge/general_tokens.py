"""Tells a token for any page from one that sets a part of one component."""

from collections import Counter

from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.systems.model import Token
from vektos_pipeline.systems.tokens.names import words_of

_LEAST_SHARE = 0.1
"""Of all names, how many must start with a word for it to be the system's prefix."""


@remembered
def words_in(name: str) -> tuple[str, ...]:
    """The words of a token's name, less the numbers on their ends."""
    found = words_of(name.removeprefix("var("))
    return tuple(word.rstrip("0123456789") or word for word in found)


def is_general(vocabulary: Vocabulary, token: Token) -> bool:
    """`list-group-border-color` is not: it names a thing, and then a property of that thing."""
    name = words_in(token.name)
    name = name[1:] if name and name[0] in _prefixes(vocabulary) else name
    properties = words("token_words", "properties")
    last = max((at for at, word in enumerate(name) if word in properties), default=0)
    return all(word.isdigit() or word in _usual_words() for word in name[:last])


@remembered
def _usual_words() -> frozenset[str]:
    kinds = ("properties", "general", "text", "border", "background", "narrow", "states", "hues")
    return frozenset().union(*(words("token_words", kind) for kind in kinds))


@remembered
def _prefixes(vocabulary: Vocabulary) -> frozenset[str]:
    names = [words_in(token.name) for token in vocabulary.system.tokens if not token.stock]
    starts = Counter(name[0] for name in names if name)
    least = max(3, _LEAST_SHARE * len(names))
    return frozenset(word for word, count in starts.items() if count >= least)
