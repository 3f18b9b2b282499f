"""A design system's fixture: what is stored of it with a batch, and what an agent gets of it."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.fixture import read_fixture
from vektos_pipeline.toolchain.cache import install_once
from vektos_pipeline.toolchain.kits import GRADING_KIT
from vektos_pipeline.toolchain.manifests import dependencies_of
from vektos_pipeline.toolchain.packing import pack
from vektos_pipeline.toolchain.recipe import ADAPTER_FOLDER, RECIPE_FILE, REPO_FOLDER, SnapshotLike
from vektos_pipeline.toolchain.setup import remember_origin
from vektos_pipeline.toolchain.site import SETUP_LIMITS, Site, files_digest, open_site, recipe_of
from vektos_pipeline.toolchain.surroundings import Surroundings
from vektos_pipeline.toolchain.workspaces import LOCK_FILES


def snapshot_fixture(
    config: ConfigFile, surroundings: Surroundings | None = None, *, in_next: bool = True
) -> dict[str, bytes]:
    """The files under `fixture/` of a snapshot; none where vektos.toml has no `[fixture]`."""
    options = read_fixture(config)
    if options is None:
        return {}
    recipe, files, base = pack(config, options, surroundings or Surroundings())
    recipe = replace(recipe, in_next=in_next)
    remember_origin(files_digest(recipe, files), base / recipe.workspace)
    return {RECIPE_FILE: recipe.to_json()} | {REPO_FOLDER + path: files[path] for path in files}


def workspace_files(snapshot: SnapshotLike) -> dict[str, bytes]:
    """The project around an agent's page: the template, and the packages' declarations alone.

    It is empty for a team's system with no fixture.
    """
    recipe, repo = recipe_of(snapshot)
    if not recipe.packages and not recipe.template:
        return {}
    site = open_site(snapshot)
    declarations = _declarations(site, snapshot.system.name)
    files = {path.name: path.read_bytes() for path in sorted((GRADING_KIT / "app").iterdir())}
    files["package.json"] = _manifest(site, snapshot.system.name)
    return files | _template_files(site, repo) | declarations


def _declarations(site: Site, name: str) -> dict[str, bytes]:
    def install(folder: Path) -> None:
        with site.start_worker(SETUP_LIMITS) as worker:
            files = worker.call("declare", sorted(set(_importable(site, name))))
        (folder / "files.json").write_text(json.dumps(files))

    folder = install_once(site.root / "declarations", install)
    files = json.loads((folder / "files.json").read_text())
    return {path: text.encode() for path, text in files.items()}


def _importable(site: Site, name: str) -> list[str]:
    return [name, *site.recipe.packages, *(["next"] if site.recipe.in_next else [])]


def _manifest(site: Site, name: str) -> bytes:
    """A package.json that lists what a page may import."""
    manifest = json.loads((GRADING_KIT / "app/package.json").read_text())
    react = dependencies_of(GRADING_KIT)["react"]
    if site.recipe.packages:
        react = dependencies_of(site.app.parent).get("react", react)
    versions = dict.fromkeys(_importable(site, name), "*")
    manifest["dependencies"] = versions | {"react": react, "react-dom": react}
    return json.dumps(manifest, indent=2).encode() + b"\n"


def _template_files(site: Site, repo: Mapping[str, bytes]) -> dict[str, bytes]:
    if site.recipe.template is None:
        return {}
    template = PurePosixPath(site.recipe.template)
    packages = [PurePosixPath(folder) for folder in site.recipe.packages.values()]
    inside = [folder for folder in packages if template in folder.parents]
    return {
        path.relative_to(template).as_posix(): repo[str(path)]
        for path in map(PurePosixPath, repo)
        if template in path.parents
        and path.name not in LOCK_FILES
        and path.suffix != ".tgz"
        and path.parent.name != ADAPTER_FOLDER
        and not any(folder in path.parents for folder in inside)
    }
