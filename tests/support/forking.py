"""A server that has done the slow imports, and forks a `vektos` process for each request.

Importing Dagster and litellm takes longer than most commands do. A fork skips that, and is still a
process of its own: it has its own environment, folder and exit code, and it can be killed.
"""

import atexit
import gc
import os
import socket
import sys
import tempfile
from importlib import import_module
from multiprocessing.connection import Connection, wait

from vektos_pipeline.agents.litellm_client import load_litellm
from vektos_pipeline.cli import main

# Only modules that read nothing from the environment as they are imported.
SLOW_IMPORTS = (
    "alembic.command",
    "dagster._core.execution.api",
    "dagster._core.storage.event_log",
    "dagster._core.storage.runs",
    "dagster._core.storage.schedules",
    "dagster._daemon",
    "dagster_postgres",
    "pandas",
    "scipy.special",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "vektos_pipeline.workflows",
    "vektos_pipeline.defs.preload",
)


def import_slow_modules():
    gc.disable()
    for name in SLOW_IMPORTS:
        import_module(name)
    load_litellm()
    # Its settings are environment variables, which each command has to set again.
    load_litellm.cache_clear()
    gc.enable()


def accept(listener):
    """The next connection. The server ends with the tests, which hold its stdin open."""
    if sys.stdin in wait([listener, sys.stdin]):
        os._exit(0)
    return Connection(listener.accept()[0].detach())


def fork_for_each_request(listener):
    """Returns in the command's process only. Its parent reports its id, then its exit code."""
    connection = accept(listener)
    while os.fork():
        connection.close()
        connection = accept(listener)
        os.waitpid(-1, os.WNOHANG)
    listener.close()
    request = connection.recv()
    if not (pid := os.fork()):
        connection.close()
        return request
    try:
        connection.send(pid)
        connection.send(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    finally:
        os._exit(0)


def become(arguments, folder, environment, streams):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    for number, path in enumerate(streams):
        with path.open("ab" if number else "rb") as file:
            os.dup2(file.fileno(), number)
    sys.argv = ["vektos", *arguments]


def serve(address):
    exit_code = 1

    # Registered first, so it runs last. It saves taking thousands of modules apart.
    @atexit.register
    def leave():
        os._exit(exit_code)

    import_slow_modules()
    listener = socket.create_server(address, family=socket.AF_UNIX)
    print("ready")
    become(*fork_for_each_request(listener))
    try:
        sys.exit(main())
    except SystemExit as stop:
        exit_code = stop.code or 0


if __name__ == "__main__":
    serve(sys.argv[1])
