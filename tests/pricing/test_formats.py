from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.pricing.formats import billed_usd, parse_usage
from vektos_pipeline.pricing.usage import Usage

counts = st.integers(0, 10**7)


@given(counts, counts, counts, counts, counts)
def test_every_provider_s_way_of_counting_gives_the_same_buckets(fresh, read, short, long, output):
    lifetimes = {"ephemeral_5m_input_tokens": short, "ephemeral_1h_input_tokens": long}
    cache = {"cache_read_input_tokens": read, "cache_creation_input_tokens": short + long}
    anthropic = {"input_tokens": fresh, "output_tokens": output, "cache_creation": lifetimes}
    litellm = {
        "prompt_tokens": fresh + read + short + long,
        "completion_tokens": output,
        "prompt_tokens_details": {"cached_tokens": read, "cache_creation_token_details": lifetimes},
    }
    table = {
        "input_tokens": fresh,
        "cache_read_tokens": read,
        "cache_write_tokens": short + long,
        "cache_write_1h_tokens": long,
        "output_tokens": output,
    }
    for raw in (anthropic | cache, litellm | cache, table):
        assert parse_usage(raw) == Usage(fresh, read, short, long, output)


@pytest.mark.parametrize(
    "cached", [{"input_tokens_details": {"cached_tokens": 80}}, {"cached_input_tokens": 80}]
)
def test_responses_and_codex_count_cached_tokens_inside_input(cached):
    raw = {"input_tokens": 100, "output_tokens": 5, **cached}
    assert parse_usage(raw) == Usage(input_tokens=20, cache_read_tokens=80, output_tokens=5)


def test_a_compaction_is_billed_beside_the_totals():
    message = {"input_tokens": 10_000, "output_tokens": 500}
    compaction = {"type": "compaction", "input_tokens": 150_000, "output_tokens": 2000}
    raw = message | {"iterations": [compaction, {"type": "message", **message}]}
    assert parse_usage(raw) == Usage(input_tokens=160_000, output_tokens=2500)


@pytest.mark.parametrize(
    ("total", "reasoning", "cached", "output"),
    [
        (2000, 800, 0, 1000),
        (None, 800, 0, 1000),
        (1250, 50, 0, 250),
        (2000, None, 0, 1000),
        (1200, 50, 0, 200),
        (None, 50, 0, 200),
        (1500, None, 300, 200),
    ],
)
def test_reasoning_is_counted_once_be_it_inside_output_or_beside(total, reasoning, cached, output):
    raw = {
        "prompt_tokens": 1000,
        "completion_tokens": 200,
        "total_tokens": total,
        "prompt_tokens_details": {"cached_tokens": cached},
        "completion_tokens_details": {"reasoning_tokens": reasoning},
    }
    assert parse_usage(raw).output_tokens == output


@pytest.mark.parametrize(
    ("raw", "usd"),
    [
        ({"cost": 0.1, "cost_details": {"upstream_inference_cost": 0.1}}, "0.1"),
        ({"cost": 0.1, "is_byok": True, "cost_details": {"upstream_inference_cost": 2}}, "2.1"),
        ({"cost": 0}, "0"),
        ({"cost": 0.1, "is_byok": True}, None),
        ({"cost": float("nan")}, None),
        ({"cost": {"total_cost": 1}}, None),
        ({}, None),
    ],
)
def test_the_cost_that_openrouter_reports_is_read(raw, usd):
    assert billed_usd(raw) == (usd and Decimal(usd))


def test_null_details_count_as_none():
    raw = {"prompt_tokens": 7, "completion_tokens": 1.0, "prompt_tokens_details": None}
    assert parse_usage(raw) == Usage(input_tokens=7, output_tokens=1)


@pytest.mark.parametrize(
    ("raw", "problem"),
    [
        ({}, "no input_tokens"),
        ([1], "should be an object"),
        ({"prompt_tokens": 1}, "no completion_tokens"),
        ({"input_tokens": -1, "output_tokens": 1}, "whole number"),
        ({"input_tokens": "7", "output_tokens": 1}, "whole number"),
        ({"input_tokens": True, "output_tokens": 1}, "whole number"),
        ({"input_tokens": 1.5, "output_tokens": 1}, "whole number"),
        ({"input_tokens": float("nan"), "output_tokens": 1}, "whole number"),
        ({"input_tokens": 10**30, "output_tokens": 1}, "whole number"),
        ({"input_tokens": 1, "output_tokens": 1, "cache_creation": 3}, "should be an object"),
        ({"input_tokens": 1, "output_tokens": 1, "cached_input_tokens": 2}, "cannot be part"),
    ],
)
def test_bad_usage_is_refused(raw, problem):
    with pytest.raises(ValueError, match=problem):
        parse_usage(raw)
