"""Reads a JavaScript repository: its packages, which depend on which, and its package manager."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.text import read_text
from vektos_pipeline.toolchain.manifests import dependencies_of, read_manifest

PNPM_WORKSPACE = "pnpm-workspace.yaml"

# Only a part of the repository is copied, so the lock file is followed but cannot be frozen.
_SETUP_BY_FILE = {
    "pnpm-lock.yaml": "pnpm install --no-frozen-lockfile --ignore-scripts",
    PNPM_WORKSPACE: "pnpm install --no-frozen-lockfile --ignore-scripts",
    "yarn.lock": "yarn install",
    "bun.lock": "bun install --ignore-scripts",
    # Many apps install only with their peers' ranges overruled.
    "package-lock.json": "npm install --force --ignore-scripts --no-audit --no-fund",
}
LOCK_FILES = tuple(_SETUP_BY_FILE)

_GENERATED = {"node_modules", "storybook-static", "coverage", "__pycache__"}


@dataclass(frozen=True)
class Workspace:
    root: Path
    members: Mapping[str, Path]
    """The folder of each package in it, by name."""

    @property
    def default_setup(self) -> str:
        name = next((n for n in LOCK_FILES if (self.root / n).is_file()), "package-lock.json")
        return _SETUP_BY_FILE[name]

    def local_dependencies(self, folder: Path) -> Iterator[Path]:
        """The folders and tarballs on this machine that the package in `folder` depends on."""
        for name, version in dependencies_of(folder).items():
            protocol, _, target = version.partition(":")
            if protocol in ("file", "link", "portal"):
                yield (folder / target).resolve()
            elif name in self.members:
                yield self.members[name]


def find_workspace(package: Path) -> Workspace:
    """The monorepo that lists `package`, or else that package alone."""
    for root in (package, *package.parents):
        if patterns := _member_patterns(root):
            members = _find_members(root, patterns)
            if root == package or package in members.values():
                return Workspace(root, members)
        if (root / ".git").exists():
            break
    return Workspace(package, {})


def owner_of(path: Path) -> Path | None:
    """The folder of the package that `path` belongs to."""
    return next((f for f in (path, *path.parents) if (f / "package.json").is_file()), None)


def walk(folder: Path, depth: int = 30) -> Iterator[Path]:
    """The files under `folder`, in order, less what is hidden, installed or generated."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name in _GENERATED:
            continue
        if entry.is_file():
            yield Path(entry.path)
        elif depth > 0 and entry.is_dir(follow_symlinks=False):
            yield from walk(Path(entry.path), depth - 1)


def _member_patterns(root: Path) -> list[str]:
    listed = read_manifest(root).get("workspaces")
    if (root / PNPM_WORKSPACE).is_file():
        import yaml

        try:
            listed = yaml.safe_load(read_text(root / PNPM_WORKSPACE))
        except yaml.YAMLError as error:
            raise UserError(f"{root / PNPM_WORKSPACE} is not valid YAML: {error}") from error
    if isinstance(listed, dict):
        listed = listed.get("packages")
    return (
        [str(p).removeprefix("./").rstrip("/") for p in listed] if isinstance(listed, list) else []
    )


def _find_members(root: Path, patterns: list[str]) -> dict[str, Path]:
    def is_listed(name: str) -> bool:
        matching = [pattern for pattern in patterns if fnmatch(name, pattern.removeprefix("!"))]
        return bool(matching) and not any(pattern.startswith("!") for pattern in matching)

    depth = max(pattern.count("/") + (4 if "**" in pattern else 1) for pattern in patterns)
    folders = [file.parent for file in walk(root, depth) if file.name == "package.json"]
    return {
        str(read_manifest(folder).get("name", folder)): folder
        for folder in folders
        if folder != root and is_listed(folder.relative_to(root).as_posix())
    }
