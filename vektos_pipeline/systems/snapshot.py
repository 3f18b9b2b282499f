"""Collects a design system's files as they are now, for a batch to keep."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.fixture import entry_of, read_fixture
from vektos_pipeline.systems.cache import load_cached
from vektos_pipeline.systems.loading import load_system, package_name
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.systems.sources import LARGEST_SOURCE, Sources, is_installed
from vektos_pipeline.text import read_bytes
from vektos_pipeline.toolchain.recipe import RECIPE_FILE
from vektos_pipeline.toolchain.workspaces import owner_of
from vektos_pipeline.tsconfig import aliases_into

_BUNDLED_FILES = ("package.json", "panda.config.ts", "tsconfig.json", "src/**", "rules/**")


def snapshot_system(config: ConfigFile) -> Snapshot:
    """The same snapshot for the same sources, wherever they are checked out."""
    from vektos_pipeline.systems.startup import read_startup
    from vektos_pipeline.systems.startup.surroundings import surroundings_of
    from vektos_pipeline.toolchain.fixture import snapshot_fixture

    if "design_system" not in config.data:
        return Snapshot(load_system(config), _read(bundled_sources()), bundled=True)
    system, sources = load_cached(config, package_name(config))
    fixture, entry = read_fixture(config), entry_of(config)
    app = sources.path(fixture.template) if fixture and fixture.template else None
    if app := app or (entry and owner_of(entry)):
        system = replace(system, aliases=aliases_into(app / "src" / "task", app))
    own = {path for path in sources.present() if not is_installed(path)}
    # The compiler does not follow a component's `import "./button.css"`.
    folders = {path.parent for path in own if path.suffix in (".tsx", ".jsx")}
    own.update(path for folder in folders for path in folder.glob("*.css"))
    real = map(Path.resolve, own)
    around = surroundings_of(read_startup(entry), system, real) if entry else None
    # A library with no app in sight keeps Next.js's stand-ins, which its users may well have.
    in_next = entry is None or system.framework.startswith("next")
    return Snapshot(system, _read(own) | snapshot_fixture(config, around, in_next=in_next))


def has_same_sources(one: Snapshot, other: Snapshot) -> bool:
    """Whether no file that both hold differs. Which files are kept depends on the version."""
    shared = one.files.keys() & other.files.keys() - {RECIPE_FILE}
    is_same_system = (one.bundled, one.system.name) == (other.bundled, other.system.name)
    return is_same_system and bool(shared) and all(one.files[p] == other.files[p] for p in shared)


def bundled_sources() -> list[Path]:
    """The files of `@vektos/ds` that are written, not generated or installed."""
    sources = Sources(bundled("design_system"))
    return [path for pattern in _BUNDLED_FILES for path in sources.glob(sources.root / pattern)]


def _read(paths: Iterable[Path]) -> dict[str, bytes]:
    """The files under `system/`, by their path from the folder that holds them all."""
    files = sorted({path.resolve() for path in paths})
    base = os.path.commonpath([file.parent for file in files]) if files else ""
    return {
        f"system/{file.relative_to(base).as_posix()}": read_bytes(file, limit=LARGEST_SOURCE)
        for file in files
    }
