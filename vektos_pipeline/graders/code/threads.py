"""Spreads a batch over a few threads, each with warm tools of its own."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from queue import SimpleQueue
from typing import TypeVar

from vektos_pipeline.machine import usable_cores

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_THREADS = 4
# Starting a thread's tools costs about as much as this many runs.
_JOBS_WORTH_A_THREAD = 4


def map_in_threads(
    jobs: Sequence[Job], start_tools: Callable[[], AbstractContextManager[Callable[[Job], Result]]]
) -> Generator[Result, None, None]:
    """The result of each job, in order. Tools are started, used and closed on one thread."""
    pending = iter(list(enumerate(jobs)))
    results: SimpleQueue[tuple[int, Result] | BaseException] = SimpleQueue()
    stop = threading.Event()

    def work() -> None:
        try:
            with start_tools() as perform:
                while not stop.is_set() and (item := next(pending, None)):
                    results.put((item[0], perform(item[1])))
        except BaseException as error:
            results.put(error)

    threads = [threading.Thread(target=work, daemon=True) for _ in range(_thread_count(len(jobs)))]
    for thread in threads:
        thread.start()
    try:
        early: dict[int, Result] = {}
        for index in range(len(jobs)):
            while index not in early:
                if isinstance(result := results.get(), BaseException):
                    raise result
                early[result[0]] = result[1]
            yield early.pop(index)
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _thread_count(jobs: int) -> int:
    return min(usable_cores(), _MAX_THREADS, -(-jobs // _JOBS_WORTH_A_THREAD))
