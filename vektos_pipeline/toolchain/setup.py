"""Runs a fixture's setup command, with the team's own package manager and registry settings."""

import contextlib
import os
import shutil
from pathlib import Path

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.toolchain.cache import cache_dir
from vektos_pipeline.toolchain.manifests import read_manifest
from vektos_pipeline.toolchain.programs import node_environment, run_installer

# These can hold tokens, so they are never stored. They are linked while the command runs.
_REGISTRY_SETTINGS = (".npmrc", ".yarnrc", ".yarnrc.yml")


def remember_origin(key: str, workspace: Path) -> None:
    """Notes, on this machine only, where the registry settings for the fixture `key` lie."""
    if any((workspace / name).is_file() for name in _REGISTRY_SETTINGS):
        with contextlib.suppress(OSError):
            _origin_note(key).parent.mkdir(parents=True, exist_ok=True)
            _origin_note(key).write_bytes(os.fsencode(workspace))


def run_setup(command: str, folder: Path, key: str | None = None) -> None:
    if not command.strip():
        return
    environment = node_environment() | {
        "NODE_ENV": "development",
        "YARN_ENABLE_IMMUTABLE_INSTALLS": "false",
        # The tools read nothing outside the site, so the packages must lie in it.
        "pnpm_config_enable_global_virtual_store": "false",
        "YARN_NODE_LINKER": "node-modules",
    }
    with contextlib.ExitStack() as links:
        for original in _registry_settings(key):
            (folder / original.name).symlink_to(original)
            links.callback((folder / original.name).unlink)
        failure = run_installer(
            _arguments(command, folder, environment["PATH"]), folder, environment
        )
    if failure:
        raise ToolUnavailable(
            f"The fixture's setup command, `{command}`, failed. Correct `setup` under [fixture] "
            f"in vektos.toml, or the cause:\n{failure}"
        )


def _arguments(command: str, folder: Path, path: str) -> list[str]:
    """The command in a shell. A package manager that is not on the machine is fetched from npm."""
    manager = command.split()[0]
    if manager not in ("pnpm", "yarn", "bun") or shutil.which(manager, path=path):
        return ["cmd", "/c", command] if os.name == "nt" else ["sh", "-c", command]
    pinned = str(read_manifest(folder).get("packageManager", "")).partition("+")[0]
    package = pinned if pinned.startswith(f"{manager}@") else manager
    if package.startswith("yarn@") and not package.startswith("yarn@1."):
        package = package.replace("yarn@", "@yarnpkg/cli-dist@")
    npm = shutil.which("npm", path=path) or "npm"
    return [npm, "exec", "--yes", f"--package={package}", "--call", command]


def _registry_settings(key: str | None) -> list[Path]:
    if key is None or not _origin_note(key).is_file():
        return []
    origin = Path(os.fsdecode(_origin_note(key).read_bytes()))
    return [origin / name for name in _REGISTRY_SETTINGS if (origin / name).is_file()]


def _origin_note(key: str) -> Path:
    return cache_dir() / "origins" / key
