"""What holds for all three agents, shown with the real programs against the stand-in."""

import json
import signal
import subprocess
import sys
import time
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from tests.agents.attempts import MODELS, PROGRAMS, SERVER, Attempt, processes_of, server_call
from tests.support.provider import (
    KEY,
    PAGE,
    Reply,
    Tokens,
    script_call,
    write_call,
    writes_page,
)
from vektos_pipeline.agents.installed import process
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.pricing.table import PriceTable
from vektos_pipeline.pricing.usage import Usage

CATALOGUE = Context("catalogue", servers=(SERVER,))

every_agent = pytest.mark.parametrize("agent", MODELS)
every_program = pytest.mark.parametrize("agent", PROGRAMS)


@pytest.mark.parametrize(
    ("agent", "model", "version", "tokens"),
    [
        ("claude-code", "claude-sonnet-4-5", "2.1.358", Tokens(3, 800, 1000, 2000, 77)),
        ("claude-code", "opus[1m]", "2.1.358", Tokens(3, 800, 0, 0, 77)),
        ("codex", "gpt-5.5", "0.177.3", Tokens(200, 800, 0, 0, 77)),
        ("codex", None, "0.177.3", Tokens(200, 800, 0, 0, 77)),
    ],
)
def test_each_request_is_booked_once_with_its_true_usage(
    machine, provider, agent, model, version, tokens
):
    def talk_and_write(request):
        # Claude Code repeats the usage on a line for each of these two blocks.
        return replace(provider.respond(request), text="Writing it.")

    provider.respond = writes_page(tokens=tokens)
    provider.script(talk_and_write)
    attempt = Attempt().run(agent, model, retain_at=machine / "kept")

    outcome, answered_by = attempt.outcome, provider.requests[0].body["model"]
    assert (outcome.status, outcome.files) == ("completed", {"page.tsx": PAGE.encode()})
    assert (outcome.answered_by, outcome.agent_version) == (answered_by, version)
    booked = [(request.model, request.usage, request.is_total) for request in attempt.requests]
    assert booked == [(answered_by, Usage(*vars(tokens).values()), False)] * 2
    kinds = [event.kind for event in attempt.events if event.kind != "raw"]
    assert kinds == ["user", "assistant", "tool-call", "tool-result", "assistant"]
    assert any("<main>Hello</main>" in event.text for event in attempt.events)
    assert (machine / "kept/src/task/page.tsx").read_text() == PAGE
    assert list((machine / "tmp").glob("vektos-*")) == []


def bundled_cost(attempt):
    (request,) = attempt.requests
    cost = PriceTable.load(ConfigFile(Path("vektos.toml"))).price(request)
    assert cost.usd, cost.reason
    return cost.usd


def test_the_default_model_of_codex_has_a_bundled_price(machine, provider):
    provider.script(Reply("Done.", tokens=Tokens(200, 800)))
    assert bundled_cost(Attempt().run("codex")) > 0


@pytest.mark.parametrize("model", [None, "sonnet", "haiku"])
def test_the_bundled_price_gives_the_cost_that_claude_code_reports(machine, provider, model):
    provider.script(Reply("Done.", tokens=Tokens(3, 800, 1000, 2000, 77)))
    attempt = Attempt().run("claude-code", model)
    (result,) = (json.loads(e.text) for e in attempt.events if "total_cost_usd" in e.text)
    assert float(bundled_cost(attempt)) == pytest.approx(result["total_cost_usd"])


@every_program
def test_a_program_answers_with_an_empty_workspace(machine, provider, agent):
    provider.script(Reply('{"marks": []}'))
    assert Attempt().run(agent, workspace={}).outcome.reply == '{"marks": []}'


@every_program
def test_a_program_may_edit_its_fixture_and_nothing_else(machine, provider, agent):
    outside = machine / "home/outside.txt"
    provider.script(
        lambda request: Reply(calls=(write_call(request, str(outside), "x"),)),
        lambda request: Reply(calls=(write_call(request, "src/theme.css", "x"),)),
    )
    assert Attempt().run(agent).outcome.changed_paths == ("src/theme.css",)
    assert not outside.exists()


@every_program
@pytest.mark.parametrize(
    ("reply", "status", "needs_user"),
    [
        (Reply("Slow down", status=429, error_type="rate_limit_error"), "infra-error", False),
        (
            Reply("Usage limit reached", status=429, error_type="usage_limit_reached"),
            "infra-error",
            True,
        ),
        (Reply(f"The token {KEY} has expired", status=401), "infra-error", True),
        (Reply("one two three " * 9, dropped=True), "infra-error", False),
        (Reply("export default", truncated=True), "agent-error", False),
    ],
    ids=["rate limit", "usage limit", "expired sign-in", "dropped", "cut off"],
)
def test_a_failure_has_its_status_and_keeps_the_work(
    machine, provider, agent, reply, status, needs_user
):
    provider.script(writes_page())
    provider.respond = reply
    attempt = Attempt().run(agent)
    assert (attempt.outcome.status, attempt.outcome.needs_user) == (status, needs_user)
    assert attempt.outcome.files == {"page.tsx": PAGE.encode()}
    assert attempt.requests[0].usage == Usage(input_tokens=1000, output_tokens=77)
    assert KEY not in repr(attempt)
    assert processes_of(machine) == []


