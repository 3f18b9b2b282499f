from dataclasses import replace
from decimal import Decimal

import pytest

from vektos_pipeline.scoring.aggregating import aggregate, on_frontier
from vektos_pipeline.scoring.comparing import compare
from vektos_pipeline.scoring.outcomes import Outcome, graded_alike, usual_graders
from vektos_pipeline.scoring.wording import answer, change, dollars, number, percent


def runs(*counts, usd="0.10", repetitions=3):
    return [
        Outcome(
            f"task-{task}",
            True,
            count,
            80.0,
            "review" if count else "pass",
            usd and Decimal(usd),
            fulfilment=1,
        )
        for task, count in enumerate(counts)
        for _ in range(repetitions)
    ]


def empty(task="task-0"):
    return Outcome(task, False, None, 0.0, "fail", Decimal("0.01"))


BARE = runs(10, 8, 12, 9, 11)
GUIDED = runs(4, 3, 5, 3, 4, usd="0.14")


def said(baseline, context):
    return answer(compare(baseline, context), "guided", "bare")


def test_a_clear_gain_is_one_sentence_with_its_interval_and_price():
    assert said(BARE, GUIDED) == (
        "guided cut violations by 62% against bare (95% interval 41% to 75%), "
        "for 4 cents more a run."
    )
    result = compare(BARE, GUIDED)
    assert (result.verdict, result.tasks, result.context.runs) == ("helps", 5, 15)
    assert result.cost_per_violation_avoided_usd == pytest.approx(0.04 / 6.2)


def test_a_clear_loss_avoids_nothing():
    assert said(GUIDED, BARE).startswith("guided raised violations by 163% against bare")
    assert compare(GUIDED, BARE).cost_per_violation_avoided_usd is None


def test_no_difference_is_claimed_only_on_a_narrow_interval():
    assert compare(BARE, BARE).verdict == "not-enough-data"
    many = runs(*[20] * 40, repetitions=10)
    assert compare(many, many).verdict == "no-difference"
    assert "by less than 10%" in said(many, many)


def test_an_open_question_says_what_would_decide_it():
    context = runs(8, 6, 9, 7, 9)
    result = compare(BARE, context)
    assert result.tasks_needed > 5
    assert result.repetitions_needed > 3
    assert f"about {result.tasks_needed - 5} more tasks, or" in said(BARE, context)
    enough = -(-result.tasks_needed // 5)
    larger = runs(*[10, 8, 12, 9, 11] * enough), runs(*[8, 6, 9, 7, 9] * enough)
    assert compare(*larger).verdict == "helps"


def test_one_task_gives_no_verdict_however_large_the_gap():
    assert said(runs(50, repetitions=10), runs(0, repetitions=10)) == (
        "Not enough data to tell guided from bare: on 1 task violations went from 50.0 to 0.0 "
        "a run; a verdict takes at least 2 more tasks."
    )


def test_tasks_that_only_one_side_ran_are_left_out():
    result = compare([*BARE, replace(BARE[0], task="hard", violations=900)], GUIDED)
    assert (result.tasks, result.ratio.value) == (5, pytest.approx(0.38))


def test_empty_runs_lower_the_score_and_never_the_violations():
    before, after = aggregate(BARE), aggregate([*BARE, empty(), empty("task-1")])
    assert after.violations.value == before.violations.value
    assert after.score.value < before.score.value
    assert after.completion_rate == 0.9


def test_a_context_that_completes_less_never_helps():
    context = [*GUIDED, *(empty(f"task-{n}") for n in range(5))]
    result = compare(BARE, context)
    assert (result.verdict, result.cost_per_violation_avoided_usd) == ("completes-less", None)
    assert "completed only 75% of its runs, against 100%" in said(BARE, context)
    assert said(BARE, [empty()]).endswith("in common, and completion fell from 100% to 0%.")


def test_an_unknown_cost_is_not_zero():
    unpriced = runs(4, 3, 5, 3, 4, usd=None)
    assert said(BARE, unpriced).endswith("at an unknown cost.")
    assert compare(BARE, unpriced).cost_per_violation_avoided_usd is None
    assert aggregate(unpriced).cost_usd.value is None
    assert aggregate([*unpriced, *BARE]).cost_usd.value == pytest.approx(0.1)


def test_the_cost_of_a_pass_is_unknown_where_nothing_passed():
    assert aggregate(runs(0, 1)).cost_per_pass_usd == pytest.approx(0.2)
    assert aggregate(BARE).cost_per_pass_usd is None


def test_the_frontier_holds_those_that_no_other_beats():
    wasteful, unpriced = runs(5, 5, 5, 5, 5, usd="0.50"), runs(1, usd=None)
    quitter = [*runs(1, usd="0.01"), empty()]
    arms = [aggregate(arm) for arm in (BARE, GUIDED, wasteful, unpriced, quitter)]
    assert [on_frontier(arm, arms) for arm in arms] == [True, True, False, None, True]


def test_a_run_that_a_grader_missed_does_not_look_cleaner_for_it():
    seen = [replace(run, graders=frozenset({"tsc", "axe"})) for run in runs(5)]
    missed = replace(seen[0], violations=0, graders=frozenset({"tsc"}))
    usual = usual_graders([*seen, missed])
    assert aggregate([graded_alike(run, usual) for run in [*seen, missed]]).violations.value == 5


def test_figures_are_never_rounded_to_nothing_or_to_all():
    assert [percent(s) for s in (0, 0.0001, 0.9999, 1, None)] == [
        "0%",
        "0.1%",
        "99.9%",
        "100%",
        "–",
    ]
    assert [dollars(usd) for usd in (0, 1e-6, 0.0042, -0.25, 1234.5, None)] == [
        *("$0.00", "<$0.0001", "$0.0042", "−$0.250", "$1,234.50", "–")
    ]
    assert [change(r) for r in (0, 0.38, 1, 1.5, 12)] == ["−100%", "−62%", "0%", "+50%", "12×"]
    assert number(-0.001, signed=True) == "0.0"
