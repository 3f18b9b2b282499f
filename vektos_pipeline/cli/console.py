"""How commands talk: results on stdout, and all else on stderr."""

import sys

from rich.console import Console

from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.terminal import plain

out = Console(highlight=False)
err = Console(highlight=False, stderr=True)


def say(text: str, style: str = "") -> None:
    out.print(plain(text, style), soft_wrap=True)


def notice(text: str) -> None:
    err.print(plain(f"notice: {text}", "yellow"), soft_wrap=True)


def confirm(question: str) -> None:
    """Returns only if the user says yes."""
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline()):
        print(file=sys.stderr)
        raise UserError("There is nobody to ask. Pass --yes to go ahead.")
    if answer.strip().lower() not in ("y", "yes"):
        raise VektosError("Nothing was done.")
