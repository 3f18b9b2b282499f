"""The files through which an agent or a writer that Vektos cannot start takes part."""

import shlex
from pathlib import Path, PurePosixPath

from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.contexts.workspace import build_prompt, build_workspace
from vektos_pipeline.improve.records import JobPlan
from vektos_pipeline.improve.search import Trial
from vektos_pipeline.improve.templating import render
from vektos_pipeline.report.files import write_files
from vektos_pipeline.store.store import DEFAULT_LOCATION
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.text import counted, read_text


def reply_to(request: str, folder: Path, number: int) -> str:
    """Raises `Paused` until someone has saved the reply beside the request."""
    reply = folder / f"reply-{number}.md"
    if reply.exists():
        return read_text(reply)
    [asked] = write_files({f"request-{number}.md": request.encode()}, folder)
    raise Paused(f"Give {shown(asked)} to the writer, and save its reply as {shown(reply)}.")


def ask_for_runs(
    project: Project, plan: JobPlan, trial: Trial, output: Path, missing: int
) -> Paused:
    """Lays out what the trial's runs need, and returns what to tell the user."""
    folder = output / trial.batch
    files: dict[str, bytes] = {}
    for context in (contexts := [plan.context_of(each) for each in trial.rounds]):
        given = {PurePosixPath(p).name: text.encode() for p, text in context.instructions.items()}
        given |= {f"skills/{path}": data for path, data in context.skills.items()}
        files |= {f"contexts/{context.name}/{path}": data for path, data in given.items()}
    for task in (project.tasks[name] for name in trial.tasks):
        given = build_workspace(task, project.snapshot)
        files |= {f"tasks/{task.id}/workspace/{path}": data for path, data in given.items()}
        files[f"tasks/{task.id}/prompt.md"] = build_prompt(task, project.snapshot.system).encode()
    command = _import_command(project, plan, trial, folder / "runs")
    files["README.md"] = render("runs.md", trial=trial, contexts=contexts, command=command).encode()
    for path, data in files.items():
        write_files({PurePosixPath(path).name: data}, (folder / path).parent)
    return Paused(
        f"It needs {counted(missing, 'run')} of your agent, as {shown(folder / 'README.md')} "
        f"says. Bring them in with: {command}"
    )


def _import_command(project: Project, plan: JobPlan, trial: Trial, runs: Path) -> str:
    words = ["vektos", "import", shown(runs), "--batch", trial.batch]
    words += ["--baseline", plan.context_name(trial.rounds[0].number)]
    words += [] if plan.code_graders else ["--graders", "source"]
    store, config = project.address
    words += [] if Path(store) == Path(DEFAULT_LOCATION).resolve() else ["--store", store]
    words += [] if Path(config) == Path.cwd() / "vektos.toml" else ["--config", config]
    return shlex.join(words)
