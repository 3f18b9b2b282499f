"""Installs kits: folders with a package.json, its lock file, and scripts that use the packages."""

import shutil
from pathlib import Path

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest
from vektos_pipeline.toolchain.cache import cache_dir, install_once
from vektos_pipeline.toolchain.manifests import dependencies_of
from vektos_pipeline.toolchain.programs import find_node, node_environment, run_installer

GRADING_KIT = Path(__file__).with_name("kit")

_MANIFESTS = ("package.json", "package-lock.json")


def install_kit(folder: Path) -> Path:
    """A copy of `folder` in the cache, with its `node_modules`.

    The packages are installed once for each lock file, and shared by all versions of the scripts.
    """
    folder = folder.resolve()
    pins = code_digest(*(folder / name for name in _MANIFESTS))
    packages = install_once(
        cache_dir() / "packages" / pins,
        lambda target: _install_packages(folder, target),
        f"the npm packages of {folder.parent.name}/{folder.name}",
        movable=True,
    )

    def copy(target: Path) -> None:
        skipped = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(folder, target, ignore=skipped, dirs_exist_ok=True)
        (target / "node_modules").symlink_to("../node_modules", target_is_directory=True)

    return install_once(packages / code_digest(folder), copy)


def _install_packages(folder: Path, target: Path) -> None:
    for name in _MANIFESTS:
        shutil.copyfile(folder / name, target / name)
    # `npm ci` never ends behind a proxy that refuses it, whereas a single request fails. So one
    # is tried first, and without a registry the install has to make do with npm's cache.
    unreachable = _try_registry(target)
    source = "--offline" if unreachable else "--prefer-offline"
    flags = ("--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund")
    if failure := _npm(target, "ci", source, *flags):
        raise ToolUnavailable(
            f"The packages in {folder / 'package.json'} could not be installed. Check that npm "
            f"can reach its registry, and try again. npm said:\n{unreachable or failure}"
        )


def _try_registry(kit: Path) -> str | None:
    """What npm says if it cannot look up one of the kit's packages."""
    wanted = dependencies_of(kit)
    if not wanted:
        return None
    patience = ("--fetch-retry-mintimeout=1000", "--fetch-retry-maxtimeout=2000")
    return _npm(kit, "view", min(wanted), "name", *patience)


def _npm(folder: Path, *arguments: str) -> str | None:
    npm = shutil.which("npm", path=find_node().parent) or "npm"
    return run_installer([npm, *arguments], folder, node_environment())
