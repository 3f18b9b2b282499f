"""Decides whether a number, a name or a quotation is really in a source."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from vektos_pipeline.chat.answers import Source

# "One" is left out: it is a pronoun more often than a number.
_UNITS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_WORDS = {
    **{w: n for n, w in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split(), 2)},
    **{w: 10 * n for n, w in enumerate(_TENS.split(), 2)},
    "zero": 0,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}

NUMBER = (
    r"(?:(?<![\w)])[-−])?(?:\d+(?:,\d{3})*(?:\.\d+)?|(?<![\w.])\.\d+)(?::\d+)?"
    rf"(?:\s?(?:%|percent\b|thousand\b|million\b|billion\b))?|\b(?:{'|'.join(_WORDS)})\b"
)
NAME = (
    r"https?://[^\s<>()\[\]]*[^\s<>()\[\].,;:!?]"
    r"|\b(?:Article\s\d+|Annex\s[IVX]+\b|WCAG\s\d\.\d(?!\.\d))|\d+(?:\.\d+){2,}"
    r"|\b[a-z][\w-]{0,80}-[0-9a-f]{12}\b|(?:\b[a-z]|#)[\w-]{0,80}\d(?:[\w-]|\.(?=\d))*"
)
"""What has digits and is no quantity: addresses, sections, run ids, tokens, models, colours."""

_FIGURE = re.compile(f"(?P<name>{NAME})|{NUMBER}", re.IGNORECASE)
_PLAIN = str.maketrans({"’": "'", "\u2018": "'", "“": '"', "”": '"', "−": "-", "–": "-"})
_MARKUP = re.compile(r"[*`\\]|^\s*[-+>]\s", re.MULTILINE)


def contains(source: Source, words: str) -> bool:
    """Whether `words` stand in `source`, whole: neither `5:1` nor `1.4.1` is in `4.5:1, 1.4.10`.

    Letter case, line breaks, emphasis and the shape of quotation marks make no difference.
    """
    wanted = _normalize(words).strip(" .,;:")
    pattern = rf"(?<!\w)(?<!\d[.,:]){re.escape(wanted)}(?!\w|[.,:]\d)"
    text = _normalize(f"{source.title}\n{source.text}\n{source.url or ''}")
    return bool(re.search(r"\w", wanted) and re.search(pattern, text))


def has_number(source: Source, written: str) -> bool:
    """A figure from the runs may be rounded, and a share given in percent."""
    if ":" in written:
        return contains(source, written)
    claimed = _value(written)
    for value in _values(source):
        # "3 fewer" is a fair reading of -3, but -3 is none of 3.
        actual = abs(value) if claimed >= 0 else value
        if actual == claimed:
            return True
        if source.kind == "data":
            is_share = written.lower().endswith(("%", "percent")) and abs(actual) <= 1
            if _rounds_to(actual * 100 if is_share else actual, claimed):
                return True
    return False


def _rounds_to(actual: Decimal, claimed: Decimal) -> bool:
    exponent = int(claimed.as_tuple().exponent)
    # Nearly any row has some figure that rounds to a given single digit.
    is_one_digit = exponent == 0 and abs(claimed) < 10
    leeway = 0 if is_one_digit else Decimal("0.5").scaleb(exponent)
    return abs(actual - claimed) <= leeway


def _values(source: Source) -> Iterator[Decimal]:
    for match in _FIGURE.finditer(f"{source.title}\n{source.text}"):
        if not match["name"]:
            yield _value(match[0].partition(":")[0])


def _value(written: str) -> Decimal:
    text = written.casefold().translate(_PLAIN).replace(",", "")
    if not (match := re.match(r"(-?[\d.]+)\s?(.*)", text)):
        return Decimal(_WORDS.get(text, -1))
    return Decimal(match[1]) * _WORDS.get(match[2], 1)


def _normalize(text: str) -> str:
    plain = _MARKUP.sub("", unicodedata.normalize("NFKC", text).translate(_PLAIN))
    return " ".join(plain.casefold().split())
