"""Vektos's own MCP server, on the batch's design system."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.systems.serial import to_json

SERVER = "design-system"


def build(inputs: Inputs) -> Context:
    return Context("ds-mcp", servers=(Server(SERVER),))


@contextmanager
def start(server: Server, snapshot: Snapshot) -> Iterator[Server]:
    """Each agent starts a process of its own from the command, and ends it."""
    with TemporaryDirectory(prefix="vektos-mcp-") as folder:
        system = Path(folder, "system.json")
        system.write_text(to_json(snapshot.system), encoding="utf-8")
        # -P: the process starts in the agent's workspace, which must not be on its import path.
        module = "vektos_pipeline.mcp_servers.design_system"
        yield replace(server, command=(sys.executable, "-P", "-m", module, str(system)))
