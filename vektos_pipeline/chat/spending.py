"""The caps. A request's highest possible cost is set aside before it is sent.

So no number of requests at once can pass a cap together, and a request whose process dies stays
on the books at that cost.
"""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from vektos_pipeline.chat.cap_advice import Cap, advise
from vektos_pipeline.chat.database import Database
from vektos_pipeline.config.chat import ChatOptions
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.pricing.table import PriceTable
from vektos_pipeline.pricing.usage import Request, Usage
from vektos_pipeline.store.chat import CHARGES

_NANO = 9


class CapReached(VektosError):
    """The next request could cost more than a cap has left."""


@dataclass(frozen=True)
class Reservation:
    id: int
    model: str
    at: datetime
    usd: Decimal | None


@dataclass(frozen=True)
class Outlook:
    """How large a whole answer can get, for the advice at a cap."""

    requests: int
    longest_input_tokens: int
    spent_usd: Decimal


class Spending:
    def __init__(self, database: Database, prices: PriceTable, options: ChatOptions) -> None:
        self._database, self._prices, self._options = database, prices, options
        self.max_output_tokens = options.max_output_tokens
        """What a reservation allows for, and so all that a request may ask for."""

    def highest_cost(self, model: str, input_tokens: int, at: datetime) -> Decimal | None:
        """Raises `UserError` if there is a cap, and no price to hold it by."""
        output_tokens = self.max_output_tokens
        fresh, cached = (
            self._prices.price(Request(model, at, usage)).usd
            for usage in (
                Usage(input_tokens=input_tokens, output_tokens=output_tokens),
                Usage(cache_write_tokens=input_tokens, output_tokens=output_tokens),
            )
        )
        if fresh is None and self._options.is_capped:
            raise UserError(
                f"The model {model!r} has no known price, so the chat's caps could not hold. "
                "Give it one under [[prices]] in vektos.toml (0 for a local model), or set "
                "conversation_cap_usd and daily_cap_usd to false under [chat]."
            )
        return None if fresh is None else max(fresh, cached or fresh)

    def reserve(
        self, conversation: str, model: str, input_tokens: int, outlook: Outlook | None = None
    ) -> Reservation:
        """Raises `CapReached` unless both caps have room for the request at its dearest."""
        now = datetime.now(UTC)
        usd = self.highest_cost(model, input_tokens, now)
        row = {"conversation_id": conversation, "day": now.date(), "model": model}
        scopes = {
            "conversation_cap_usd": CHARGES.c.conversation_id == conversation,
            "daily_cap_usd": CHARGES.c.day == now.date(),
        }
        with self._database.alone() as connection:
            caps = [
                Cap(key, limit, _total(connection, charges))
                for key, charges in scopes.items()
                if (limit := getattr(self._options, key)) is not None
            ]
            if usd and any(cap.left < usd for cap in caps):
                outlook = outlook or Outlook(1, input_tokens, Decimal(0))
                dearest = self.highest_cost(model, outlook.longest_input_tokens, now) or usd
                # An answer takes at least one request to look something up and one to write.
                least, most = outlook.spent_usd + 2 * usd, outlook.requests * dearest
                raise CapReached(advise(caps, usd, least, most))
            statement = insert(CHARGES).values(**row, reserved_nano_usd=_to_nano(usd))
            charge = connection.execute(statement.returning(CHARGES.c.id)).scalar_one()
        return Reservation(charge, model, now, usd)

    def settle(self, reservation: Reservation, usage: Usage | None) -> Decimal | None:
        """Returns what the request counts for. If its cost is unknown, the reservation stands."""
        usd = self._prices.price(Request(reservation.model, reservation.at, usage)).usd
        if usd is None:
            return reservation.usd
        charge = update(CHARGES).where(CHARGES.c.id == reservation.id)
        with self._database.transaction() as connection:
            connection.execute(charge.values(spent_nano_usd=_to_nano(usd)))
        return usd


def _total(connection: Connection, charges: ColumnElement[bool]) -> Decimal:
    counted = func.coalesce(CHARGES.c.spent_nano_usd, CHARGES.c.reserved_nano_usd)
    return Decimal(connection.scalar(select(func.sum(counted)).where(charges)) or 0).scaleb(-_NANO)


def _to_nano(usd: Decimal | None) -> int | None:
    return None if usd is None else math.ceil(usd.scaleb(_NANO))
