import re
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from decimal import Decimal
from threading import Barrier

import pytest

from tests.chat.support import PRICE, RESEARCH, calls, conclusion, project_in
from tests.support.processes import VEKTOS, running
from tests.support.provider import Reply, Tokens
from vektos_pipeline.chat.assistant import Assistant
from vektos_pipeline.chat.database import Database
from vektos_pipeline.chat.exchange import MAX_REQUESTS
from vektos_pipeline.chat.reloading import reloading
from vektos_pipeline.errors import UserError
from vektos_pipeline.store.chat import CHARGES

DEAREST = Reply("No evidence.", tokens=Tokens(output=1000))


def ask(project, conversation=None):
    return Assistant(project).begin("Why?", conversation).answer()


@pytest.mark.parametrize("cap", ["daily_cap_usd", "conversation_cap_usd"])
def test_a_cap_holds_with_twenty_requests_at_once(tmp_path, provider, either_database, cap):
    project = project_in(tmp_path, f"{cap} = 0.55")
    provider.respond = lambda request: Reply("No.", tokens=DEAREST.tokens, delay_s=0.3)
    shared = Assistant(project).conversations.start("Why?") if cap != "daily_cap_usd" else None
    exchanges = [Assistant(project).begin("Why?", shared) for _ in range(20)]
    together = Barrier(20)

    def answer(exchange):
        together.wait()
        return exchange.answer()

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(answer, exchanges))
    assert len(provider.requests) == 5
    assert sum(answer.cost_usd for answer in answers) == Decimal("0.5")
    assert sum(cap in (answer.stopped or "") for answer in answers) == 15


def test_a_request_whose_process_was_killed_still_counts(tmp_path, provider, either_database):
    project = project_in(tmp_path, "daily_cap_usd = 0.15")
    provider.script(Reply("Too late.", delay_s=600))
    with running([VEKTOS, "chat", "Why?"], tmp_path):
        provider.wait_for(1)
    assert "$0.1000 is spent or set aside" in ask(project).stopped
    assert len(provider.requests) == 1


def test_a_new_conversation_and_a_new_day_start_afresh(tmp_path, provider):
    project = project_in(tmp_path, "conversation_cap_usd = 0.1\ndaily_cap_usd = 0.2")
    provider.respond = lambda request: DEAREST
    first = Assistant(project).begin("Why?")
    assert first.answer().stopped is None
    assert "This conversation's cap" in ask(project, first.conversation).stopped
    assert ask(project).stopped is None
    assert "Today's cap" in ask(project).stopped
    with Database(project.store).transaction() as connection:
        connection.execute(CHARGES.update().values(day=date(2020, 1, 1)))
    assert ask(project).stopped is None


def test_a_cap_stops_an_answer_between_its_requests(project, provider):
    provider.script(RESEARCH, conclusion)
    assert "cap of $0.1" in ask(project_in(project.config.root, "daily_cap_usd = 0.1")).stopped
    assert [request.body.get("max_tokens") for request in provider.requests] == [1000]


@pytest.mark.parametrize(
    ("caps", "afresh"),
    [
        ((0.3, 10), "start a new conversation, or"),
        ((2, 0.3), "wait for midnight UTC, or"),
        ((0.3, 0.3), "wait for midnight UTC and start a new conversation, or"),
        ((0.05, 10), "To go on, set"),
        ((0.1, 0.1), "To go on, set"),
    ],
)
def test_the_advice_at_a_cap_gets_an_answer_with_no_restart(tmp_path, provider, caps, afresh):
    project = project_in(tmp_path, "conversation_cap_usd = {}\ndaily_cap_usd = {}".format(*caps))
    assistant, provider.respond = reloading(project), lambda request: DEAREST
    conversation = assistant().conversations.start("Why?")
    while not (advice := assistant().begin("Why?", conversation).answer().stopped):
        pass
    assert afresh in advice

    text = project.config.text
    for key, value in re.findall(r"(\w+) = (\d+)", advice):
        text = re.sub(f"{key} = .*", f"{key} = {value}", text)
    project.config.path.write_text(text)
    provider.script(*[replace(calls("list_batches"), tokens=DEAREST.tokens)] * (MAX_REQUESTS - 1))
    assert assistant().begin("Why?", conversation).answer().stopped is None


@pytest.mark.parametrize("model", ["openai/house", "anthropic/house", "gemini/gemini-2.5-pro"])
def test_a_refused_connection_uses_up_nothing(tmp_path, provider, monkeypatch, model):
    project = project_in(tmp_path, "daily_cap_usd = 0.1", model)
    with socket.socket() as deaf, monkeypatch.context() as patch:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        for name, value in provider.env.items():
            patch.setenv(name, value.replace(provider.url, address))
        answer = ask(project)
    assert answer.cost_usd == 0
    assert "could not be reached" in answer.stopped
    assert ask(project).stopped is None


def test_a_long_input_is_reserved_too(tmp_path, provider):
    price = PRICE.replace("input = 0", "input = 100")
    assert "cap of $0.2" in ask(project_in(tmp_path, "daily_cap_usd = 0.2", price=price)).stopped
    assert provider.requests == []


@pytest.mark.parametrize("model", ["openai/house", "anthropic/house"])
@pytest.mark.parametrize(
    ("reply", "counted"),
    [
        (Reply("No."), "0.0077"),
        (Reply(status=429), "0"),
        (Reply(status=500), "0.1"),
        (Reply("No. " * 500, dropped=True), "0.1"),
        (Reply("No.", tokens=None), "0.1"),
        (Reply("No.", tokens=Tokens(fresh=0, output=0)), "0.1"),
    ],
    ids=["answered", "refused", "failed", "dropped", "no usage", "zeros for usage"],
)
def test_an_unknown_cost_counts_in_full(tmp_path, provider, model, reply, counted):
    provider.script(reply)
    assert ask(project_in(tmp_path, model=model)).cost_usd == Decimal(counted)
    assert len(provider.requests) == 1


@pytest.mark.parametrize("chat", ["", "daily_cap_usd = false", "conversation_cap_usd = false"])
def test_a_model_with_no_price_is_refused_under_a_cap(tmp_path, provider, chat):
    with pytest.raises(UserError, match="has no known price"):
        ask(project_in(tmp_path, chat, price=""))
    assert provider.requests == []


def test_with_no_cap_its_cost_is_unknown_and_not_zero(tmp_path, provider):
    chat = "daily_cap_usd = false\nconversation_cap_usd = false"
    answer = ask(project_in(tmp_path, chat, price=""))
    assert (answer.cost_usd, answer.stopped) == (None, None)


@pytest.mark.parametrize("value", ["-1", "true", "nan", "inf", '"lots"'])
def test_a_bad_cap_is_refused(tmp_path, value):
    with pytest.raises(UserError, match=r"vektos.toml:\d+: chat.daily_cap_usd"):
        Assistant(project_in(tmp_path, f"daily_cap_usd = {value}"))
