"""Lays out a design system's sources as a project that Storybook can serve."""

import json
import re
import shutil
from pathlib import Path, PurePosixPath

from vektos_pipeline.contexts.templating import render
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.toolchain.fixture import workspace_files

_STORY = re.compile(r"\.stories\.(m?js|jsx|tsx?)$")
_SOURCE = re.compile(r"\.(m?js|jsx|tsx?|mdx)$")
# Vite would run a team's build configuration, whose plugins are not installed here.
_CONFIGURATION = re.compile(r"(^|/)(\.|[^/]*\.config\.\w+$)")


def has_stories(snapshot: Snapshot) -> bool:
    return any(map(_STORY.search, _sources(snapshot)))


def write_project(project: Path, snapshot: Snapshot, kit: Path) -> None:
    # Storybook's examples import from the package's name.
    manifest = {"name": snapshot.system.name, "private": True, "type": "module"}
    sources = _generated_types(snapshot) | _sources(snapshot)
    files = {f"src/{path}": content for path, content in sources.items()}
    files["package.json"] = json.dumps(manifest).encode()
    files["tsconfig.json"] = render("tsconfig.json", paths=_own_modules(snapshot)).encode()
    for path, content in files.items():
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_bytes(content)
    shutil.copytree(kit / "config", project / ".storybook")
    # A folder of links, so that the caches which Storybook writes here are not shared by runs.
    (project / "node_modules").mkdir()
    for package in (kit / "node_modules").glob("[!.]*"):
        (project / "node_modules" / package.name).symlink_to(package.resolve())


def _sources(snapshot: Snapshot) -> dict[str, bytes]:
    return {
        path.removeprefix("system/"): content
        for path, content in snapshot.files.items()
        if path.startswith("system/") and _SOURCE.search(path) and not _CONFIGURATION.search(path)
    }


def _generated_types(snapshot: Snapshot) -> dict[str, bytes]:
    """What Panda generates, without which Storybook would call every style prop required."""
    if snapshot.system.styling != "panda":
        return {}
    package = f"node_modules/{snapshot.system.name}/"
    return {
        path.removeprefix(package): content
        for path, content in workspace_files(snapshot).items()
        if path.startswith(f"{package}styled-system/")
    }


def _own_modules(snapshot: Snapshot) -> dict[str, list[str]]:
    """The file behind each specifier by which a story may import the system's components."""
    system = snapshot.system
    files = sorted(map(PurePosixPath, _sources(snapshot)), key=lambda path: (len(path.parts), path))
    stems = {system.name: "index"}
    stems |= {c.module: c.module.rpartition("/")[2] for c in system.components if c.module}
    return {
        module: [f"./src/{path}" for path in matches]
        for module, stem in stems.items()
        if (matches := [f for f in files if stem in (f.stem, f.stem == "index" and f.parent.name)])
    }
