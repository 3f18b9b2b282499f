"""Expiring leases, so that two processes never do the same paid or destructive work.

A lease is a numbered file, and whoever creates the next number holds it. That needs nothing
but create-if-absent, so it works the same in a folder, on NFS and in a bucket.
"""

import json
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

import psutil

from vektos_pipeline.errors import VektosError
from vektos_pipeline.store.files import Files, StoreError

LIFETIME_S = 60.0
_RENEW_EVERY_S = 10.0
_POLL_EVERY_S = 0.2


class Busy(VektosError):
    """Another process holds the lease."""


@dataclass(frozen=True)
class Holder:
    machine: str
    pid: int
    born_at: float
    expires_at: float

    def is_alive(self) -> bool:
        if self.machine != _machine():
            return time.time() < self.expires_at
        # On its own machine there is no need to guess: a dead holder is relieved at once,
        # and one whose laptop slept is not relieved at all.
        try:
            process = psutil.Process(self.pid)
            is_same = abs(_birth(process) - self.born_at) < 2
            return is_same and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False


def is_held(files: Files, name: str) -> bool:
    return _latest(files, name)[1] is not None


def is_abandoned(files: Files, name: str) -> bool:
    """Whether its last holder died with it, where another would have given it back."""
    number, alive = _latest(files, name)
    return alive is None and bool(number and files.read(_path(name, number)))


@contextmanager
def lease(files: Files, name: str, *, refusal: str | None = None) -> Iterator[None]:
    """Holds the lease `name`. If it is taken, waits for it, or raises `Busy` with `refusal`."""
    me = Holder(_machine(), os.getpid(), _birth(psutil.Process()), 0)

    def card(lifetime_s: float) -> bytes:
        return json.dumps(asdict(replace(me, expires_at=time.time() + lifetime_s))).encode()

    while True:
        number, other = _latest(files, name)
        if other is None and files.create(path := _path(name, number + 1), card(LIFETIME_S)):
            break
        if other and refusal:
            host = other.machine.split()[0]
            raise Busy(f"{refusal}, in process {other.pid} on {host}. Try again when it has ended.")
        time.sleep(_POLL_EVERY_S)

    released = threading.Event()

    def renew() -> None:
        while not released.wait(_RENEW_EVERY_S):
            with suppress(StoreError):
                files.write(path, card(LIFETIME_S))

    renewer = threading.Thread(target=renew, name=f"lease {name}", daemon=True)
    renewer.start()
    try:
        yield
    finally:
        released.set()
        renewer.join()
        # The file stays: were its number free again, a slow rival could take it beside the next.
        with suppress(StoreError):
            files.write(path, b"")


def _latest(files: Files, name: str) -> tuple[int, Holder | None]:
    number = max(map(int, filter(str.isdigit, files.list(f"leases/{name}"))), default=0)
    data = files.read(_path(name, number)) if number else None
    try:
        found = Holder(**json.loads(data or b""))
    except (ValueError, TypeError):
        return number, None
    return number, found if found.is_alive() else None


def _path(name: str, number: int) -> str:
    return f"leases/{name}/{number}"


def _birth(process: psutil.Process) -> float:
    """When it started, counted from boot, so that setting the clock does not move it."""
    return process.create_time() - psutil.boot_time()


@cache
def _machine() -> str:
    """Names the space in which process ids mean the same: containers may share a host name."""
    namespace = Path("/proc/self/ns/pid")
    if not namespace.exists():
        return socket.gethostname()
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return f"{socket.gethostname()} {boot} {namespace.stat().st_ino}"
