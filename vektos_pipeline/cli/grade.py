"""`vektos grade`."""

import sys
from pathlib import Path

import click

from vektos_pipeline.cli.grading.run import WRITERS, grade_paths
from vektos_pipeline.cli.options import config_option


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@click.option(
    "--design-system",
    type=Path,
    help="A vektos.toml, a token file, or a folder to find the system in.",
    show_default="the configuration's",
)
@click.option("--format", type=click.Choice(WRITERS), default="text", help="How to print findings.")
@config_option
def command(
    paths: tuple[Path, ...], design_system: Path | None, format: str, config: Path | None
) -> None:
    """Run the source graders on files or folders; by default, on this folder.

    Exits with 0 if they are clean, 1 for violations, and 2 if something could not be graded.
    """
    sys.exit(grade_paths(paths, design_system, format, config))
