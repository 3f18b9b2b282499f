"""What each finding costs: its dimension, its points and its gate."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Literal

from tinycss2.color4 import parse_color

Gate = Literal["pass", "review", "fail"]
GATES: tuple[Gate, ...] = ("pass", "review", "fail")
"""From best to worst."""


@dataclass(frozen=True)
class Dimension:
    name: str
    title: str
    measured_by: tuple[str, ...]
    """Having no finding says something only if one of these graders looked."""


DIMENSIONS = (
    Dimension("imports", "Imports", ("imports",)),
    Dimension("api_fidelity", "API fidelity", ("api-fidelity", "components", "outside-styling")),
    Dimension("token_discipline", "Token discipline", ("raw-values", "token-roles", "token-names")),
    Dimension("accessibility", "Accessibility", ("static-a11y", "axe")),
    Dimension("compilation", "Compilation", ("tsc",)),
    Dimension("judgment", "Judgment", ()),
)


@dataclass(frozen=True, slots=True)
class Finding:
    """As much of a violation as its price depends on."""

    grader: str
    rule: str
    file: str = ""
    value: str | None = None
    uses: int = 1
    ignored: bool = False
    waived: bool = False
    covered: bool = False


@dataclass(frozen=True)
class Charge:
    dimension: str
    points: int
    gate: Gate = "pass"


_TOKEN = Charge("token_discipline", 10)
_RAW_COLOR = Charge("token_discipline", 10, "review")
_API = Charge("api_fidelity", 15, "review")
_GRAVE_API = Charge("api_fidelity", 40, "fail")
_ACCESSIBILITY = Charge("accessibility", 15, "review")
_COMPILATION = Charge("compilation", 100, "fail")

_BY_RULE = {
    ("raw-values", "raw-color"): _RAW_COLOR,
    ("suppressions", "vektos-ignore"): _TOKEN,
    ("suppressions", "unreadable-style"): _API,
    ("api-fidelity", "unknown-export"): _GRAVE_API,
    ("api-fidelity", "system-unused"): Charge("api_fidelity", 100, "fail"),
    ("page", "overflow"): _ACCESSIBILITY,
    ("page", "build-failed"): _COMPILATION,
}
_BY_GRADER = {
    "imports": Charge("imports", 25, "review"),
    "protected-files": _GRAVE_API,
    **dict.fromkeys(("raw-values", "token-roles", "token-names", "oxlint"), _TOKEN),
    **dict.fromkeys(("static-a11y", "axe"), _ACCESSIBILITY),
    **dict.fromkeys(("tsc", "use-client", "suppressions"), _COMPILATION),
}

LIMITS: dict[str, tuple[int, Gate]] = {"imports": (25, "fail"), "token_discipline": (30, "review")}
"""The gate of a dimension that has lost more than so many points."""

_HOLD_NO_TOKENS = ("package*.json", "*lock*", "tsconfig*.json", "*lint*")
_COLOR_SYNTAX = re.compile(r"#[0-9a-f]{3}|(rgba?|hsla?|hwb|lab|lch|color|color-mix)\(", re.I)


def charges(finding: Finding) -> tuple[Charge, ...]:
    """What one use of a finding costs. A team's own rules cost what a misused component does."""
    if finding.rule == "escape-hatch" and _holds_color(finding.value or ""):
        return (_RAW_COLOR,)
    if finding.grader == "protected-files" and _may_hold_tokens(finding.file):
        # A new token can stand in for any number of raw values, none of which a grader sees.
        return (_GRAVE_API, Charge("token_discipline", 100))
    if charge := _BY_RULE.get((finding.grader, finding.rule)):
        return (charge,)
    # The page grader's other rules scale the whole score instead.
    return () if finding.grader == "page" else (_BY_GRADER.get(finding.grader, _API),)


def hides_code(finding: Finding) -> bool:
    """Whether any number of violations may stand behind this one."""
    if finding.grader == "protected-files":
        return _may_hold_tokens(finding.file)
    return finding.grader == "suppressions" and finding.rule in ("ts-ignore", "unreadable-style")


def _may_hold_tokens(path: str) -> bool:
    name = path.rpartition("/")[2]
    return not any(fnmatchcase(name, pattern) for pattern in _HOLD_NO_TOKENS)


@lru_cache(maxsize=4096)
def _holds_color(value: str) -> bool:
    inside = value.partition("[")[2] or value
    words = set(re.findall("[a-z]+", inside.lower())) - {"transparent", "currentcolor"}
    return bool(_COLOR_SYNTAX.search(inside)) or any(parse_color(word) for word in words)
