"""An answer as it is shown and stored: paragraphs in which all that can be checked has been."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from vektos_pipeline.text import counted

Verdict = Literal["checked", "partly-checked", "no-evidence"]


@dataclass(frozen=True)
class Source:
    """Something that a tool returned, and that an answer may therefore cite."""

    id: str
    kind: Literal["document", "data"]
    title: str
    text: str
    url: str | None = None
    """A section's official source, or the criterion that a finding fails."""
    run_id: str | None = None


@dataclass(frozen=True)
class Part:
    kind: Literal["text", "citation", "unverified"]
    text: str
    """The model's words. Of a citation, its quotation, if it has one."""
    source: Source | None = None
    """Only a citation that passed its check has one."""
    problem: str | None = None


@dataclass(frozen=True)
class Paragraph:
    written: str
    """As the model wrote it. This goes back to the model, and never to a reader."""
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Activity:
    """What the assistant is doing while there is nothing to read yet."""

    text: str


@dataclass(frozen=True)
class Answer:
    paragraphs: tuple[Paragraph, ...]
    model: str
    cost_usd: Decimal | None
    """What it counts against the caps. None for a model with no price."""
    stopped: str | None = None
    """Why it is incomplete."""

    @property
    def parts(self) -> Iterator[Part]:
        return (part for paragraph in self.paragraphs for part in paragraph.parts)

    @property
    def sources(self) -> list[Source]:
        """Those that it cites soundly, in order."""
        return list(dict.fromkeys(part.source for part in self.parts if part.source))

    @property
    def problems(self) -> int:
        return sum(part.kind == "unverified" for part in self.parts)

    @property
    def verdict(self) -> Verdict:
        if not self.sources:
            return "no-evidence"
        return "partly-checked" if self.problems else "checked"

    @property
    def summary(self) -> str:
        """The verdict in words, and the cost."""
        verdict = {
            "checked": "Checked: every citation, quotation and number is in its source. "
            "What the model concludes from them is not checked.",
            "partly-checked": f"Take care: {counted(self.problems, 'item')} could not be verified.",
            "no-evidence": "No evidence: nothing in the runs or the documents was cited for this.",
        }[self.verdict]
        cost = "Its cost is unknown." if self.cost_usd is None else f"Cost ${self.cost_usd:.4f}."
        return f"{verdict} {cost}"


class Footnotes:
    """Numbers the sources of one answer in the order in which they are cited."""

    def __init__(self) -> None:
        self.numbers: dict[Source, int] = {}

    def number(self, source: Source) -> int:
        return self.numbers.setdefault(source, len(self.numbers) + 1)
