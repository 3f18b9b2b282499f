"""What a batch has cost so far, and whether it may spend more."""

from decimal import Decimal

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.errors import VektosError
from vektos_pipeline.pricing.table import PriceTable


class Paused(VektosError):
    """No more can be spent until the user does something."""


def check_budget(batch: Batch, prices: PriceTable, budget_usd: Decimal | None) -> None:
    """Counts every request on the books: the judge's, and those of failed and running attempts."""
    if budget_usd is None:
        return
    spent = Decimal(0)
    for ledger in (batch.runs, batch.judgments):
        for attempt in ledger.attempts():
            for request in attempt.requests:
                cost = prices.price(request)
                if cost.usd is None:
                    raise Paused(f"A budget cannot hold while a cost is unknown. {cost.reason}")
                spent += cost.usd
    if spent >= budget_usd:
        raise Paused(f"The budget of ${budget_usd} is spent: the batch has cost ${spent:.4f}.")
