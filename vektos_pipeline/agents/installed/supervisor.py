"""Runs a command, and sees to it that nothing it started outlives it, or outlives Vektos.

    python supervisor.py VEKTOS_PID SCRATCH_FOLDER COMMAND...

A process of its own, because a Vektos that is killed cannot clean up, and an agent left running
keeps spending. SIGTERM tells it to stop. It imports nothing of Vektos, so that it starts quickly.
"""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

_GRACE_S = 2.0
_POLL_S = 0.05
_SURVEY_S = 1.0
_PR_SET_CHILD_SUBREAPER = 36
_CANNOT_START = 127


def watch(vektos: int, scratch: str, command: list[str]) -> int:
    """The command's exit code, as a shell would give it."""
    stops: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda received, _: stops.append(received))
    if sys.platform == "linux":
        # Orphans become our children, even those that have left the agent's session.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        agent = subprocess.Popen(command)
    except OSError as error:
        print(f"{command[0]} cannot be started: {error.strerror}.", file=sys.stderr)
        return _CANNOT_START
    seen: set[psutil.Process] = set()
    next_survey = 0.0
    while agent.poll() is None and not stops and os.getppid() == vektos:
        if time.monotonic() > next_survey:
            # Other systems lose track of an orphan, so descendants are noted while they can be.
            seen, next_survey = _alive(seen), time.monotonic() + _SURVEY_S
        time.sleep(_POLL_S)
    _end(seen)
    if os.getppid() != vektos:
        shutil.rmtree(scratch, ignore_errors=True)
    code = agent.wait()
    return code if code >= 0 else 128 - code


def _alive(seen: set[psutil.Process]) -> set[psutil.Process]:
    alive = set()
    for process in seen.union(psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                alive.add(process)
    return alive


def _end(seen: set[psutil.Process]) -> None:
    """Asks first, which lets an agent write out what it has used. Then insists."""
    asked: set[psutil.Process] = set()
    started = time.monotonic()
    while (seen := _alive(seen)) and (waited := time.monotonic() - started) < 5 * _GRACE_S:
        for process in seen:
            with suppress(psutil.Error):
                if waited > _GRACE_S:
                    process.kill()
                elif process not in asked:
                    process.terminate()
        asked |= seen
        time.sleep(_POLL_S)


if __name__ == "__main__":
    sys.exit(watch(int(sys.argv[1]), sys.argv[2], sys.argv[3:]))
