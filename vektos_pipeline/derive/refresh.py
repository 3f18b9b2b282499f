"""Finds what is out of date, and builds it."""

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import lru_cache, partial
from pickle import dumps, loads

from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive.targets import Target, all_targets, stamps_of
from vektos_pipeline.machine import usable_cores

Progress = Callable[[str], None]
"""Is told the name of each target as work on it starts."""

# Below this, starting the worker processes costs more than they save.
_BATCHES_WORTH_A_POOL = 8


def outdated(project: Project, batch: str, *, code_graders: bool, force: bool = False) -> list[str]:
    """The targets whose version or inputs have changed, or that are missing or damaged.

    With them come all that follow from them, though some of those may turn out the same.
    """
    stamps = stamps_of(project, batch)
    found: list[str] = []
    for name, target in all_targets().items():
        if target.runs_code and not code_graders:
            continue
        # Asking a target costs a read, so it is the last resort.
        follows = force or any(table.name in found for table in target.needs)
        if follows or not target.is_current(project, batch, stamps):
            found.append(name)
    return found


def refresh(project: Project, batch: str, *, code_graders: bool = False) -> None:
    """Brings one batch up to date in this process, with no Dagster run to show for it."""
    for target in all_targets().values():
        if code_graders or not target.runs_code:
            update(project, target, [batch])


def update(project: Project, target: Target, batches: Sequence[str], force: bool = False) -> None:
    """Builds `target` for each of the batches where it is out of date, on all cores."""
    if len(batches) < _BATCHES_WORTH_A_POOL or target.runs_code:
        # The graders that run the code spread each batch over the cores themselves.
        for batch in batches:
            _update_one(project, target, batch, force)
        return
    work = partial(_update_in_worker, dumps(project), target.name, force)
    for _ in _pool().map(work, batches):
        pass


def warm_up(project: Project, batches: Sequence[str]) -> None:
    """Starts the processes that `update` will use, so that they load while this one is busy."""
    if len(batches) >= _BATCHES_WORTH_A_POOL:
        for _ in range(usable_cores()):
            _pool().submit(_load_in_worker, dumps(project))


def _pool() -> Executor:
    from loky import get_reusable_executor

    pool: Executor = get_reusable_executor()
    return pool


def _update_one(project: Project, target: Target, batch: str, force: bool) -> None:
    stamps = stamps_of(project, batch)
    if force or not target.is_current(project, batch, stamps):
        target.build(project, batch, stamps)


def _update_in_worker(pickled: bytes, name: str, force: bool, batch: str) -> None:
    _update_one(_unpickled(pickled), all_targets()[name], batch, force)


def _load_in_worker(pickled: bytes) -> None:
    _ = _unpickled(pickled).graders


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Project:
    project: Project = loads(pickled)
    gc.freeze()  # All that is imported lives as long as the worker, so no collection need visit it.
    return project
