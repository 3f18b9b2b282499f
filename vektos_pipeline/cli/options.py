"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

StoreOption = Annotated[
    str | None,
    typer.Option(
        "--store",
        envvar="VEKTOS_STORE",
        metavar="PATH",
        help="A folder or an object-store URL.",
        show_default=".vektos",
    ),
]
ConfigOption = Annotated[
    Path | None,
    typer.Option(
        "--config", envvar="VEKTOS_CONFIG", help="The configuration.", show_default="vektos.toml"
    ),
]
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


class Graders(StrEnum):
    ALL = "all"
    SOURCE = "source"


GradersOption = Annotated[
    Graders, typer.Option("--graders", help="`source` leaves out the graders that run the code.")
]
