"""`vektos compare`."""

from math import isfinite
from typing import Annotated

import typer

from vektos_pipeline.cli.options import ConfigOption, StoreOption
from vektos_pipeline.errors import UserError


def command(
    before: Annotated[str, typer.Argument(metavar="A", help="The batch to compare with.")],
    after: Annotated[str, typer.Argument(metavar="B", help="The batch that must not be worse.")],
    margin: Annotated[
        str, typer.Option(metavar="SHARE", help="How much worse B may be, such as 10% or 0.1.")
    ] = "10%",
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
    """Compare two batches, in Markdown. Exits 1 on a regression, and 3 if it cannot tell."""
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.report.regression import compare_batches

    found = compare_batches(Project.open(store, config), before, after, _share(margin))
    print(found.markdown, end="")
    raise typer.Exit(found.ruling.value)


def _share(text: str) -> float:
    number = text.strip().removesuffix("%")
    try:
        share = float(number) / (100 if "%" in text else 1)
    except ValueError:
        share = -1
    if share < 0 or not isfinite(share):
        raise UserError(f"--margin is {text!r}. Give a share of 0 or more, such as 10% or 0.1.")
    return share
