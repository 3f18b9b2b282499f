"""Dagster's Celery executor, made to outlive a worker.

Left to itself it waits for ever on a task whose worker was killed. So a worker holds a lease while
it works on a task, and a step whose lease is abandoned is sent again. Every step can be repeated.
"""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import dagster as dg
from celery import Celery, Task
from celery.exceptions import DuplicateTaskNameWarning, Ignore
from dagster_celery.config import DEFAULT_CONFIG
from dagster_celery.make_app import make_app
from dagster_celery.tasks import create_task

from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.broker import broker_url
from vektos_pipeline.errors import VektosError
from vektos_pipeline.orchestration import internals
from vektos_pipeline.orchestration.workers import SETUP_TAG, setup_of
from vektos_pipeline.store.files import Files
from vektos_pipeline.store.leases import is_abandoned, lease
from vektos_pipeline.store.store import Store

_MOST_DELIVERIES = 4
_SETTINGS = {
    **DEFAULT_CONFIG,
    # Covers the moment between a worker's taking a task and its taking the lease.
    "task_acks_late": True,
    "broker_transport_options": {"visibility_timeout": 120},
}

# dagster-celery declares its task again for every step that it sends.
warnings.filterwarnings("ignore", category=DuplicateTaskNameWarning)


def _app_arguments() -> dict[str, Any]:
    return {"broker": broker_url(), "backend": broker_url(), "config_source": _SETTINGS}


def _lease_of(task_id: str) -> str:
    return f"tasks/{task_id}"


class _LeasedTask(Task):  # type: ignore[misc]
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        files, name = Store.open().files, _lease_of(self.request.id)
        if files.list(f"leases/{name}") or self.AsyncResult(self.request.id).ready():
            raise Ignore("Redis delivered a long task a second time.")
        with lease(files, name):
            return self.run(*args, **kwargs)


def build_worker_app() -> Celery:
    app = make_app(_app_arguments())
    create_task(app, base=_LeasedTask)
    return app


class _Delivery:
    """Stands in for a task's result, and sends the task again if its worker has died."""

    def __init__(self, files: Files, send: Callable[[], Any]) -> None:
        self._files, self._send = files, send
        self._result, self._deliveries = send(), 1

    def ready(self) -> bool:
        is_ready = bool(self._result.ready())
        if not is_abandoned(self._files, _lease_of(self._result.id)):
            return is_ready
        if self._deliveries == _MOST_DELIVERIES:
            raise VektosError(
                f"{_MOST_DELIVERIES} workers died on one step. No finished run is lost. "
                "Look at the workers' logs and memory, then run the command again."
            )
        self._result, self._deliveries = self._send(), self._deliveries + 1
        return False

    def get(self) -> Any:
        self._files.remove(f"leases/{_lease_of(self._result.id)}")
        return self._result.get()

    def revoke(self) -> None:
        self._result.revoke()


class WorkersExecutor(dg.Executor):
    def __init__(self, project: Project) -> None:
        self._project = project

    @property
    def retries(self) -> Any:
        return internals.RETRIES

    def app_args(self) -> dict[str, Any]:
        return _app_arguments()

    def execute(self, plan_context: Any, execution_plan: Any) -> Iterator[dg.DagsterEvent]:
        plan_context.instance.add_run_tags(
            plan_context.run_id, {SETUP_TAG: setup_of(self._project, self._project.store)}
        )
        deliver = partial(_Delivery, self._project.store.files)
        yield from internals.execute_on_celery(plan_context, execution_plan, deliver)
