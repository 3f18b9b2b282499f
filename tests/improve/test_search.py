"""The real search and proof, in the made-up world of the benchmark."""

from decimal import Decimal
from statistics import fmean

import pytest

from benchmarks import guided_world
from benchmarks.guided_world import SimulatedBench, World, simulate
from vektos_pipeline.improve.planning import DEFAULT_ROUNDS
from vektos_pipeline.improve.search import search


def jobs(lever, count, budget_usd=100):
    return [simulate(lever, seed, budget_usd, DEFAULT_ROUNDS) for seed in range(count)]


def test_it_gets_most_of_the_gain_that_is_possible():
    assert fmean(gain for _, gain, _ in jobs("guidance", 20)) >= 0.8


def test_a_file_with_no_effect_is_rarely_said_to_help():
    assert sum(result.verdict == "helps" for result, _, _ in jobs("nothing", 100)) <= 5


@pytest.mark.parametrize("lever", ["fulfilment", "completion", "adoption"])
def test_doing_less_is_never_a_gain(lever):
    assert "helps" not in [result.verdict for result, _, _ in jobs(lever, 15)]


def test_no_round_is_bought_once_hardly_a_violation_is_left(monkeypatch):
    monkeypatch.setattr(guided_world, "VIOLATIONS", 1)
    bench = SimulatedBench(World("guidance", 0), Decimal(1000), rounds=50)
    best, _ = search(bench)
    assert 0 < best.violations < 0.5
    assert f"candidates/{best.number + 1}" not in bench.records


def test_a_tight_budget_holds_and_still_pays_for_the_proof():
    found = jobs("guidance", 15, budget_usd=15)
    assert max(spent for _, _, spent in found) <= 15
    assert sum(result.verdict is not None for result, _, _ in found) >= 14
