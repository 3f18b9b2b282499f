"""Shares files between processes. Each can read every file, so values are still followed."""

import gc
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import VektosError
from vektos_pipeline.graders.engine import Engine, Tally
from vektos_pipeline.graders.knowledge.ownership import Ownership
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.machine import usable_cores
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tsconfig import AliasesOnDisk

# Starting a process takes about as long as grading this much.
_BYTES_FOR_A_PROCESS = 150_000
_FILES_AT_A_TIME = 50


@dataclass(frozen=True)
class Job:
    """All that a process needs, in a form that can be sent to it."""

    contents: Mapping[str, bytes]
    system: DesignSystem
    config: ConfigFile
    system_root: Path | None


class Worker:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.engine = Engine(SourceGraders.load(job.config).graders, job.system)

    @cached_property
    def _project(self) -> Project:
        ownership = Ownership(self.job.system, self.job.system_root)
        return Project(
            self.job.contents,
            vocabulary_of(self.job.system),
            ownership,
            AliasesOnDisk(),
            ownership.is_exempt,
        )

    def check(self, paths: Sequence[str]) -> Tally:
        return self.engine.check_files(self._project, paths)


def check_all(worker: Worker) -> Tally:
    # Parsed files stay in use, so that collecting garbage often would find none.
    gc.set_threshold(200_000)
    paths = sorted(worker.job.contents)
    total_bytes = sum(map(len, worker.job.contents.values()))
    processes = min(usable_cores(), total_bytes // _BYTES_FOR_A_PROCESS)
    size = max(1, min(_FILES_AT_A_TIME, len(paths) // max(1, processes)))
    shares = [paths[start : start + size] for start in range(0, len(paths), size)]
    in_parallel = min(processes, len(shares)) > 1
    tallies = (
        _in_processes(worker.job, shares, processes) if in_parallel else map(worker.check, shares)
    )
    total, shows_progress = Tally(), len(shares) > 10 and sys.stderr.isatty()
    for done, tally in enumerate(tallies):
        total.add(tally)
        if shows_progress:
            print(f"\rGrading: {done * size:,} of {len(paths):,} files", end="", file=sys.stderr)
    if shows_progress:
        print("\r\x1b[K", end="", file=sys.stderr)
    return total


def _in_processes(job: Job, shares: list[list[str]], processes: int) -> Iterator[Tally]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    try:
        with ProcessPoolExecutor(processes, initializer=_start, initargs=(job,)) as pool:
            yield from pool.map(_check, shares)
    except BrokenExecutor as error:
        raise VektosError(
            "A grading process was killed, perhaps for lack of memory. Grade fewer files at a time."
        ) from error


_worker: Worker


def _start(job: Job) -> None:
    global _worker
    _worker = Worker(job)


def _check(paths: list[str]) -> Tally:
    return _worker.check(paths)
