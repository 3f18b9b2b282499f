"""What the machine allows this process."""

import os


def usable_cores() -> int:
    """The cores this process may run on, which `taskset` or a container can make fewer than all."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