def test_an_outage_that_a_program_cannot_sit_out_is_no_fault_of_the_model(
    machine, provider, monkeypatch
):
    monkeypatch.delenv("CLAUDE_CODE_MAX_RETRIES")
    provider.respond = Reply("Overloaded", status=529, error_type="overloaded_error")
    attempt = Attempt()
    journal = attempt.event

    def run_out_of_time(event):
        journal(event)
        if "api_retry" in event.text:
            monkeypatch.setattr(process.Stopwatch, "elapsed_s", lambda watch: 10_000.0)

    attempt.event = run_out_of_time
    outcome = attempt.run("claude-code").outcome
    assert (outcome.status, outcome.needs_user) == ("infra-error", False)


@every_agent
def test_a_server_shows_only_its_allowed_tools_and_gets_its_variables(
    machine, provider, agent, monkeypatch
):
    monkeypatch.setenv("CATALOGUE_ACCESS", "open-sesame-1234")
    context = Context("catalogue", servers=(replace(SERVER, env=("CATALOGUE_ACCESS",)),))
    provider.script(server_call(agent, "catalogue", "look-up", {"name": "Card"}))
    attempt = Attempt().run(agent, context=context)

    first, second = provider.requests
    assert "heliotrope catalogue" in first.text
    assert "vermilion catalogue" in first.text
    assert "forbidden catalogue" not in first.text
    assert "Card takes a cerulean tone. Access: open-sesame-1234" in second.text
    (call,) = attempt.outcome.tool_calls
    assert (call.tool, call.server, call.result_tokens) == ("look-up", "catalogue", 13)
    assert json.loads(call.arguments) == {"name": "Card"}
    assert "open-sesame" not in repr(attempt)
    assert processes_of(machine) == []


@every_agent
@pytest.mark.parametrize("command", [("sh", "-c", "exit 1"), ("no-such-program",), ()])
def test_a_dead_server_costs_nothing(machine, provider, agent, command):
    server = Server("dead", command, url=None if command else f"{provider.url}/mcp")
    outcome = Attempt().run(agent, context=Context("dead", servers=(server,))).outcome
    assert (outcome.status, outcome.needs_user, provider.requests) == ("infra-error", False, [])
    assert "dead" in outcome.error


@every_agent
def test_a_server_that_dies_midway_is_no_fault_of_the_model(machine, provider, agent):
    provider.script(server_call(agent, "catalogue", "crash", {}))
    attempt = Attempt().run(agent, context=CATALOGUE)
    assert attempt.outcome.status == "infra-error"
    assert "'catalogue' failed" in attempt.outcome.error
    assert attempt.requests
    assert processes_of(machine) == []


@every_agent
def test_a_key_that_the_model_repeats_is_kept_nowhere(machine, provider, agent):
    provider.script(writes_page(f"const key = '{KEY}';\n"), Reply(f"I used {KEY}."))
    attempt = Attempt().run(agent, retain_at=machine / "kept")
    assert attempt.outcome.files == {"page.tsx": b"const key = '[redacted]';\n"}
    assert attempt.outcome.reply == "I used [redacted]."
    assert KEY not in repr(attempt) + (machine / "kept/src/task/page.tsx").read_text()


def test_commands_in_codex_do_not_see_credentials(machine, provider):
    provider.script(Reply(calls=(script_call("exec_command", {"cmd": "env"}),)))
    Attempt().run("codex")
    (printed,) = provider.requests[1].tool_results
    assert "ANTHROPIC_BASE_URL" in printed
    assert KEY not in printed
    assert "VEKTOS_" not in printed


# No agent handles SIGTERM, so it ends them all as SIGKILL does, and one is enough to show that.
@pytest.mark.parametrize(
    ("agent", "stop"),
    [*product(MODELS, [signal.SIGINT, signal.SIGKILL]), ("codex", signal.SIGTERM)],
    ids=str,
)
def test_no_process_outlives_vektos_and_what_was_used_is_on_the_books(
    machine, provider, agent, stop
):
    provider.script(writes_page(), Reply(delay_s=600))
    command = [sys.executable, "-m", "tests.agents.one_attempt", agent]
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
    ) as vektos:
        provider.wait_for(2)
        assert vektos.stdout.readline() == "77\n"
        assert any(SERVER.command[1] in each for each in processes_of(machine))
        vektos.send_signal(stop)
    assert vektos.returncode == -stop

    # Only an interrupt lets Vektos clean up. Otherwise the supervisor notices that it is gone.
    deadline = time.monotonic() + (0 if stop == signal.SIGINT else 30)
    while processes_of(machine) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert processes_of(machine) == []
    assert list((machine / "tmp").glob("vektos-*")) == []
