"""Connects to a context's MCP server through the official SDK, which takes a second to import."""

import os
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryFile
from typing import TextIO

import anyio
from mcp import Client, StdioServerParameters, stdio_client
from mcp.types import Tool

from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.contexts.model import Server
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.text import suggest

STARTUP_TIMEOUT_S = 120


def client_for(server: Server, errors: TextIO) -> Client:
    """A client that has yet to be entered. A command's stderr goes to `errors`."""
    if server.url:
        return Client(server.url)
    program, *arguments = server.command
    env = {name: os.environ[name] for name in server.env if name in os.environ}
    process = StdioServerParameters(command=program, args=arguments, env=env)
    return Client(stdio_client(process, errors))


async def list_tools(client: Client) -> tuple[Tool, ...]:
    page = await client.list_tools()
    tools = list(page.tools)
    while page.next_cursor:
        page = await client.list_tools(cursor=page.next_cursor)
        tools += page.tools
    return tuple(tools)


def reason_of(error: BaseException) -> str:
    """What went wrong, from under the exception groups that the SDK wraps it in."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__


def probe(server: Server) -> None:
    """Raises `ToolUnavailable` unless `server` answers and has the tools that it should."""
    with TemporaryFile("w+", errors="replace") as errors:
        try:
            # A thread of its own, because the caller's may already be running an event loop.
            with ThreadPoolExecutor(1) as thread:
                tools = thread.submit(anyio.run, _tool_names, server, errors).result()
        except Exception as error:  # a server can fail in any way, and the SDK passes it on
            errors.seek(0)
            said = Secrets(server.env).scrub(f"{reason_of(error)}\n{errors.read()}").strip()
            raise ToolUnavailable(
                f"The MCP server {server.name!r} does not answer. Try it by hand. {said[-1000:]}"
            ) from None
    if not tools:
        raise ToolUnavailable(f"The MCP server {server.name!r} has no tools. Check its set-up.")
    for tool in server.tools:
        if tool not in tools:
            problem = f"The MCP server {server.name!r} has no tool {tool!r}."
            raise ToolUnavailable(f"{problem} {suggest(tool, tools)}")


async def _tool_names(server: Server, errors: TextIO) -> list[str]:
    with anyio.fail_after(STARTUP_TIMEOUT_S):
        async with client_for(server, errors) as client:
            return [tool.name for tool in await list_tools(client)]
