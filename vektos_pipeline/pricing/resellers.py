"""The prices that litellm lists for resellers and smaller makers. They are undated."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from vektos_pipeline.config.prices import Price

Entry = Mapping[str, Any]

# Read as a file, as importing litellm takes seconds.
_LIST = "litellm/model_prices_and_context_window_backup.json"
_RATES = {
    "input": "input_cost_per_token",
    "output": "output_cost_per_token",
    "cache_read": "cache_read_input_token_cost",
    "cache_write": "cache_creation_input_token_cost",
    "cache_write_1h": "cache_creation_input_token_cost_above_1hr",
}
_TIER = re.compile(r"input_cost_per_token(_above_(\d+)k_tokens)")
_BEDROCK_ROUTE = re.compile(r"(?<=^bedrock/)(converse|invoke)/")
# The list splits a provider by API or by maker: `bedrock_converse`, `vertex_ai-mistral_models`.
_PROVIDER_PART = re.compile(r"_converse$|(?<=^vertex_ai)-.*")


@cache
def list_version() -> str:
    return distribution("litellm").version


@cache
def listed_price(name: str) -> Price | None:
    """The price of a model by its lowercase name, if the list has one that a `Price` can hold."""
    entry = _entries().get(_BEDROCK_ROUTE.sub("", name))
    if entry is None or "tiered_pricing" in entry:
        return None
    rates, tiers = _rates(entry), [tier for key in entry if (tier := _TIER.fullmatch(key))]
    # The list has zeros for what is paid in another way, such as by subscription or by the hour.
    if not (rates.get("input") and "output" in rates) or len(tiers) > 1:
        return None
    written: dict[str, object] = {"model": name, **rates}
    for tier in tiers:
        written["above_input_tokens"] = int(tier[2]) * 1000
        written["above"] = {"output": rates["output"], **_rates(entry, tier[1])}
    return Price.model_validate(written)


def _rates(entry: Entry, tier: str = "") -> dict[str, Decimal]:
    listed = {bucket: entry.get(key + tier) for bucket, key in _RATES.items()}
    return {name: Decimal(str(usd)).scaleb(6) for name, usd in listed.items() if usd is not None}


@cache
def _entries() -> dict[str, Entry]:
    """Each model under its listed name, and with its provider in front where that is left out."""
    listed = json.loads(Path(str(distribution("litellm").locate_file(_LIST))).read_bytes())
    models = {
        name.lower(): entry
        for name, entry in listed.items()
        if entry.get("mode") in ("chat", "responses")
    }
    prefixed = {
        f"{_PROVIDER_PART.sub('', entry['litellm_provider'])}/{name}": entry
        for name, entry in models.items()
    }
    return prefixed | models
