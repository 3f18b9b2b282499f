"""How a page is built, in the form that a snapshot stores.

Batches keep this as JSON, so a new field needs a default and none is ever renamed.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Protocol, Self

RECIPE_FILE = "fixture/recipe.json"
REPO_FOLDER = "fixture/repo/"
ADAPTER_FOLDER = "vektos-adapter"
"""Beside the entry file, in the stored copy. It is of no use to an agent."""


class _Named(Protocol):
    @property
    def name(self) -> str: ...


class SnapshotLike(Protocol):
    """What the toolchain reads of a `systems.model.Snapshot`, which is defined a layer above."""

    @property
    def system(self) -> _Named: ...
    @property
    def files(self) -> Mapping[str, bytes]: ...
    @property
    def bundled(self) -> bool: ...


@dataclass(frozen=True)
class Recipe:
    """Paths are relative to the copy of the team's repository. `./` tells one from a specifier."""

    packages: Mapping[str, str] = field(default_factory=dict)
    """The folder of each of the system's packages, by name."""
    template: str | None = None
    workspace: str = "."
    """Where `setup` runs."""
    setup: str = ""
    wrappers: tuple[str, ...] = ()
    """Each as `module#Export`."""
    css: tuple[str, ...] = ()
    dark: str = "[data-theme=dark]"
    body_class: str = ""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """The target of each pattern that the app's bundler knows, besides those of tsconfig.json."""
    providers_from: tuple[str, ...] = ()
    """The team's files behind the wrappers that Vektos wrote, for messages."""
    in_next: bool = True
    """Whether a page may import from `next`."""

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), indent=2).encode()

    @classmethod
    def from_json(cls, data: bytes) -> Self:
        stored = json.loads(data)
        values = {f.name: stored[f.name] for f in fields(cls) if f.name in stored}
        values.update({name: tuple(each) for name, each in values.items() if type(each) is list})
        return cls(**values)
