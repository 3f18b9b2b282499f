"""Builds the contexts that users define, in vektos.toml or on the command line."""

import os
import shutil
from pathlib import Path

from vektos_pipeline.config.contexts import NAME, NAME_RULE, ServerOptions
from vektos_pipeline.config.file import ConfigFile, Key
from vektos_pipeline.contexts import builtin
from vektos_pipeline.contexts.files import instructions_in, skills_in
from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.contexts.sources import read_source
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import suggest

NAME_TAKEN = "a built-in context has this name. Choose another."


def from_argument(argument: str, root: Path) -> Context:
    """The context of `NAME=SOURCE`: an instruction file, or a folder of skills."""
    name, _, written = map(str.strip, argument.partition("="))
    try:
        if not NAME.fullmatch(name):
            raise UserError(f"{name!r} cannot be a name. {NAME_RULE}")
        if name.lower() in builtin.NAMES:
            raise UserError(NAME_TAKEN)
        if not written:
            raise UserError(f"name a file or a folder, as in {name}=AGENTS.md.")
        source = read_source(root, written)
        if isinstance(source.content, bytes):
            return Context(name, instructions=instructions_in([source]))
        return Context(name, skills=skills_in([source]))
    except UserError as error:
        raise UserError(f"The context {argument}: {error}") from error


def from_table(name: str, inputs: Inputs) -> Context:
    """The context of `[context.<name>]`."""
    config, table, at = inputs.config, inputs.options.own[name], ("context", name)
    parts = [_included(other, inputs, (*at, "include")) for other in table.include]
    parts.append(
        Context(
            name,
            inputs.read(instructions_in, table.agents_md or (), (*at, "agents_md")),
            inputs.read(skills_in, table.skill_dirs or (), (*at, "skill_dirs")),
            tuple(
                _server(server, options, config, (*at, "mcp_servers", server))
                for server, options in table.mcp_servers.items()
            ),
        )
    )
    servers = tuple(dict.fromkeys(server for part in parts for server in part.servers))
    if len({server.name for server in servers}) < len(servers):
        raise config.error(at, "one of its servers has an included server's name. Rename it.")
    instructions = {place: text for part in parts for place, text in part.instructions.items()}
    skills = {path: content for part in parts for path, content in part.skills.items()}
    if not (instructions or skills or servers):
        raise config.error(at, "it is empty. Add agents_md, skill_dirs, mcp_servers or include.")
    return Context(name, instructions, skills, servers, any(part.checked for part in parts))


def _included(name: str, inputs: Inputs, key: Key) -> Context:
    if name.lower() not in builtin.NAMES:
        problem = f"{name!r} is no built-in context. {suggest(name, builtin.NAMES)}"
        raise inputs.config.error(key, problem)
    return builtin.build(name.lower(), inputs)


def _server(name: str, options: ServerOptions, config: ConfigFile, at: Key) -> Server:
    if options.command is None:
        return Server(name, url=options.url, tools=options.tools)
    program = str(config.root / options.command) if "/" in options.command else options.command
    if not shutil.which(program):
        problem = "there is no such program. Install it, and put its arguments in `args`."
        raise config.error((*at, "command"), problem)
    if unset := [variable for variable in options.env if variable not in os.environ]:
        raise config.error((*at, "env"), f"{unset[0]} is not set. Export it first.")
    command = (program, *(_anchored(argument, config.root) for argument in options.args))
    return Server(name, command, env=options.env, tools=options.tools)


def _anchored(argument: str, root: Path) -> str:
    """A server starts in the agent's workspace, where the team's relative paths lead nowhere."""
    looks_like_path = "/" in argument or "." in argument
    is_path = looks_like_path and os.path.exists(root / argument)  # noqa: PTH110 (never raises)
    return str(root / argument) if is_path else argument
