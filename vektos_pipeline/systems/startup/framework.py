"""Tells which framework runs a team's pages."""

from pathlib import Path

from vektos_pipeline.systems.discovery.tree import declared_dependencies
from vektos_pipeline.systems.model import DesignSystem, Framework
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.systems.startup.entry import find_entry, framework_of
from vektos_pipeline.toolchain.workspaces import find_workspace, owner_of


def detect_framework(entry: Path | None, sources: Sources) -> Framework:
    """That of `entry`, of the app at the root, or of any in its workspace."""
    root = owner_of(entry or sources.root)
    if root is None:
        return DesignSystem.framework
    packages = [root, *find_workspace(root).members.values()]
    sources.note(package / "package.json" for package in packages)
    if entry := entry or find_entry(root):
        sources.note([entry])
        return framework_of(entry, root)
    dependencies = {name for package in packages for name in declared_dependencies(package)}
    if "next" in dependencies or "react" not in dependencies:
        return DesignSystem.framework
    return "react"
