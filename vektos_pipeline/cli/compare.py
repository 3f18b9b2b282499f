"""`vektos compare`."""

import sys
from math import isfinite
from pathlib import Path

import click

from vektos_pipeline.cli.options import config_option, store_option
from vektos_pipeline.errors import UserError


@click.command()
@click.argument("before", metavar="A")
@click.argument("after", metavar="B")
@click.option(
    "--margin", metavar="SHARE", default="10%", help="How much worse B may be, such as 10% or 0.1."
)
@store_option
@config_option
def command(before: str, after: str, margin: str, store: str | None, config: Path | None) -> None:
    """Compare batch B with A, in Markdown. Exits 1 if B is worse, and 3 if it cannot tell."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.report.regression import compare_batches

    found = compare_batches(Project.open(store, config), before, after, _share(margin))
    print(found.markdown, end="")
    sys.exit(found.ruling.value)


def _share(text: str) -> float:
    number = text.strip().removesuffix("%")
    try:
        share = float(number) / (100 if "%" in text else 1)
    except ValueError:
        share = -1
    if share < 0 or not isfinite(share):
        raise UserError(f"--margin is {text!r}. Give a share of 0 or more, such as 10% or 0.1.")
    return share
