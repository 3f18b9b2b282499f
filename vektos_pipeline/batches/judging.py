"""Pays for the judge's samples, each at most once."""

from decimal import Decimal

from vektos_pipeline.batches.batch import Batch, Judgment, batch_lease
from vektos_pipeline.batches.plan import DEFAULT_MODEL
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.spending import check_budget
from vektos_pipeline.config.judge import read_judge
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.judge import judging
from vektos_pipeline.store.leases import lease


def judge_batch(project: Project, batch: Batch, budget_usd: Decimal | None) -> None:
    """Asks the configured judge for the samples that are missing or that failed."""
    options = read_judge(project.config)
    if options is None:
        return
    name, version = f"{options.agent}/{options.model or DEFAULT_MODEL}", judging.version()
    with lease(project.store.files, f"{batch_lease(batch.name)}/judge"):
        batch.judgments.recover()
        finished = batch.judgments.finished()
        for run_id, cell in batch.plan.runs.items():
            run, task = batch.runs.result(run_id), batch.task(cell.task)
            if not (run and run.outcome and run.outcome.files and task.rubrics):
                continue
            for sample in range(1, options.samples + 1):
                if (key := f"{run_id}-{digest(name, version)}-{sample}") in finished:
                    continue
                check_budget(batch, project.prices, budget_usd)
                journal = batch.judgments.begin(key)
                verdict = judging.judge_sample(
                    options, task, batch.system(), run.outcome.files, journal
                )
                marks = tuple((mark.rubric, mark.score, mark.reason) for mark in verdict.marks)
                judgment = Judgment(run_id, name, version, sample, marks, verdict.error)
                journal.close(judgment, counts=verdict.error is None)


def judged_run(key: str) -> str:
    """The run that a key of the judge's ledger is about."""
    return key.rsplit("-", 2)[0]
