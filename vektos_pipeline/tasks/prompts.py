"""Finds where a prompt names a component or a token.

Such a prompt hands every context the answer, and so hides the difference between them.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

_WORD = re.compile(r"\w+(?:[.-]\w+)*")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_CODE = re.compile(r"`[^`]*`|<\w+")
_SENTENCE_START = re.compile(r"(?:\A\W*|[.!?:|]\W*|\n\s*(?:\n|[-*+#>]+|\d+\))\W*|\A\d+\)\W*)\Z")
_LOOK_BACK = 40


@dataclass(frozen=True)
class Giveaway:
    line: int
    name: str


def find_giveaways(
    prompt: str, components: Collection[str], tokens: Collection[str]
) -> Iterator[Giveaway]:
    """Each use of one of the system's names that cannot be plain English.

    "a button", "Select a date." and the quoted label "Card controls" are English; "a Button",
    "TextField" and "fg.muted" are not.
    """
    quoted, code = _covered(_QUOTED, prompt), _covered(_CODE, prompt)
    families = {name.partition(".")[0] for name in components}
    for match in _WORD.finditer(prompt):
        word, start = match[0], match.start()
        if word.partition(".")[0] in families:
            before = prompt[max(0, start - _LOOK_BACK) : start]
            english = word.isalpha() and word.istitle()
            named = not (english and (start in quoted or _SENTENCE_START.search(before)))
            named = named or start in code
        else:
            is_token = word in tokens and any(letter.isalpha() for letter in word)
            named = is_token and (start in code or "." in word or "-" in word)
        if named:
            yield Giveaway(prompt.count("\n", 0, start) + 1, word)


def _covered(pattern: re.Pattern[str], text: str) -> set[int]:
    return {index for match in pattern.finditer(text) for index in range(*match.span())}
