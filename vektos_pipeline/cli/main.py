"""The list of subcommands."""

from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword

import typer

COMMANDS = {
    "demo": "Run the whole pipeline on bundled samples, with no key and no server.",
    "init": "Find your design system and write vektos.toml.",
    "doctor": "Check the set-up and the store.",
    "task": "Add a task of your own.",
    "run": "Give tasks to agents under several contexts, and grade what they write.",
    "import": "Grade code that was generated elsewhere, as a batch.",
    "regrade": "Bring old batches up to date with today's graders, prices and weights.",
    "grade": "Run the source graders on any files or folders.",
    "report": "Write a batch's report, results and manifest.",
    "compare": "Compare two batches, and fail on a regression.",
    "ui": "Open the Dagster UI on the store.",
    "serve": "Serve the dashboard, the chat and the docs.",
    "search": "Search the accessibility rules and your own documents.",
    "chat": "Ask about the runs and the accessibility rules.",
    "corpus": "Look after the documents that are searched.",
    "mcp": "Serve the design system or the docs to an agent.",
    "purge": "Delete a batch and its records for good.",
}


def build_app(wanted: Sequence[str]) -> typer.Typer:
    """The application, with the `wanted` commands loaded and the others only listed.

    A command's module has a function `command`, or a Typer `app` if it has subcommands.
    """
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    for name, summary in COMMANDS.items():
        if name not in wanted:
            app.command(name, help=summary)(lambda: None)
            continue
        module = import_module(f"vektos_pipeline.cli.{name}{'_' if iskeyword(name) else ''}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name, help=summary, no_args_is_help=True)
        else:
            app.command(name, help=module.command.__doc__ or summary)(module.command)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"vektos {version('vektos')}")
        raise typer.Exit


def _root(
    version: bool = typer.Option(
        False, "--version", help="Show the version.", callback=_print_version, is_eager=True
    ),
) -> None:
    """Does better design-system context make coding agents write better UI, and at what price?"""
