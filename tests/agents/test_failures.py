import pytest

from vektos_pipeline.agents.failures import classify

RETRY, PAUSE, OWN = ("infra-error", False), ("infra-error", True), ("agent-error", False)


@pytest.mark.parametrize(
    ("message", "http_status", "expected"),
    [
        ("Server is temporarily limiting requests (not your usage limit)", 429, RETRY),
        ("Rate limit reached for the context window of 1M tokens", 429, RETRY),
        ("stream disconnected before completion", None, RETRY),
        ("You exceeded your current quota, check your billing. RESOURCE_EXHAUSTED", 429, RETRY),
        ("RESOURCE_EXHAUSTED quotaId: GenerateRequestsPerDayPerProjectPerModel", 429, PAUSE),
        ("Bad gateway", 502, RETRY),
        ("You've hit your weekly limit · resets 3pm", 429, PAUSE),
        ("You’ve hit your usage limit. Try again later.", None, PAUSE),
        ("Not logged in · Please run /login", None, PAUSE),
        ("Your refresh token has expired", None, PAUSE),
        ("Forbidden", 403, PAUSE),
        ("Codex ran out of room in the model's context window", None, OWN),
        ("The request exceeds the available context size", 500, OWN),
        ("Invalid call for the dialog in the design in use", 400, OWN),
    ],
)
def test_whose_failure_it_is(message, http_status, expected):
    failure = classify(message, http_status, answered=True)
    assert (failure.status, failure.needs_user) == expected


def test_a_refusal_before_any_answer_is_not_the_models():
    failure = classify("Unsupported parameter: max_output_tokens", 400, answered=False)
    assert (failure.status, failure.needs_user) == PAUSE
