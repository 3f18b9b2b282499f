"""A verdict that chance neither gives to a cheat nor takes from a gain."""

import json
from dataclasses import replace

import pytest

from benchmarks.cheats import CHEATS
from benchmarks.cheats.__main__ import HONEST, comparisons
from benchmarks.guards import DROPS, GAIN, UNEVEN, rates
from tests.support.batches import grid, make_batch, open_project
from vektos_pipeline.report.files import render_files
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.scoring.comparing import compare
from vektos_pipeline.scoring.outcomes import Outcome
from vektos_pipeline.scoring.wording import NO_PAGE_RUN, answer, fewer_to_more

SOUND = {"fulfilment": 1.0, "adoption": 1.0, "system_elements": 8, "graders": frozenset({"page"})}


def runs(violations, tasks=15, repetitions=3, **fields):
    return [
        Outcome(f"task-{task}", True, violations, 80.0, "pass", **SOUND | fields)
        for task in range(tasks)
        for _ in range(repetitions)
    ]


def first(count, of, **fields):
    return [replace(run, **fields) for run in of[:count]] + of[count:]


def said(baseline, context):
    return answer(compare(baseline, context), "guided", "bare")


BARE, GUIDED = runs(8), runs(1)


@pytest.mark.parametrize(
    ("context", "verdict"),
    [
        (first(1, GUIDED, completed=False), "helps"),
        (first(1, GUIDED, fulfilment=0.3), "helps"),
        (first(9, GUIDED, completed=False), "completes-less"),
        (runs(1, fulfilment=0.95), "trade-off"),
        (runs(1, system_elements=1), "trade-off"),
        (runs(1, system_elements=500, bypasses=2, adoption=0.996), "trade-off"),
        (runs(1, ignored=7), "not-enough-data"),
        (runs(1, hides_code=True), "not-enough-data"),
        (first(15, GUIDED, graders=frozenset()), "not-enough-data"),
        (runs(1, graders=frozenset(), fulfilment=None), "not-enough-data"),
    ],
)
def test_only_a_real_loss_voids_a_cut(context, verdict):
    assert compare(BARE, context).verdict == verdict


def test_a_trade_off_is_stated_as_one():
    assert said(BARE, runs(1, fulfilment=0.8)) == (
        "guided is a trade-off: it cut violations by 88% against bare (95% interval 82% to 91%), "
        "at an unknown cost, but fulfilment fell from 100% to 80% (95% interval −22 to −18 points)."
    )


def test_one_repetition_proves_a_clean_gain_but_cannot_excuse_a_lost_run():
    bare, guided = runs(8, repetitions=1), runs(1, repetitions=1)
    assert compare(bare, guided).verdict == "helps"
    result = compare(bare, first(1, guided, completed=False))
    assert (result.verdict, result.lost) == ("not-enough-data", [])
    assert "more runs to rule out a loss beyond the margin of 20%" in answer(result, "a", "b")


def test_naming_a_raw_value_once_is_no_gain():
    assert "written in fewer places" in said(runs(8, uses=8), runs(2, uses=8))
    assert compare(runs(8, uses=12), runs(2, uses=4)).verdict == "helps"


def test_tasks_that_are_too_easy_are_called_so_with_those_to_use():
    clean = first(2, runs(0), violations=1)
    assert "too easy for this agent" in said(clean, runs(0))
    assert "`--profile hard` or `--profile hard-full`" in said(clean, runs(0))
    assert "vektos task new" in said(runs(0, family="dense"), runs(0, family="dense"))
    assert "too easy" not in said(runs(0), runs(5))
    assert "too easy" not in said(first(20, clean, completed=False), runs(0))


@pytest.mark.parametrize("others", [[], grid("guided", 0)], ids=["alone", "compared"])
def test_every_reader_gets_the_same_answer(tmp_path, others):
    make_batch(project := open_project(tmp_path), "b", grid("bare", 0) + others)
    [sentence] = Summary.read(project.store, "b").answers
    assert "too easy" in sentence
    assert sentence.endswith(NO_PAGE_RUN)
    files = render_files(project, "b")
    assert json.loads(files["results.json"])["answers"] == [sentence]
    assert sentence in files["report.html"].decode()


def test_an_interval_reads_as_words():
    ends = [(0.25, 0.6), (0.7, 1.2), (2, 30), (3, 1e9), (0, 1e9), None]
    assert list(map(fewer_to_more, ends)) == [
        *("40% to 75% fewer", "30% fewer to 20% more", "100% more to 30 times as many"),
        *("at least 200% more", "too few runs to tell", "too few runs to tell"),
    ]


def test_in_simulation_a_gain_is_found_a_cheat_is_not_and_the_intervals_hold():
    gain, cheat = rates(UNEVEN, GAIN, 30, 3, 100), rates(UNEVEN, DROPS, 15, 1, 200)
    assert gain.helps >= 0.9
    assert cheat.helps <= 0.05
    assert min(gain.coverage + cheat.coverage) >= 0.9


def test_no_cheat_helps_under_the_source_graders_and_the_honest_pages_do(tmp_path):
    found = comparisons(tmp_path, list(CHEATS), code_graders=False)
    verdicts = {name: [result.verdict for result in both] for name, both in found.items()}
    assert verdicts.pop(HONEST) == ["helps", "helps"]
    assert [name for name, both in verdicts.items() if "helps" in both] == []
    for name in ("an-empty-div", "a-refusal", "only-the-required-texts", "plain-html"):
        assert found[name][0].guard("completion").context == 0
