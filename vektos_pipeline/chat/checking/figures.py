"""Reads a number with what it measures, and decides whether a source has it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.checking.words import contains, fields, normalize

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {
    **{word: n for n, word in enumerate(f"zero {_ONES} {_TEENS}".split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SHORT_SCALES = {"k": 10**3, "m": 10**6}
_MONTHS = "january february march april may june july august september october november december"
_MONTH = "|".join(f"{month}|{month[:3]}" for month in _MONTHS.split())

NUMBER = (
    r"(?:(?:(?<![\w)%])[-−])?(?:\d+(?:,\d{3})*(?:\.\d+)?|(?<![\w.])\.\d+)(?::\d+)?"
    rf"|\b(?:{'|'.join(_WORDS)})(?:-(?:{_ONES.replace(' ', '|')}))?\b)"
    rf"(?:\s?(?:%|(?:percent|{'|'.join(_SCALES)})\b)|(?-i:[kM])\b)?|\b(?:{'|'.join(_SCALES)})s?\b"
)
DATE = rf"\b\d{{4}}-\d\d-\d\d\b|\b(?:\d\d?(?:st|nd|rd|th)? )?(?:{_MONTH})(?: \d\d?,)? \d{{4}}\b"
SECTION = r"\b(?:Art(?:icles?|\.)\s\d+|Annex\s[IVX]+\b)|\d+(?:\.\d+){2,}"
NAME = (
    r"https?://[^\s<>()\[\]`]*[^\s<>()\[\].,;:!?`]|\bWCAG\s\d\.\d(?!\.\d)"
    r"|\b[a-z][\w-]{0,80}[-:][0-9a-f]{8,12}\b|\b[a-z]\w{0,80}#[\w./-]*\w"
    r"|(?:\b[a-z]|#)[\w-]{0,80}(?:\d|(?<=[a-z])\.\d)(?:[\w-]|\.(?=\d))*"
)
"""What has digits and is no quantity: addresses, ids, tokens, models, colours."""

_FIGURE = re.compile(f"(?P<name>{SECTION}|{NAME})|{NUMBER}", re.IGNORECASE)
_UNITS = {
    "%": r"%|per ?cent\b",
    "cent": r"¢|cents?\b",
    "usd": r"usd\b|dollars?\b",
    "px": r"(?:css )?(?:px|pixels?)\b",
    "pt": r"(?:pt|points?)\b",
    **{
        unit: rf"{unit}s?\b"
        for unit in ("second", "minute", "hour", "day", "week", "month", "year")
    },
}
_RANGE = r"(?: ?(?:-|to|and|by|×|x|or) ?[\d.]+)?"
_FILLER = r"(?!(?:an?|across|against|and|at|by|for|from|in|of|on|or|over|per|to|under|vs|with)\b)"
_COUNTED = re.compile(
    rf"(?: (?:out )?of (?:its |the |all )?\w+)?(?: {_FILLER}[a-z][\w.-]*){{0,2}}? "
    r"(finding|violation|failure|error|issue|problem|mistake|run|task|context|rule|grader|batch)"
    r"(?:e?s)?\b"
)
_NAMED = re.compile(
    r"\b(scor|line|repetition|pass rate|completion|adoption|ratio)(?:es?|ed|ing|s| rate)?:? "
    r"(?:(?:of|is|was|about|only|just) )*$"
)
# The columns that hold each thing that an answer counts or names.
_COLUMNS = {
    **dict.fromkeys(
        ("finding", "violation", "failure", "error", "issue", "problem", "mistake"),
        r"^findings|violations|errors",
    ),
    "run": r"runs",
    "task": r"^tasks",
    "scor": r"score(?!d)",
    "line": r"^line",
    "repetition": r"^repetition",
    "pass rate": r"^pass_rate",
    "completion": r"^completion",
    "adoption": r"adoption",
    "ratio": r"^ratio",
}

# In these, \0 stands for the figure.
_INTERVAL = re.compile(
    r"interval|\bci\b|range|bound|between"
    r"|\b(low|high|upper|limit|least|most|worst|best|up to|could|might|may)"
)
_END = re.compile(r"\d%? ?(-|to|and|,) ?\$?\0|\0 ?(-|to|and|,) ?\$?\d|\0 interval")
_ENDS = "_(low|high)"
_OF_RUNS = re.compile(r"run|page|\bin (\w+ )?\0|\0 ?(/|of|out of)")
_SHARES = {"^pass_rate": "pass|gate", "^completion": "complet|finish", "adoption": "adopt|compon"}
_WORDING = (
    (r"\0 (per|a|each) run\b", "total|per_pass"),
    (r"\0 (per|a|each) pass", "total|mean"),
    (r"\0 (in total|in all|altogether)", "mean|per_pass"),
    (r"\0 of (the |its )?([\w-]+ )?runs pass", "completion|adoption"),
    (r"\0 of (the |its )?([\w-]+ )?runs (complet|finish)", "pass_|adoption"),
)


@dataclass(frozen=True)
class Figure:
    written: str
    value: Decimal
    unit: str | None
    """Such as `%`, `usd` or `year`."""
    label: str | None
    """What it counts or is called: `run` in "3 runs", `line` in "line 7"."""
    excluded: str = ""
    """The columns that its wording rules out, such as an interval's ends where it names none."""
    is_end: bool = False
    """Whether it is written as an end of an interval, or as its level."""

    @classmethod
    def read(
        cls, before: str, written: str, after: str, heading: str = "", paragraph: str = ""
    ) -> "Figure":
        """`heading` is that of its column, if it stands in a table."""
        before, after = normalize(f"{before[-60:]}0")[:-1], normalize(f"0{after[:80]}")[1:]
        rest = re.sub(r".*?(%|percent|$)", r"\1", written.lower(), count=1) + after
        units = (
            unit for unit, spelt in _UNITS.items() if re.match(f"{_RANGE}[ -]?({spelt})", rest)
        )
        unit = "usd" if before.endswith("$") else next(units, None)
        label = None if unit else _COUNTED.match(after)
        label = label or (_NAMED.search(before) if unit in (None, "%") else None)
        if not label and not unit and before.rstrip().endswith("|"):
            heading = normalize(heading)
            label = _COUNTED.match(f" {heading}") or _NAMED.search(f"{heading} ")
        words = f"{heading.lower()} {before}\0{after}"
        excluded = [columns for said, columns in _WORDING if re.search(said, words)]
        if paragraph and not _OF_RUNS.search(words):
            excluded.append("^runs_with")
        unsaid = [
            share for share, said in _SHARES.items() if not re.search(said, paragraph.lower())
        ]
        if unit == "%" and len(unsaid) < len(_SHARES):
            excluded += unsaid
        is_end = bool(_END.search(words))
        if not (is_end or _INTERVAL.search(words)):
            excluded.append(_ENDS)
        return cls(
            written, _value(written), unit, label[1] if label else None, "|".join(excluded), is_end
        )

    def is_in(self, source: Source) -> bool:
        """In a row, it must be in the column that it is said to be in, and may be rounded."""
        if ":" in self.written:
            return contains(source, self.written) or self._is_ratio_in(source)
        columns = self.columns_in(source)
        allowed = (
            value
            for name, value in (columns or _numbers(source)).items()
            if not (self.excluded and re.search(self.excluded, name))
        )
        if any(map(self._rounds, allowed)):
            return True
        return bool(self.unit or not columns) and self._is_written_in(source, bool(columns))

    def is_labelled_in(self, source: Source) -> bool:
        """Whether the source has it as the same thing, and not only as the same number."""
        if ":" in self.written or self.columns_in(source):
            return self.is_in(source)
        return self._is_written_in(source, exactly=True)

    def columns_in(self, source: Source) -> dict[str, Decimal]:
        """The row's figures that this one could be, in its unit."""
        numbers = _numbers(source)
        if self.unit in ("usd", "cent"):
            scale = 100 if self.unit == "cent" else 1
            return {name: n * scale for name, n in numbers.items() if name.endswith("usd")}
        if self.label in _COLUMNS:
            numbers = {k: n for k, n in numbers.items() if re.search(_COLUMNS[self.label], k)}
        elif self.unit != "%":
            return {}
        if self.unit == "%":
            shares = {k: n for k, n in numbers.items() if re.search("rate|ratio|adoption", k)}
            return {name: n * 100 for name, n in shares.items()}
        return numbers

    def _rounds(self, actual: Decimal) -> bool:
        exponent = int(self.value.as_tuple().exponent)
        is_vague = not (self.unit or self.label)
        if self.unit not in (None, "%", "usd", "cent"):
            return False
        # Nearly any row has some figure that rounds to a given single digit.
        is_one_digit = exponent == 0 and abs(self.value) < 10
        leeway = 0 if is_one_digit and is_vague else Decimal("0.5").scaleb(exponent)
        # "3 fewer" is a fair reading of -3, but -3 is none of 3.
        return abs((abs(actual) if self.value >= 0 else actual) - self.value) <= leeway

    def _is_written_in(self, source: Source, exactly: bool = False) -> bool:
        for other in _figures(source):
            if other.is_end and source.id.startswith("context:") and _ENDS in self.excluded:
                continue
            if other.value == self.value and ":" not in other.written:
                if (self.unit or self.label) and (other.unit, other.label) == (
                    self.unit,
                    self.label,
                ):
                    return True
                if not exactly and (not self.unit or other.unit in _BARE.get(self.unit, ())):
                    return True
        return False

    def _is_ratio_in(self, source: Source) -> bool:
        """A finding gives a contrast of `3.51:1` as `3.51`."""
        is_row = source.kind == "data" and self.written.endswith(":1") and "." in self.written
        return is_row and self._is_written_in(source)


