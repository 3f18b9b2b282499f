"""Starts Chromium: the one named in `VEKTOS_CHROMIUM`, the machine's, or else Playwright's."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.machine import expand_home
from vektos_pipeline.toolchain.programs import run_installer

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

_NAMES = (
    # It draws the same, and starts in a fraction of the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome-stable",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_FLAGS = ("--disable-gpu", "--disable-quic")
_REMEDY = (
    "Install Chromium or Chrome (on Debian: apt-get install chromium), or run "
    "`playwright install --with-deps chromium`, or set VEKTOS_CHROMIUM to the program's path."
)


def launch_chromium(playwright: Playwright, flags: Sequence[str] = ()) -> Browser:
    """A headless browser, in Chromium's own sandbox wherever the machine allows that."""
    from playwright.sync_api import Error

    program = find_chromium() or _download(Path(playwright.chromium.executable_path))
    failure = ""
    # The sandbox refuses root, and containers often lack the namespaces that it needs.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for sandbox in (False,) if is_root else (True, False):
        try:
            return playwright.chromium.launch(
                executable_path=program, args=[*_FLAGS, *flags], chromium_sandbox=sandbox
            )
        except Error as error:
            failure = error.message.partition("\n")[0]
    raise ToolUnavailable(f"{program} did not start ({failure}). {_REMEDY}")


def find_chromium() -> Path | None:
    """The browser that is already on this machine, if there is one."""
    if given := os.environ.get("VEKTOS_CHROMIUM"):
        if found := shutil.which(expand_home(given)):
            return Path(found)
        raise ToolUnavailable(f"VEKTOS_CHROMIUM is {given!r}, which is not a program. {_REMEDY}")
    return next((Path(found) for name in _NAMES if (found := shutil.which(name))), None)


def _download(program: Path) -> Path:
    if not program.exists():
        print("Downloading Chromium (first use only)…", file=sys.stderr, flush=True)
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if run_installer(command, Path.cwd()):
            raise ToolUnavailable(f"Chromium was not found, and its download failed. {_REMEDY}")
    return program
