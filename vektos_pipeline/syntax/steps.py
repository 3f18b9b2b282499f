"""The way from an expression to a value inside it: `tone[k].color` is `ANY`, `color`."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias


class _Wildcard(Enum):
    ANY = "any"


ANY = _Wildcard.ANY
"""Any member of an object or an array."""


@dataclass(frozen=True, slots=True)
class Without:
    """What `...rest` leaves of an object."""

    keys: frozenset[str]


@dataclass(frozen=True, slots=True)
class Unfold:
    """Only as the last step: an object's entries and an array's items, but a literal itself."""

    omitted: frozenset[str] = frozenset()


Access: TypeAlias = str | _Wildcard | Without
Way: TypeAlias = tuple[Access, ...]
"""As it is written in a pattern or an assignment. A `Path` may also go through calls."""
