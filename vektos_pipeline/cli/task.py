"""`vektos task`: a team's own tasks."""

from typing import Annotated

import typer

from vektos_pipeline.cli.options import ConfigOption
from vektos_pipeline.config.file import read_config
from vektos_pipeline.tasks.creating import create_task

app = typer.Typer()


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="Such as saved-addresses.")],
    config: ConfigOption = None,
) -> None:
    """Start a task in tasks/NAME, beside vektos.toml, from a small example."""
    folder = create_task(name, read_config(config).path.parent / "tasks")
    print(f"Created {folder}")
    print("  prompt.md   what the agent is asked; name no component or token")
    print("  fixture/    the data that it is given")
    print("  task.toml   what its page is checked against")
    print(f"Edit them, then check the task: vektos run --task {name} --dry-run")
