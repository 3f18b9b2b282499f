"""Regenerates the data that ships with Vektos: `python -m vektos_pipeline.systems.bundle`."""

import json
import shutil
import tempfile
from pathlib import Path

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import DEFAULT_NAME, read_toml
from vektos_pipeline.systems.building import build_system
from vektos_pipeline.systems.loading import BUNDLED_JSON
from vektos_pipeline.systems.serial import to_json
from vektos_pipeline.systems.snapshot import bundled_sources
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.systems.tokens.tailwind4 import STOCK_THEME, read_stock_theme
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit


def render_bundled() -> str:
    """`@vektos/ds`, loaded from a clean copy so that nothing installed beside it matters."""
    source = bundled("design_system")
    with tempfile.TemporaryDirectory(prefix="vektos-") as folder:
        copy = Path(folder).resolve()
        for file in (source / DEFAULT_NAME, *bundled_sources()):
            target = copy / file.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
        system = build_system(read_toml(copy / DEFAULT_NAME), None, Sources(copy))
    return to_json(system, indent=1) + "\n"


def render_stock_theme() -> str:
    """The names and values of Tailwind 4's default theme, for where it is not installed."""
    package = install_kit(GRADING_KIT) / "node_modules" / "tailwindcss"
    sources = Sources(package)
    manifest = sources.manifest(package)
    credit = f"Tailwind CSS {manifest['version']}, by Tailwind Labs ({manifest['license']} licence)"
    theme = {entry.name: entry.value for entry in read_stock_theme(package / "theme.css", sources)}
    return json.dumps({"source": credit, "theme": theme}, indent=1) + "\n"


if __name__ == "__main__":
    for path, render in ((BUNDLED_JSON, render_bundled), (STOCK_THEME, render_stock_theme)):
        path.write_text(render(), encoding="utf-8", newline="\n")
        print(f"Wrote {path}")
