"""What to fix in a context: the tokens, props and components that agents invent or miss."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from vektos_pipeline.store.schema import Row

FIXES_SHOWN = 6
EXAMPLES_SHOWN = 2
FINDING_COLUMNS = ("run_id", "rule", "property", "value", "suggestion", "waived", "covered")
"""All that is read of every finding. The rest is asked for only of the examples."""

Quote = tuple[str, str | None]
"""A finding's message, and its line of code."""


@dataclass(frozen=True, eq=False)
class Theme:
    title: str
    advice: str
    rules: tuple[str, ...]
    is_invention: bool
    """Inventions are grouped by what was written, misses by what should have been."""


THEMES = (
    Theme(
        "Tokens that agents miss",
        "Say what each of these is for, next to the values that it replaces.",
        ("raw-color", "raw-length", "raw-number", "escape-hatch", "palette", "wrong-role"),
        is_invention=False,
    ),
    Theme(
        "Tokens that agents invent",
        "List the whole scale, and say that these names do not exist.",
        ("unknown-token", "unknown-breakpoint"),
        is_invention=True,
    ),
    Theme(
        "Components that agents miss",
        "Name each of these beside the element or library that it replaces.",
        ("native-element", "foreign-ui"),
        is_invention=False,
    ),
    Theme(
        "Components and props that agents invent",
        "Show the real exports, props and variants in a short example.",
        ("unknown-export", "unknown-prop", "unknown-variant", "styled-from-outside"),
        is_invention=True,
    ),
)
_THEME_OF = {rule: theme for theme in THEMES for rule in theme.rules}
_ABOUT_A_PROP = ("unknown-prop", "styled-from-outside")


@dataclass(frozen=True)
class Example:
    run_id: str
    task: str
    context: str
    message: str
    code: str | None


@dataclass(frozen=True)
class Fix:
    written: list[str]
    """The commonest spellings of the mistake."""
    instead: str | None
    runs: dict[str, int]
    """How many runs of each context made it."""
    unmentioned_in: list[str]
    """The contexts that made it, and whose text never names what to write instead."""
    examples: list[Example]


def find_fixes(
    scores: Sequence[Row],
    findings: Sequence[Row],
    contexts: Sequence[Row],
    quote: Callable[[Row], Quote],
) -> dict[Theme, list[Fix]]:
    """For each theme, the mistakes in most runs. Those that guidance did not prevent come first."""
    run_of = {run["run_id"]: run for run in scores}
    baselines = {row["context"] for row in contexts if row["is_baseline"]}
    guided = {run["run_id"] for run in scores if run["context"] not in baselines}
    texts = {row["context"]: row["instructions"] for row in contexts if _is_only_text(row)}
    groups: dict[Theme, dict[str, list[Row]]] = {theme: defaultdict(list) for theme in THEMES}
    for finding in findings:
        theme = _THEME_OF.get(finding["rule"])
        if theme and finding["run_id"] in run_of and not (finding["waived"] or finding["covered"]):
            subject = None if theme.is_invention else finding["suggestion"]
            groups[theme][subject or _written(finding)].append(finding)

    def urgency(group: list[Row]) -> tuple[int, int]:
        runs = set(map(itemgetter("run_id"), group))
        return len(runs & guided), len(runs)

    return {
        theme: [
            _fix(group, run_of, guided, texts, quote)
            for group in sorted(found.values(), key=urgency, reverse=True)[:FIXES_SHOWN]
        ]
        for theme, found in groups.items()
        if found
    }


def _is_only_text(context: Row) -> bool:
    """Whether all that it says is known: a skill or a server might say more."""
    return bool(context["instructions"]) and context["skills"] == context["servers"] == "[]"


def _written(finding: Row) -> str:
    name, value = finding["property"], finding["value"]
    if name and (finding["rule"] in _ABOUT_A_PROP or not value):
        return str(name)
    return f"{name}: {value}" if name else str(value or finding["rule"])


def _fix(
    group: Sequence[Row],
    run_of: Mapping[str, Row],
    guided: set[str],
    texts: Mapping[str, str],
    quote: Callable[[Row], Quote],
) -> Fix:
    one_a_run = {finding["run_id"]: finding for finding in group}
    runs = Counter(run_of[run]["context"] for run in one_a_run)
    suggestions = Counter(filter(None, map(itemgetter("suggestion"), group)))
    instead = max(suggestions, key=suggestions.__getitem__, default=None)
    shown = sorted(one_a_run, key=guided.__contains__, reverse=True)
    return Fix(
        written=[text for text, _ in Counter(map(_written, group)).most_common(3)],
        instead=instead,
        runs=dict(sorted(runs.items())),
        unmentioned_in=[
            name
            for name, text in texts.items()
            if instead and name in runs and not _mentions(text, instead)
        ],
        examples=[
            Example(run, run_of[run]["task"], run_of[run]["context"], *quote(one_a_run[run]))
            for run in shown[:EXAMPLES_SHOWN]
        ],
    )


def _mentions(text: str, name: str) -> bool:
    """Guides write `fg.{default,muted}`, so a name's parts may stand apart."""
    return all(re.search(rf"\b{part}\b", text) for part in re.findall(r"\w+", name))
