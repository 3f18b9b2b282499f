"""What was paid for is kept, however the answer ends."""

import threading
from decimal import Decimal

import pytest
from starlette.testclient import TestClient

from tests.chat.support import calls, long_reply, project_in
from tests.support.provider import Reply
from vektos_pipeline.chat.assistant import Assistant
from vektos_pipeline.chat.exchange import STOPPED
from vektos_pipeline.web.app import create_app


@pytest.fixture
def assistant(tmp_path):
    return Assistant(project_in(tmp_path))


def stored(assistant):
    (conversation,) = assistant.conversations.recent(None)
    (turn,) = assistant.conversations.turns(conversation.id)
    return turn.answer


def test_a_paragraph_is_stored_before_it_is_shown(provider, either_database, tmp_path):
    assistant, seen = Assistant(project_in(tmp_path)), []
    provider.script(long_reply())
    answer = assistant.begin("Why?").answer(lambda _: seen.append(stored(assistant)))
    assert (seen[0].paragraphs, seen[0].stopped) == (answer.paragraphs[:1], "It was interrupted.")
    assert (stored(assistant), answer.stopped) == (answer, None)


def test_the_words_before_a_broken_connection_are_kept(assistant, provider):
    provider.script(long_reply(dropped=True))
    assert "connection to it broke" in assistant.begin("Why?").answer().stopped
    assert stored(assistant).paragraphs[1].written.startswith("On and on.")


@pytest.mark.parametrize("error", [KeyboardInterrupt, BrokenPipeError])
def test_an_answer_is_kept_if_it_cannot_be_shown(assistant, provider, error):
    def fail(event):
        raise error

    provider.script(Reply("All of it."))
    with pytest.raises(error):
        assistant.begin("Why?").answer(fail)
    answer = stored(assistant)
    assert (answer.paragraphs[0].written, answer.cost_usd) == ("All of it.", Decimal("0.0077"))


def test_stopping_between_requests_sends_no_other(assistant, provider):
    provider.script(calls("list_batches"))
    exchange = assistant.begin("Why?")
    answer = exchange.answer(lambda _: exchange.stop())
    assert (answer.stopped, answer.cost_usd) == (STOPPED, Decimal("0.0077"))
    assert len(provider.requests) == 1


def test_a_server_that_shuts_down_stores_what_a_silent_provider_left(assistant, provider, tmp_path):
    provider.script(Reply("Too late.", delay_s=600))
    with TestClient(create_app(project_in(tmp_path)), "http://localhost") as client:
        asking = threading.Thread(target=lambda: client.post("/chat", json={"question": "Why?"}))
        asking.start()
        provider.wait_for(1)
    asking.join()
    answer = stored(assistant)
    assert (answer.stopped, answer.cost_usd) == (STOPPED, Decimal("0.1"))
