"""The table of what the judge said. It only reads the records, so it never pays."""

from collections.abc import Iterator

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.judging import judge_of
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.judge import read_judge
from vektos_pipeline.store.schema import Row


def judgment_rows(batch: Batch, project: Project) -> Iterator[Row]:
    attempts = sorted(batch.judgments.attempts(), key=lambda a: (a.counts, a.started_at))
    judgments = [attempt.outcome for attempt in attempts if attempt.outcome]
    if not judgments:
        return
    # One judge speaks for a whole batch: the configured one, or else the last that answered.
    answered = [(j.judge, j.version) for j in judgments if j.error is None]
    judge = judgments[-1].judge, judgments[-1].version
    if (configured := _configured(project)) and configured in answered:
        judge = configured
    samples = {(j.run_id, j.sample): j for j in judgments if (j.judge, j.version) == judge}
    rubrics = {(t, r.id): r for t in batch.plan.tasks for r in batch.task(t).rubrics}
    cells = batch.plan.runs
    for (run_id, sample), judgment in sorted(samples.items()):
        row = {"run_id": run_id, "judge": judge[0], "judge_version": judge[1], "sample": sample}
        if judgment.error is not None:
            nothing = dict.fromkeys(("rubric", "weight", "critical", "score"))
            yield {**row, **nothing, "reason": judgment.error}
        for rubric_id, score, reason in judgment.marks:
            rubric = rubrics[cells[run_id].task, rubric_id]
            yield {
                **row,
                "rubric": rubric_id,
                "weight": rubric.weight,
                "critical": rubric.critical,
                "score": score,
                "reason": reason,
            }


def _configured(project: Project) -> tuple[str, str] | None:
    options = read_judge(project.config)
    return judge_of(options) if options else None


def judgments_state(batch: Batch, project: Project) -> object:
    return batch.judgments.state(), _configured(project) if batch.judgments.finished() else None
