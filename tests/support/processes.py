"""Starting Vektos and its servers as a user would, and stopping all that they started."""

import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.command import Forked

BIN = Path(sys.executable).parent
VEKTOS = object()
"""For `start` and `running`: the command without its slow imports. `BIN / "vektos"` has them."""


def free_port():
    """From below the range that outgoing connections take theirs from, so that it stays free."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_until(condition, what, timeout_s=300, longest_pause_s=0.5):
    """The first true value of `condition`."""
    deadline, pause_s = time.monotonic() + timeout_s, 0.01
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause_s := min(2 * pause_s, longest_pause_s))
    return value


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def start(command, folder, env=None, log="process.log"):
    env, log = {**os.environ, **(env or {})}, folder / log
    with log.open("ab") as output:
        if command[0] is VEKTOS:
            return Forked(command[1:], folder, env, os.devnull, log, log)
        return subprocess.Popen(
            [str(part) for part in command],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )


def run_vektos(arguments, folder, environment, input=""):
    """What the command printed, and its exit code. `environment` is the whole of it."""
    with tempfile.TemporaryDirectory() as scratch:
        stdin, stdout, stderr = (Path(scratch, name) for name in ("in", "out", "err"))
        stdin.write_text(input)
        process = Forked(arguments, folder, environment, stdin, stdout, stderr)
        try:
            code = process.wait(2400)
        except BaseException:
            kill(process)
            raise
        return subprocess.CompletedProcess(arguments, code, stdout.read_text(), stderr.read_text())


def kill(process):
    """SIGKILL for the process and all below it, as in a power cut."""
    below = []
    with suppress(psutil.Error):
        below = psutil.Process(process.pid).children(recursive=True)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    for child in below:
        with suppress(psutil.Error):
            child.kill()
    process.wait()


@contextmanager
def running(command, folder, env=None, log="process.log"):
    process = start(command, folder, env, log)
    try:
        yield process
    finally:
        kill(process)
