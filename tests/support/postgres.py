"""A Postgres server of the tests' own: the machine's programs, or else conda-forge's."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg2

from tests.support.processes import free_port, is_listening, running, wait_until
from vektos_pipeline.toolchain.programs import install_program

# Postgres will not run as root.
AS_USER = {"user": "nobody"} if os.geteuid() == 0 else {}


class Postgres:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.programs = _find_programs(folder)

    def start(self):
        settings = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self.run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", settings)

    def stop(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate", check=False)

    def create_database(self):
        name = f"test_{uuid.uuid4().hex}"
        query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def url(self, database):
        return f"postgresql://vektos@127.0.0.1:{self.port}/{database}"

    def run(self, program, *arguments, check=True):
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **AS_USER)
        assert done.returncode == 0 or not check, done.stdout + done.stderr


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory(prefix="vektos-pg-", dir="/tmp") as folder:
        if AS_USER:
            shutil.chown(folder, **AS_USER)
        server = Postgres(Path(folder))
        server.run(
            "initdb",
            "-D",
            "data",
            "-U",
            "vektos",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
            "--no-locale",
        )
        server.start()
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def pgbouncer(program, server, folder, settings=""):
    """The port of a pooler before `server`. Its clients take turns on two sessions."""
    port = free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port} user=vektos\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n{settings}\n"
    )
    as_user = ["-u", AS_USER["user"]] if AS_USER else []
    with running([program, *as_user, "pgbouncer.ini"], folder, log="pgbouncer.log"):
        wait_until(lambda: is_listening(port), "PgBouncer")
        yield port


def query(url, statement):
    """The statement's rows, as dictionaries."""
    with closing(psycopg2.connect(url)) as connection:
        connection.autocommit = True
        cursor = connection.cursor()
        cursor.execute(statement)
        names = [column.name for column in cursor.description or ()]
        return [dict(zip(names, row, strict=True)) for row in cursor] if names else []


def _find_programs(scratch):
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    for initdb in on_path + sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True):
        return initdb.parent
    prefix = install_program("postgresql=18")
    if AS_USER:
        # Root's cache is closed to other users. Postgres finds its files relative to its programs.
        prefix = shutil.copytree(prefix, scratch / "programs", symlinks=True)
    return prefix / "bin"
