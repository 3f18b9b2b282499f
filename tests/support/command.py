"""The `vektos` command as a process that starts at once, forked by `forking.py`."""

import atexit
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Client
from pathlib import Path


class Forked:
    """A running command, with the part of `subprocess.Popen` that tests use."""

    def __init__(self, arguments, folder, environment, stdin, stdout, stderr):
        """The streams are files. `environment` is the whole of it."""
        self.args, self.returncode = [str(part) for part in arguments], None
        self._connection = Client(_server())
        streams = [Path(stream).resolve() for stream in (stdin, stdout, stderr)]
        self._connection.send((self.args, Path(folder).resolve(), dict(environment), streams))
        self.pid = self._connection.recv()

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def wait(self, timeout=None):
        if self.returncode is None:
            if not self._connection.poll(timeout):
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._connection:
                self.returncode = self._connection.recv()
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


@cache
def _server():
    """The address of this session's server, which knows none of the session's variables."""
    # The path of a socket has to be short.
    folder = tempfile.TemporaryDirectory(prefix="vektos-fork-", dir="/tmp")
    address = f"{folder.name}/socket"
    server = subprocess.Popen(
        [sys.executable, "-u", "-m", "tests.support.forking", address],
        cwd=Path(__file__).parents[2],
        env={"HOME": folder.name, "LANG": "C.UTF-8"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    atexit.register(folder.cleanup)
    atexit.register(server.wait)
    atexit.register(server.kill)
    with server.stdout:
        assert server.stdout.readline() == b"ready\n"
    return address
