"""Talks to a context's MCP servers through the official SDK, from code that is not async."""

import json
import logging
import math
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

import anyio
from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp import Client, MCPError
from mcp.types import CONNECTION_CLOSED, TextContent, Tool

from vektos_pipeline.agents.failures import SERVER_GONE, Failed, server_failed
from vektos_pipeline.agents.limits import SERVER_TIMEOUT_S
from vektos_pipeline.contexts.connecting import client_for, list_tools, reason_of
from vektos_pipeline.contexts.model import Server

# The SDK logs tracebacks for failures that are reported as a run's error here.
logging.getLogger("mcp").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class ToolResult:
    text: str
    failed: bool


@dataclass(frozen=True)
class Connection:
    server: Server
    client: Client
    portal: BlockingPortal
    tools: tuple[Tool, ...]
    """All that the server lists, whether or not the context allows them."""

    def call(self, tool: str, arguments: Mapping[str, Any]) -> ToolResult:
        """Raises `Failed` if the server is gone. A call that it refuses is a failed result."""
        try:
            result = self.portal.call(
                self.client.call_tool, tool, dict(arguments), SERVER_TIMEOUT_S
            )
        except Exception as error:
            is_refused = isinstance(error, MCPError) and error.code != CONNECTION_CLOSED
            if is_refused and not SERVER_GONE.search(str(error)):
                check_alive(self.server)
                return ToolResult(str(error), failed=True)
            raise Failed(server_failed(self.server.name, reason_of(error))) from error
        texts = [
            block.text if isinstance(block, TextContent) else _describe(block)
            for block in result.content
        ]
        if not texts and result.structured_content is not None:
            texts = [json.dumps(result.structured_content, ensure_ascii=False)]
        return ToolResult("\n".join(texts), result.is_error)


@contextmanager
def connect(server: Server) -> Iterator[Connection]:
    """Starts or reaches a server, and stops what it started. Raises `Failed` if it cannot."""
    with start_blocking_portal() as portal, Path(os.devnull).open("w") as errors:
        ready: Future[Connection] = Future()
        held = portal.start_task_soon(_hold, server, errors, portal, ready)
        try:
            yield ready.result()
        finally:
            held.cancel()


def check_alive(server: Server) -> None:
    """Raises `Failed` if a server over HTTP is gone, which shows only as one more failed call."""
    if server.url:
        with connect(server):
            pass


async def _hold(
    server: Server, errors: TextIO, portal: BlockingPortal, ready: Future[Connection]
) -> None:
    """Keeps a connection open until it is cancelled."""
    try:
        with anyio.fail_after(SERVER_TIMEOUT_S) as startup:
            async with client_for(server, errors) as client:
                tools = await list_tools(client)
                startup.deadline = math.inf
                ready.set_result(Connection(server, client, portal, tools))
                await anyio.sleep_forever()
    except Exception as error:
        # A later failure shows in the next call.
        if not ready.done():
            ready.set_exception(Failed(server_failed(server.name, reason_of(error))))


def _describe(block: Any) -> str:
    """The text of an embedded resource. An image or a sound is only named."""
    return getattr(getattr(block, "resource", None), "text", None) or f"[{block.type}]"
