"""Storybook's own MCP server, on the stories and MDX pages of the batch's design system."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vektos_pipeline.bundled import PACKAGE
from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.contexts.storybook_project import has_stories, write_project
from vektos_pipeline.errors import ToolUnavailable, UserError
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.toolchain.kits import install_kit
from vektos_pipeline.toolchain.programs import find_node, node_environment

SERVER = "storybook"
TOOLS = ("docs-list", "docs-show")
KIT = PACKAGE / "contexts" / "storybook"
STARTUP_TIMEOUT_S = 180


def build(inputs: Inputs) -> Context:
    if not has_stories(inputs.snapshot):
        raise UserError(
            f"The context storybook-mcp would be empty: {inputs.snapshot.system.name} has no "
            "*.stories.tsx beside its components. Add some, or choose another context."
        )
    return Context("storybook-mcp", servers=(Server(SERVER, tools=TOOLS),))


@contextmanager
def start(server: Server, snapshot: Snapshot) -> Iterator[Server]:
    kit = install_kit(KIT)
    with TemporaryDirectory(prefix="vektos-storybook-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        write_project(folder / "project", snapshot, kit)
        url, log = folder / "url", folder / "log"
        with (
            log.open("wb") as output,
            subprocess.Popen(
                [find_node(), kit / "serve.ts", url, *server.tools],
                cwd=folder / "project",
                # Stories are code, so they get no credentials; Storybook's settings go in HOME.
                env=node_environment({"HOME": str(folder), "TMPDIR": str(folder), "NO_COLOR": "1"}),
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
            ) as process,
        ):
            try:
                yield replace(server, url=_wait_for(url, process, log))
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)


def _wait_for(url: Path, process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + STARTUP_TIMEOUT_S
    while not url.exists():
        if process.poll() is not None or time.monotonic() > deadline:
            said = log.read_text(errors="replace").strip()[-1500:]
            raise ToolUnavailable(f"Storybook did not start. Check the stories. It said:\n{said}")
        time.sleep(0.05)
    return url.read_text()
