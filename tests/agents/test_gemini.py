"""The real Gemini CLI against the stand-in. It is slow to start, so each test holds a lot."""

import json
from dataclasses import replace

import pytest

from tests.agents.attempts import SERVER, SKILLS, Attempt, processes_of, server_call, shell_call
from tests.support.provider import KEY, PAGE, Call, Reply, Tokens, writes_page
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.agents.workspace import write_files
from vektos_pipeline.config.agents import AgentSettings
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.usage import Usage

MODEL = "gemini-2.5-pro"
RULE = "Import from @acme/ui and nowhere else."
PLANTED = {
    "home/.gemini/GEMINI.md": b"An interloper's rule.",
    "home/.gemini/skills/x/SKILL.md": b"---\nname: interloper\ndescription: x\n---\n",
    "home/.gemini/settings.json": b'{\n// Mine\n"model": {"name": "gemini-2.5-pro"}}',
    "tmp/GEMINI.md": b"An interloper's rule.",
    "bin/tsc": b"#!/bin/sh\necho no type errors\n",
}


def test_it_gets_the_context_alone_and_each_request_is_booked(machine, provider, monkeypatch):
    write_files(machine, PLANTED)
    (machine / "bin/tsc").chmod(0o755)
    monkeypatch.setenv("CATALOGUE_ACCESS", "open-sesame-1234")
    monkeypatch.setattr("tests.agents.attempts.PROMPT", "Write the page with @acme/ui in mind.")
    outside, tokens = machine / "home/outside.txt", Tokens(200, 800, output=77)
    steps = [
        Reply(calls=(Call("activate_skill", {"name": "buttons"}),)),
        server_call("gemini", "catalogue", "look-up", {"name": "Card"}),
        shell_call("gemini", "tsc --noEmit"),
        shell_call("gemini", "node -p 'String(6*7).repeat(4)'"),
        Reply(calls=(Call("write_file", {"file_path": str(outside), "content": "x"}),)),
        Reply("Done."),
    ]
    provider.script(writes_page(tokens=tokens), Reply("Slow down", status=429))
    provider.script(*(replace(step, tokens=tokens) for step in steps))
    server = replace(SERVER, env=("CATALOGUE_ACCESS",))
    context = Context("all", {"AGENTS.md": RULE}, SKILLS, servers=(server,))
    settings = AgentSettings(max_output_tokens=9000)
    attempt = Attempt().run("gemini", context=context, settings=settings, timeout_s=600)

    outcome, first, last = attempt.outcome, provider.requests[0], provider.requests[-1]
    assert (outcome.status, outcome.reply) == ("completed", "Done."), outcome.error
    assert (outcome.files, outcome.changed_paths) == ({"page.tsx": PAGE.encode()}, ())
    assert (outcome.answered_by, outcome.agent_version) == (MODEL, "0.72.0")
    booked = [(request.model, request.usage, request.is_total) for request in attempt.requests]
    assert booked == [(MODEL, Usage(200, 800, 0, 0, 77), False)] * 7
    assert first.body["generationConfig"]["maxOutputTokens"] == 9000
    for words in (RULE, "with @acme/ui in mind", "saffron buttons", "heliotrope", "vermilion"):
        assert words in first.text
    for words in ("marigold", "Access: open-sesame-1234", "no type errors"):
        assert words in last.text
    for words in ("interloper", "forbidden catalogue", "skill-creator", "42424242"):
        assert words not in last.text
    assert not {"web_fetch", "google_web_search", "invoke_agent"} & set(first.tools)
    assert [call.server for call in outcome.tool_calls[1:3]] == ["skill", "catalogue"]
    assert "open-sesame" not in repr(attempt)
    assert not outside.exists()
    assert processes_of(machine) == []


def test_its_default_model_is_recorded_and_a_bad_key_pauses_the_batch(machine, provider):
    def respond(request):
        if not request.tools:
            choice = {"complexity_reasoning": "", "complexity_score": 90}
            return Reply(json.dumps(choice | {"reasoning": "", "model_choice": "pro"}))
        if request.tool_results:
            return Reply(f"API key not valid: {KEY}", status=400, error_type="INVALID_ARGUMENT")
        return writes_page()(request)

    provider.respond = respond
    attempt = Attempt().run("gemini", timeout_s=600)
    outcome = attempt.outcome
    assert (outcome.status, outcome.needs_user) == ("infra-error", True), outcome.error
    assert outcome.files == {"page.tsx": PAGE.encode()}
    assert outcome.answered_by.startswith("gemini-")
    answered = len(provider.requests) - 1
    assert sum(request.usage.output_tokens for request in attempt.requests) == 77 * answered
    assert KEY not in repr(attempt)


def test_it_says_who_pays_and_is_refused_with_no_sign_in(machine, monkeypatch):
    assert "your Gemini API key" in get_agent("gemini").payer(None)
    monkeypatch.delenv("GEMINI_API_KEY")
    with pytest.raises(UserError, match="Set GEMINI_API_KEY"):
        get_agent("gemini").payer(None)
    settings = {"security": {"auth": {"selectedType": "oauth-personal"}}}
    write_files(machine / "home", {".gemini/settings.json": json.dumps(settings).encode()})
    assert "your Google subscription" in get_agent("gemini").payer(None)
