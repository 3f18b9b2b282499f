"""Reads the tables that lie beside this module."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


@cache
def words(name: str, *keys: str) -> frozenset[str]:
    """The space-separated list under `keys`. Empty if there is none."""
    found: Any = table(name)
    for key in keys:
        found = found.get(key, {})
    return frozenset(found.split() if found else ())
