"""One page of a long list."""

from dataclasses import dataclass
from math import ceil

from starlette.requests import Request

from vektos_pipeline.errors import UserError


@dataclass(frozen=True)
class Page:
    number: int
    size: int
    total: int

    @classmethod
    def of(cls, request: Request, size: int, total: int) -> "Page":
        """A page past the end is the last one: the list may have shrunk since a link was made."""
        given = request.query_params.get("page") or "1"
        if not (given.isascii() and given.isdigit() and len(given) < 10 and int(given)):
            raise UserError(f"There is no page {given[:20]!r}. Give a number from 1.")
        return cls(min(int(given), max(1, ceil(total / size))), size, total)

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def stop(self) -> int:
        return min(self.start + self.size, self.total)
