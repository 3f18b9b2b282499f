"""Notes what grading a file asks of the project, so that a cache can tell when to grade it again.

An answer that is kept for later files hides what was asked to get it. So whatever keeps one that
may depend on another file must do so through `Reads.kept` or `kept_property`.
"""

from collections.abc import Callable, Hashable
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)

Question: TypeAlias = tuple[str, ...]
"""Its kind, and what it is about. `Project.answer` knows the kinds."""
Trail: TypeAlias = frozenset["Question | Trail"]
"""What some work asked, with the trail of each kept answer that it used."""
Kept: TypeAlias = tuple[T, Trail]


class Reads:
    def __init__(self) -> None:
        self.asked: set[Question | Trail] = set()

    def gather(self, work: Callable[..., T], *arguments: object) -> Kept[T]:
        outer, self.asked = self.asked, set()
        try:
            result = work(*arguments)
        finally:
            trail, self.asked = frozenset(self.asked), outer
            outer.add(trail)
        return result, trail

    def kept(
        self, table: dict[Key, Kept[T]], key: Key, work: Callable[..., T], *arguments: object
    ) -> T:
        """What `work` gives, which is done only once for each key."""
        if (known := table.get(key)) is None:
            known = table[key] = self.gather(work, *arguments)
        else:
            self.asked.add(known[1])
        return known[0]


def questions_in(trail: Trail) -> list[Question]:
    found: list[Question] = []
    seen: set[Question | Trail] = set()
    pending = [trail]
    for each in pending:
        for entry in each - seen:
            seen.add(entry)
            if isinstance(entry, tuple):
                found.append(entry)
            else:
                pending.append(entry)
    return found


class Keeper(Protocol):
    reads: Reads
    kept: dict[str, Kept[Any]]


class kept_property(Generic[T]):
    """A `cached_property` whose every use counts as asking what the first one asked."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work, self._name, self.__doc__ = work, work.__name__, work.__doc__

    def __get__(self, keeper: Keeper, owner: type) -> T:
        result: T = keeper.reads.kept(keeper.kept, self._name, self._work, keeper)
        return result
