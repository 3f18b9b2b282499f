"""What depends on the machine: its cores and its home folders."""

import os
from pathlib import Path


def usable_cores() -> int:
    """The cores this process may run on, which `taskset` or a container can make fewer than all."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def expand_home(written: str) -> Path:
    """As in a shell, `~name` stays as it is if there is no such user. `Path.expanduser` raises."""
    return Path(os.path.expanduser(written))  # noqa: PTH111
