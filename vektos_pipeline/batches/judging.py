"""Pays for the judge's samples, each at most once."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from vektos_pipeline.agents.model import AgentResult
from vektos_pipeline.batches.batch import Batch, Judgment, batch_lease
from vektos_pipeline.batches.plan import DEFAULT_MODEL
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.retrying import patience_of, with_retries
from vektos_pipeline.batches.spending import check_budget
from vektos_pipeline.config.judge import JudgeOptions, read_judge
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.judge import judging
from vektos_pipeline.judge.verdict import Verdict
from vektos_pipeline.store.leases import lease


def judge_of(options: JudgeOptions) -> tuple[str, str]:
    """The judge's name and version. Its answers stand in for no other's."""
    return f"{options.agent}/{options.model or DEFAULT_MODEL}", judging.version()


def missing_samples(options: JudgeOptions, batch: Batch) -> Iterator[tuple[str, int, AgentResult]]:
    """The key and number of each sample not yet given, with the outcome of its run."""
    finished, judge = batch.judgments.finished(), digest(*judge_of(options))
    for run_id, cell in batch.plan.runs.items():
        run = batch.runs.result(run_id)
        if run and run.outcome and run.outcome.files and batch.task(cell.task).rubrics:
            for sample in range(1, options.samples + 1):
                if (key := f"{run_id}-{judge}-{sample}") not in finished:
                    yield key, sample, run.outcome


def judge_batch(project: Project, batch: Batch, budget_usd: Decimal | None) -> None:
    """Asks the configured judge for the missing samples. Raises `Paused` if it cannot go on."""
    options = read_judge(project.config)
    if options is None:
        return
    patience = patience_of(project, batch)

    def attempt(key: str, sample: int, run: AgentResult) -> Verdict:
        check_budget(batch, project.prices, budget_usd)
        run_id, journal = judged_run(key), batch.judgments.begin(key)
        task = batch.task(batch.plan.runs[run_id].task)
        verdict = judging.judge_sample(options, task, batch.system(), run.files, journal, patience)
        marks = tuple((mark.rubric, mark.score, mark.reason) for mark in verdict.marks)
        judgment = Judgment(run_id, *judge_of(options), sample, marks, verdict.error)
        journal.close(judgment, counts=verdict.error is None)
        return verdict

    with lease(project.store.files, f"{batch_lease(batch.name)}/judge"):
        batch.judgments.recover()
        for missing in missing_samples(options, batch):
            with_retries(partial(attempt, *missing), patience)


def judged_run(key: str) -> str:
    """The run that a key of the judge's ledger is about."""
    return key.rsplit("-", 2)[0]
