"""Reads package.json: a package's name, and the files that its specifiers lead to."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import Sources, shown

Manifest = Mapping[str, Any]


def read_manifest(folder: Path, sources: Sources) -> Manifest:
    """The package.json in `folder`, or nothing if there is none."""
    path = folder / "package.json"
    if not sources.exists(path):
        return {}
    try:
        manifest = json.loads(sources.text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{shown(path)} is not valid JSON: {error}. Correct it.") from error
    return manifest if isinstance(manifest, dict) else {}


def find_package(path: Path, sources: Sources) -> tuple[Path, str] | None:
    """The folder and the name of the nearest named package that holds `path`."""
    for folder in (path, *path.parents):
        if isinstance(name := read_manifest(folder, sources).get("name"), str):
            return folder, name
    return None


def export_targets(manifest: Manifest, conditions: Sequence[str]) -> dict[str, list[str]]:
    """The files for each subpath in `exports`, in the order of `conditions`."""
    exports = manifest.get("exports")
    if not (isinstance(exports, dict) and any(key.startswith(".") for key in exports)):
        exports = {".": exports}
    return {subpath: list(_targets(target, conditions)) for subpath, target in exports.items()}


def _targets(target: object, conditions: Sequence[str]) -> Iterator[str]:
    if isinstance(target, str):
        yield target
    elif isinstance(target, list):
        for choice in target:
            yield from _targets(choice, conditions)
    elif isinstance(target, dict):
        for condition in conditions:
            yield from _targets(target.get(condition), conditions)
