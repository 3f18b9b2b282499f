from datetime import date, datetime
from decimal import Decimal

import pytest

from vektos_pipeline.config.file import read_config
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.formats import parse_usage
from vektos_pipeline.pricing.table import PriceTable
from vektos_pipeline.pricing.usage import Request, Usage

PRICES = """
[[prices]]
model = "tiered"
from = 2026-01-01
input = 3
cache_read = 0.30
cache_write = 3.75
cache_write_1h = 6
output = 15
above_input_tokens = 200_000
above = { input = 6, cache_read = 0.60, output = 22.50 }

[[prices]]
model = "cached"
input = "1.25"
cache_read = "0.125"
output = "10"

[[prices]]
model = "cut"
from = "2026-03-01"
input = 2
output = 8

[[prices]]
model = "cut"
from = 2026-01-01
input = 10
output = 40
"""
JUNE = "2026-06-01T12:00:00Z"
LATER = "2027-06-01T12:00:00Z"
PLAIN = Usage(input_tokens=1000, output_tokens=100)


@pytest.fixture
def load(tmp_path):
    def load(text=PRICES):
        (tmp_path / "vektos.toml").write_text(text)
        return PriceTable.load(read_config(tmp_path / "vektos.toml"))

    return load


def request(model, when=LATER, usage=PLAIN, **more):
    return Request(model, datetime.fromisoformat(when), usage, **more)


def anthropic(fresh, output, **more):
    return parse_usage({"input_tokens": fresh, "output_tokens": output, **more}, "anthropic")


LIFETIMES = {"ephemeral_5m_input_tokens": 1000, "ephemeral_1h_input_tokens": 2000}
REASONED = {
    "prompt_tokens": 1000,
    "prompt_tokens_details": {"cached_tokens": 800},
    "completion_tokens": 100,
    "completion_tokens_details": {"reasoning_tokens": 80},
}
CASES = {
    "a cache write is billed once": (
        request("tiered", JUNE, anthropic(3, 550, cache_creation_input_tokens=12304)),
        "0.054399",
    ),
    "each cache lifetime has its rate": (
        request(
            "tiered",
            JUNE,
            anthropic(10, 20, cache_creation_input_tokens=3000, cache_creation=LIFETIMES),
        ),
        "0.01608",
    ),
    "cached input counts towards the tier": (
        request("tiered", JUNE, anthropic(10000, 1000, cache_read_input_tokens=195000)),
        "0.1995",
    ),
    "exactly at the tier is below it": (
        request("tiered", JUNE, anthropic(5000, 1000, cache_read_input_tokens=195000)),
        "0.0885",
    ),
    "cached and reasoning tokens are inside": (
        request("cached", JUNE, parse_usage(REASONED, "openai")),
        "0.00135",
    ),
    "the day is UTC's": (request("cut", "2026-02-28T23:30:00-02:00"), "0.0028"),
    "an old request has the old price": (request("cut", "2026-02-28T12:00:00Z"), "0.014"),
}


@pytest.mark.parametrize("case", CASES)
def test_cost_is_exact(load, case):
    priced, usd = CASES[case]
    cost = load().price(priced)
    assert (cost.usd, cost.is_estimate, cost.reason) == (Decimal(usd), False, None)


@pytest.mark.parametrize(
    ("priced", "reason"),
    [
        (request("unheard-of"), "'unheard-of' has no price"),
        (request("cut", "2025-12-31T23:59:59Z"), "no price for 2025-12-31"),
        (request("cut", usage=None), "no usage"),
        (request("cut", usage=Usage(cache_read_tokens=1)), "no cache_read"),
        (request("tiered", usage=Usage(cache_write_tokens=200_001)), "no above.cache_write"),
    ],
)
def test_what_cannot_be_priced_is_null_with_a_reason(load, priced, reason):
    cost = load().price(priced)
    assert cost.usd is None
    assert reason in cost.reason


def test_a_total_under_a_tiered_price_is_an_estimate_in_the_lower_tier(load):
    usage = Usage(input_tokens=1_000_000)
    cost = load().price(request("tiered", usage=usage, is_total=True))
    assert (cost.usd, cost.is_estimate) == (3, True)
    assert not load().price(request("cut", usage=usage, is_total=True)).is_estimate


