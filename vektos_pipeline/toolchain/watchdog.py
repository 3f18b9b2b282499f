"""Bounds the processor time and memory that a tool may spend on one run.

Processor time, not the clock, decides, so a busy machine never costs a run a finding.
"""

import contextlib
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

import psutil

from vektos_pipeline.text import MEGABYTE

_POLL_S = 0.5


@dataclass(frozen=True)
class Limits:
    cpu_s: float
    memory_mb: int = 1500
    """How far memory may grow while one run is worked on."""
    stall_s: float = 300
    """By the clock. A tool that waits so long without working is broken, and is no run's fault."""


class OverLimit(Exception):
    """The work took too much time or memory, and the tool was stopped. The message says which."""


class Watchdog:
    """Watches a process and all that it starts."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self._root = psutil.Process(pid)
        self._limits = limits
        self._lap = 0
        self._breach: str | None = None

    def lap(self) -> None:
        """Starts the allowance of time anew, for the next piece of work on the same run."""
        self._lap += 1

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Kills the processes if they pass a limit, and then raises `OverLimit` from the block."""
        done = threading.Event()
        thread = threading.Thread(target=self._watch, args=(done, *self._usage()), daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()
            if self._breach:
                raise OverLimit(self._breach)

    def kill(self) -> None:
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                process.kill()

    def _watch(self, done: threading.Event, cpu_before: float, memory_before: int) -> None:
        limits, lap, started = self._limits, self._lap, time.monotonic()
        while not done.wait(_POLL_S):
            cpu, memory = self._usage()
            if lap != self._lap:
                lap, cpu_before, started = self._lap, cpu, time.monotonic()
            if memory - memory_before > limits.memory_mb * MEGABYTE:
                self._breach = f"more than {limits.memory_mb:,} MB of memory"
            elif cpu - cpu_before > limits.cpu_s:
                self._breach = f"more than {limits.cpu_s:g} s of processor time"
            elif time.monotonic() - started < limits.stall_s:
                continue
            self.kill()
            return

    def _usage(self) -> tuple[float, int]:
        cpu, memory = 0.0, 0
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                # Its own time and that of its children that have ended.
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return cpu, memory

    def _processes(self) -> list[psutil.Process]:
        try:
            return [self._root, *self._root.children(recursive=True)]
        except psutil.Error:
            return []
