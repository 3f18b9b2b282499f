"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path

import click


class Graders(StrEnum):
    ALL = "all"
    SOURCE = "source"


store_option = click.option(
    "--store",
    envvar="VEKTOS_STORE",
    metavar="PATH",
    help="A folder or an object-store URL.",
    show_default=".vektos",
)
config_option = click.option(
    "--config",
    envvar="VEKTOS_CONFIG",
    type=Path,
    help="The configuration.",
    show_default="vektos.toml",
)
yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
graders_option = click.option(
    "--graders",
    type=click.Choice(Graders, case_sensitive=False),
    default="all",
    help="`source` leaves out the graders that run the code.",
)
