"""Snapshots of a team's repository, from a `[fixture]` table."""

from tests.support.files import write
from vektos_pipeline.config.file import read_config
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.toolchain.fixture import snapshot_fixture


def snapshot_of(root, table, name="@acme/ui"):
    write(root, {"vektos.toml": f"[fixture]\n{table}"})
    return Snapshot(
        DesignSystem(name, "tailwind"), snapshot_fixture(read_config(root / "vektos.toml"))
    )
