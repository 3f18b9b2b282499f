"""The folder on this machine where tools are installed, each of them once."""

import json
import os
import platform
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.machine import expand_home

_FINISHED = ".vektos-finished"
# What tools that free disk space remove, and links that archives turn into copies or drop.
_FRAGILE = ("node_modules", "node_modules/react", "repo/node_modules")


def cache_dir() -> Path:
    """`VEKTOS_CACHE`, or else the user's cache folder."""
    if given := os.environ.get("VEKTOS_CACHE"):
        return expand_home(given).resolve()
    import platformdirs

    return platformdirs.user_cache_path("vektos", appauthor=False).resolve()


def install_once(
    folder: Path, install: Callable[[Path], None], what: str | None = None, *, movable: bool = False
) -> Path:
    """`folder`, after `install` has filled it, in this process or in any earlier one.

    Tools write their own path into their files, so they are installed in place, and a mark is
    added last. A folder without the mark is what a killed install left, and is started afresh.
    So is one that was damaged, or came from another kind of machine or, unless it is `movable`,
    from another path. With `what`, progress is shown on stderr.
    """
    if _is_sound(folder, movable):
        return folder
    from filelock import FileLock, Timeout

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_name(f"{folder.name}.lock"))
        try:
            lock.acquire(timeout=1)
        except Timeout:
            _announce(what, "Waiting for another process to install {}…")
            lock.acquire()
        try:
            if not _is_sound(folder, movable):
                _install_afresh(folder, install, what)
                (folder / _FINISHED).write_text(_describe(folder, movable))
        finally:
            lock.release()
    except OSError as error:
        raise ToolUnavailable(
            f"{folder} cannot be written: {error.strerror or error}. "
            "Set VEKTOS_CACHE to a folder that is writable and has room."
        ) from error
    return folder


def _is_sound(folder: Path, movable: bool) -> bool:
    try:
        # The first release left its marks empty.
        return (folder / _FINISHED).read_text() in ("", _describe(folder, movable))
    except (OSError, ValueError):
        return False


def _describe(folder: Path, movable: bool) -> str:
    """What has to stay as it is for an install to work."""
    parts = {name: (folder / name).is_symlink() for name in _FRAGILE if (folder / name).exists()}
    place = None if movable else str(folder.resolve())
    return json.dumps(
        {"place": place, "machine": f"{sys.platform} {platform.machine()}", "parts": parts}
    )


def _install_afresh(folder: Path, install: Callable[[Path], None], what: str | None) -> None:
    started = time.monotonic()
    _announce(what, "Installing {} (first use only)…")
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()
    install(folder)
    _announce(what, f"Installed {{}} in {time.monotonic() - started:.0f} s.")


def _announce(what: str | None, template: str) -> None:
    if what:
        print(template.format(what), file=sys.stderr, flush=True)
