"""What Vektos's MCP servers have in common."""

import logging
from collections.abc import Callable, Iterable

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

# Agents ask a person before they call a tool that may write, and in a batch there is nobody.
_READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)


def read_only_server(name: str, about: str, tools: Iterable[Callable[..., str]]) -> MCPServer:
    """A server whose tools return Markdown, once: not again as structured content."""
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    server = MCPServer(name, instructions=about)
    # The SDK sets up logging for the whole process, which may be the dashboard's.
    root.handlers, root.level = handlers, level
    for tool in tools:
        server.add_tool(tool, annotations=_READ_ONLY, structured_output=False)
    return server
