"""`[[prices]]`: what a model costs from a day on, in US dollars for a million tokens."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, validate
from vektos_pipeline.config.values import Text

Rate = Annotated[Decimal, Field(ge=0, le=100_000)]

_MIDNIGHT = re.compile(r"[ T]00:00:00(Z|\+00:00)?$")
# Claude Code adds `[1m]` to a model when it asks for the long context window.
_ROUTE = re.compile(r"^(anthropic|openai(/responses)?|gemini|google|models)/|\[1m\]$")


class Rates(Section):
    input: Rate
    output: Rate
    cache_read: Rate | None = None
    cache_write: Rate | None = None
    cache_write_1h: Rate | None = None


class Price(Rates):
    model: Text
    since: date = Field(default=date(1970, 1, 1), alias="from")
    above_input_tokens: Annotated[int, Field(gt=0, strict=True)] | None = None
    above: Rates | None = None

    @field_validator("since", mode="before")
    @classmethod
    def _is_a_day(cls, value: object) -> date:
        # Left to itself, pydantic would read `2026` as seconds since 1970.
        try:
            return date.fromisoformat(_MIDNIGHT.sub("", str(value).strip()))
        except ValueError:
            raise ValueError(f"should be a day such as 2026-03-01, but is {value}.") from None

    @model_validator(mode="after")
    def _tier_is_whole(self) -> Self:
        if (self.above is None) != (self.above_input_tokens is None):
            raise ValueError("`above` and `above_input_tokens` go together. Add the other.")
        return self


def read_prices(config: ConfigFile) -> tuple[Price, ...]:
    written = config.data.get("prices", [])
    if isinstance(written, dict):
        raise config.error(("prices",), "write each price under [[prices]], with two brackets.")
    prices = validate(config, tuple[Price, ...], written, ("prices",))
    seen: set[tuple[str, date]] = set()
    for index, price in enumerate(prices):
        if (key := (price_name(price.model), price.since)) in seen:
            problem = f"{price.model!r} already has a price from that day. Remove one of the two."
            raise config.error(("prices", index, "model"), problem)
        seen.add(key)
    return prices


def price_name(model: str) -> str:
    """`model` without what only says how its maker's API was reached.

    Other prefixes stay, because a reseller's price is not the maker's.
    """
    return _ROUTE.sub("", model.strip().lower())
