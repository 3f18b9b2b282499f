"""Storybook's own MCP server, on the stories and MDX pages of the batch's design system."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from vektos_pipeline.bundled import PACKAGE
from vektos_pipeline.contexts.inputs import Inputs
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.contexts.templating import render
from vektos_pipeline.errors import ToolUnavailable, UserError
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.toolchain.fixture import workspace_files
from vektos_pipeline.toolchain.kits import install_kit
from vektos_pipeline.toolchain.programs import find_node, node_environment

SERVER = "storybook"
TOOLS = ("docs-list", "docs-show")
KIT = PACKAGE / "contexts" / "storybook"
STARTUP_TIMEOUT_S = 180

_STORY = re.compile(r"\.stories\.(m?js|jsx|tsx?)$")
_SOURCE = re.compile(r"\.(m?js|jsx|tsx?|mdx)$")
# Vite would run a team's build configuration, whose plugins are not installed here.
_CONFIGURATION = re.compile(r"(^|/)(\.|[^/]*\.config\.\w+$)")


def build(inputs: Inputs) -> Context:
    if not any(map(_STORY.search, _sources(inputs.snapshot))):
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
        _write_project(folder / "project", snapshot, kit)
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


def _sources(snapshot: Snapshot) -> dict[str, bytes]:
    return {
        path.removeprefix("system/"): content
        for path, content in snapshot.files.items()
        if path.startswith("system/") and _SOURCE.search(path) and not _CONFIGURATION.search(path)
    }


def _generated_types(snapshot: Snapshot) -> dict[str, bytes]:
    """What Panda generates, without which Storybook would call every style prop required."""
    if snapshot.system.styling != "panda":
        return {}
    package = f"node_modules/{snapshot.system.name}/"
    return {
        path.removeprefix(package): content
        for path, content in workspace_files(snapshot).items()
        if path.startswith(f"{package}styled-system/")
    }


def _write_project(project: Path, snapshot: Snapshot, kit: Path) -> None:
    # Storybook's examples import from the package's name.
    manifest = {"name": snapshot.system.name, "private": True, "type": "module"}
    sources = _generated_types(snapshot) | _sources(snapshot)
    files = {f"src/{path}": content for path, content in sources.items()}
    files["package.json"] = json.dumps(manifest).encode()
    files["tsconfig.json"] = render("tsconfig.json", paths=_own_modules(snapshot)).encode()
    for path, content in files.items():
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_bytes(content)
    shutil.copytree(kit / "config", project / ".storybook")
    # A folder of links, so that the caches which Storybook writes here are not shared by runs.
    (project / "node_modules").mkdir()
    for package in (kit / "node_modules").glob("[!.]*"):
        (project / "node_modules" / package.name).symlink_to(package.resolve())


def _own_modules(snapshot: Snapshot) -> dict[str, list[str]]:
    """The file behind each specifier by which a story may import the system's components."""
    system = snapshot.system
    files = sorted(map(PurePosixPath, _sources(snapshot)), key=lambda path: (len(path.parts), path))
    stems = {system.name: "index"}
    stems |= {c.module: c.module.rpartition("/")[2] for c in system.components if c.module}
    return {
        module: [f"./src/{path}" for path in matches]
        for module, stem in stems.items()
        if (matches := [f for f in files if stem in (f.stem, f.stem == "index" and f.parent.name)])
    }


def _wait_for(url: Path, process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + STARTUP_TIMEOUT_S
    while not url.exists():
        if process.poll() is not None or time.monotonic() > deadline:
            said = log.read_text(errors="replace").strip()[-1500:]
            raise ToolUnavailable(f"Storybook did not start. Check the stories. It said:\n{said}")
        time.sleep(0.05)
    return url.read_text()
