"""What to tell someone whom a cap has stopped. It offers only what would get an answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

_WORDS = {
    "conversation_cap_usd": ("This conversation's", "start a new conversation"),
    "daily_cap_usd": ("Today's", "wait for midnight UTC"),
}


@dataclass(frozen=True)
class Cap:
    key: str
    usd: Decimal
    used: Decimal

    @property
    def left(self) -> Decimal:
        return self.usd - self.used


def advise(caps: Sequence[Cap], request: Decimal, least: Decimal, most: Decimal) -> str:
    """`least` and `most` are the room that a short answer and the longest one need."""
    reached = next(cap for cap in reversed(caps) if cap.left < request)
    raised = (f"{cap.key} = {math.ceil(cap.used + most)}" for cap in caps if cap.left < most)
    remedy = f"set {' and '.join(raised)} under [chat] in vektos.toml"
    if all(cap.usd >= least for cap in caps):
        afresh = (_WORDS[cap.key][1] for cap in reversed(caps) if cap.left < least)
        remedy = f"{' and '.join(afresh)}, or {remedy}"
    return (
        f"{_WORDS[reached.key][0]} cap of ${reached.usd} is reached: ${reached.used:.4f} is spent "
        f"or set aside, and the next request could cost ${request:.4f}. To go on, {remedy}. "
        "Then ask again: there is no need to restart."
    )
