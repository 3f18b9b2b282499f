"""The price table, and what each request cost by it."""

from collections.abc import Iterator
from dataclasses import asdict, fields
from typing import Any

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.judging import judged_run
from vektos_pipeline.batches.ledger import Attempt
from vektos_pipeline.config.prices import Rates
from vektos_pipeline.pricing.table import PriceTable
from vektos_pipeline.pricing.usage import Request, Usage
from vektos_pipeline.store.schema import Row


def price_rows(prices: PriceTable) -> Iterator[Row]:
    for price in prices.listing():
        tiers = [(None, price), *([(price.above_input_tokens, price.above)] if price.above else [])]
        for above, rates in tiers:
            yield {
                "model": price.model,
                "price_date": price.since,
                "above_input_tokens": above,
                **{f"{bucket}_usd": getattr(rates, bucket) for bucket in Rates.model_fields},
            }


def cost_rows(batch: Batch, prices: PriceTable) -> Iterator[Row]:
    for run in batch.runs.attempts():
        for request in run.requests:
            yield _row(prices, request, run.key, "generation", run)
    for sample in batch.judgments.attempts():
        for request in sample.requests:
            yield _row(prices, request, judged_run(sample.key), "judge", sample)
    for rewrite in batch.rewrites.attempts():
        for request in rewrite.requests:
            yield _row(prices, request, rewrite.key, "writer", rewrite)


def _row(
    prices: PriceTable, request: Request, run_id: str, purpose: str, attempt: Attempt[Any]
) -> Row:
    cost = prices.price(request)
    tokens: Row = dict.fromkeys(field.name for field in fields(Usage))
    if request.usage:
        tokens = asdict(request.usage)
        tokens["cache_write_tokens"] += request.usage.cache_write_1h_tokens
    return {
        "run_id": run_id,
        "purpose": purpose,
        "attempt": attempt.number,
        "model": request.model,
        "requested_at": request.requested_at,
        **tokens,
        "cost_usd": cost.usd,
        "price_date": cost.price_date,
        "is_estimate": cost.is_estimate,
        "unpriced_reason": cost.reason if cost.usd is None else None,
        "is_lost": request.lost or not attempt.counts,
    }


def ledgers_state(batch: Batch, _: object) -> object:
    return batch.runs.state(), batch.judgments.state(), batch.rewrites.state()
