"""The files that a job leaves for the team."""

import json
from dataclasses import asdict
from pathlib import Path, PurePosixPath

from vektos_pipeline.batches.project import Project
from vektos_pipeline.improve.records import Job, Result
from vektos_pipeline.improve.templating import render
from vektos_pipeline.report.files import render_files, write_files

_UNFINISHED = Result(None, "The job has not finished.")


def write_outputs(project: Project, job: Job, folder: Path) -> None:
    """The best file so far, its diff, the report and improve.json."""
    plan, result = job.plan, job.result or _UNFINISHED
    document = {
        "name": plan.name,
        "file": plan.file,
        "finished": result is not _UNFINISHED,
        **asdict(result),
        "budget_usd": plan.budget_usd,
        "tasks": plan.tasks,
        "sealed_tasks": plan.sealed_tasks,
        "batches": job.batches,
        "rounds": [{k: v for k, v in asdict(each).items() if k != "text"} for each in job.rounds],
    }
    texts = {
        PurePosixPath(plan.file).name: job.best.text,
        "improve.diff": job.diff,
        "report.md": render("report.md", job=job, plan=plan, result=result),
        "improve.json": json.dumps(document, indent=2, default=float) + "\n",
    }
    files = {name: text.encode() for name, text in texts.items()}
    if result.verdict and plan.proof in job.batches:
        files["report.html"] = render_files(project, plan.proof)["report.html"]
    write_files(files, folder)
