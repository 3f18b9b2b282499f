"""`vektos grade`."""

import sys
from pathlib import Path
from typing import Any

import click

from vektos_pipeline.cli.grading.baseline import DEFAULT_NAME
from vektos_pipeline.cli.grading.run import WRITERS, Flags, grade_paths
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
@click.option(
    "--exclude", multiple=True, metavar="PATTERN", help="Leave files out, as in .gitignore."
)
@click.option(
    "--baseline-file",
    type=Path,
    help="Report only the findings that this file does not know.",
    show_default=f"{DEFAULT_NAME}, if it exists",
)
@click.option("--update-baseline", is_flag=True, help="Write today's findings to the baseline.")
@click.option("--fix", is_flag=True, help="Write the token where a raw value equals one.")
@click.option("--summary", is_flag=True, help="Count by rule and folder, with adoption.")
@click.option("--no-cache", is_flag=True, help="Grade every file afresh.")
@config_option
def command(
    paths: tuple[Path, ...],
    design_system: Path | None,
    format: str,
    config: Path | None,
    **flags: Any,
) -> None:
    """Run the source graders on files or folders; by default, on this folder.

    Exits with 0 if they are clean, 1 for violations, and 2 if something could not be graded.
    """
    sys.exit(grade_paths(paths, design_system, format, config, Flags(**flags)))
