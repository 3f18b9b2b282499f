"""What depends on the machine: its cores, its home folders and its processes."""

import os
import socket
import subprocess
import sys
from functools import cache
from pathlib import Path


def usable_cores() -> int:
    """The cores this process may run on, which `taskset` or a container can make fewer than all."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def expand_home(written: str) -> Path:
    """As in a shell, `~name` stays as it is if there is no such user. `Path.expanduser` raises."""
    return Path(os.path.expanduser(written))  # noqa: PTH111


@cache
def machine_name() -> str:
    """The host's name, then what tells apart the spaces in which process ids mean the same."""
    host, namespace = socket.gethostname(), Path("/proc/self/ns/pid")
    if sys.platform == "darwin":
        asked = ["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"]
        return f"{host} {subprocess.run(asked, capture_output=True, text=True).stdout}".strip()
    if not namespace.exists():
        return host
    # Containers may share a host name.
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return f"{host} {boot} {namespace.stat().st_ino}"


def is_this_machine(name: str) -> bool:
    own = machine_name()
    if sys.platform == "darwin" and " " in own:
        # A Mac takes its host name from the network that it is on, and many are "MacBook-Pro".
        return name.split()[-1:] == own.split()[-1:]
    return name == own
