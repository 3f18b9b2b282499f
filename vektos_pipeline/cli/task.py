"""`vektos task`: a team's own tasks."""

import sys
from pathlib import Path

import click

from vektos_pipeline.batches.matrix import select_tasks
from vektos_pipeline.batches.project import Project
from vektos_pipeline.cli.console import say
from vektos_pipeline.cli.options import config_option
from vektos_pipeline.cli.page_copy import copy_page
from vektos_pipeline.config.file import ConfigFile, read_config
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.graders.code.trial import Trial, try_tasks
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.creating import create_task, name_for
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.text import counted, printable

command = click.Group()


@command.command()
@click.argument("name", required=False)
@click.option(
    "--from",
    "page",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Make it a task to edit this page of yours. NAME may then be left out.",
)
@config_option
def new(name: str | None, page: Path | None, config: Path | None) -> None:
    """Start a task in tasks/NAME, beside vektos.toml. NAME is like saved-addresses."""
    if name is None:
        if page is None:
            raise click.UsageError("Give the task a NAME, or a page with --from.")
        name = name_for(page)
    settings = read_config(config)
    start = copy_page(page, snapshot_system(settings)) if page else None
    folder = create_task(name, settings.path.parent / "tasks", start)
    print(f"Created {folder}")
    print("  prompt.md   what the agent is asked; name no component or token")
    if start:
        print(f"  start/      the code that it edits: {counted(len(start), 'file')}")
    else:
        print("  fixture/    the data that it is given")
    print("  task.toml   what its page is checked against")
    print(f"Edit them, then check the task: vektos task check {folder.name}")


@command.command()
@click.argument("names", metavar="[TASK]...", nargs=-1)
@config_option
def check(names: tuple[str, ...], config: Path | None) -> None:
    """Run each task's checks on its reference and on an empty page. Nothing is spent.

    With no TASK, it checks your own tasks. Exits with 1 if the reference gets a finding or the
    empty page passes, and with 3 if a page could not be tried.
    """
    project, bundled = Project.open(config=config), load_tasks()
    own = [task.id for task in project.tasks.values() if task != bundled.get(task.id)]
    if not (names or own):
        raise click.UsageError("You have no tasks. Name a bundled one, or run `vektos task new`.")
    chosen = select_tasks(project, read_flags(tasks=names), names or own)
    trials: list[Trial] = []
    if tasks := [project.tasks[name] for name in chosen if name in own]:
        trials += try_tasks(tasks, project.graders, project.snapshot)
    # Their references are written for the bundled system, whatever the project's is.
    if tasks := [bundled[name] for name in chosen if name not in own]:
        trials += try_tasks(tasks, project.graders, snapshot_system(ConfigFile(Path())))
    for trial in trials:
        _show(trial)
    sys.exit(1 if any(t.problem for t in trials) else 3 if any(t.unmeasured for t in trials) else 0)


def _show(trial: Trial) -> None:
    title = f"{trial.task.id}, {trial.page}:"
    if trial.fulfilment is None:
        say(f"not tried  {title} {trial.unmeasured}", "yellow")
    else:
        status, style = ("failed", "red") if trial.problem else ("ok", "green")
        say(f"{status:<11}{title} {trial.fulfilment:.0%} of the checks pass.", style)
    folder = "start" if trial.page == "start" else "reference"
    lines = [f"{folder}/{v.file}:{v.line}:{v.column} {v.rule}: {v.message}" for v in trial.findings]
    partly_tried = trial.fulfilment is not None and trial.unmeasured
    for line in filter(None, (*lines, trial.problem, partly_tried)):
        say(f"{'':<11}{printable(line)}")
