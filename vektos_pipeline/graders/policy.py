"""What a team lets pass in the linter: excluded files, rules' levels, waivers and ignores.

None of it but the waivers applies to a batch, where every context is held to the same rules.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from os.path import abspath
from pathlib import Path
from typing import TYPE_CHECKING

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.grade import ERROR, OFF, WARN, pattern_problem, read_grade
from vektos_pipeline.config.waivers import read_waivers
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.api import Grader
from vektos_pipeline.graders.knowledge.side_files import holds_copies, is_side_file
from vektos_pipeline.graders.suppressions import lacks_reason
from vektos_pipeline.graders.violation import Grade, Violation
from vektos_pipeline.text import suggest

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@dataclass(frozen=True)
class Findings:
    """What is left of a grade. The rules that are off and the excluded files are in no list."""

    violations: list[Violation] = field(default_factory=list)
    """Those that fail."""
    warnings: list[Violation] = field(default_factory=list)
    ignored: list[Violation] = field(default_factory=list)
    """Set aside by a comment or a waiver."""


class Policy:
    """`[grade]` and `[[waivers]]`. Paths are absolute, or relative to the working directory."""

    def __init__(
        self,
        config: ConfigFile,
        graders: Sequence[Grader],
        *,
        named: Iterable[str | Path] = (),
        exclude: Sequence[str] = (),
    ) -> None:
        """Stories and tests among the `named` paths are graded. `exclude` starts from here."""
        options = read_grade(config)
        self.baseline_file = options.baseline_file
        self._root = abspath(config.root)
        self._waivers = read_waivers(config)
        self._levels = _levels(config, options.rules, graders)
        for problem in filter(None, map(pattern_problem, exclude)):
            raise UserError(f"--exclude: {problem}")
        written = (abspath(""), exclude), (self._root, options.exclude)
        self._excludes = [(folder, _spec(lines)) for folder, lines in written if lines]
        self._is_among_copies = cache(self._is_in_folder_of_copies)
        self._named = [path for path in map(abspath, named) if self._is_side_file(path)]
        self.excludes = cache(self._excludes_file)

    def apply(self, grade: Grade) -> Findings:
        findings = Findings()
        for group, is_ignored in ((grade.violations, False), (grade.ignored, True)):
            for violation in group:
                level = self._level(violation)
                if level == OFF or self.excludes(violation.file):
                    continue
                if is_ignored or self.waives(violation):
                    findings.ignored.append(violation)
                else:
                    (findings.warnings if level == WARN else findings.violations).append(violation)
        return findings

    def _level(self, violation: Violation) -> str:
        if lacks_reason(violation):
            return ERROR
        return self._levels.get((violation.grader, violation.rule), ERROR)

    def waives(self, found: Violation) -> bool:
        if not self._waivers:
            return False
        file = _within(self._root, abspath(found.file))
        return any(
            waiver.matches(found.rule, None, file, found.property, found.value)
            for waiver in self._waivers
        )

    def _excludes_file(self, name: str) -> bool:
        path = abspath(name)
        for folder, spec in self._excludes:
            if (verdict := spec.check_file(_within(folder, path)).include) is not None:
                return verdict
        is_named = any(f"{path}/".startswith(f"{named}/") for named in self._named)
        return not is_named and self._is_side_file(path)

    def _is_side_file(self, path: str) -> bool:
        folder = path if os.path.isdir(path) else os.path.dirname(path)
        return is_side_file(_within(self._root, path)) or self._is_among_copies(folder)

    def _is_in_folder_of_copies(self, folder: str) -> bool:
        if not folder.startswith(self._root + os.sep):
            return False
        return holds_copies(Path(folder)) or self._is_among_copies(os.path.dirname(folder))


def _levels(
    config: ConfigFile, written: Mapping[str, str], graders: Sequence[Grader]
) -> dict[tuple[str, str], str]:
    """Each rule's level. The narrowest name for it decides."""
    names = {
        (grader.name, rule.name): (f"{grader.name}/{rule.name}", rule.name, grader.name)
        for grader in graders
        for rule in grader.rules
    }
    known = {name for each in names.values() for name in each}
    for name in written:
        if name.lower() not in known:
            problem = f"there is no such rule or grader. {suggest(name, known)}"
            raise config.error(("grade", "rules", name), problem)
    levels = {name.lower(): level for name, level in written.items()}
    return {
        rule: next((levels[name] for name in each if name in levels), ERROR)
        for rule, each in names.items()
    }


def _spec(patterns: Sequence[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    # A shell completes a folder as `./src/legacy/`, which git would match with nothing.
    return GitIgnoreSpec.from_lines(p[1:] if p.startswith("./") else p for p in patterns)


def _within(folder: str, path: str) -> str:
    """The path as seen from a folder."""
    inner = path.removeprefix(folder + os.sep)
    return inner if inner != path else os.path.relpath(path, folder)
