"""Fills in the modules that are written beside an entry file."""

import os
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined


def render(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).render(**values)


def specifier_of(target: Path | str, entry: Path) -> str:
    """How a module beside `entry` imports a file or a package."""
    if isinstance(target, str):
        return target
    relative = Path(os.path.relpath(target, entry.parent)).as_posix()
    return relative if relative.startswith("../") else f"./{relative}"
