"""Runs an agent's program under the supervisor, and passes on its output line by line."""

import os
import selectors
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic, time
from typing import IO, Protocol

from vektos_pipeline.agents.failures import Failure, provider_failed, timed_out
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.installed.lines import Lines
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.waiting import Stopwatch, Wait

PROMPT_FILE = "prompt.txt"

Ending = int | Failure
"""The exit code, or why the program was stopped."""

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_POLL_S = 0.1
_ANNOUNCE_S = 5
_STOP_TIMEOUT_S = 15


class Listener(Protocol):
    def on_output(self, line: str) -> None: ...

    def on_blank_output(self) -> None: ...

    def on_diagnostic(self, line: str) -> None:
        """A line of the standard error."""

    def wants_more(self) -> bool:
        """Asked several times a second. False stops the program."""

    def on_stop(self) -> None:
        """The program is about to be stopped, by a limit or an interrupt."""

    def is_retrying(self) -> bool:
        """Whether the program is trying to get past a failure of its provider's."""

    def awaits_provider(self) -> bool:
        """Whether only the provider can be the cause of silence."""


class _Timer:
    """Runs out for the model only on the time that was the model's."""

    def __init__(self, assignment: Assignment, listener: Listener) -> None:
        self._timeout_s, self._patience = assignment.timeout_s, assignment.patience
        self._listener, self._watch = listener, Stopwatch()
        self._now_s = self._worked_s = self._outage_s = self._silent_s = 0.0

    def tick(self, *, has_spoken: bool) -> Failure | None:
        passed_s = self._watch.elapsed_s() - self._now_s
        self._now_s += passed_s
        if self._listener.is_retrying():
            self._outage_s += passed_s
            if self._outage_s > self._patience.outage_timeout_s:
                return provider_failed("The provider was not back within `outage_timeout`.")
            if self._outage_s // _ANNOUNCE_S > (self._outage_s - passed_s) // _ANNOUNCE_S:
                until = time() + 2 * _ANNOUNCE_S
                self._patience.announce(Wait(until, "the provider is failing", is_for_all=True))
            return None
        self._outage_s = 0
        self._worked_s += passed_s
        is_silent = not has_spoken and self._listener.awaits_provider()
        self._silent_s = self._silent_s + passed_s if is_silent else 0
        if self._worked_s < self._timeout_s:
            return None
        if self._silent_s > min(self._patience.request_timeout_s, self._timeout_s / 2):
            return provider_failed(f"The provider sent nothing for {self._silent_s:.0f} seconds.")
        return timed_out(self._timeout_s)


def run_process(
    command: Sequence[str],
    env: Mapping[str, str],
    fixture: Fixture,
    assignment: Assignment,
    listener: Listener,
    meanwhile: Callable[[], None] | None = None,
) -> Ending:
    """However this ends, no process is left. `meanwhile` is called several times a second."""
    # A file, not an argument: those are limited in size, and other users can see them.
    stdin = fixture.write_aside(PROMPT_FILE, assignment.prompt)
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
            _listen(
                selector, supervisor.stdout, Lines(listener.on_output, listener.on_blank_output)
            )
            _listen(selector, supervisor.stderr, Lines(listener.on_diagnostic))
            timer = _Timer(assignment, listener)
            while (exit_code := supervisor.poll()) is None:
                if not listener.wants_more():
                    return Failure("infra-error", "It was stopped.")
                if failure := timer.tick(has_spoken=_read(selector, _POLL_S)):
                    return failure
                if meanwhile:
                    meanwhile()
            return exit_code
        finally:
            if supervisor.returncode is None:
                listener.on_stop()
            _stop(supervisor, selector)


def _listen(selector: selectors.BaseSelector, pipe: IO[bytes] | None, lines: Lines) -> None:
    assert pipe is not None
    selector.register(pipe, selectors.EVENT_READ, lines)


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
