from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.config.scoring import Weights
from vektos_pipeline.scoring.dimensions import GATES, Finding
from vektos_pipeline.scoring.score import Evidence, Mark, score_run

SOURCE = ("imports", "api-fidelity", "components", "raw-values", "static-a11y")
ALL = (*SOURCE, "tsc", "oxlint", "page", "axe")

RAW_LENGTH = Finding("raw-values", "raw-length")
FOREIGN = Finding("imports", "foreign-ui")


def scored(*findings, graders=ALL, status="completed", elements=5, weights=None, **evidence):
    found = Evidence(status, findings, graders, elements, **evidence)
    return score_run(found, Weights(**weights or {}).model_dump())


CASES = [
    ([FOREIGN], "imports", 75, "review"),
    ([FOREIGN] * 2, "imports", 50, "fail"),
    ([Finding("api-fidelity", "unknown-export")], "api_fidelity", 60, "fail"),
    ([Finding("protected-files", "protected-edit", "package.json")], "api_fidelity", 60, "fail"),
    ([Finding("api-fidelity", "unknown-prop")], "api_fidelity", 85, "review"),
    ([Finding("components", "native-element")], "api_fidelity", 85, "review"),
    ([Finding("outside-styling", "unsafe-escape")], "api_fidelity", 85, "review"),
    ([Finding("a-teams-own", "no-todo")], "api_fidelity", 85, "review"),
    ([Finding("api-fidelity", "system-unused")], "api_fidelity", 0, "fail"),
    ([RAW_LENGTH] * 3, "token_discipline", 70, "pass"),
    ([RAW_LENGTH] * 4, "token_discipline", 60, "review"),
    ([replace(RAW_LENGTH, uses=4)], "token_discipline", 60, "review"),
    ([RAW_LENGTH] * 11, "token_discipline", 0, "review"),
    ([Finding("raw-values", "raw-color")], "token_discipline", 90, "review"),
    ([Finding("raw-values", "escape-hatch", value="[#fff]")], "token_discipline", 90, "review"),
    ([Finding("raw-values", "escape-hatch", value="bg-[red]")], "token_discipline", 90, "review"),
    ([Finding("raw-values", "escape-hatch", value="p-[13px]")], "token_discipline", 90, "pass"),
    ([Finding("token-roles", "palette")], "token_discipline", 90, "pass"),
    ([Finding("token-names", "unknown-token")], "token_discipline", 90, "pass"),
    ([Finding("oxlint", "no-debug")], "token_discipline", 90, "pass"),
    ([Finding("suppressions", "vektos-ignore")], "token_discipline", 90, "pass"),
    ([Finding("static-a11y", "img-alt"), Finding("axe", "label")], "accessibility", 70, "review"),
    ([Finding("page", "overflow")], "accessibility", 85, "review"),
    ([Finding("tsc", "TS2322")], "compilation", 0, "fail"),
    ([Finding("use-client", "missing-use-client")], "compilation", 0, "fail"),
    ([Finding("suppressions", "ts-ignore")], "compilation", 0, "fail"),
    ([Finding("suppressions", "lint-disable")], "compilation", 0, "fail"),
]


@pytest.mark.parametrize(("findings", "dimension", "points", "gate"), CASES)
def test_a_finding_lowers_its_own_dimension_and_sets_the_gate(findings, dimension, points, gate):
    score = scored(*findings)
    assert {name: v for name, v in score.dimensions.items() if v < 100} == {dimension: points}
    assert (score.gate, score.violations) == (gate, len(findings))
    assert bool(score.reasons) == (gate != "pass")


def test_the_score_is_renormalized_over_the_dimensions_that_apply():
    assert scored(FOREIGN, marks=[Mark("a", 0.5)]).score == 100 - 2.5 - 15
    assert scored(FOREIGN).score == round(100 - 2.5 / 0.7, 2)
    from_source = scored(FOREIGN, graders=SOURCE)
    assert from_source.score == round(100 - 2.5 / 0.6, 2)
    assert "compilation" not in from_source.dimensions
    assert sum(from_source.basis.values()) == pytest.approx(1)


def test_a_suppression_fails_compilation_even_where_no_compiler_ran():
    score = scored(Finding("suppressions", "ts-ignore"), graders=SOURCE)
    assert (score.dimensions["compilation"], score.gate) == (0, "fail")


def test_a_weight_of_zero_leaves_the_score_but_not_the_gate():
    score = scored(FOREIGN, FOREIGN, weights={"imports": 0})
    assert (score.score, score.gate) == (100, "fail")
    assert "imports" not in score.basis


def test_rubrics_are_weighted_and_averaged_over_samples():
    marks = [Mark("a", 1, 3), Mark("a", 0.5, 3), Mark("b", 0), Mark("b", 0.5)]
    score = scored(marks=marks)
    assert (score.dimensions["judgment"], score.gate) == (62.5, "pass")
    assert scored(marks=[replace(m, critical=m.rubric == "b") for m in marks]).gate == "review"
    assert scored(marks=[replace(m, critical=m.rubric == "a") for m in marks]).gate == "pass"


def test_covered_and_waived_findings_are_free_and_ignored_ones_are_not():
    free = scored(replace(FOREIGN, covered=True), replace(FOREIGN, ignored=True, waived=True))
    assert (free.violations, free.score, free.gate) == (0, 100, "pass")
    ignored = scored(replace(FOREIGN, ignored=True))
    assert (ignored.violations, ignored.score) == (0, scored(FOREIGN).score)


@pytest.mark.parametrize(
    ("rule", "fulfilment", "points", "gate", "completed"),
    [
        ("blank-page", None, 0, "fail", False),
        ("build-failed", None, 0, "fail", False),
        ("render-error", None, 0, "fail", False),
        ("render-error", 0.5, 50, "fail", False),
        ("missing-text", 0.25, 25, "fail", False),
        ("failed-step", 0.8, 80, "review", True),
    ],
)
def test_a_page_is_scored_by_the_share_that_works(rule, fulfilment, points, gate, completed):
    score = scored(Finding("page", rule), fulfilment=fulfilment)
    assert (score.score, score.gate, score.completed) == (points, gate, completed)


def test_a_failed_build_is_no_page_even_when_another_finding_explains_it():
    assert scored(Finding("page", "build-failed", covered=True)).score == 0


def test_a_waived_text_is_not_missed():
    score = scored(Finding("page", "missing-text", waived=True), fulfilment=0.5)
    assert (score.score, score.gate, score.completed) == (100, "pass", True)


def test_an_infrastructure_error_has_no_grades():
    score = scored(status="infra-error", elements=0)
    assert (score.score, score.gate, score.violations) == (None, None, None)


def test_a_timeout_keeps_its_score_but_fails():
    score = scored(status="timeout")
    assert (score.score, score.gate, score.completed) == (100, "fail", False)


def test_what_no_grader_saw_is_not_a_pass():
    unseen = scored(graders=(), elements=None)
    assert (unseen.score, unseen.gate, unseen.violations) == (None, None, None)
    assert scored(unread=["a-teams-own"]).gate == "review"


ANY_FINDING = st.sampled_from([finding for case in CASES for finding in case[0]])


@given(st.lists(ANY_FINDING, max_size=12), ANY_FINDING, st.sampled_from([SOURCE, ALL]))
def test_one_more_finding_never_raises_the_score_or_the_gate(findings, extra, graders):
    before, after = scored(*findings, graders=graders), scored(*findings, extra, graders=graders)
    assert 0 <= after.score <= before.score <= 100
    assert GATES.index(after.gate) >= GATES.index(before.gate)
