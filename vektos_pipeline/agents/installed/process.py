"""Runs an agent's program under the supervisor, and passes on its output line by line."""

import os
import selectors
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import IO, Protocol

from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.text import MEGABYTE

MAX_LINE_BYTES = 32 * MEGABYTE

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_POLL_S = 0.1
_STOP_TIMEOUT_S = 15


class Listener(Protocol):
    def on_output(self, line: str) -> None: ...

    def on_diagnostic(self, line: str) -> None:
        """A line of the standard error."""

    def wants_more(self) -> bool:
        """Asked several times a second. False stops the program."""


class Lines:
    """Splits chunks of bytes into lines, and keeps only the start of an endless one."""

    def __init__(self, deliver: Callable[[str], None]) -> None:
        self._deliver = deliver
        self._pending = bytearray()

    def feed(self, chunk: bytes) -> None:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            self._keep(end)
            self.flush()
        self._keep(rest)

    def flush(self) -> None:
        line = self._pending.decode(errors="replace").rstrip()
        self._pending.clear()
        if line:
            self._deliver(line)

    def _keep(self, part: bytes) -> None:
        self._pending += part[: MAX_LINE_BYTES - len(self._pending)]


def run_process(
    command: Sequence[str],
    env: Mapping[str, str],
    fixture: Fixture,
    prompt: str,
    timeout_s: float,
    listener: Listener,
) -> int | None:
    """The exit code, or None if it was stopped. However this ends, no process is left."""
    deadline = monotonic() + timeout_s
    # A file, not an argument: those are limited in size, and other users can see them.
    stdin = fixture.write_aside("prompt.txt", prompt)
    with stdin.open("rb") as source, selectors.DefaultSelector() as selector:
        supervisor = subprocess.Popen(
            [sys.executable, "-P", _SUPERVISOR, str(os.getpid()), fixture.scratch, *command],
            cwd=fixture.folder,
            env=env,
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        try:
            _listen(selector, supervisor.stdout, listener.on_output)
            _listen(selector, supervisor.stderr, listener.on_diagnostic)
            while supervisor.poll() is None and monotonic() < deadline and listener.wants_more():
                _read(selector, _POLL_S)
            return supervisor.returncode
        finally:
            _stop(supervisor, selector)


def _listen(
    selector: selectors.BaseSelector, pipe: IO[bytes] | None, deliver: Callable[[str], None]
) -> None:
    assert pipe is not None
    selector.register(pipe, selectors.EVENT_READ, Lines(deliver))


def _read(selector: selectors.BaseSelector, wait_s: float) -> bool:
    """Delivers what has arrived, and says whether anything had."""
    ready = selector.select(wait_s)
    for key, _ in ready:
        if chunk := os.read(key.fd, 1 << 16):
            key.data.feed(chunk)
        else:
            selector.unregister(key.fileobj)
            key.data.flush()
    return bool(ready)


def _stop(supervisor: subprocess.Popen[bytes], selector: selectors.BaseSelector) -> None:
    """Reads on while the agent ends: its last lines may say what it used."""
    supervisor.terminate()
    deadline = monotonic() + _STOP_TIMEOUT_S
    with supervisor:
        while monotonic() < deadline and selector.get_map():
            if not _read(selector, _POLL_S) and supervisor.poll() is not None:
                break
        with suppress(subprocess.TimeoutExpired):
            supervisor.wait(max(deadline - monotonic(), 0))
        if supervisor.returncode is None or supervisor.returncode == -signal.SIGKILL:
            # The supervisor did not get to do its job.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(supervisor.pid, signal.SIGKILL)
