from math import inf, isnan
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.intervals import DESIGNS, called_different, chosen, coverage
from benchmarks.simulation import TYPICAL, WORLDS, trials
from vektos_pipeline.scoring import intervals
from vektos_pipeline.scoring.intervals import Sample
from vektos_pipeline.scoring.power import measure_noise

TRIALS = 400


@pytest.mark.parametrize(("tasks", "repetitions"), DESIGNS)
def test_every_interval_covers_the_truth_on_skewed_counts(tasks, repetitions):
    found = [coverage(world, 0.7, tasks, repetitions, TRIALS) for world in WORLDS]
    assert min(map(fmean, zip(*found, strict=True))) >= 0.93


@pytest.mark.parametrize(("tasks", "repetitions"), [(3, 3), *DESIGNS])
def test_identical_contexts_are_rarely_called_different(tasks, repetitions):
    batches = (t for world in WORLDS for t in trials(world, 1, tasks, repetitions, TRIALS))
    assert called_different(chosen, batches) <= 0.06


def test_a_halving_is_found_by_the_full_profile():
    assert called_different(chosen, trials(TYPICAL, 0.5, 15, 3, TRIALS)) >= 0.8


def test_the_cut_that_a_batch_is_said_to_detect_is_detected_about_four_times_in_five():
    noises = [measure_noise(t.baseline, t.context) for t in trials(TYPICAL, 0.6, 15, 3, 100)]
    cut = fmean(noise.smallest_cut(30, 3) for noise in noises)
    assert 0.7 <= called_different(chosen, trials(TYPICAL, 1 - cut, 30, 3, TRIALS)) <= 0.95


def test_tasks_weigh_the_same_however_often_they_ran():
    assert intervals.ratio(Sample([[10] * 9, [2]]), Sample([[5], [1, 1, 1]])).value == 0.5


def test_repetitions_narrow_the_interval_on_these_tasks_more_than_the_other():
    baseline = Sample([[19, 21] * 10, [9, 11] * 10, [29, 31] * 10])
    found = intervals.ratio(baseline, Sample([[1, 3] * 10, [9, 11] * 10, [14, 16] * 10]))
    assert found.like[0] < 0.2 < found.these[0] < found.value < found.these[1] < 1 < found.like[1]


def test_one_task_says_nothing_of_others_and_one_run_nothing_at_all():
    repeated = intervals.ratio(Sample([[8, 9, 10]]), Sample([[1, 2, 3]]))
    assert repeated.like is None
    assert repeated.these[0] < repeated.value < repeated.these[1]
    assert intervals.ratio(Sample([[8]]), Sample([[2]])) == intervals.Estimate(0.25)


def test_zeros_give_no_certainty():
    some, none = Sample([[3], [5], [4], [6]]), Sample([[0]] * 4)
    assert intervals.ratio(some, none).like[0] == 0 < intervals.ratio(some, none).like[1]
    assert intervals.ratio(none, some).value == inf
    assert intervals.ratio(none, none).value is None
    assert intervals.mean(none, "count").like[1] > 0
    assert intervals.mean(none, "share").like[1] > 0.4


def test_a_few_scattered_runs_give_no_interval_rather_than_an_absurd_one():
    for runs, scale in (
        ([[0.02, 0.05]], "amount"),
        ([[0.02], [0.05]], "amount"),
        ([[3], [12]], "count"),
    ):
        assert intervals.mean(Sample(runs), scale).these is None
        assert intervals.difference(Sample(runs), Sample(runs), scale) == intervals.Estimate(0)
    assert intervals.mean(Sample([[0.02, 0.05]] * 5), "amount").these[1] < 0.1


def test_a_steady_score_is_not_taken_for_coin_tosses():
    assert intervals.mean(Sample([[0.75, 0.75]] * 5), "share").like == pytest.approx((0.75, 0.75))
    assert intervals.mean(Sample([[1, 1]] * 3 + [[0, 0]]), "share").these[0] < 0.5


RUNS = st.lists(st.integers(0, 300) | st.just(0), min_size=1, max_size=4)


@given(st.lists(st.tuples(RUNS, RUNS), min_size=1, max_size=6))
def test_any_counts_give_ordered_intervals_and_no_nan(tasks):
    x, y = (Sample(side) for side in zip(*tasks, strict=True))
    shares = [Sample([[run / 300 for run in runs] for runs in s.tasks]) for s in (x, y)]
    for estimate in (
        intervals.ratio(x, y),
        intervals.mean(x, "count"),
        intervals.mean(shares[0], "share"),
        intervals.difference(x, y, "count"),
        intervals.difference(*shares, "amount"),
        intervals.difference(*shares, "share"),
    ):
        for low, high in filter(None, (estimate.these, estimate.like)):
            assert not isnan(low + high)
            assert low - 1e-9 <= estimate.value <= high + 1e-9
