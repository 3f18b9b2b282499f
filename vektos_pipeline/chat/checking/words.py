"""Finds words in a source."""

import re
import unicodedata

from vektos_pipeline.chat.answers import Source

_PLAIN = str.maketrans({"’": "'", "\u2018": "'", "“": '"', "”": '"', "−": "-", "–": "-"})
_MARKUP = re.compile(r"[*`\\]|^\s*[-+>]\s", re.MULTILINE)


def contains(source: Source, words: str) -> bool:
    """Whether `words` stand in `source`, whole: neither `5:1` nor `1.4.1` is in `4.5:1, 1.4.10`.

    Letter case, line breaks, emphasis and the shape of quotation marks make no difference.
    """
    wanted = normalize(words).strip(" .,;:")
    pattern = rf"(?<!\w)(?<!\d[.,:]){re.escape(wanted)}(?!\w|[.,:]\d)"
    text = normalize(f"{source.title}\n{source.text}\n{source.url or ''}\n{source.id}")
    return bool(re.search(r"\w", wanted) and re.search(pattern, text))


def paraphrases(source: Source, sentence: str) -> bool:
    """Whether at least half of the sentence's longer words are the source's, by their stems."""
    said, known = (_stems(text) for text in (sentence, f"{source.title} {source.text}"))
    return bool(said) and 2 * len(said & known) >= len(said)


def fields(source: Source) -> dict[str, str]:
    """The columns of a row of data. A document has none."""
    lines = source.text.split("\n") if source.kind == "data" else []
    return dict(line.partition(": ")[::2] for line in lines)


def normalize(text: str) -> str:
    plain = _MARKUP.sub("", unicodedata.normalize("NFKC", text).translate(_PLAIN))
    return " ".join(plain.casefold().split())


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d]{4,}", text.casefold())}
