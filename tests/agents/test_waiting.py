"""A provider that fails for a while costs a conversation nothing, and the model no time."""

import socket
import time
from email.utils import formatdate

import pytest

from tests.agents.attempts import Attempt
from tests.support.provider import MODEL, PAGE, Reply, writes_page
from vektos_pipeline.agents import completion, waiting
from vektos_pipeline.agents.waiting import Patience, Stopwatch, Wait

CLAUDE, GEMINI = "anthropic/claude-sonnet-4-5", "gemini/gemini-2.5-flash"
GOOGLES_LIMIT = (
    "You exceeded your current quota, please check your plan and billing details. "
    "Quota exceeded for metric: generate_content_requests, limit: 10. Please retry in 41.5s."
)


def run(model=MODEL, **options):
    return Attempt().run("litellm", model, **options)


@pytest.mark.parametrize("model", [MODEL, CLAUDE, GEMINI])
@pytest.mark.parametrize(
    ("fault", "lost"),
    [
        (Reply("Rate limit reached", status=429), []),
        (Reply("Overloaded", status=529), [True]),
        (Reply("Oops", status=500), [True]),
        (Reply("Hello", dropped=True), [True]),
        (Reply(reset=True), [True]),
    ],
    ids=["429", "529", "500", "dropped", "reset"],
)
def test_only_the_request_that_failed_is_sent_again(provider, model, fault, lost):
    provider.script(writes_page(), fault)
    attempt = run(model)
    assert attempt.outcome.status == "completed", attempt.outcome.error
    assert attempt.outcome.files == {"page.tsx": PAGE.encode()}
    first, failed, again = (request.body for request in provider.requests)
    assert first != failed == again
    assert [request.lost for request in attempt.requests] == [False, *lost, False]


@pytest.mark.parametrize("model", [MODEL, CLAUDE, GEMINI])
@pytest.mark.parametrize(
    "limit",
    [
        lambda: Reply(status=429, headers={"Retry-After": "45"}),
        lambda: Reply(status=429, headers={"retry-after-ms": "45000"}),
        lambda: Reply(
            status=503, headers={"Retry-After": formatdate(time.time() + 50, usegmt=True)}
        ),
        lambda: Reply(GOOGLES_LIMIT, status=429, error_type="RESOURCE_EXHAUSTED"),
    ],
    ids=["seconds", "milliseconds", "date", "google"],
)
def test_it_waits_as_long_as_it_is_asked_to_and_tells_the_batch(provider, model, limit):
    provider.script(lambda request: limit())
    told = []
    assert run(model, patience=Patience(announce=told.append)).outcome.status == "completed"
    assert 35 < provider.waits[0] <= 60
    assert [wait.is_for_all for wait in told] == [True]


def test_it_keeps_to_a_limit_that_another_run_met(provider):
    run(patience=Patience(announced=lambda: Wait(time.time() + 100, "", is_for_all=True)))
    assert [wait > 90 for wait in provider.waits] == [True, True]


def test_a_limit_that_outlasts_the_night_pauses_the_batch_at_once(provider):
    provider.script(writes_page(), Reply(status=429, headers={"Retry-After": "86400"}))
    assert (run().outcome.needs_user, provider.waits) == (True, [])


def test_it_sits_out_ten_minutes_with_growing_waits_and_then_pauses(provider, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        attempt = run()
    assert (attempt.outcome.status, attempt.outcome.needs_user) == ("infra-error", True)
    assert attempt.requests == []
    assert 540 < sum(provider.waits) <= 630
    assert provider.waits[:5] == sorted(provider.waits[:5])
    assert len(set(provider.waits)) == len(provider.waits)


def test_a_stalled_request_is_asked_again_off_the_models_clock(provider, monkeypatch):
    provider.script(writes_page(), Reply(delay_s=600))

    class JumpsInTheStall:
        def __init__(self):
            self.is_second = len(provider.requests) == 1

        def elapsed_s(self):
            return 1000 * (self.is_second and len(provider.requests) == 2)

    monkeypatch.setattr(completion, "Stopwatch", JumpsInTheStall)
    attempt = run(timeout_s=60)
    assert attempt.outcome.status == "completed"
    assert [(bool(r.usage), r.lost) for r in attempt.requests] == [(1, 0), (0, 1), (1, 0)]


def test_answers_that_take_too_long_together_are_a_timeout(provider, monkeypatch):
    monkeypatch.setattr(Stopwatch, "elapsed_s", lambda watch: 40)
    provider.respond = lambda request: writes_page()(provider.requests[0])
    assert (run(timeout_s=60).outcome.status, len(provider.requests)) == ("timeout", 2)


def test_time_asleep_is_not_counted(monkeypatch):
    readings = iter([0, 1, 2, 8 * 3600, 8 * 3600 + 1])
    monkeypatch.setattr(waiting, "monotonic", lambda: next(readings))
    watch = Stopwatch()
    assert [watch.elapsed_s() for _ in range(4)] == [1, 2, 7, 8]


def test_a_request_in_flight_at_ctrl_c_is_booked(provider, monkeypatch):
    def interrupt(*arguments):
        provider.wait_for(1)
        raise KeyboardInterrupt

    provider.script(Reply(delay_s=600))
    monkeypatch.setattr(completion, "wait", interrupt)
    attempt = Attempt()
    with pytest.raises(KeyboardInterrupt):
        attempt.run("litellm")
    assert [(request.usage, request.lost) for request in attempt.requests] == [(None, True)]
