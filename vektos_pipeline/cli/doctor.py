"""`vektos doctor`."""

import sys
from pathlib import Path

import click

from vektos_pipeline.cli.checkup import Checkup, run_checks
from vektos_pipeline.cli.console import say
from vektos_pipeline.cli.options import config_option, store_option

_STYLES = {"ok": "green", "note": "yellow", "failed": "red", "skipped": "dim"}


@click.command()
@store_option
@config_option
def command(store: str | None, config: Path | None) -> None:
    """Check the configuration, the tools and the store. Nothing is spent.

    Exits with 2 for a mistake in the set-up, and 3 for a missing tool or a damaged store.
    """
    codes = []
    for name, result in run_checks(Checkup(store, config).checks()):
        label = f"{result.status:<8}{name:<16}"
        for index, line in enumerate(result.text.split("\n")):
            say(f"{' ' * len(label) if index else label}{line}", _STYLES[result.status])
        codes.append(result.exit_code)
    sys.exit(min(filter(None, codes), default=0))
