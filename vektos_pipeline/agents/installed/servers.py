"""A context's MCP servers in the `mcpServers` form that most programs read."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from vektos_pipeline.contexts.model import Server

NO_DOWNLOADS = {"npm_config_yes": "false"}
"""So that an allowed `npx tsc` never fetches a stranger's package of that name."""


@dataclass(frozen=True)
class ServerTool:
    server: str
    name: str
    allowed: bool


def list_tools(servers: Sequence[Server], naming: str, invalid: str) -> dict[str, ServerTool]:
    """The servers' tools by a program's names for them, with `_` for each `invalid` character."""
    if not servers:
        return {}
    from vektos_pipeline.agents.mcp_client import connect

    tools = {}
    for server in servers:
        with connect(server) as connection:
            for tool in connection.tools:
                name = re.sub(invalid, "_", naming.format(server.name, tool.name))
                tools[name] = ServerTool(server.name, tool.name, server.allows(tool.name))
    return tools


def mcp_config(servers: Sequence[Server]) -> dict[str, dict[str, Any]]:
    return {server.name: _describe(server) for server in servers}


def _describe(server: Server) -> dict[str, Any]:
    if server.url:
        return {"type": "http", "url": server.url}
    # The program fills these in itself, so no value is written down.
    env = {name: f"${{{name}}}" for name in server.env if name in os.environ}
    # A server that is started with npx may still be downloaded.
    env["npm_config_yes"] = "true"
    return {"command": server.command[0], "args": server.command[1:], "env": env}
