"""A task as data. Batches store it as JSON, so a new field needs a default and none is renamed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

SOLUTION_FOLDER = "src/task"
FIXTURE_FOLDER = "src/fixtures"
PAGE = "page.tsx"

Action = Literal["click", "fill", "select", "press", "hover", "expect"]
State = Literal[
    "visible",
    "hidden",
    "checked",
    "unchecked",
    "enabled",
    "disabled",
    "focused",
    "invalid",
    "masked",
    "unmasked",
]


# A record leaves such a field out while it is empty, so older tasks keep their hashes.
_OPTIONAL = {"omit_empty": True}


@dataclass(frozen=True)
class Step:
    """One thing a person does or sees. Its target is a role and a name, a label, or a text."""

    action: Action
    role: str | None = None
    name: str | None = None
    text: str | None = None
    within: str | None = None
    """The role of an element that holds the target, such as `dialog`."""
    value: str | None = None
    """What to fill in, the option to select or the key to press."""
    state: State = "visible"
    """What `expect` waits for."""


@dataclass(frozen=True)
class Rubric:
    id: str
    text: str
    weight: float = 1.0
    critical: bool = False


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    prompt: str
    fixture: Mapping[str, str] = field(default_factory=dict)
    """Data files, by their path under `src/fixtures/`."""
    required_texts: tuple[str, ...] = ()

    # The rest is hidden from the agent.
    kinds: tuple[str, ...] = ()
    rubrics: tuple[Rubric, ...] = ()
    steps: tuple[Step, ...] = ()
    reference: Mapping[str, str] = field(default_factory=dict)
    """A solution with no findings, by path under `src/task/`."""

    family: str | None = field(default=None, metadata=_OPTIONAL)
    """The kind of work, such as `edit`."""
    sealed: bool = field(default=False, metadata=_OPTIONAL)
    """Whether it is kept for proof: nothing that writes guidance may read it, or its runs."""
    start: Mapping[str, str] = field(default_factory=dict, metadata=_OPTIONAL)
    """What the agent finds under `src/task/`."""
    migrate: bool = field(default=False, metadata=_OPTIONAL)
    """Whether the mistakes that remain of `start` count too."""

    @property
    def charges_additions(self) -> bool:
        """Whether a run is charged only for what it adds to `start`."""
        return bool(self.start) and not self.migrate