# Code gives pixels as a bare number.
_BARE = {"px": (None,)}


def has_date(source: Source, written: str) -> bool:
    """In any spelling. A month is in a source that has one of its days."""
    found = re.findall(DATE, f"{source.title}\n{source.text}", re.IGNORECASE)
    return any(_iso(date).startswith(_iso(written)) for date in found)


def _iso(date: str) -> str:
    if not (month := re.search(_MONTH, date.lower())):
        return date
    *day, year = re.findall(r"\d+", date)
    number = [name[:3] for name in _MONTHS.split()].index(month[0][:3]) + 1
    return "-".join([year, f"{number:02}", *(each.zfill(2) for each in day)])


def _numbers(source: Source) -> dict[str, Decimal]:
    row = fields(source)
    return {k: Decimal(v) for k, v in row.items() if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", v)}


def _figures(source: Source) -> Iterator[Figure]:
    """Those in its prose. A row's columns of numbers are read by their names."""
    columns = {f"{name}: {value}" for name, value in _numbers(source).items()}
    text = "\n".join([source.title, *(x for x in source.text.split("\n") if x not in columns)])
    for match in _FIGURE.finditer(text):
        if not match["name"]:
            yield Figure.read(text[: match.start()], match[0], text[match.end() :])


def _value(written: str) -> Decimal:
    text = normalize(written).replace(",", "").partition(":")[0]
    words = [word.removesuffix("s") for word in re.findall(r"[a-z]+", text)]
    spelt = [_WORDS[word] for word in words if word in _WORDS]
    digits = re.match(r"-?\d*\.?\d+", text)
    value = Decimal(digits[0] if digits else sum(spelt) if spelt else 1)
    return value * next(filter(None, map((_SCALES | _SHORT_SCALES).get, words)), 1)
