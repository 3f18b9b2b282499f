"""What can be told of a package that an app depends on, without running it."""

import re
from pathlib import Path

from vektos_pipeline.systems.discovery.tree import find_installed, manifest_of, peek
from vektos_pipeline.systems.entries import find_entries
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.toolchain.workspaces import find_workspace


def find_package(name: str, app_root: Path) -> Path | None:
    """Its folder, whether it is installed or a member of the app's workspace."""
    return find_installed(name, app_root) or find_workspace(app_root).members.get(name)


def has_components(name: str, app_root: Path) -> bool:
    """Whether it is a library of components, all of which have a button."""
    package = find_package(name, app_root)
    entries = find_entries(package, Sources(package)) if package else []
    texts = [entry.subpath for entry in entries]
    texts += [peek(file) for entry in entries[:1] for file in _with_barrels(entry.file)]
    return any(re.search(r"\b[Bb]utton\b", text) for text in texts)


def _with_barrels(index: Path) -> list[Path]:
    """A package's index, and the first files that it passes all exports on from."""
    names = re.findall(r"""export \* from ["'](\.[^"']*?)(?:\.js)?["']""", peek(index))[:20]
    endings = (".d.ts", ".ts", "/index.d.ts", "/index.ts")
    return [index, *(index.parent / f"{name}{ending}" for name in names for ending in endings)]


def built_on(name: str, app_root: Path) -> list[str]:
    """The packages that it needs when it runs."""
    package = find_package(name, app_root)
    manifest = manifest_of(package) if package else {}
    tables = (manifest.get(key) for key in ("dependencies", "peerDependencies"))
    return [other for table in tables if isinstance(table, dict) for other in table]