@pytest.mark.parametrize(
    ("model", "usd"),
    [
        ("anthropic/claude-sonnet-4-6", "0.0045"),
        ("Claude-Sonnet-4-6[1m]", "0.0045"),
        ("claude-haiku-4-5-20251001", "0.0015"),
        ("openai/responses/gpt-5-mini", "0.00045"),
        ("gpt-4o", "0.0035"),
        ("gpt-4o-2024-05-13", "0.0065"),
        ("gemini/gemini-2.5-pro", "0.00225"),
        ("sample", "0.0045"),
    ],
)
def test_bundled_prices_are_found_under_the_names_that_agents_use(load, model, usd):
    cost = load("").price(request(model))
    assert (cost.usd, cost.is_estimate) == (Decimal(usd), False)


@pytest.mark.parametrize(
    "model", ["gpt-5-turbo", "claude-sonnet-4-60", "azure/ours", "gpt-4o-20249999", "sonnet", ""]
)
def test_a_similar_name_is_never_guessed(load, model):
    assert not load("").knows(model)


@pytest.mark.parametrize("priced", [request("gpt-4o-2027-02-02"), request("gpt-4o", JUNE)])
def test_an_unlisted_snapshot_or_an_earlier_day_is_an_estimate(load, priced):
    cost = load("").price(priced)
    assert (cost.usd, cost.is_estimate) == (Decimal("0.0035"), True)


@pytest.mark.parametrize(
    ("model", "usd"),
    [
        ("azure/gpt-5", "0.00225"),
        ("bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0", "0.00495"),
        ("bedrock/converse/global.anthropic.claude-sonnet-4-5-20250929-v1:0", "0.0045"),
        ("vertex_ai/gemini-2.5-pro", "0.00225"),
    ],
)
def test_a_reseller_has_litellms_price_as_an_estimate(load, model, usd):
    cost = load("").price(request(model))
    assert (cost.usd, cost.is_estimate, cost.price_date) == (Decimal(usd), True, None)


def test_a_resellers_long_context_tier_applies(load):
    long = request("vertex_ai/gemini-2.5-pro", usage=Usage(input_tokens=1_000_000))
    assert load("").price(long).usd == Decimal("2.5")


def test_a_zero_in_litellms_list_is_not_taken_for_free(load):
    assert not load("").knows("ollama/llama3")


def test_what_the_provider_billed_is_the_cost_unless_the_team_has_a_price(load):
    table, billed = load(), Decimal("0.5")
    assert table.knows("openrouter/acme/large")
    cost = table.price(request("openrouter/acme/large", billed_usd=billed))
    assert (cost.usd, cost.is_estimate) == (billed, False)
    assert table.price(request("cut", billed_usd=billed)).usd == Decimal("0.0028")
    assert table.price(request("cut", usage=None, billed_usd=billed)).usd == billed


def test_an_own_price_overrides_the_bundled_one_from_its_day_on(load):
    table = load('[[prices]]\nmodel = "openai/gpt-4o"\nfrom = 2026-02-01\ninput = 0\noutput = 0')
    cost = table.price(request("gpt-4o-2024-08-06"))
    assert (cost.usd, cost.price_date) == (0, date(2026, 2, 1))
    assert table.price(request("gpt-4o", "2026-01-31T00:00:00Z")).usd == Decimal("0.0035")
    listed = [price.model for price in table.listing()]
    assert "openai/gpt-4o" in listed
    assert "gpt-4o-mini" in listed
    assert "gpt-4o" not in listed


def test_the_version_follows_the_prices_and_not_the_comments(load):
    assert load().version == load(f"# Our contract\n{PRICES}").version
    assert load().version != load(PRICES.replace("22.50", "22.51")).version


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ("input = -1", r"vektos.toml:4: prices\[1\].input"),
        ("input = nan", "finite"),
        ("input = true", "input"),
        ("inptu = 1", "Did you mean 'input'"),
        ("input = 1\nfrom = 2026", "should be a day"),
        ("input = 1\nabove_input_tokens = 5", "go together"),
        ('input = 1\n[[prices]]\nmodel = "openai/M"\ninput = 2\noutput = 2', "already has"),
    ],
)
def test_a_bad_price_is_refused(load, lines, problem):
    with pytest.raises(UserError, match=problem):
        load(f'[[prices]]\nmodel = "m"\noutput = 1\n{lines}')
