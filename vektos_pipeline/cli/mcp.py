"""`vektos mcp`: the MCP servers, over stdio."""

from functools import cache
from pathlib import Path

import click

from vektos_pipeline.cli.options import config_option

command = click.Group()


@command.command("design-system")
@config_option
@click.option("--design-system", "path", type=Path, help="A vektos.toml, a token file or a folder.")
def design_system(config: Path | None, path: Path | None) -> None:
    """Serve your design system's components, tokens and rules, and check code against it."""
    from vektos_pipeline.cli.grading.edits import EditChecker
    from vektos_pipeline.config.file import read_config
    from vektos_pipeline.contexts.team_code import TeamCode
    from vektos_pipeline.mcp_servers.design_system import build_server
    from vektos_pipeline.systems.loading import load_system, load_system_at

    settings = read_config(config)
    system = load_system_at(path) if path else load_system(settings)
    usage = cache(lambda: TeamCode.read(system, settings).usage)
    build_server(system, EditChecker(settings, path).check_code, usage).run()


@command.command()
def docs() -> None:
    """Serve Vektos's manual, to search and to read."""
    from vektos_pipeline.mcp_servers.docs import build_server

    build_server().run()
