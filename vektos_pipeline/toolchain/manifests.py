"""Reads package.json: what a package depends on, and the files that its specifiers lead to."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.text import read_text

Manifest = Mapping[str, Any]
_DEPENDENCY_KEYS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")


def read_manifest(folder: Path) -> Manifest:
    """The package.json in `folder`; empty if there is none."""
    path = folder / "package.json"
    if not path.is_file():
        return {}
    try:
        manifest = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}. Correct it there.") from error
    if not isinstance(manifest, dict):
        raise UserError(f"{path} should hold an object, in {{ }}. Correct it there.")
    return manifest


def dependencies_in(manifest: Manifest) -> dict[str, str]:
    """The version of each dependency, of whatever kind. Its first mention decides."""
    versions: dict[str, str] = {}
    for table in map(manifest.get, _DEPENDENCY_KEYS):
        for name, version in table.items() if isinstance(table, dict) else ():
            versions.setdefault(name, str(version))
    return versions


def dependencies_of(folder: Path) -> dict[str, str]:
    return dependencies_in(read_manifest(folder))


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
