"""Keeps loaded systems on disk, so that grading needs neither Node nor pydantic to start."""

import json
import os
from contextlib import suppress
from pathlib import Path

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.serial import from_json, to_json
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.toolchain.cache import cache_dir


def load_cached(config: ConfigFile, name: str | None) -> tuple[DesignSystem, Sources]:
    """The system of `[design_system]`, built afresh only if a source or a loader has changed."""
    loaders = code_digest(
        "systems", "toolchain/manifests.py", "config/system.py", "config/values.py", "tsconfig.py"
    )
    # Of `[fixture]` only the entry matters, which tells the framework.
    fixture = config.data.get("fixture")
    app = fixture.get("entry") if isinstance(fixture, dict) else None
    tables = [config.data["design_system"], app and os.path.normpath(config.root / str(app))]
    key = digest(config.root, tables, name, loaders)
    entry = cache_dir() / "systems" / f"{key}.jsonl"
    if cached := _read(entry, config.root):
        return cached

    from vektos_pipeline.systems.building import build_system

    sources = Sources(config.root)
    system = build_system(config, name, sources)
    _write(entry, system, sources)
    return system, sources


def _read(entry: Path, root: Path) -> tuple[DesignSystem, Sources] | None:
    try:
        seen, system = entry.read_bytes().split(b"\n")
        sources = Sources(root, **json.loads(seen))
        return (from_json(system), sources) if sources.are_current() else None
    except (OSError, ValueError, TypeError, AttributeError):
        return None


def _write(entry: Path, system: DesignSystem, sources: Sources) -> None:
    seen = json.dumps({"files": sources.files, "globs": sources.globs})
    draft = entry.with_suffix(f".{os.urandom(4).hex()}")
    # A cache that cannot be written only costs time.
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(f"{seen}\n{to_json(system)}".encode(errors="replace"))
        draft.replace(entry)
