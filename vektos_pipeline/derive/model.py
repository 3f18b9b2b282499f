"""What it takes to build one table for one batch."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from vektos_pipeline.batches.project import Project
from vektos_pipeline.store.schema import Row, Table


@dataclass(frozen=True)
class Derivation:
    """A table as a pure function of a batch's records and of other tables.

    A partition is out of date when its `version`, its `upstream` partitions or its `records`
    differ from those that it was built with.
    """

    table: Table
    build: Callable[[Project, str], Iterable[Row]]
    version: Callable[[Project], str]
    """The fingerprint of the code and the configuration that `build` applies."""
    upstream: tuple[Table, ...] = ()
    optional: tuple[Table, ...] = ()
    """Upstream tables that it does without where they have no partition."""
    records: Callable[[Project, str], object] = lambda project, batch: None
    """What identifies the records that `build` reads."""
    keeps_history: bool = False
    """Whether each version of a partition is also kept among the records."""
    runs_code: bool = False
    """Whether it starts Node or a browser, and is left out by `--graders source`."""
