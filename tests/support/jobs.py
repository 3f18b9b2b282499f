"""The records of an improve job, as if it had run."""

from decimal import Decimal

from tests.support.batches import HOSTILE, MODEL, START, TASKS, grid, make_batch
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.improve.records import Job, JobPlan, Result, Round
from vektos_pipeline.report.summary import Summary

ORIGINAL = "# Our UI\n\nUse the design system.\nKeep it tidy.\n"
BETTER = f"# Our UI\n\nUse the design system.\nTake margins from the spacing scale.\n{HOSTILE}\n"


def make_job(project, name, finished=True):
    """A refused round and a kept one. If it is finished, a proof that shows a gain."""
    context = Context("original", {"AGENTS.md": ORIGINAL})
    plan = JobPlan(
        name=name, created_at=START, file="AGENTS.md", text=ORIGINAL, context=context,
        skill_file=None, agent="litellm", model=MODEL, writer_agent="litellm", writer_model=MODEL,
        tasks=TASKS[:2], sealed_tasks=TASKS, repetitions=1, code_graders=False, max_tokens=500,
        rounds=2, budget_usd=Decimal(5),
    )  # fmt: skip
    (job := Job(project.store, plan, 1)).save()
    cent = Decimal("0.01")
    best = Round(2, BETTER, "kept", "Violations changed by −80%.", cent, 2.5, cent)
    records = {
        "rounds/0": Round(0, ORIGINAL, "kept", violations=12.5, run_usd=cent),
        "candidates/1": Round(1, "", "refused", "The reply held no file.", cent),
        "candidates/2": best,
    }
    if finished:
        runs = grid("original", 12, 1) + grid("candidate-2", 1, 1)
        make_batch(project, plan.proof, runs, baseline="original")
        proof = Summary.read(project.store, plan.proof)
        result = Result(proof.verdict, proof.answers[0], 2, spent_usd=16 * cent, sealed_uses=1)
        records |= {"finalist": best, job.result_name: result}
    for path, record in records.items():
        job.once(path, type(record), lambda record=record: record)
    return job
