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
    runs = batch.runs.attempts()
    requests = [request for attempt in runs for request in attempt.requests]
    requests += [request for attempt in batch.judgments.attempts() for request in attempt.requests]
    costs = [prices.price(request) for request in requests if request.usage]
    if unknown := next((cost.reason for cost in costs if cost.usd is None), None):
        raise Paused(f"A budget cannot hold while a cost is unknown. {unknown}")
    if not costs and any(a.requests and a.outcome and a.outcome.files for a in runs):
        raise Paused("A budget cannot hold, as the provider reports no usage. Run without one.")
    amounts = [cost.usd or Decimal(0) for cost in costs]
    # A request that was cut off has no usage. It is taken to have cost as much as the dearest.
    spent = sum(amounts) + (len(requests) - len(costs)) * max(amounts, default=Decimal(0))
    if spent >= budget_usd:
        raise Paused(
            f"The budget of ${budget_usd} is spent: the batch has cost ${spent:.4f}. "
            "Raise it to go on."
        )
