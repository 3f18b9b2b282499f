"""The tokens of one model request, in buckets that do not overlap."""

from dataclasses import astuple, dataclass
from datetime import datetime
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int = 0
    """Fresh input: neither read from the cache nor written to it."""
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    """Written with the short, default lifetime."""
    cache_write_1h_tokens: int = 0
    output_tokens: int = 0
    """Reasoning included."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def beyond(self, counted: "Usage") -> "Usage":
        """The part of it that `counted` does not cover."""
        return Usage(*(max(a - b, 0) for a, b in zip(astuple(self), astuple(counted), strict=True)))


@dataclass(frozen=True, slots=True)
class Request:
    model: str
    """The model that answered, under the name that its price is looked up by."""
    requested_at: datetime
    usage: Usage | None
    """None where the provider reported none: the cost is then unknown, not zero."""
    is_total: bool = False
    """Whether it sums several requests, which makes a tiered price an estimate."""
    lost: bool = False
    """Dropped, cancelled or answered with an error: it may be billed, but is no context's cost."""
    billed_usd: Decimal | None = None
    """What the provider says that it charged."""
