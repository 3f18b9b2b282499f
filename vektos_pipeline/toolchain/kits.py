"""Installs kits: folders with a package.json, its lock file, and scripts that use the packages."""

import shutil
from pathlib import Path

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest
from vektos_pipeline.toolchain.cache import cache_dir, install_once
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
    )

    def copy(target: Path) -> None:
        skipped = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(folder, target, ignore=skipped, dirs_exist_ok=True)
        (target / "node_modules").symlink_to("../node_modules", target_is_directory=True)

    return install_once(packages / code_digest(folder), copy)


def _install_packages(folder: Path, target: Path) -> None:
    for name in _MANIFESTS:
        shutil.copyfile(folder / name, target / name)
    npm = shutil.which("npm", path=find_node().parent) or "npm"
    flags = ("--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund")
    if failure := run_installer(
        [npm, "ci", "--prefer-offline", *flags], target, node_environment()
    ):
        raise ToolUnavailable(
            f"The packages in {folder / 'package.json'} could not be installed. "
            f"Check that npm can reach its registry, and try again. npm said:\n{failure}"
        )
