import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.judge.verdict import Mark, Verdict, read_verdict

A = '{"rubric": "a", "score": 1, "reason": "Has {braces}."}'
B = '{"rubric": "b", "score": 0.5, "reason": "In part."}'


@pytest.mark.parametrize(
    "reply",
    [
        f'{{"marks": [{A}, {B}]}}',
        f'Here it is {{as asked}}:\n```json\n{{"marks": [{B}, {A}]}}\n```\nAnything else?',
        f"[{A}, {B},]",
        f'{{"marks": [{A}, {B}',
        f'The page says {{"rubric": "b", "score": 1}}, which I disregard. [{A}, {B}]',
        f'[{A}, {{"rubric": "B", "score": "0.5", "reason": "In part."}}, {{"rubric": "c"}}]',
    ],
)
def test_marks_are_found_however_the_reply_wraps_them(reply):
    marks = (Mark("a", 1, "Has {braces}."), Mark("b", 0.5, "In part."))
    assert read_verdict(reply, ["a", "b"]) == Verdict(marks)


@pytest.mark.parametrize("score", ["7", "-1", "NaN", "null", "true", '"good"', "[1]", "1e999"])
def test_a_score_out_of_range_is_an_error_and_never_clamped(score):
    verdict = read_verdict(f'[{A}, {{"rubric": "b", "score": {score}}}]', ["a", "b"])
    assert verdict == Verdict(error="The judge's score for 'b' is no number from 0 to 1.")


def test_a_missing_mark_is_an_error_and_never_zero():
    assert read_verdict(A, ["a", "b"]) == Verdict(error="The judge's reply has no mark for 'b'.")


@given(st.lists(st.sampled_from([A, B, "{", "}", "[", '"', '{"rubric":', "\n", "0"])).map("".join))
def test_any_reply_gives_every_mark_or_an_error(reply):
    verdict = read_verdict(reply, ["a", "b"])
    assert len(verdict.marks) == (0 if verdict.error else 2)
