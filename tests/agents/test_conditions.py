"""What the agents work under is set, alike as far as it can be, and recorded."""

import json
import subprocess
import sys

import pytest

from tests.agents.attempts import SERVER, SERVER_SCRIPT, Attempt, server_call, shell_call
from tests.support.provider import KEY, MODEL, Reply, writes_page
from vektos_pipeline.agents.loop.options import request_options, route_of
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.agents.workspace import write_files
from vektos_pipeline.config.agents import AgentSettings
from vektos_pipeline.contexts.model import Context, Server

CLAUDE = "anthropic/claude-sonnet-4-5"


@pytest.mark.parametrize(
    ("model", "limit"),
    [
        ("bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0", 64_000),
        ("bedrock/converse/arn:aws:bedrock:us-east-1:1:application-inference-profile/a", 16_000),
        (MODEL, 16_384),
        ("openai/a-local-model", None),
    ],
)
def test_the_output_limit_is_not_left_to_a_low_default(model, limit):
    assert request_options(model, AgentSettings()).get("max_tokens") == limit


@pytest.mark.parametrize("model", ["ollama/qwen3", "ollama_chat/qwen3"])
def test_ollama_gets_a_context_size_through_its_chat_api(model):
    assert route_of(model) == "ollama_chat/qwen3"
    assert request_options(model, AgentSettings())["num_ctx"] == 32_768
    assert request_options(model, AgentSettings(context_window=8192))["num_ctx"] == 8192


def test_effort_and_limit_reach_the_provider_and_the_record(provider):
    settings = AgentSettings(reasoning_effort="High", max_output_tokens=9000)
    outcome = Attempt().run("litellm", "openai/a-local-model", settings=settings).outcome
    body = provider.requests[0].body
    assert (body["reasoning_effort"], body["max_tokens"]) == ("high", 9000)
    assert outcome.conditions == {
        "tools": "native",
        "reasoning_effort": "high",
        "max_output_tokens": 9000,
    }


@pytest.mark.parametrize(
    ("message", "tools"),
    [
        ("registry.ollama.ai/library/gemma:2b does not support tools", "text"),
        ('"auto" tool choice requires --enable-auto-tool-choice', "text"),
        ("No endpoints found that support tool use.", "text"),
        ("This model doesn't support tool use.", "text"),
        ("Function calling is not enabled for models/gemma-3", "text"),
        ("Invalid schema for function 'look-up' in tools[4]", "native"),
        ("tools.2.name: String should match pattern", "native"),
        ("Unsupported parameter: 'tools[0].strict'", "native"),
    ],
)
def test_only_a_lack_of_support_switches_native_tools_off(provider, message, tools):
    provider.script(Reply(message, status=400), Reply("Done."))
    outcome = Attempt().run("litellm").outcome
    assert (outcome.conditions["tools"], outcome.needs_user) == (tools, tools == "native")


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        (MODEL, Reply("I decline.", refused=True)),
        (CLAUDE, Reply(refused=True)),
        ("gemini/gemini-2.5-flash", Reply(refused=True)),
        (MODEL, Reply("I'm sorry, but I can't help with that.")),
        (MODEL, Reply("It triggered our content management policy.", status=400)),
    ],
)
def test_a_refusal_is_reported_as_one(provider, model, reply):
    provider.script(reply)
    outcome = Attempt().run("litellm", model).outcome
    assert (outcome.status, len(provider.requests)) == ("agent-error", 1)
    assert outcome.error.startswith("The model or its provider refused.")


def test_every_model_that_answered_is_recorded(provider):
    provider.script(writes_page(model="large"), Reply("Done.", model="small"))
    assert Attempt().run("litellm").outcome.answered_by == "large, small"


@pytest.mark.parametrize("agent", ["claude-code", "codex"])
def test_the_programs_may_run_the_type_checker_and_no_more(machine, provider, agent):
    write_files(machine / "bin", {"tsc": b"#!/usr/bin/env node\nconsole.log('no type errors')\n"})
    (machine / "bin/tsc").chmod(0o755)
    provider.script(
        shell_call(agent, "tsc --noEmit"),
        shell_call(agent, "node -p '`forty`+`two`'"),
        server_call(agent, "catalogue", "look-up", {"name": "structured"}),
    )
    context, settings = Context("c", servers=(SERVER,)), AgentSettings(reasoning_effort="low")
    outcome = Attempt().run(agent, context=context, settings=settings).outcome

    checked, refused, looked_up = provider.requests[-1].tool_results
    assert "no type errors" in checked
    assert "fortytwo" not in refused
    assert '"effort": "low"' in json.dumps(provider.requests[0].body)
    assert outcome.conditions["reasoning_effort"] == "low"
    assert outcome.conditions["allowed_commands"] == "tsc, npx tsc"
    assert "ochre" in looked_up
    assert "structuredContent" in outcome.conditions["mcp_results"]


@pytest.mark.parametrize("agent", ["litellm", "claude-code", "codex"])
@pytest.mark.parametrize("death", ["crash", "gateway"])
def test_a_run_whose_server_over_http_died_is_no_measurement(machine, provider, agent, death):
    command = [sys.executable, SERVER_SCRIPT, "--http"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = Server("catalogue", (), url=process.stdout.readline().strip())
            provider.script(server_call(agent, "catalogue", "crash", {"name": death}))
            provider.script(lambda request: writes_page()(provider.requests[0]))
            outcome = Attempt().run(agent, context=Context("c", servers=(server,))).outcome
        finally:
            process.kill()
    assert [call.tool for call in outcome.tool_calls][:1] == ["crash"]
    assert (outcome.status, outcome.retry) == ("infra-error", "briefly")
    assert "'catalogue' failed" in outcome.error


def test_claude_code_says_whether_a_key_or_a_subscription_pays(machine, monkeypatch):
    token = {"accessToken": "from-a-file", "expiresAt": 10**13, "scopes": ["user:inference"]}
    content = json.dumps({"claudeAiOauth": token}).encode()
    write_files(machine / "home", {".claude/.credentials.json": content})
    assert "the key in ANTHROPIC_API_KEY" in get_agent("claude-code").payer(None)
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert "your Claude subscription" in get_agent("claude-code").payer(None)


def test_codex_says_which_key_pays(machine):
    assert "the key in OPENAI_API_KEY" in get_agent("codex").payer(None)
    files = {"config.toml": b"", "auth.json": json.dumps({"OPENAI_API_KEY": KEY}).encode()}
    write_files(machine / "home/.codex", files)
    assert "the API key that it is signed in with" in get_agent("codex").payer(None)


def test_a_condition_that_a_program_cannot_take_is_pointed_out(machine):
    (notice,) = get_agent("codex").check(None, [], AgentSettings(max_output_tokens=9000))
    assert "cannot be given `max_output_tokens`" in notice
