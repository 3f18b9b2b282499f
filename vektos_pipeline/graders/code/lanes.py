"""Spreads a batch over a few threads, each with warm tools of its own."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from queue import SimpleQueue
from typing import TypeVar

from vektos_pipeline.machine import usable_cores

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_LANES = 4
# Starting a lane's tools costs about as much as this many runs.
_JOBS_WORTH_A_LANE = 4


def in_lanes(
    jobs: Sequence[Job], open_lane: Callable[[], AbstractContextManager[Callable[[Job], Result]]]
) -> Generator[Result, None, None]:
    """The result of each job, in order. A lane is opened, used and closed on one thread."""
    pending = iter(list(enumerate(jobs)))
    outcomes: SimpleQueue[tuple[int, Result] | BaseException] = SimpleQueue()
    stop = threading.Event()

    def work() -> None:
        try:
            with open_lane() as perform:
                while not stop.is_set() and (item := next(pending, None)):
                    outcomes.put((item[0], perform(item[1])))
        except BaseException as error:
            outcomes.put(error)

    threads = [threading.Thread(target=work, daemon=True) for _ in range(_lane_count(len(jobs)))]
    for thread in threads:
        thread.start()
    try:
        early: dict[int, Result] = {}
        for index in range(len(jobs)):
            while index not in early:
                if isinstance(outcome := outcomes.get(), BaseException):
                    raise outcome
                early[outcome[0]] = outcome[1]
            yield early.pop(index)
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _lane_count(jobs: int) -> int:
    return min(usable_cores(), _MAX_LANES, -(-jobs // _JOBS_WORTH_A_LANE))
