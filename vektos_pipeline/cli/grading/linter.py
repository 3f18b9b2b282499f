"""Grades files on disk as a team's settings ask, and no more of them than have changed."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.cli.grading.cache import GradeCache
from vektos_pipeline.cli.grading.cores import Job, Worker, check_all
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.graders.engine import Tally
from vektos_pipeline.graders.knowledge.ownership import Ownership, without_bundles
from vektos_pipeline.graders.policy import Findings, Policy
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Grade
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.systems.loading import load_system, load_system_at


@dataclass(frozen=True)
class Linted:
    project: Project
    tally: Tally
    grade: Grade
    """Before the settings are applied."""
    findings: Findings
    adopted: Mapping[str, int]
    """The files that were graded, each with how many of the system's components it renders."""


class Linter:
    def __init__(
        self,
        config: ConfigFile,
        design_system: Path | None,
        paths: Sequence[Path],
        exclude: Sequence[str],
        *,
        cached: bool,
    ) -> None:
        self._config = config
        self.system = load_system_at(design_system) if design_system else load_system(config)
        self.graders = SourceGraders.load(config)
        self.policy = Policy(config, self.graders.graders, named=paths, exclude=exclude)
        self.ownership = Ownership(self.system, _system_root(design_system, config))
        # A few named files are graded sooner than a cache is opened.
        is_worthwhile = cached and any(path.is_dir() for path in paths)
        self.cache = GradeCache(paths, self.graders.text_version) if is_worthwhile else None

    def lint(self, contents: Mapping[str, bytes]) -> Linted:
        excluded = set(filter(self.policy.excludes, contents))
        included = sorted(contents.keys() - excluded)
        exempt = {path for path in included if self.ownership.is_exempt(path, contents[path])}
        in_system = frozenset(filter(self.ownership, contents))
        contents = without_bundles(contents)
        job = Job(contents, self.system, self._config, in_system, frozenset(excluded | exempt))
        worker = Worker(job, self.graders)
        paths = [path for path in included if path not in exempt]
        checked = self.cache.current(worker) if self.cache else {}
        if fresh := check_all(worker, [path for path in paths if path not in checked]):
            checked |= fresh
            if self.cache:
                self.cache.write(worker, checked)
        total, adopted = Tally(exempt=exempt), {}
        for path in paths:
            total.add(tally := checked[path].tally)
            if not tally.unreadable:
                adopted[path] = checked[path].adopted
        grade = worker.engine.settle(total)
        return Linted(worker.project, total, grade, self.policy.apply(grade), adopted)


@contextmanager
def never_collected() -> Iterator[None]:
    """What is parsed stays in use to the end, so looking for garbage, even then, only costs."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _system_root(design_system: Path | None, settings: ConfigFile) -> Path | None:
    """The folder that the system's own paths start from. The bundled one has none here."""
    if design_system is None:
        return settings.root.resolve() if "design_system" in settings.data else None
    return (design_system if design_system.is_dir() else design_system.parent).resolve()
