"""Runs graders over files, and turns what they yield into one finding for each mistake."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from vektos_pipeline.graders.api import Grader, Run
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.suppressions import IGNORE_WITH_REASON
from vektos_pipeline.graders.violation import Grade, Violation
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.syntax.source import Unreadable
from vektos_pipeline.systems.model import DesignSystem

PROPS = "api-fidelity:props"
"""The key in `Grade.unmeasured` for the part of a grader that needs components' sources."""


@dataclass
class Tally:
    """What graders found in some files. Tallies from several processes add up."""

    found: list[Violation] = field(default_factory=list)
    ignored_lines: set[tuple[str, int]] = field(default_factory=set)
    unreadable: dict[str, str] = field(default_factory=dict)
    """The files that could not be graded, each with the reason."""
    crashed: dict[str, str] = field(default_factory=dict)
    """The graders that failed, each with the reason."""
    gaps: dict[str, int] = field(default_factory=dict)
    """The files of which the parser skipped a part, each with the first such line."""
    without_props: set[str] = field(default_factory=set)
    """The rendered components whose source was not found, so that props do not apply."""
    exempt: set[str] = field(default_factory=set)
    """The files that were passed over as the system's own, or as generated."""
    elements: int = 0

    def add(self, other: "Tally") -> None:
        self.found += other.found
        self.ignored_lines |= other.ignored_lines
        self.unreadable |= other.unreadable
        self.crashed = other.crashed | self.crashed
        self.gaps |= other.gaps
        self.exempt |= other.exempt
        self.without_props |= other.without_props
        self.elements += other.elements


@dataclass(frozen=True)
class Engine:
    graders: Sequence[Grader]
    system: DesignSystem

    def check_files(self, project: Project, paths: Iterable[str]) -> Tally:
        tally = Tally()
        for path in paths:
            if project.is_exempt(path):
                tally.exempt.add(path)
                continue
            project.release()
            try:
                self._check(project.document(path), tally)
            except Unreadable as error:
                tally.unreadable[path] = str(error)
            except RecursionError:
                tally.unreadable[path] = "nests too deeply to be graded. Flatten it."
        tally.found = [found for found in tally.found if not project.is_exempt(found.file)]
        return tally

    def check_run(self, project: Project, changed_paths: Sequence[str]) -> Tally:
        tally = self.check_files(project, project.paths)
        read = [project.document(path) for path in project.paths if path not in tally.unreadable]
        run = Run(read, changed_paths)
        for grader in self.graders:
            if grader.check_run:
                _collect(grader, partial(grader.check_run, run, self.system), "the run", tally)
        return tally

    def _check(self, document: Document, tally: Tally) -> None:
        document.read()
        tally.elements += len(document.elements)
        used = map(vocabulary_of(self.system).component, document.elements)
        tally.without_props.update(c.name for c in used if c and c.props is None)
        if document.gap:
            tally.gaps[document.path] = document.gap.line
        for comment in document.comments:
            if IGNORE_WITH_REASON.match(comment.text):
                tally.ignored_lines.add((document.path, comment.place.span[2] + 1))
        for grader in self.graders:
            if grader.check:
                _collect(grader, partial(grader.check, document, self.system), document.path, tally)

    def settle(self, tally: Tally) -> Grade:
        """One finding for each mistake, in the order of the files."""
        merged: dict[tuple[str, int, int, str, str, str], list[Violation]] = {}
        for v in tally.found:
            merged.setdefault(
                (v.file, v.line, v.column, v.grader, v.rule, v.value or ""), []
            ).append(v)
        firm = {(g.name, rule.name) for g in self.graders for rule in g.rules if not rule.ignorable}
        violations: list[Violation] = []
        ignored: list[Violation] = []
        for (file, line, _, grader, rule, _), same in sorted(merged.items()):
            first = next((v for v in same if v.uses), same[0])
            uses = max(1, sum(v.uses for v in same))
            is_ignored = (file, line) in tally.ignored_lines and (grader, rule) not in firm
            (ignored if is_ignored else violations).append(
                first if uses == first.uses else replace(first, uses=uses)
            )
        return Grade(violations, ignored, self._unmeasured(tally), tally.elements)

    def _unmeasured(self, tally: Tally) -> dict[str, str]:
        reasons = dict(tally.crashed)
        if tally.unreadable:
            reason = " ".join(f"{path} {why}" for path, why in sorted(tally.unreadable.items()))
            reasons |= {grader.name: reason for grader in self.graders if grader.check}
        if tally.without_props:
            names = ", ".join(sorted(tally.without_props))
            reasons[PROPS] = f"Prop checks are not applicable to {names}: no source was found."
        return reasons


def _collect(
    grader: Grader, check: Callable[[], Iterable[Violation]], subject: str, tally: Tally
) -> None:
    try:
        tally.found += [replace(violation, grader=grader.name) for violation in check() or ()]
    except Unreadable:
        raise
    except (Exception, SystemExit) as error:  # A team's grader may do anything; the others go on.
        reason = f"{grader.name} failed on {subject}: {type(error).__name__}: {error}"
        tally.crashed.setdefault(grader.name, reason)
