"""Expiring leases, so that two processes never do the same paid or destructive work.

A lease is a numbered file, and whoever creates the next number holds it. That needs nothing
but create-if-absent, so it works the same in a folder, on NFS and in a bucket.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace

import psutil

from vektos_pipeline.errors import VektosError
from vektos_pipeline.machine import is_this_machine, machine_name
from vektos_pipeline.store.files import Files, StoreError

LIFETIME_S = 60.0
_RENEW_EVERY_S = 10.0
_POLL_EVERY_S = 0.2

_HELD: list[str] = []
"""The paths of the leases that this process holds or is taking."""


class Busy(VektosError):
    """Another process holds the lease."""


@dataclass(frozen=True)
class Holder:
    machine: str
    pid: int
    born_at: float
    expires_at: float

    def is_alive(self) -> bool:
        if not is_this_machine(self.machine):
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
    me = Holder(machine_name(), os.getpid(), _birth(psutil.Process()), 0)

    def card() -> bytes:
        return json.dumps(asdict(replace(me, expires_at=time.time() + LIFETIME_S))).encode()

    while True:
        number, other = _latest(files, name)
        if other is None:
            with _counted_as_held(path := _path(name, number + 1)):
                if files.create(path, card()):
                    with _renewed(files, path, card):
                        yield
                    return
        elif refusal:
            host = other.machine.split()[0]
            raise Busy(f"{refusal}, in process {other.pid} on {host}. Try again when it has ended.")
        time.sleep(_POLL_EVERY_S)


@contextmanager
def _counted_as_held(path: str) -> Iterator[None]:
    _HELD.append(path)
    try:
        yield
    finally:
        _HELD.remove(path)


@contextmanager
def _renewed(files: Files, path: str, card: Callable[[], bytes]) -> Iterator[None]:
    ended, tried_to_release = threading.Event(), threading.Event()

    def keep() -> None:
        try:
            while not ended.wait(_RENEW_EVERY_S):
                with suppress(StoreError):
                    files.write(path, card())
            # Until then, others on this machine wait for as long as this process lives.
            while not _release(files, path):
                tried_to_release.set()
                time.sleep(_RENEW_EVERY_S)
        finally:
            tried_to_release.set()

    threading.Thread(target=keep, name=path, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
        tried_to_release.wait()


def _release(files: Files, path: str) -> bool:
    # The file stays: were its number free again, a slow rival could take it beside the next.
    try:
        files.write(path, b"")
    except StoreError:
        return False
    return True


def _latest(files: Files, name: str) -> tuple[int, Holder | None]:
    number = max(map(int, filter(str.isdigit, files.list(f"leases/{name}"))), default=0)
    path = _path(name, number)
    try:
        found = Holder(**json.loads((files.read(path) if number else None) or b""))
    except (ValueError, TypeError):
        return number, None
    # A write whose reply was lost can leave this process's card on a lease that it does not hold.
    is_stray = found.pid == os.getpid() and is_this_machine(found.machine) and path not in _HELD
    return number, found if found.is_alive() and not is_stray else None


def _path(name: str, number: int) -> str:
    return f"leases/{name}/{number}"


def _birth(process: psutil.Process) -> float:
    """Tells it from a later process with the same id. Setting the clock does not move it."""
    if sys.platform == "darwin":
        # There a new clock setting moves the boot time and not the start time, and psutil
        # corrects for that in each process anew. Its hash is of the start time as it was noted.
        return hash(process)
    return process.create_time() - psutil.boot_time()
