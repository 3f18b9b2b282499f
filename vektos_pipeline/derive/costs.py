"""The price table, and what each request cost by it."""

from collections.abc import Iterator
from dataclasses import asdict, fields

from vektos_pipeline.batches.judging import judged_run
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.prices import Rates
from vektos_pipeline.derive.model import Derivation
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.pricing.usage import Request, Usage
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.tables.runs import PRICE_TABLE, TOKEN_COSTS


def _price_table(project: Project, _: str) -> Iterator[Row]:
    for price in project.prices.listing():
        tiers = [(None, price), *([(price.above_input_tokens, price.above)] if price.above else [])]
        for above, rates in tiers:
            yield {
                "model": price.model,
                "price_date": price.since,
                "above_input_tokens": above,
                **{f"{bucket}_usd": getattr(rates, bucket) for bucket in Rates.model_fields},
            }


def _token_costs(project: Project, name: str) -> Iterator[Row]:
    batch = project.batch(name)
    for run in batch.runs.attempts():
        for request in run.requests:
            yield _row(project, request, run.key, "generation", run.number)
    for sample in batch.judgments.attempts():
        for request in sample.requests:
            yield _row(project, request, judged_run(sample.key), "judge", sample.number)


def _row(project: Project, request: Request, run_id: str, purpose: str, attempt: int) -> Row:
    cost = project.prices.price(request)
    tokens: Row = dict.fromkeys(field.name for field in fields(Usage))
    if request.usage:
        tokens = asdict(request.usage)
        tokens["cache_write_tokens"] += request.usage.cache_write_1h_tokens
    return {
        "run_id": run_id,
        "purpose": purpose,
        "attempt": attempt,
        "model": request.model,
        "requested_at": request.requested_at,
        **tokens,
        "cost_usd": cost.usd,
        "price_date": cost.price_date,
        "is_estimate": cost.is_estimate,
        "unpriced_reason": cost.reason if cost.usd is None else None,
    }


def _ledgers(project: Project, name: str) -> object:
    batch = project.batch(name)
    return batch.runs.state(), batch.judgments.state()


def _version(project: Project) -> str:
    return digest(code_digest(__file__), project.prices.version)


DERIVATIONS = [
    Derivation(PRICE_TABLE, _price_table, _version),
    Derivation(TOKEN_COSTS, _token_costs, _version, records=_ledgers, keeps_history=True),
]
