from pathlib import Path

from dagster import DagsterRun, DagsterRunStatus

from tests.improve.support import ORIGINAL, UP_TO_SCORES, WRITER, playing, write_project
from tests.support.pipeline import refresh
from tests.support.provider import MODEL, standing_in
from vektos_pipeline.batches.generating import generate
from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs import build_definitions
from vektos_pipeline.defs.jobs import RUN_BATCH

FORM = {
    "file": "AGENTS.md",
    "batch": "job",
    "budget_usd": 5,
    "models": [MODEL],
    "writer_model": WRITER,
    "rounds": 1,
    "graders": "source",
}


def test_the_job_and_its_batches_take_turns_to_the_end(project, instance, tick, monkeypatch):
    write_project(Path())
    project, seen = Project.open(), set()
    improve = build_definitions(project).resolve_job_def("improve")

    def launched(sensor):
        new = [request for request in tick(sensor).run_requests if request.run_key not in seen]
        seen.update(request.run_key for request in new)
        return new

    def advance(config, tags=None):
        return improve.execute_in_process(config, instance, tags=tags, raise_on_error=False)

    def run_batch(*, finishing=True):
        """Does the work of the Dagster run that the sensor asks for, and leaves its record."""
        [request] = launched("start_batches")
        batch = project.batch(request.partition_key)
        for run_id in batch.missing() if finishing else ():
            generate(project, batch, run_id, None)
        refresh(project, batch.name, only=UP_TO_SCORES)
        instance.add_run(DagsterRun(RUN_BATCH, tags=request.tags, status=DagsterRunStatus.SUCCESS))
        return batch.name

    form = {"ops": {"advance_job": {"config": FORM}}}
    with standing_in(monkeypatch, playing("No.")):
        advance(form)
        run_batch(finishing=False)
        [request] = launched("continue_improving")
        assert not advance(request.run_config, request.tags).success

        advance(form)
        batches = [run_batch()]
        while requests := launched("continue_improving"):
            last = advance(requests[0].run_config, requests[0].tags)
            batches.append(run_batch())
    assert batches == ["job-round-0", "job-round-0"]
    assert "No gain was shown" in instance.get_run_by_id(last.run_id).tags["vektos/answer"]
    assert Path("benchmark/job/AGENTS.md").read_text() == ORIGINAL
