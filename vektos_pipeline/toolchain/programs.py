"""Finds outside programs on this machine, or installs them from conda-forge with no root."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.toolchain.cache import cache_dir, install_once

# The first release that runs TypeScript files as they are.
_OLDEST_NODE = (22, 18)
_NODE_TO_INSTALL = "nodejs=24"

_INSTALL_TIMEOUT_S = 1800


def find_node() -> Path:
    """The `node` program, with `npm` beside it: the machine's if it is recent enough."""
    found = shutil.which("node")
    if found and _fits(Path(found)):
        return Path(found)
    try:
        prefix = install_program(_NODE_TO_INSTALL)
    except ToolUnavailable as error:
        wanted = "Node.js {}.{} or later".format(*_OLDEST_NODE)
        raise ToolUnavailable(
            f"{wanted} is needed, with npm: get it from https://nodejs.org. {error}"
        ) from error
    return prefix / ("node.exe" if os.name == "nt" else "bin/node")


def node_environment(base: Mapping[str, str] | None = None) -> dict[str, str]:
    """`base`, or this process's environment, with the right Node first on its PATH."""
    environment = dict(os.environ if base is None else base)
    path = environment.get("PATH", os.defpath)
    return environment | {"PATH": f"{find_node().parent}{os.pathsep}{path}"}


def install_program(spec: str) -> Path:
    """The prefix that holds a conda-forge package, such as `postgresql=18`."""
    name = re.split(r"[^\w.-]", spec, maxsplit=1)[0]
    folder = cache_dir() / "programs" / f"{name}-{digest(spec)}"
    return install_once(folder, lambda prefix: _install(spec, prefix), f"{spec} from conda-forge")


def run_installer(
    command: Sequence[str | Path], folder: Path, environment: Mapping[str, str] | None = None
) -> str | None:
    """Runs `command` in `folder`. Returns the end of its output if it fails, and else None."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_INSTALL_TIMEOUT_S,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if done.returncode == 0:
        return None
    lines = done.stdout.decode(errors="replace").strip().splitlines()
    return "\n".join(lines[-15:]) or f"exit code {done.returncode}"


@cache
def _fits(node: Path) -> bool:
    try:
        version = subprocess.run([node, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    numbers = tuple(map(int, re.findall(rb"\d+", version)))
    return numbers >= _OLDEST_NODE and shutil.which("npm", path=node.parent) is not None


def _install(spec: str, prefix: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    import rattler

    downloads = cache_dir() / "downloads"

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [spec],
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, downloads / "packages", show_progress=False)

    try:
        # A thread of its own, because the caller's may already be running an event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, install()).result()
    except Exception as error:  # rattler's errors share no base class
        raise ToolUnavailable(
            f"{spec} could not be installed from conda-forge: {error}. "
            "Check the network connection and try again."
        ) from error
