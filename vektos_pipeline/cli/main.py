"""The list of subcommands."""

from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword

import click

_PURPOSE = (
    "Does better design-system context make coding agents write better UI, and at what price?"
)

COMMANDS = {
    "demo": "Run the whole pipeline on bundled samples, with no key and no server.",
    "init": "Find your design system and write vektos.toml.",
    "doctor": "Check the set-up and the store.",
    "task": "Add a task of your own, or check one.",
    "run": "Give tasks to agents under several contexts, and grade what they write.",
    "import": "Grade code that was generated elsewhere, as a batch.",
    "improve": "Rewrite an instruction file or a skill, and prove the gain.",
    "regrade": "Bring old batches up to date with today's graders, prices and weights.",
    "grade": "Run the source graders on any files or folders.",
    "hook": "Tell an agent the findings that its edit brought in.",
    "audit": "Check that what you tell agents about your design system is true and complete.",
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


class _Vektos(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            # click would exit with 1, which here means that there are findings.
            ctx.exit(130)


def build_app(wanted: Sequence[str]) -> click.Group:
    """The application, with the `wanted` commands loaded and the others only listed."""
    app = _Vektos(help=_PURPOSE, context_settings={"show_default": True, "max_content_width": 100})
    for name, summary in COMMANDS.items():
        command = click.Command(name)
        if name in wanted:
            command = import_module(f"{__package__}.{name}{'_' if iskeyword(name) else ''}").command
        command.help, command.short_help = command.help or summary, summary
        app.add_command(command, name)
    return click.version_option(package_name="vektos", message="vektos %(version)s")(app)
