"""Starts and stops the MCP servers of a context."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace

from vektos_pipeline.contexts import builtin
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.systems.model import Snapshot


@contextmanager
def serve(context: Context, snapshot: Snapshot) -> Iterator[Context]:
    """`context`, once each of its servers has answered. Raises `ToolUnavailable` otherwise."""
    with ExitStack() as stack:
        servers = tuple(stack.enter_context(_start(each, snapshot)) for each in context.servers)
        for server in servers:
            from vektos_pipeline.contexts.connecting import probe

            probe(server)
        yield replace(context, servers=servers)


def _start(server: Server, snapshot: Snapshot) -> AbstractContextManager[Server]:
    if server.command or server.url:
        return nullcontext(server)
    for module in map(builtin.module_of, builtin.NAMES):
        if getattr(module, "SERVER", None) == server.name:
            started: AbstractContextManager[Server] = module.start(server, snapshot)
            return started
    raise ToolUnavailable(f"This Vektos has no server {server.name!r}. Upgrade it.")
