"""Installs a snapshot's design system in the cache, once, so that pages can be built against it.

A site holds `repo/`, the snapshot's files, and beside it `node_modules/`, links to packages that
Node falls back on when the repository has none of its own. No run ever writes to a site.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest
from vektos_pipeline.toolchain.cache import cache_dir, install_once
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit
from vektos_pipeline.toolchain.manifests import read_manifest
from vektos_pipeline.toolchain.recipe import RECIPE_FILE, REPO_FOLDER, Recipe, SnapshotLike
from vektos_pipeline.toolchain.setup import run_setup
from vektos_pipeline.toolchain.watchdog import Limits, OverLimit
from vektos_pipeline.toolchain.worker import Worker

SETUP_LIMITS = Limits(cpu_s=600, memory_mb=6000, stall_s=1800)

_FALLBACKS = ("react", "react-dom", "@types/react", "@types/react-dom", "tailwindcss")
_BUNDLED_FALLBACKS = ("@ark-ui/react", "@pandacss/dev")


@dataclass(frozen=True)
class Site:
    root: Path
    kit: Path
    recipe: Recipe

    @property
    def has_components(self) -> bool:
        """False for a system of which only the tokens and names are known."""
        return bool(self.recipe.packages or self.recipe.template)

    @property
    def app(self) -> Path:
        """The template, or a folder inside the first package, where its dependencies resolve."""
        if self.recipe.template:
            return self.path(self.recipe.template)
        return self.path(next(iter(self.recipe.packages.values()), ".")) / "vektos-page"

    def path(self, relative: str) -> Path:
        return Path(os.path.normpath(self.root / "repo" / relative))

    def start_worker(self, limits: Limits | None = None) -> Worker:
        def module(name: str) -> Path | str:
            return self.path(name) if name.startswith("./") else name

        packages = {name: self.path(folder) for name, folder in self.recipe.packages.items()}
        homes = dict.fromkeys([self.app, *packages.values()])
        wrappers = [wrapper.rpartition("#") for wrapper in self.recipe.wrappers]
        description = {
            "root": self.root,
            "app": self.app,
            "packages": packages,
            "aliases": {name: self.path(target) for name, target in self.recipe.aliases.items()},
            "in_next": self.recipe.in_next,
            "typed": self.has_components,
            "panda_configs": [f for home in homes for f in sorted(home.glob("panda.config.*"))],
            "css": [module(sheet) for sheet in self.recipe.css],
            "wrappers": [(module(name), export) for name, _, export in wrappers],
        }
        return Worker(self.kit, description, limits)


def open_site(snapshot: SnapshotLike) -> Site:
    """The installed site of `snapshot`. Raises `ToolUnavailable`, with the remedy."""
    recipe, files = recipe_of(snapshot)
    kit = install_kit(GRADING_KIT)
    key = files_digest(recipe, files)
    site = Site(cache_dir() / "sites" / f"{key}-{code_digest(GRADING_KIT, __file__)}", kit, recipe)

    def install(_: Path) -> None:
        _write(site, files)
        _link_packages(site, snapshot.bundled)
        run_setup(recipe.setup, site.path(recipe.workspace), key)
        try:
            with site.start_worker(SETUP_LIMITS) as worker:
                worker.call("prepare")
        except (OverLimit, ToolUnavailable) as error:
            raise ToolUnavailable(f"{snapshot.system.name} could not be set up: {error}") from error

    install_once(site.root, install, snapshot.system.name if site.has_components else None)
    return site


def recipe_of(snapshot: SnapshotLike) -> tuple[Recipe, dict[str, bytes]]:
    """How the snapshot's pages are built, and from which files."""
    if snapshot.bundled:
        files = {path: data for path, data in snapshot.files.items() if path.startswith("system/")}
        return Recipe({snapshot.system.name: "./system"}, body_class="vektos"), files
    if RECIPE_FILE not in snapshot.files:
        return Recipe(), {}
    return Recipe.from_json(snapshot.files[RECIPE_FILE]), {
        path.removeprefix(REPO_FOLDER): data
        for path, data in snapshot.files.items()
        if path.startswith(REPO_FOLDER)
    }


def files_digest(recipe: Recipe, files: Mapping[str, bytes]) -> str:
    hashes = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
    listing = json.dumps(hashes, sort_keys=True).encode()
    return hashlib.sha256(recipe.to_json() + listing).hexdigest()[:12]


def _write(site: Site, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = site.path(name)
        if not path.is_relative_to(site.root):
            raise ToolUnavailable(f"The snapshot is damaged: {name!r} lies outside it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    site.app.mkdir(parents=True, exist_ok=True)
    if not site.recipe.template:
        # A package of its own, so that its host's settings and exports do not apply to a page.
        shutil.copyfile(site.kit / "app/package.json", site.app / "package.json")


def _link_packages(site: Site, bundled: bool) -> None:
    names = (*_FALLBACKS, *(_BUNDLED_FALLBACKS if bundled else ()))
    targets = {name: (site.kit / "node_modules" / name).resolve() for name in names}
    targets |= {name: site.path(folder) for name, folder in site.recipe.packages.items()}
    for name, target in targets.items():
        link = site.root / "node_modules" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target, target_is_directory=True)
    if bundled:
        _install_other_pins(site)


def _install_other_pins(site: Site) -> None:
    """An earlier release's design system may pin other dependencies than this release's kit has."""
    folder = site.path("system")
    pinned = read_manifest(folder).get("dependencies", {})
    if not pinned.items() <= read_manifest(site.kit)["dependencies"].items():
        run_setup("npm install --omit=dev --omit=peer --ignore-scripts --no-audit", folder)
