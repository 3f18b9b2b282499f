"""What a job is, and what it has come to. Each record is written once.

plans/<revision>.json      what was asked for; another budget or number of rounds is a revision
candidates/<round>.json    what the writer proposed, and why it was refused if it was
rounds/<round>.json        how it did on the unsealed tasks
finalist.json              the round that goes to the proof, fixed before a sealed task is run
results/<revision>.json    the answer

Its runs are ordinary batches, and the writer's requests are on the books of the first of them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from difflib import unified_diff
from math import ceil
from typing import Any, Literal, TypeVar

from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.store import codec
from vektos_pipeline.store.store import Store
from vektos_pipeline.text import suggest

T = TypeVar("T")

JOBS = "records/improvements"
ROUND_RUNS = 30
"""Enough to choose by. Money buys more as another round than as another repetition."""


@dataclass(frozen=True)
class JobPlan:
    name: str
    created_at: datetime = field(compare=False)
    file: str
    text: str
    context: Context
    """All that the agent is given with the original, the file included."""
    skill_file: str | None
    """The file's path among the context's skills. None for an instruction file."""
    agent: str
    model: str
    writer_agent: str
    writer_model: str
    tasks: tuple[str, ...]
    """The unsealed ones."""
    sealed_tasks: tuple[str, ...]
    repetitions: int
    """Of the proof."""
    code_graders: bool
    max_tokens: int
    rounds: int
    budget_usd: Decimal
    flags: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """As they were given, so that a resume need not repeat them."""

    @property
    def writer(self) -> str:
        return f"{self.writer_agent}={self.writer_model}"

    @property
    def round_repetitions(self) -> int:
        return min(self.repetitions, ceil(ROUND_RUNS / len(self.tasks)))

    @property
    def round_runs(self) -> int:
        return len(self.tasks) * self.round_repetitions

    @property
    def proof_runs(self) -> int:
        return 2 * len(self.sealed_tasks) * self.repetitions

    @property
    def proof(self) -> str:
        return f"{self.name}-proof"

    def batch(self, number: int) -> str:
        return f"{self.name}-round-{number}"

    def context_name(self, number: int) -> str:
        return f"candidate-{number}" if number else self.context.name

    def context_of(self, round_: "Round") -> Context:
        """The original's context, with that round's text in the file."""
        context = replace(self.context, name=self.context_name(round_.number))
        if self.skill_file:
            skills = {**context.skills, self.skill_file: round_.text.encode()}
            return replace(context, skills=skills)
        return replace(context, instructions={**context.instructions, self.file: round_.text})


@dataclass(frozen=True)
class Round:
    number: int
    """0 is the original."""
    text: str
    """Empty if it was refused. The reply is then only in the writer's ledger."""
    status: Literal["written", "refused", "kept", "dropped"] = "written"
    reason: str = ""
    writer_usd: Decimal | None = None
    violations: float | None = None
    """The mean of its completed runs. It was tuned on those tasks, so this proves nothing."""
    run_usd: Decimal | None = None
    """What its batch cost for each run."""


@dataclass(frozen=True)
class Result:
    verdict: str | None
    """Of the sealed comparison. None if no candidate earned one."""
    answer: str
    round: int = 0
    ratio: float | None = None
    ratio_low: float | None = None
    ratio_high: float | None = None
    cost_diff_usd: float | None = None
    """For a run."""
    spent_usd: Decimal | None = None
    sealed_uses: int = 0
    """How many batches have run these sealed tasks, the proof included."""


@dataclass(frozen=True)
class Job:
    store: Store
    plan: JobPlan
    revision: int

    @staticmethod
    def names(store: Store) -> list[str]:
        """Oldest first."""
        jobs = filter(None, (Job.find(store, name) for name in store.files.list(JOBS)))
        return [job.plan.name for job in sorted(jobs, key=lambda job: job.plan.created_at)]

    @classmethod
    def find(cls, store: Store, name: str) -> "Job | None":
        if name not in store.files.list(JOBS):
            return None
        revision = len(store.files.list(f"{JOBS}/{name}/plans"))
        plan = _read(store, JobPlan, f"{JOBS}/{name}/plans/{revision:04}.json")
        return cls(store, plan, revision) if plan else None

    @classmethod
    def open(cls, store: Store, name: str) -> "Job":
        if job := cls.find(store, name):
            return job
        raise UserError(f"{store.location} has no job {name!r}. {suggest(name, cls.names(store))}")

    def save(self) -> None:
        self.store.create()
        if self.once(f"plans/{self.revision:04}", JobPlan, lambda: self.plan) != self.plan:
            raise UserError(f"Another command has just planned {self.plan.name}. Try again.")

    def once(self, name: str, kind: type[T], make: Callable[[], T]) -> T:
        """The record of that name, which is made only if there is none."""
        if (kept := self._read(name, kind)) is not None:
            return kept
        made = make()
        self.store.files.create(self._path(name), codec.dumps(made))
        return made

    @property
    def rounds(self) -> list[Round]:
        """As far as they have got. The original's is there from the start."""
        rounds = [self._read("rounds/0", Round) or Round(0, self.plan.text)]
        while written := self._read(f"candidates/{len(rounds)}", Round):
            rounds.append(self._read(f"rounds/{len(rounds)}", Round) or written)
        return rounds

    @property
    def finalist(self) -> Round | None:
        return self._read("finalist", Round)

    @property
    def best(self) -> Round:
        original, *others = self.rounds
        return self.finalist or next((r for r in others[::-1] if r.status == "kept"), original)

    @property
    def result_name(self) -> str:
        return f"results/{self.revision:04}"

    @property
    def result(self) -> Result | None:
        return self._read(self.result_name, Result)

    @property
    def batches(self) -> list[str]:
        """Those that exist, in the order in which they were run."""
        names = [*(self.plan.batch(each.number) for each in self.rounds), self.plan.proof]
        stored = self.store.batches()
        return [name for name in names if name in stored]

    @property
    def diff(self) -> str:
        """From the original to the best, as `git apply` takes it."""
        texts = self.plan.text, self.best.text
        before, after = ([f"{line}\n" for line in text.split("\n")] for text in texts)
        for lines in before, after:
            if (last := lines.pop()) != "\n":
                lines.append(f"{last}\\ No newline at end of file\n")
        return "".join(unified_diff(before, after, f"a/{self.plan.file}", f"b/{self.plan.file}"))

    def _read(self, name: str, kind: type[T]) -> T | None:
        return _read(self.store, kind, self._path(name))

    def _path(self, name: str) -> str:
        return f"{JOBS}/{self.plan.name}/{name}.json"


def _read(store: Store, kind: type[T], path: str) -> T | None:
    data = store.files.read(path)
    return None if data is None else codec.loads(kind, data, store.place(path))
