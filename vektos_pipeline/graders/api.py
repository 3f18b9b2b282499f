"""What a source grader is made of. Teams' own graders import this module, and nothing else."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.source import Place
from vektos_pipeline.systems.model import DesignSystem

__all__ = ["DesignSystem", "Document", "Grader", "Rule", "Violation"]


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One kind of mistake. Its explanation and examples are its documentation."""

    name: str
    explanation: str = ""
    bad: str = ""
    good: str = ""
    wcag: str | None = None
    ignorable: bool = True
    """Whether a `vektos-ignore` comment can set it aside."""

    def at(
        self,
        place: Place,
        message: str,
        *,
        property: str | None = None,
        value: str | None = None,
        suggestion: str | None = None,
        around: Place | None = None,
        uses: int = 1,
    ) -> Violation:
        """A violation of this rule. Those with the same place and value are merged into one."""
        if self.wcag:
            message = f"{message} (WCAG {self.wcag})"
        line, column = place.source.position(place.start)
        span = around.span if around and around.source is place.source else None
        return Violation(
            "", self.name, place.file, line, column, property, value, message, uses, suggestion,
            self.wcag, span,
        )  # fmt: skip


@dataclass(frozen=True)
class Run:
    """All that one run wrote."""

    documents: Sequence[Document]
    changed_paths: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Grader:
    """A module is a grader if it has one of these under the name `GRADER`."""

    name: str
    rules: Sequence[Rule]
    check: Callable[[Document, DesignSystem], Iterable[Violation]] | None = None
    """Called for each file."""
    check_run: Callable[[Run, DesignSystem], Iterable[Violation]] | None = None
    """Called once for a whole run, and never for loose files."""
