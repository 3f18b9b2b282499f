"""The sources of public npm packages, each with the design system that it is written for.

They are downloaded into the cache, and never committed.
"""

import shutil
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.fingerprint import digest
from vektos_pipeline.toolchain.cache import cache_dir, install_once
from vektos_pipeline.toolchain.programs import find_node, node_environment

SYSTEMS = Path(__file__).with_name("systems")

# The name of a system's file in systems/, and the packages that are graded against it.
PACKAGES = {
    "medusa": ["@medusajs/dashboard@2.21.2"],
    "onchainkit": ["@coinbase/onchainkit@1.1.3"],
    "shadcn": ["@daveyplate/better-auth-ui@3.4.0", "@blocknote/shadcn@0.55.0"],
    "infima": ["@docusaurus/theme-classic@3.10.2", "@docusaurus/theme-search-algolia@3.10.2"],
    "copilotkit": ["@copilotkit/react-ui@1.74.0"],
    "panda-studio": ["@pandacss/studio@1.12.1"],
}
_SYSTEM_PACKAGES = (
    "@medusajs/ui@4.2.6",
    "@medusajs/ui-preset@2.21.2",
    "@pandacss/dev@1.12.1",
    "@types/react@18.3.12",
    "infima@0.2.0-alpha.45",
    "tailwindcss@3.4.17",
)


@dataclass(frozen=True)
class Package:
    spec: str
    sources: Path
    config: Path


def _npm(folder: Path, *arguments: str) -> str:
    npm = shutil.which("npm", path=find_node().parent) or "npm"
    done = subprocess.run(
        [npm, *arguments, "--silent", "--prefer-offline", "--ignore-scripts"],
        cwd=folder, env=node_environment(), check=True, capture_output=True, text=True,
    )  # fmt: skip
    return done.stdout.strip()


def _install_systems(folder: Path) -> None:
    (folder / "package.json").write_text("{}")
    _npm(folder, "install", "--legacy-peer-deps", "--no-audit", *_SYSTEM_PACKAGES)


def sources(spec: str) -> Path:
    """A package's `src` folder, beside its package.json and Panda configuration."""

    def unpack(folder: Path) -> None:
        archive = folder / _npm(folder, "pack", spec)
        with tarfile.open(archive) as tar:
            wanted = [m for m in tar if m.name.startswith(("package/src/", "package/pa"))]
            tar.extractall(folder, wanted, filter="data")
        archive.unlink()

    name = spec.lstrip("@").rpartition("@")[0].replace("/", "-")
    return install_once(_home() / name, unpack, spec) / "package" / "src"


def _home() -> Path:
    folder = cache_dir() / "benchmarks" / f"public-{digest(_SYSTEM_PACKAGES)}"
    return install_once(folder, _install_systems, "public design systems")


def packages() -> list[Package]:
    shutil.copytree(SYSTEMS, _home(), dirs_exist_ok=True)
    return [
        Package(spec, sources(spec), _home() / f"{system}.toml")
        for system, specs in PACKAGES.items()
        for spec in specs
    ]
