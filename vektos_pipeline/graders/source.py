"""The ways to call the source graders: on one file, and on all that a run wrote."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from os import PathLike, fspath
from pathlib import Path
from typing import Self

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.graders.engine import Engine
from vektos_pipeline.graders.knowledge.ownership import Ownership
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.registry import Registered, built_in, library_versions, load_graders
from vektos_pipeline.graders.substance import with_substance
from vektos_pipeline.graders.violation import Grade, Solution
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.systems.loading import bundled_system, load_system_at
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.tsconfig import Aliases

_RUN_BY_GRADING = ("graders", "syntax", "systems", "cli/grading", "text.py", "tsconfig.py")


def grade_source(
    filename: str | PathLike[str],
    source: str | bytes,
    system: DesignSystem | str | PathLike[str] | None = None,
) -> Grade:
    """Grades one file with the built-in graders, against `system` or the bundled one.

    A path stands for a system as it does in `--design-system`.
    Raises `UserError` for a file that is binary, too large or too deeply nested.
    """
    if not isinstance(system, DesignSystem):
        system = bundled_system() if system is None else load_system_at(Path(system))
    content = source.encode(errors="replace") if isinstance(source, str) else source
    ownership = Ownership(system)
    files = {fspath(filename): content}
    project = Project(files, vocabulary_of(system), ownership, is_exempt=ownership.is_exempt)
    engine = Engine([entry.grader for entry in built_in()], system)
    tally = engine.check_files(project, project.paths)
    for path, reason in tally.unreadable.items():
        raise UserError(f"{path} {reason}")
    for reason in tally.crashed.values():
        raise VektosError(reason)
    return engine.settle(tally)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """What a run is read into lives until it is graded, so looking for garbage sooner is waste."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class SourceGraders:
    """The built-in graders and a team's own."""

    def __init__(self, registered: Sequence[Registered]) -> None:
        self._registered = registered
        self.graders = [entry.grader for entry in registered]

    @classmethod
    def load(cls, config: ConfigFile) -> Self:
        return cls(load_graders(config))

    @cached_property
    def versions(self) -> dict[str, str]:
        """Each grader's fingerprint."""
        return {entry.grader.name: entry.version for entry in self._registered}

    @property
    def text_version(self) -> str:
        """One fingerprint for all. It is quicker than `versions`, and changes with any edit."""
        own = (path for entry in self._registered if not entry.module for path in entry.code)
        return digest(code_digest(*_RUN_BY_GRADING, *own), library_versions())

    @_collector_paused()
    def grade(self, solution: Solution, system: DesignSystem, task: Task | None = None) -> Grade:
        """An unreadable file leaves each grader unmeasured, with what it found elsewhere."""
        engine = Engine(self.graders, system)
        aliases = Aliases(system.aliases)
        project = Project(
            solution.files, vocabulary_of(system), aliased=lambda _, name: aliases.expand(name)
        )
        tally = engine.check_run(project, solution.changed_paths)
        grade = engine.settle(tally)
        return grade if tally.unreadable else with_substance(grade, project, system, task)
