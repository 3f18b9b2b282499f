"""The way from an expression to a value inside it: `tone[k]().color` is `ANY`, a call, `color`."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from vektos_pipeline.syntax.values import Value


class _Wildcard(Enum):
    ANY = "any"


ANY = _Wildcard.ANY
"""Any member of an object or an array."""


@dataclass(frozen=True, slots=True)
class Invoke:
    """What a function returns. Without a `site`, its arguments are not known."""

    site: "Value | None" = None
    given: str | None = None
    """For a callback, what a library hands it: `theme` or `props`. That stands as its module."""


@dataclass(frozen=True, slots=True)
class Without:
    """What `...rest` leaves of an object."""

    keys: frozenset[str]


@dataclass(frozen=True, slots=True)
class Unfold:
    """Only as the last step: an object's entries and an array's items, but a literal itself."""

    omitted: frozenset[str] = frozenset()


Step: TypeAlias = str | _Wildcard | Invoke | Without | Unfold
Path: TypeAlias = tuple[Step, ...]


def simplified(path: Path) -> Path:
    """The path with a leading `...rest` folded into the step after it."""
    while path and type(rest := path[0]) is Without:
        after = path[1] if len(path) > 1 else None
        if type(after) is Unfold:
            return (Unfold(after.omitted | rest.keys),)
        if after in rest.keys:
            return (Invoke(),)  # No object can take this step.
        path = path[1:]
    return path
