"""`vektos task`: a team's own tasks."""

from pathlib import Path

import click

from vektos_pipeline.cli.options import config_option
from vektos_pipeline.config.file import read_config
from vektos_pipeline.tasks.creating import create_task

command = click.Group()


@command.command()
@click.argument("name")
@config_option
def new(name: str, config: Path | None) -> None:
    """Start a task in tasks/NAME, beside vektos.toml. NAME is like saved-addresses."""
    folder = create_task(name, read_config(config).path.parent / "tasks")
    print(f"Created {folder}")
    print("  prompt.md   what the agent is asked; name no component or token")
    print("  fixture/    the data that it is given")
    print("  task.toml   what its page is checked against")
    print(f"Edit them, then check the task: vektos run --task {name} --dry-run")
