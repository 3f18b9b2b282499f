"""The records of one batch."""

from dataclasses import dataclass
from functools import cached_property

from vektos_pipeline.agents.model import AgentResult, Event
from vektos_pipeline.batches.inputs import Inputs, read_input, read_snapshot, read_system
from vektos_pipeline.batches.ledger import Attempt, Ledger
from vektos_pipeline.batches.plan import Plan
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.store import codec
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.leases import is_held, lease
from vektos_pipeline.store.store import BATCHES, Store, partition_folder, plan_path
from vektos_pipeline.store.tables.runs import RUNS
from vektos_pipeline.store.verifying import lost_results
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.text import suggest

INPUTS_LEASE = "inputs"
"""Held while blobs gain or lose their last reference, so that a purge takes none from a plan."""

REGRADE_LEASE = "regrade"


def batch_lease(name: str) -> str:
    """Held by whoever may spend on the batch."""
    return f"batches/{name}"


def is_running(store: Store, name: str) -> bool:
    return is_held(store.files, batch_lease(name))


@dataclass(frozen=True)
class Judgment:
    """One sample of the judge on one run."""

    run_id: str
    judge: str
    version: str
    sample: int
    marks: tuple[tuple[str, float, str], ...] = ()
    """The id of each rubric, how far it is met, and why."""
    error: str | None = None


@dataclass(frozen=True)
class Batch:
    store: Store
    plan: Plan
    revision: int
    """A plan is never changed; adding runs to it writes the next revision."""

    @classmethod
    def find(cls, store: Store, name: str) -> "Batch | None":
        revision = len(store.files.list(f"{BATCHES}/{name}/plans")) if "/" not in name else 0
        if not revision:
            return None
        path = plan_path(name, revision)
        return cls(store, codec.loads(Plan, store.files.read(path), store.place(path)), revision)

    @classmethod
    def open(cls, store: Store, name: str) -> "Batch":
        if batch := cls.find(store, name):
            return batch
        raise UserError(f"{store.location} has no batch {name!r}. {suggest(name, store.batches())}")

    @classmethod
    def save(cls, store: Store, plan: Plan, inputs: Inputs, earlier: "Batch | None") -> "Batch":
        """Starts a batch, or extends the `earlier` state of it."""
        if earlier and earlier.plan == plan:
            return earlier
        store.create()
        revision = earlier.revision + 1 if earlier else 1
        with lease(store.files, INPUTS_LEASE):
            for data in inputs.blobs.values():
                store.keep_blob(data)
            if not store.files.create(plan_path(plan.name, revision), codec.dumps(plan)):
                raise VektosError(
                    f"Another command has just planned the batch {plan.name}. Try again."
                )
        return cls(store, plan, revision)

    @property
    def name(self) -> str:
        return self.plan.name

    @property
    def folder(self) -> str:
        return f"{BATCHES}/{self.name}"

    @cached_property
    def runs(self) -> Ledger[AgentResult]:
        return Ledger(self.store, f"{self.folder}/runs", Attempt[AgentResult])

    @cached_property
    def judgments(self) -> Ledger[Judgment]:
        return Ledger(self.store, f"{self.folder}/judgments", Attempt[Judgment])

    @cached_property
    def rewrites(self) -> Ledger[AgentResult]:
        """The writer's attempts, if this is the first batch of a job of `vektos improve`."""
        return Ledger(self.store, f"{self.folder}/rewrites", Attempt[AgentResult])

    def missing(self) -> list[str]:
        """The planned runs that have no result yet, in the order in which they are run."""
        finished = self.runs.finished()
        return [run_id for run_id in self.plan.runs if run_id not in finished]

    def check_nothing_is_lost(self) -> None:
        """The tables then hold the last copy of paid code, and must not be rebuilt without it."""
        if lost := lost_results(self.store, self.name):
            raise StoreError(
                f"{self.store.place(lost[0])} is missing. Restore "
                "it from a backup. If there is none, save its code from `generated_code`, and "
                f"delete {self.store.place(partition_folder(RUNS, self.name))} to go on without it."
            )

    def snapshot(self) -> Snapshot:
        return read_snapshot(self.store, self.plan.system)

    def system(self) -> DesignSystem:
        return read_system(self.store, self.plan.system)

    def task(self, task: str) -> Task:
        return read_input(self.store, Task, self.plan.tasks[task])

    def tasks(self) -> dict[str, Task]:
        return {task: self.task(task) for task in self.plan.tasks}

    def context(self, name: str) -> Context | None:
        sha = self.plan.contexts[name]
        return None if sha is None else read_input(self.store, Context, sha)

    def transcript(self, run_id: str) -> list[Event]:
        return self.runs.transcript(run_id)
