import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.pricing.formats import parse_usage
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
