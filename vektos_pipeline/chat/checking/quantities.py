"""When a number in an answer passes."""

import re
from collections.abc import Sequence
from itertools import permutations

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.checking.figures import Figure
from vektos_pipeline.chat.checking.places import Place
from vektos_pipeline.chat.checking.sources import Sources
from vektos_pipeline.chat.checking.subjects import about
from vektos_pipeline.chat.checking.words import contains, fields, normalize

_FACTORS = {
    **dict.fromkeys(("half", "halved", "halves", "twice", "doubled", "doubles"), 2),
    **dict.fromkeys(("a third", "tripled", "triples", "threefold"), 3),
    **dict.fromkeys(("a quarter", "quadrupled", "fourfold"), 4),
    "a fifth": 5,
    "fivefold": 5,
    "a tenth": 10,
    "tenfold": 10,
}
MULTIPLE = rf"(?<!first )(?<!second )(?<!other )\b(?:{'|'.join(_FACTORS)})\b(?!-| (?:part|opt|way))"

_LIMIT = re.compile(r"\b(least|most|than|up to|within|every|over|under|above|below|after) $")
_DEFINITE = re.compile(r"\b(the|these|those|all|top|other|first|last|next|its|your) $")
_DISCOURSE = re.compile(
    r"( \w+)? (of|more|others?|things?|ways?|reasons?|options?|cases?|points?|catches|caveats?"
    r"|kinds?|groups?|steps?|sources?|criteria|conditions?|exceptions?|parts?|places?)\b"
)
_DENIAL = re.compile(r"\b(no|not|none|never)\b|n't\b")


def number_holds(place: Place, sources: Sources) -> bool:
    figure = Figure.read(place.before, place.text, place.after, place.heading, place.paragraph)
    if place.is_code:
        is_markup = re.search(r"""[=:] ?["'{]?$""", place.before)
        is_data = re.search(r"(findings|violations|runs|score|rate|usd)\W+$", place.before)
        # Markup is an example, but a diff claims to show a run's code and its fix.
        is_example = is_markup and not is_data and not re.match(r"[-+][^`]*$", place.before)
        return is_example or any(map(figure.is_in, [*sources.read, sources.asked]))
    if re.match(r" ?(times|x|×) (more|fewer|less|as|the|higher|lower)\b", place.after):
        return _is_multiple(float(figure.value), place, sources)
    if figure.label == "run" and place.before.endswith(" in all "):
        rows = [row for row in map(fields, place.sources) if "runs_with_findings" in row]
        if rows and all(row["runs_with_findings"] != row["runs"] for row in rows):
            return False
    if place.is_cited:
        found = any(map(figure.is_in, about(place, place.sources, sources)))
    else:
        found = any(map(figure.is_in, about(place, sources.cited, sources))) or any(
            map(figure.is_labelled_in, about(place, sources.read, sources))
        )
    return found or _is_asked(figure, place, sources) or _is_count(figure, place, sources)


def multiple_holds(place: Place, sources: Sources) -> bool:
    if place.text.lower() == "twice" and not re.match(r" (as|the|that|its)\b", place.after):
        return any(map(Figure.read("", "2", "").is_in, place.sources or sources.cited))
    return any(contains(source, place.text) for source in sources.cited) or _is_multiple(
        _FACTORS.get(place.text.casefold(), 0), place, sources
    )


def _is_multiple(factor: float, place: Place, sources: Sources) -> bool:
    """As in "twice the cost", which passes if one row's cost is about twice another's."""
    documents = [source for source in sources.cited if source.kind == "document"]
    if any(Figure.read("", f"{factor:g}", "").is_in(source) for source in documents):
        return True
    sentence = normalize(place.sentence)
    stems = {word[:3] for word in re.findall(r"[a-z]+", sentence)}
    figures = [
        (name, float(value))
        for row in map(fields, sources.cited or sources.read)
        for name, value in row.items()
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value) and stems & {w[:3] for w in name.split("_")}
    ]
    return any(
        name.split("_")[0] == other.split("_")[0] and 0.8 * factor * b < a < 1.25 * factor * b
        for (name, a), (other, b) in permutations(figures, 2)
    )


def _is_asked(figure: Figure, place: Place, sources: Sources) -> bool:
    """A reader's own number may be repeated, but not as something that the runs showed."""
    if not figure.is_in(sources.asked):
        return False
    is_about_rows = any(s.kind == "data" for s in place.sources or sources.cited)
    before = normalize(place.before) + " "
    return not is_about_rows or bool(
        _LIMIT.search(before)
        or _DEFINITE.search(before)
        or _DENIAL.search(normalize(place.sentence))
    )


def _is_count(figure: Figure, place: Place, sources: Sources) -> bool:
    """As in "two things stand out" or "the four runs": it counts what the answer has before it."""
    before, after = normalize(place.before) + " ", normalize(f"0{place.after}")[1:]
    if re.fullmatch(r"#|rank|no\.?", place.heading.lower()):
        return figure.value <= len(sources.cited)
    if (
        figure.unit
        or figure.value != figure.value.to_integral_value()
        or (len(place.sources) == 1 and figure.columns_in(place.sources[0]))
    ):
        return False
    if figure.label and figure.value in _tallies(figure.label, sources.read):
        return True
    if place.text.lower() == "one" or (figure.value == 1 and before.endswith("only ")):
        return True
    if not place.text.isalpha() or not 1 < figure.value <= 10 or _LIMIT.search(before):
        return False
    if figure.label:
        return figure.value <= len(set(sources.cited))
    return bool(_DEFINITE.search(before) or _DISCOURSE.match(after) or ":" in after)


def _tallies(label: str, read: Sequence[Source]) -> set[int]:
    """How many runs, tasks or the like the rows are about, and how many each row lists."""
    rows = [fields(source) for source in read]
    return {
        sum(source.id.startswith(f"{label}:") for source in read),
        len({row[label] for row in rows if label in row}),
        *(row[f"{label}s"].count(", ") + 1 for row in rows if ", " in row.get(f"{label}s", "")),
    } - {0}
