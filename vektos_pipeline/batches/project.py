"""A store together with the configuration that is applied to it."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.config.file import ConfigFile, read_config, read_toml
from vektos_pipeline.config.run import task_folders
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.pricing.table import PriceTable
from vektos_pipeline.store.store import Store
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.model import Task


@dataclass(frozen=True, eq=False)
class Project:
    """What it loads, it loads once: one command sees one set of graders and prices."""

    store: Store
    config: ConfigFile
    grading_system: Snapshot | None = None
    """The design system to grade every batch against, in place of the one of its time."""

    @classmethod
    def open(cls, store: str | Path | None = None, config: str | Path | None = None) -> "Project":
        path = config or os.environ.get("VEKTOS_CONFIG")
        return cls(Store.open(store), read_config(Path(path) if path else None))

    @classmethod
    def at(cls, store: str, config: str) -> "Project":
        """The project at an `address`, as it is now."""
        path = Path(config)
        return cls(Store.open(store), read_toml(path) if path.exists() else ConfigFile(path))

    @property
    def address(self) -> tuple[str, str]:
        """What another process needs to open it, wherever that process starts."""
        return self.store.location, str(self.config.path.absolute())

    def __reduce__(self) -> tuple[type["Project"], tuple[object, ...]]:
        return Project, (self.store, self.config, self.grading_system)

    def with_current_system(self) -> "Project":
        return Project(self.store, self.config, self.snapshot)

    def batch(self, name: str) -> Batch:
        return Batch.open(self.store, name)

    @cached_property
    def prices(self) -> PriceTable:
        return PriceTable.load(self.config)

    @cached_property
    def graders(self) -> SourceGraders:
        return SourceGraders.load(self.config)

    @cached_property
    def snapshot(self) -> Snapshot:
        """The design system as it is today."""
        return snapshot_system(self.config)

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """The bundled tasks and the team's own, as they are today."""
        system = self.snapshot.system
        return load_tasks(
            task_folders(self.config),
            components={component.name for component in system.components},
            tokens={token.name for token in system.tokens},
        )
