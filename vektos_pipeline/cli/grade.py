"""`vektos grade`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vektos_pipeline.cli.grading.run import grade_paths
from vektos_pipeline.cli.options import ConfigOption


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PATH", help="Files or folders.", show_default="."),
    ] = None,
    design_system: Annotated[
        Path | None,
        typer.Option(
            help="A vektos.toml, a token file, or a folder to find the system in.",
            show_default="the configuration's",
        ),
    ] = None,
    format: Annotated[Format, typer.Option(help="How to print the findings.")] = Format.TEXT,
    config: ConfigOption = None,
) -> None:
    """Run the source graders on any files or folders.

    Exits with 0 if they are clean, 1 for violations, and 2 if something could not be graded.
    """
    raise typer.Exit(grade_paths(paths or [], design_system, format.value, config))
