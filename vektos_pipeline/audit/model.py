"""What an audit finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Part = Literal["truth", "coverage", "readiness"]

WEIGHTS: Mapping[Part, int] = {"truth": 50, "coverage": 30, "readiness": 20}


@dataclass(frozen=True)
class Finding:
    check: str
    message: str
    """What is wrong, and then the remedy."""
    file: str | None = None
    line: int | None = None
    part: Part = "truth"
    rule: str | None = None
    """The graders' rule that a disagreement is about."""


@dataclass(frozen=True)
class Guide:
    """An instruction file, or a page of a skill."""

    file: str
    text: str
    is_always_read: bool = True
    is_the_teams: bool = True
    """False for a skill that was written for any project, which is not held to this one."""
    skill: str | None = None
    """The folder of its skill, if that was found and nobody named it."""

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.text)


@dataclass(frozen=True)
class Audit:
    system: str
    guides: Sequence[Guide]
    findings: Sequence[Finding]
    parts: Mapping[Part, int | None]
    """Each from 0 to 100, or None where there was nothing to measure."""
    unmeasured: Mapping[Part, str]
    """The reason for each None."""

    @property
    def score(self) -> int:
        measured = {part: value for part, value in self.parts.items() if value is not None}
        total = sum(WEIGHTS[part] * value for part, value in measured.items())
        return round(total / sum(WEIGHTS[part] for part in measured))

    def of(self, part: Part) -> list[Finding]:
        return [finding for finding in self.findings if finding.part == part]


def estimate_tokens(text: str) -> int:
    """Four bytes to a token. Each model counts in its own way."""
    return -(-len(text.encode(errors="replace")) // 4)
