"""Picks one of Dagster's executors for each Dagster run, and holds that run's leases around it."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_all_start_methods
from typing import Any

import dagster as dg

from vektos_pipeline.batches.batch import batch_lease
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.broker import broker_url
from vektos_pipeline.config.run import MAX_CONCURRENCY
from vektos_pipeline.errors import UserError
from vektos_pipeline.orchestration.partitions import batches_of
from vektos_pipeline.scoring.wording import dollars
from vektos_pipeline.store.leases import is_abandoned, is_held, lease
from vektos_pipeline.store.store import Store

POOL = "agents"
PAUSED_TAG = "vektos/paused"

_DAGSTER_RUNS = "dagster-runs"
_REAP_EVERY_S = 10


def given_options(run: dg.DagsterRun) -> Mapping[str, Any]:
    """The options as they were launched, without their defaults."""
    config: Any = run.run_config
    return dict(config.get("resources", {}).get("options", {}).get("config", {}))


def scratch_folder(dagster_run: str) -> str:
    return f"scratch/{dagster_run}"


def build_executor(project: Project) -> dg.ExecutorDefinition:
    at_once = dg.Field(int, default_value=1, description="How many agents may work at once.")

    @dg.executor(name="vektos", config_schema={"concurrency": at_once})
    def executor(context: dg.InitExecutorContext) -> dg.Executor:
        concurrency = min(max(int(str(context.executor_config["concurrency"])), 1), MAX_CONCURRENCY)
        return _Leased(_choose(context, project, concurrency), project.store, concurrency)

    return executor


def _choose(context: dg.InitExecutorContext, project: Project, concurrency: int) -> dg.Executor:
    if broker_url():
        from vektos_pipeline.orchestration.distributed import WorkersExecutor

        return WorkersExecutor(Project.at(*project.address))
    config: dict[str, Any] = {"retries": {"enabled": {}}}
    chosen: Any = dg.in_process_executor
    if concurrency > 1:
        # Steps are forked from one process that has done the slow imports.
        forked = {"forkserver": {"preload_modules": ["vektos_pipeline.defs.preload"]}}
        method = forked if "forkserver" in get_all_start_methods() else {"spawn": {}}
        config |= {"max_concurrent": concurrency, "start_method": method}
        chosen = dg.multiprocess_executor
    inner: dg.Executor = chosen.executor_creation_fn(context._replace(executor_config=config))
    return inner


class _Leased(dg.Executor):
    def __init__(self, inner: dg.Executor, store: Store, concurrency: int) -> None:
        self._inner, self._store, self._concurrency = inner, store, concurrency

    @property
    def retries(self) -> Any:
        return self._inner.retries

    def __getattr__(self, name: str) -> Any:
        """Dagster's loops ask the run's executor for the settings of the one inside it."""
        return getattr(self._inner, name)

    def execute(self, plan_context: Any, execution_plan: Any) -> Iterator[dg.DagsterEvent]:
        instance, run, files = plan_context.instance, plan_context.dagster_run, self._store.files
        options = given_options(run)
        with ExitStack() as held:
            held.callback(files.remove, f"leases/{_DAGSTER_RUNS}/{run.run_id}")
            held.enter_context(lease(files, f"{_DAGSTER_RUNS}/{run.run_id}"))
            reap(instance, self._store)
            if options.get("spend"):
                if run.remote_job_origin and not options.get("budget_usd"):
                    raise UserError("Spending from the UI takes a budget. Set options.budget_usd.")
                for batch in batches_of(instance, run):
                    refusal = f"The batch {batch} is running already"
                    held.enter_context(lease(files, batch_lease(batch), refusal=refusal))
                # The pool is shared, so the limit holds for all Dagster runs together.
                instance.event_log_storage.set_concurrency_slots(POOL, self._concurrency)
                held.callback(instance.event_log_storage.free_concurrency_slots_for_run, run.run_id)
                held.enter_context(_reaping(instance, self._store))
            failed, answer = False, None
            for event in self._inner.execute(plan_context, execution_plan):
                failed = failed or event.is_step_failure
                if event.is_step_materialization and "answer" in event.materialization.metadata:
                    answer = event.materialization
                yield event
            if answer and len(batches_of(instance, run)) == 1:
                _show_answer(plan_context, answer)
            if not failed:
                files.remove(scratch_folder(run.run_id))


def _show_answer(plan_context: Any, report: dg.AssetMaterialization) -> None:
    """As the last line of the Dagster run's log, and as its tags, which the list of runs shows."""
    facts: dict[str, Any] = {name: entry.value for name, entry in report.metadata.items()}
    answer, cost = facts["answer"], dollars(facts["cost_usd"])
    plan_context.log.info(
        f"{answer}\nThe batch has cost {cost}.\nReport: {facts['dagster/uri']}\n"
        f"While `vektos serve` runs: {facts['report']}"
    )
    tags = {"vektos/answer": answer, "vektos/cost": cost}
    plan_context.instance.add_run_tags(plan_context.run_id, tags)


def reap(instance: dg.DagsterInstance, store: Store) -> None:
    """Frees the pool's slots of Dagster runs that are gone, and fails those that were killed."""
    for run_id in instance.event_log_storage.get_concurrency_run_ids():
        if not is_held(store.files, f"{_DAGSTER_RUNS}/{run_id}"):
            instance.event_log_storage.free_concurrency_slots_for_run(run_id)
    for run_id in store.files.list(f"leases/{_DAGSTER_RUNS}"):
        name = f"{_DAGSTER_RUNS}/{run_id}"
        if is_abandoned(store.files, name) and (run := instance.get_run_by_id(run_id)):
            if not run.is_finished:
                instance.report_run_failed(run, "Its process was killed. No finished run is lost.")
            store.files.remove(f"leases/{name}")


@contextmanager
def _reaping(instance: dg.DagsterInstance, store: Store) -> Iterator[None]:
    """Keeps reaping, since a run that dies later may hold the slot that this one waits for."""
    ended = threading.Event()

    def watch() -> None:
        while not ended.wait(_REAP_EVERY_S):
            with suppress(Exception):  # The steps report a store or database that is down.
                reap(instance, store)

    threading.Thread(target=watch, name="reaper", daemon=True).start()
    try:
        yield
    finally:
        ended.set()
