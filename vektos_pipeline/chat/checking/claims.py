"""What can be checked in a model's prose, and when each kind passes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.checking.figures import DATE, NAME, NUMBER, SECTION, has_date
from vektos_pipeline.chat.checking.outcomes import OUTCOME, outcome_holds
from vektos_pipeline.chat.checking.places import CITED, Place, Prose
from vektos_pipeline.chat.checking.quantities import MULTIPLE, multiple_holds, number_holds
from vektos_pipeline.chat.checking.sources import Sources
from vektos_pipeline.chat.checking.words import contains, fields, normalize
from vektos_pipeline.chat.tools.toolbox import TOOLS

_EXEMPT = (
    r"^[ \t>#*]*[12]?\d[.)](?=\** )|(?<=[-*] )\[[ x]\]|\b(?:a11y|W3C|h[1-6]|[23]D|2FA)\b"
    r"|\bWCAG 2\.2(?!\.?\d)|\b2019/882\b"
    r"|(?:\bout of |/)100\b|\b95%(?= (?:confidence|interval|CI\b|range))"
)
_EXAMPLE = re.compile(
    r"\b(such as|like|e\.g|for (example|instance)|rather than|instead of|write|try)\b", re.I
)
# What follows is named as missing, up to the end of the clause.
_DISCLAIMER = re.compile(
    r"\b(no (evidence|data|mention)|nothing (on|about))\b"
    r"|(not|n['’]t) (say|mention|tell|find|name|cover)\b|\bno [*`]*$",
    re.IGNORECASE,
)
# Capitalised, but part of the subject and no fact about it.
_EVERYDAY = re.compile(
    r"vektos|levels?|markdown|escape|esc|enter|tab|shift|space|react|(type|java)script"
    r"|europe(an)?|union|accessibility|act|directive|members?|states?|articles?|annex|sections?"
)
_OWN_WORDS = {"null", "true", "false", *TOOLS}


def _quotation(place: Place, sources: Sources) -> bool:
    words = place.text.strip('"“”')
    # An example is nobody's words. A word or two is a term, unless it is a label in a run's page.
    if place.is_code or _EXAMPLE.search(place.before):
        return True
    if len(words.split()) < 3:
        is_label = words[:1].isupper() and any(source.run_id for source in place.sources)
        return not is_label or _name(place, sources)
    return _has([*(place.sources if place.is_cited else sources.read), sources.asked], words)


def _block_quotation(place: Place, sources: Sources) -> bool:
    """One that cites rows of data is a text that the model has drafted."""
    cited = sources.cited or sources.read
    return any(source.kind == "data" for source in cited) or _has(cited, place.text)


def _imitation(place: Place, sources: Sources) -> bool:
    if place.text == "[[":
        return place.is_code
    return place.is_code or any(place.text in source.text for source in sources.read)


def _level(place: Place, sources: Sources) -> bool:
    level = f"level {place.text.split()[-1]}"
    beside = re.search(rf"({SECTION})[^\d{CITED}.]{{0,40}}[(,] ?$", place.before)
    if beside and (about := [s for s in sources.read if s.title.startswith(f"{beside[1]} ")]):
        return _has(about, level)
    if " " not in place.text:
        return True
    cites_document = any(source.kind == "document" for source in place.sources)
    return _has([*(sources.cited if cites_document else sources.read), sources.asked], level)


def _section(place: Place, sources: Sources) -> bool:
    criteria = [fields(source).get("wcag") for source in place.sources]
    if criteria and all(criteria) and place.text[0].isdigit():
        return place.text in criteria or _has([sources.asked], place.text)
    cites_document = any(source.kind == "document" for source in place.sources)
    name = re.sub(r"(?i)^art(icles|\.)", "article", place.text)
    return _has([*(sources.cited if cites_document else sources.read), sources.asked], name)


def _date(place: Place, sources: Sources) -> bool:
    near = place.sources if place.is_cited else sources.read
    return any(has_date(source, place.text) for source in [*near, sources.asked])


def _name(place: Place, sources: Sources) -> bool:
    is_absent = bool(_DISCLAIMER.search(place.before))
    return is_absent or _has([*sources.read, sources.asked], place.text.strip('"“”'))


def _guideline(place: Place, sources: Sources) -> bool:
    number = place.text.split()[-1]
    titles = (source.title for source in sources.read)
    return _name(place, sources) or any(t.startswith((f"{number} ", f"{number}.")) for t in titles)


def _identifier(place: Place, sources: Sources) -> bool:
    """Beside documents alone, code is advice on how to follow them."""
    near = place.sources or sources.cited or sources.read
    is_about_runs = any(source.kind == "data" or source.run_id for source in near)
    return not is_about_runs or place.text in _OWN_WORDS or _name(place, sources)


def _proper_noun(place: Place, sources: Sources) -> bool:
    stem = place.text.lower()
    if place.is_code or _EVERYDAY.fullmatch(stem) or not re.search(r"[a-z,] \**$", place.before):
        return True
    if _DISCLAIMER.search(place.before):
        return True
    texts = (f"{source.title} {source.text}" for source in [*sources.read, sources.asked])
    return any(stem[:5] in text.lower() for text in texts)


def _cell(place: Place, sources: Sources) -> bool:
    column = place.heading.lower()
    values = [row[column] for row in map(fields, place.sources) if column in row]
    words = normalize(place.text).replace(".", "-")
    return not values or any(words in value.lower().replace(".", "-") for value in values)


def _has(sources: Sequence[Source], words: str) -> bool:
    return any(contains(source, words) for source in sources)


@dataclass(frozen=True)
class _Kind:
    pattern: str
    holds: Callable[[Place, Sources], bool]
    problem: str
    is_whole: bool = True
    """Whether nothing inside it needs a check of its own."""


_UNREAD = "this is in nothing that was read"
_UNQUOTED = "these words are not in what is cited"
_KINDS = (
    _Kind(_EXEMPT, lambda *_: True, ""),
    _Kind(rf'"[^"\n{CITED}]{{1,2000}}"|“[^”{CITED}]{{1,2000}}”', _quotation, _UNQUOTED, False),
    _Kind(rf"(?<=^> )[^\n{CITED}]+$", _block_quotation, _UNQUOTED, False),
    _Kind(
        rf"\[\[|[\[【][^\[\]【】\n{CITED}]{{1,400}}[\]】]",
        _imitation,
        "this is not a citation that can be checked",
        False,
    ),
    _Kind(rf"(?<=\| )`?[a-z][\w.-]*`?(?=[ {CITED}]*\|)", _cell, "the row cited differs", False),
    _Kind(DATE, _date, "this date is not in what is cited"),
    _Kind(SECTION, _section, "this section is not what is cited"),
    _Kind(r"\bguideline \d\.\d\b", _guideline, _UNREAD),
    _Kind(NAME, _name, _UNREAD),
    _Kind(r"(?<=`)-{0,2}[a-z][\w./-]*(?=`)|(?<=var\()--[\w-]+", _identifier, _UNREAD),
    _Kind(
        r"\blevel (?-i:A{1,3})\b|\b(?-i:A{1,3})(?=\))", _level, "this level is not in what is cited"
    ),
    _Kind(OUTCOME, outcome_holds, "the row cited says otherwise"),
    _Kind(MULTIPLE, multiple_holds, "this does not follow from what is cited"),
    _Kind(NUMBER, number_holds, "this number is not in what is cited"),
    _Kind(r"[¼-¾⅐-⅞]", _name, _UNREAD),
    _Kind(r"\b(?-i:[A-Z][a-z]{2,})\w*", _proper_noun, _UNREAD),
)
_PATTERNS = [re.compile(kind.pattern, re.IGNORECASE | re.MULTILINE) for kind in _KINDS]


def problems(prose: Prose, sources: Sources) -> Iterator[tuple[int, int, str]]:
    """Where each thing that the sources do not bear out starts and ends, and what is wrong."""
    unchecked = prose.text
    for kind, pattern in zip(_KINDS, _PATTERNS, strict=True):
        for match in pattern.finditer(unchecked):
            start, end = match.span()
            holds = kind.holds(Place(prose, start, end), sources)
            if not holds:
                yield start, end, kind.problem
            if kind.is_whole or not holds:
                unchecked = unchecked[:start] + CITED * (end - start) + unchecked[end:]
