"""Shares files between processes. Each can read every file, so values are still followed."""

import gc
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, cast

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import VektosError
from vektos_pipeline.graders.engine import Engine, Tally
from vektos_pipeline.graders.knowledge.kinds import count_adopted
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.machine import usable_cores
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.syntax.reads import Question, questions_in
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tsconfig import AliasesOnDisk

if TYPE_CHECKING:
    from multiprocessing.sharedctypes import SynchronizedString

# Starting a process takes about as long as grading this much.
_BYTES_FOR_A_PROCESS = 150_000
_FILES_AT_A_TIME = 50

Fact = tuple[Question, str]
"""Something that was asked of the project, with the answer."""


@dataclass(frozen=True)
class Job:
    """All that a process needs, in a form that can be sent to it."""

    contents: Mapping[str, bytes]
    system: DesignSystem
    config: ConfigFile
    in_system: frozenset[str]
    """The files that are the design system's own sources."""
    passed_over: frozenset[str]
    """The files that are read for their values, and charged for nothing."""


class Checked(NamedTuple):
    """One file's tally, which holds for as long as its facts do."""

    tally: Tally
    adopted: int
    """How many of the system's components it renders."""
    facts: Sequence[Fact]


class Worker:
    def __init__(self, job: Job, graders: SourceGraders) -> None:
        self.job = job
        self.engine = Engine(graders.graders, job.system)
        self.project = Project(
            job.contents,
            vocabulary_of(job.system),
            lambda path: path in job.in_system,
            AliasesOnDisk(),
            lambda path, _: path in job.passed_over,
        )
        self.fact = cache(self._find_fact)

    def check(self, paths: Sequence[str]) -> dict[str, Checked]:
        checked = {}
        for path in paths:
            (tally, adopted), trail = self.project.reads.gather(self._tally, path)
            checked[path] = Checked(tally, adopted, list(map(self.fact, questions_in(trail))))
        return checked

    def _tally(self, path: str) -> tuple[Tally, int]:
        tally = self.engine.check_files(self.project, [path])
        if tally.unreadable or path in self.job.in_system:
            return tally, 0
        elements = self.project.document(path).elements
        return tally, count_adopted(elements, vocabulary_of(self.job.system))

    def _find_fact(self, question: Question) -> Fact:
        return question, repr(self.project.answer(question))


def check_all(worker: Worker, paths: Sequence[str]) -> dict[str, Checked]:
    total_bytes = sum(len(worker.job.contents[path]) for path in paths)
    processes = min(usable_cores(), total_bytes // _BYTES_FOR_A_PROCESS)
    size = max(1, min(_FILES_AT_A_TIME, len(paths) // max(1, processes)))
    shares = [paths[start : start + size] for start in range(0, len(paths), size)]
    in_parallel = min(processes, len(shares)) > 1
    parts = (
        _in_processes(worker.job, shares, processes) if in_parallel else map(worker.check, shares)
    )
    checked: dict[str, Checked] = {}
    shows_progress = len(shares) > 10 and sys.stderr.isatty()
    for part in parts:
        checked |= part
        if shows_progress:
            print(f"\rGrading: {len(checked):,} of {len(paths):,} files", end="", file=sys.stderr)
    if shows_progress:
        print("\r\x1b[K", end="", file=sys.stderr)
    return checked


def _in_processes(
    job: Job, shares: list[Sequence[str]], processes: int
) -> Iterator[dict[str, Checked]]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import Array

    shared = job, shares, cast("SynchronizedString", Array("c", len(shares)))
    try:
        with ProcessPoolExecutor(processes, initializer=_start, initargs=shared) as pool:
            yield from pool.map(_check_next, range(len(shares)))
    except BrokenExecutor as error:
        raise VektosError(
            "A grading process was killed, perhaps for lack of memory. Grade fewer files at a time."
        ) from error


def _claimed(taken: "SynchronizedString") -> Iterator[int]:
    """The shares for one process: on from its last, or else from the middle of the widest gap.

    Neighbours import the same files, which a process that keeps to one stretch parses alone.
    """
    index = 0
    while True:
        with taken.get_lock():
            if taken.raw[index : index + 1] != b"\0":
                gap = max(re.finditer(b"\0+", taken.raw), key=lambda gap: len(gap[0]))
                index = sum(gap.span()) // 2
            taken[index] = b"x"
        yield index
        index += 1


_parts: Iterator[dict[str, Checked]]


def _start(job: Job, shares: list[Sequence[str]], taken: "SynchronizedString") -> None:
    global _parts
    gc.disable()
    worker = Worker(job, SourceGraders.load(job.config))
    _parts = (worker.check(shares[index]) for index in _claimed(taken))


def _check_next(_: int) -> dict[str, Checked]:
    return next(_parts)
