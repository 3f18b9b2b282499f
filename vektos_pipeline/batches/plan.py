"""What a batch is to hold, fixed before anything is spent."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal

from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import digest

DEFAULT_MODEL = "default"
"""Stands for the model that a CLI chooses by itself."""

SAMPLE_MODEL = "sample"
"""Marks made-up runs, with made-up usage and a made-up price."""

# Dagster trips on `,` and `|` in a partition key, and Hive readers turn `001` into a number
# and these words into dates or nulls.
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,63}")
_RESERVED = {"null", "inf", "infinity", "epoch"}


@dataclass(frozen=True, order=True)
class Cell:
    """One place in a batch's matrix, which one run fills."""

    task: str
    context: str
    agent: str
    model: str
    repetition: int


@dataclass(frozen=True)
class Plan:
    name: str
    created_at: datetime
    origin: Literal["run", "import", "demo"]
    vektos_version: str
    baseline: str
    cells: tuple[Cell, ...]
    """In the order in which they are run."""
    system: str
    """The blob of the design system's snapshot."""
    tasks: Mapping[str, str]
    """The blob of each task."""
    contexts: Mapping[str, str | None]
    """The blob of each context. Of an imported one only the name is known."""
    prompts: Mapping[str, str] = field(default_factory=dict)
    """What the agents are told for each task."""
    flags: Mapping[str, Any] = field(default_factory=dict)
    """The matrix options given beside vektos.toml, so that a resume need not repeat them."""
    loader: str = ""
    """A fingerprint of the code that read the design system."""
    settings: Mapping[str, Any] | None = None
    """`[conditions]` and `[command]`. None in a batch from before there were any."""

    def run_id(self, cell: Cell) -> str:
        # Paid records are filed under this name, so a new field of `Cell` must not change it.
        fields = cell.task, cell.context, cell.agent, cell.model, cell.repetition
        return f"{self.name}-{digest(*fields)}"

    @cached_property
    def runs(self) -> dict[str, Cell]:
        return {self.run_id(cell): cell for cell in self.cells}


def check_name(name: str) -> str:
    if not _NAME.fullmatch(name) or name in _RESERVED:
        raise UserError(
            f"{name!r} cannot name a batch. Start with a lowercase letter, and go on with up to 63 "
            f"lowercase letters, digits, `-` and `_`; {', '.join(sorted(_RESERVED))} are reserved."
        )
    return name


def new_name(prefix: str = "run", at: datetime | None = None) -> str:
    return f"{prefix}-{at or datetime.now(UTC):%Y%m%d-%H%M%S}"
