"""Prices a request by the price that was in force on its day."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Self

from vektos_pipeline.config.file import ConfigFile, read_toml
from vektos_pipeline.config.prices import Price, Rates, price_name, read_prices
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.pricing.resellers import list_version, listed_price
from vektos_pipeline.pricing.usage import Request, Usage

BUNDLED_PRICES = Path(__file__).with_name("prices.toml")

_REPORTS_ITS_COST = "openrouter/"
_UNDATED = "This is litellm's price, which has no date and may not be your contract's."
_SNAPSHOT_DATE = re.compile(r"[-@]20\d\d(-?)(0[1-9]|1[0-2])\1(0[1-9]|[12]\d|3[01])$")

Histories = dict[str, list[Price]]
"""Each model's prices, oldest first."""


@dataclass(frozen=True, slots=True)
class Cost:
    usd: Decimal | None
    price_date: date | None = None
    """The first day of the price that was applied."""
    is_estimate: bool = False
    reason: str | None = None
    """Why there is no cost, or why it is an estimate."""


class PriceTable:
    """A team's own prices, then what the provider billed, the bundled prices and litellm's."""

    def __init__(self, own: Sequence[Price], bundled: Sequence[Price]) -> None:
        self._own = _histories(own)
        self._bundled = _histories(bundled)
        self.version = digest(
            code_digest("pricing/table.py", "pricing/resellers.py", "config/prices.py"),
            list_version(),
            _content(self._own),
            _content(self._bundled),
        )

    @classmethod
    def load(cls, config: ConfigFile) -> Self:
        return cls(read_prices(config), _bundled_prices())

    def listing(self) -> list[Price]:
        """Every price that holds on some day, by model and day."""
        prices = [price for history in self._own.values() for price in history]
        for name, history in self._bundled.items():
            prices += [price for price in history if not self._own_price(name, price.since)]
        return sorted(prices, key=lambda price: (price_name(price.model), price.since))

    def knows(self, model: str) -> bool:
        """Whether a request made now would have a price."""
        if price_name(model).startswith(_REPORTS_ITS_COST):
            return True
        return self._find(model, datetime.now(UTC).date())[0] is not None

    def price(self, request: Request) -> Cost:
        if request.billed_usd is None:
            return self._by_tokens(request)
        if self._own_price(price_name(request.model), _utc_day(request.requested_at)):
            own = self._by_tokens(request)
            if own.usd is not None:
                return own
        return Cost(request.billed_usd)

    def _by_tokens(self, request: Request) -> Cost:
        if request.usage is None and request.lost:
            return Cost(None, reason="A request was lost on the way, and may have been billed.")
        if request.usage is None:
            return Cost(None, reason="The provider reported no usage.")
        day = _utc_day(request.requested_at)
        price, doubt = self._find(request.model, day)
        if price is None:
            problem = f"{request.model!r} has no price for {day}."
            return Cost(None, reason=f"{problem} Add one under [[prices]] in vektos.toml.")
        rates: Rates = price
        if price.above and price.above_input_tokens:
            if request.is_total:
                doubt = "Only a total is known, so every request is priced in the lower tier."
            elif _whole_input(request.usage) > price.above_input_tokens:
                rates = price.above
        used = _used_buckets(request.usage)
        if unpriced := [bucket for bucket in used if getattr(rates, bucket) is None]:
            keys = ", ".join(key if rates is price else f"above.{key}" for key in unpriced)
            problem = f"The price of {request.model!r} has no {keys}."
            return Cost(None, reason=f"{problem} Complete it under [[prices]] in vektos.toml.")
        total = sum((getattr(rates, bucket) * count for bucket, count in used.items()), Decimal(0))
        since = None if doubt == _UNDATED else price.since
        return Cost(total.scaleb(-6), since, doubt is not None, doubt)

    def _own_price(self, name: str, day: date) -> Price | None:
        exact, family = (self._own.get(key, []) for key in (name, _SNAPSHOT_DATE.sub("", name)))
        return _in_force(exact, day) or _in_force(family, day)

    def _find(self, model: str, day: date) -> tuple[Price | None, str | None]:
        """The price to apply, and the doubt about it if there is one."""
        name = price_name(model)
        if price := self._own_price(name, day):
            return price, None
        family = _SNAPSHOT_DATE.sub("", name)
        history = self._bundled.get(name) or self._bundled.get(family)
        if not history:
            price = listed_price(name) or listed_price(family)
            return price, _UNDATED if price else None
        if (price := _in_force(history, day)) is None:
            return history[0], f"The oldest known price is from {history[0].since}."
        if name not in self._bundled:
            return price, f"This snapshot is not listed, so it is priced as {family!r}."
        return price, None


def is_bundled(model: str) -> bool:
    """Whether the bundled list has this model, which may be newer than litellm's."""
    name = price_name(model)
    return any(price.model == name for price in _bundled_prices())


def undated_name(model: str) -> str:
    """`model` without its maker's prefix and the date of its snapshot."""
    return _SNAPSHOT_DATE.sub("", price_name(model))


@cache
def _bundled_prices() -> tuple[Price, ...]:
    return read_prices(read_toml(BUNDLED_PRICES))


def _histories(prices: Iterable[Price]) -> Histories:
    histories: Histories = {}
    for price in sorted(prices, key=lambda price: price.since):
        histories.setdefault(price_name(price.model), []).append(price)
    return histories


def _content(histories: Histories) -> dict[str, list[str]]:
    return {name: [p.model_dump_json() for p in history] for name, history in histories.items()}


def _in_force(history: Sequence[Price], day: date) -> Price | None:
    return next((price for price in reversed(history) if price.since <= day), None)


def _utc_day(moment: datetime) -> date:
    """A time with no zone counts as UTC, so that a cost is the same on every machine."""
    return (moment.astimezone(UTC) if moment.tzinfo else moment).date()


def _used_buckets(usage: Usage) -> dict[str, int]:
    """Token counts, by the name of their rate."""
    counts = {bucket: getattr(usage, f"{bucket}_tokens") for bucket in Rates.model_fields}
    return {bucket: count for bucket, count in counts.items() if count}


def _whole_input(usage: Usage) -> int:
    return sum(_used_buckets(usage).values()) - usage.output_tokens
