"""Tries paid work again after a failure that is not the model's, and tells the batch of waits."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Protocol, TypeVar

from vektos_pipeline.agents.model import Retry
from vektos_pipeline.agents.waiting import Backoff, Patience, Wait
from vektos_pipeline.batches.batch import Batch, batch_lease
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.config.run import read_run_options
from vektos_pipeline.store.files import StoreError

MAX_ATTEMPTS = 4
"""Not counting those that a provider's outage ended before the model's first answer."""


class Ending(Protocol):
    @property
    def error(self) -> str | None: ...
    @property
    def needs_user(self) -> bool: ...
    @property
    def retry(self) -> Retry: ...
    @property
    def answered_by(self) -> str | None: ...


E = TypeVar("E", bound=Ending)


def with_retries(attempt: Callable[[], E], patience: Patience) -> E:
    """How the last attempt ended. Raises `Paused` if no other work should follow."""
    backoff, attempts = Backoff(patience), 0
    while True:
        patience.keep_pace()
        started = time.monotonic()
        ending = attempt()
        if ending.needs_user:
            raise Paused(ending.error)
        is_outage = ending.retry == "outage"
        is_down = is_outage and not ending.answered_by
        attempts += not is_down
        if ending.retry == "never" or attempts == MAX_ATTEMPTS:
            return ending
        reason = "the provider is failing" if is_outage else "an MCP server failed"
        took_s = time.monotonic() - started if is_down else 0
        if not backoff.wait(reason, took_s, is_for_all=is_outage):
            if is_down:
                raise Paused(f"The provider was not back within `outage_timeout`. {ending.error}")
            return ending


def patience_of(project: Project, batch: Batch) -> Patience:
    """Runs are processes, perhaps on several machines, so their waits are shared in the store."""
    options = read_run_options(project.config)

    def announce(wait: Wait) -> None:
        other = current_wait(batch)
        if not other or (wait.is_for_all, wait.until) > (other.is_for_all, other.until):
            with suppress(StoreError):
                batch.store.files.write(_path(batch), json.dumps(asdict(wait)).encode())

    return Patience(
        options.outage_timeout, options.request_timeout, announce, lambda: current_wait(batch)
    )


def current_wait(batch: Batch) -> Wait | None:
    """It is only a hint, so one that cannot be read stops nothing."""
    with suppress(StoreError, ValueError, TypeError):
        wait = Wait(**json.loads(batch.store.files.read(_path(batch)) or b""))
        return wait if wait.until > time.time() else None
    return None


def _path(batch: Batch) -> str:
    return f"leases/{batch_lease(batch.name)}/waiting.json"
