"""Takes a job as far as it goes without running a batch, which is Dagster's work."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import product
from pathlib import Path

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.importing import AGENT as IMPORTED
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import Proposal, propose
from vektos_pipeline.batches.spending import spent_usd
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.errors import UserError
from vektos_pipeline.improve import outside, writer
from vektos_pipeline.improve.records import Job, JobPlan, Result, Round
from vektos_pipeline.improve.search import Measured, OverBudget, Trial, improve
from vektos_pipeline.report.arms import outcomes_by_arm
from vektos_pipeline.report.results import Results
from vektos_pipeline.scoring.wording import dollars
from vektos_pipeline.store.codec import DamagedRecord
from vektos_pipeline.store.leases import lease
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.tables.scores import SCORES


class _Due(Exception):
    def __init__(self, proposal: Proposal) -> None:
        self.proposal = proposal


def advance(project: Project, job: Job, output: Path, concurrency: int | None) -> Proposal | None:
    """The batch to run next, or None once the job has its result. Raises `Paused`."""
    bench = _StoredBench(project, job, output, concurrency)

    def conclude() -> Result:
        result = improve(bench, job.finalist)
        uses = sealed_uses(project, job.plan)
        return replace(result, spent_usd=bench.spent_usd(), sealed_uses=uses)

    with lease(project.store.files, f"improvements/{job.plan.name}"):
        job.save()
        try:
            job.once(job.result_name, Result, conclude)
        except _Due as due:
            return due.proposal
        except OverBudget as error:
            budget = dollars(job.plan.budget_usd)
            raise OverBudget(f"{error} Raise the budget of {budget} to go on.") from error
    return None


def propose_trial(
    project: Project,
    plan: JobPlan,
    trial: Trial,
    budget_usd: Decimal,
    concurrency: int | None = None,
) -> Proposal:
    contexts = [plan.context_of(each) for each in trial.rounds]
    flags = read_flags(
        agents=[plan.agent],
        models=[plan.model],
        tasks=trial.tasks,
        repetitions=trial.repetitions,
        baseline=contexts[0].name,
        budget_usd=budget_usd,
        concurrency=concurrency,
    )
    return propose(project, flags, trial.batch, contexts)


def sealed_uses(project: Project, plan: JobPlan) -> int:
    """How many batches have run any of the job's sealed tasks."""
    uses = 0
    for name in project.store.batches():
        with suppress(DamagedRecord):  # Another batch's damage is no reason to stop this job.
            uses += not set(plan.sealed_tasks).isdisjoint(project.batch(name).plan.tasks)
    return uses


def spent_on(project: Project, job: Job) -> Decimal | None:
    """None if nothing that was paid for has a known cost."""
    amounts = [spent_usd(project.batch(name), project.prices) for name in job.batches]
    known = sum(filter(None, amounts), Decimal(0))
    return None if None in amounts and not known else known


@dataclass
class _StoredBench:
    project: Project
    job: Job
    output: Path
    concurrency: int | None
    _graded_by: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.plan, self.once = self.job.plan, self.job.once

    def spent_usd(self) -> Decimal | None:
        return spent_on(self.project, self.job)

    def write(self, best: Round, history: Sequence[Round]) -> Round:
        # Only these rows reach the writer, whatever else was imported into the batch.
        trial = Trial.of_round(self.plan, best)
        context = self.plan.context_of(best)
        results = Results.read(self.project, trial.batch)
        diagnosis = results.diagnose(self._scores(trial), {context.name: context})
        return writer.write(self.project, self.plan, best, history, diagnosis, self.output)

    def measure(self, trial: Trial, aside_usd: Decimal) -> Measured:
        plan, scores = self.plan, self._scores(trial)
        if missing := trial.runs - len(scores):
            if plan.agent == IMPORTED:
                raise outside.ask_for_runs(self.project, plan, trial, self.output, missing)
            raise _Due(self._propose(trial, aside_usd))
        self._check_comparable(trial, scores)
        arms = {arm.context: outcomes for arm, outcomes in outcomes_by_arm(scores).items()}
        outcomes = {each.number: arms[plan.context_name(each.number)] for each in trial.rounds}
        usd = spent_usd(self.project.batch(trial.batch), self.project.prices)
        return Measured(outcomes, usd / trial.runs if usd and plan.agent != IMPORTED else None)

    def _scores(self, trial: Trial) -> list[Row]:
        """Of the trial's runs that have ended and are graded."""
        if not self.project.store.stamp(SCORES, trial.batch):
            return []
        contexts = [self.plan.context_name(each.number) for each in trial.rounds]
        wanted = set(product(contexts, trial.tasks, range(1, trial.repetitions + 1)))
        return [
            row
            for row in self.project.store.rows(SCORES, trial.batch)
            if (row["context"], row["task"], row["repetition"]) in wanted
            and row["status"] != "infra-error"
        ]

    def _propose(self, trial: Trial, aside_usd: Decimal) -> Proposal:
        batch = Batch.find(self.project.store, trial.batch)
        own_usd = (batch and spent_usd(batch, self.project.prices)) or Decimal(0)
        left_usd = self.plan.budget_usd - aside_usd - (self.spent_usd() or 0)
        done = len(batch.runs.finished()) if batch else 0
        # Less than a millionth of a dollar is what rounding leaves.
        limit_usd = round(own_usd + left_usd, 6)
        if limit_usd <= own_usd and done < trial.runs:
            raise OverBudget(
                f"{trial.batch} has had its share of the budget, {dollars(own_usd)}, "
                f"with {done:,} of {trial.runs:,} runs finished."
            )
        limit_usd = limit_usd if limit_usd > 0 else own_usd
        return propose_trial(self.project, self.plan, trial, limit_usd, self.concurrency)

    def _check_comparable(self, trial: Trial, scores: Sequence[Row]) -> None:
        if len(models := sorted({row["model"] for row in scores})) > 1:
            raise UserError(
                f"{trial.batch} has runs of {' and '.join(models)}, and a job compares within one "
                f"model. Delete it with `vektos purge {trial.batch}`, and import it again."
            )
        for grader, version in Results.read(self.project, trial.batch).grader_versions.items():
            if self._graded_by.setdefault(grader, version) != version:
                raise UserError(
                    f"The grader {grader} has changed between the rounds of {self.plan.name}. "
                    "Run `vektos regrade`, and go on."
                )
