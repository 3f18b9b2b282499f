"""Finds the folders that ship with Vektos, in a checkout and in an installed wheel alike."""

from pathlib import Path

PACKAGE = Path(__file__).parent

_IN_WHEEL = PACKAGE / "_bundled"


def bundled(name: str) -> Path:
    """The path of `tasks`, `design_system`, `corpus`, `samples`, `docs` or `dagster.yaml`."""
    return (_IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent) / name
