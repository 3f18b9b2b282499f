"""The ways to get a design system. On a warm cache, none starts Node or imports pydantic."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from vektos_pipeline.config.file import DEFAULT_NAME, ConfigFile, read_toml
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.serial import from_json, to_json

BUNDLED_JSON = Path(__file__).with_name("bundled.json")


@cache
def bundled_system() -> DesignSystem:
    """`@vektos/ds`, as `python -m vektos_pipeline.systems.bundle` loaded it."""
    return from_json(BUNDLED_JSON.read_bytes())


def load_system(config: ConfigFile) -> DesignSystem:
    """The system of `[design_system]`, or the bundled one where there is no such table."""
    name = package_name(config)
    if "design_system" in config.data:
        from vektos_pipeline.systems.cache import load_cached

        return load_cached(config, name)[0]
    system = bundled_system()
    if name in (None, system.name):
        return system
    renamed = from_json(to_json(system).replace(system.name, name))
    return replace(renamed, packages=(*renamed.packages, system.name))


def load_system_at(path: Path) -> DesignSystem:
    """The system of a vektos.toml, of a token file, or found in a folder."""
    if (path / DEFAULT_NAME).is_file():
        path /= DEFAULT_NAME
    if path.suffix.lower() == ".toml":
        config = read_toml(path)
        if "design_system" not in config.data:
            raise config.error((), "it has no [design_system] table. `vektos init` writes one.")
        return load_system(config)
    if not path.exists():
        raise UserError(f"{path} does not exist. Name a vektos.toml, a token file or a folder.")
    if path.is_dir():
        from vektos_pipeline.systems.discovery.proposal import propose

        return load_system(ConfigFile(path / DEFAULT_NAME, propose(path).as_data()))
    return load_system(ConfigFile(path, {"design_system": {"tokens": path.name}}))


def package_name(config: ConfigFile) -> str | None:
    """The name under which pages import the system, if the configuration gives one."""
    name = config.data.get("package_name")
    if name is None or (isinstance(name, str) and re.fullmatch(r"[\w@~#$][\w@~#$./-]*", name)):
        return name
    raise config.error(("package_name",), 'should be what pages import from, such as "@acme/ui".')
