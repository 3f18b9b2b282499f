"""The official MCP client, for tests that are not async."""

import sys
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal

from vektos_pipeline.contexts.connecting import client_for, list_tools
from vektos_pipeline.contexts.model import Server


class Session:
    def __init__(self, portal, client):
        self._portal, self.client = portal, client
        self.tools = [tool.name for tool in portal.call(list_tools, client)]

    def result(self, tool, **arguments):
        return self._portal.call(self.client.call_tool, tool, arguments)

    def text(self, tool, *, fails=False, **arguments):
        result = self.result(tool, **arguments)
        text = "\n".join(block.text for block in result.content)
        assert result.is_error == fails, text
        return text


@contextmanager
def session(server):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(client_for(server, sys.__stderr__)) as client,
    ):
        yield Session(portal, client)


def vektos_mcp(*arguments):
    """The server that `vektos mcp` is."""
    command = (sys.executable, "-m", "vektos_pipeline", "mcp", *map(str, arguments))
    return Server("vektos", command, env=("VEKTOS_CACHE", "XDG_CACHE_HOME"))
