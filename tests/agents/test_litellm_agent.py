import json
import os
from dataclasses import replace

import pytest

from tests.agents.attempts import SERVER, SKILLS, Attempt
from tests.support.provider import KEY, MODEL, PAGE, Call, Reply, Tokens, writes_page
from vektos_pipeline.agents.loop import conversation
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.usage import Usage

CLAUDE = "anthropic/claude-sonnet-4-5"


def run(model=MODEL, **options):
    return Attempt().run("litellm", model, **options)


def calls(*pairs):
    return Reply(calls=tuple(Call(*pair) for pair in pairs))


def test_it_lists_reads_writes_and_edits(provider, tmp_path):
    page = "src/task/page.tsx"
    provider.script(
        calls(("list_files", {}), ("read_file", {"path": "./src/fixtures/data.ts"})),
        calls(("write_file", {"path": page, "content": "one two"})),
        calls(("edit_file", {"path": page, "old_text": "two", "new_text": "three"})),
        calls(("write_file", {"path": "package.json", "content": "[]"})),
    )
    attempt = run(retain_at=tmp_path / "kept")
    outcome = attempt.outcome
    assert provider.requests[1].tool_results == [
        "package.json\nsrc/fixtures/data.ts",
        "export const total = 3;\n",
    ]
    assert (outcome.status, outcome.reply) == ("completed", "Done.")
    assert outcome.files == {"page.tsx": b"one three"}
    assert outcome.changed_paths == ("package.json",)
    assert (outcome.answered_by, len(attempt.requests)) == ("gpt-4o-mini", 5)
    assert [event.kind for event in attempt.events[:4]] == [
        "system",
        "user",
        "tool-call",
        "tool-result",
    ]
    assert (tmp_path / "kept" / page).read_text() == "one three"


@pytest.mark.parametrize(
    "call",
    [
        ("write_file", {"path": "../outside.tsx", "content": ""}),
        ("write_file", {"path": "src/task/../../../x", "content": ""}),
        ("write_file", {"path": "src", "content": ""}),
        ("write_file", {"path": "package.json/x", "content": ""}),
        ("write_file", {"path": "src/task/a\0b", "content": ""}),
        ("write_file", {"path": "src/task/" + "a" * 300, "content": ""}),
        ("write_file", {"path": "src/task/page.tsx"}),
        ("write_file", {"path": 3, "content": []}),
        ("write_file", '{"path": "src/ta'),
        ("read_file", {"path": "missing.ts"}),
        ("edit_file", {"path": "package.json", "old_text": "absent", "new_text": ""}),
        ("shell", {}),
    ],
)
def test_a_bad_call_is_explained_to_the_model_and_changes_nothing(provider, call):
    provider.script(calls(call))
    outcome = run().outcome
    assert provider.requests[1].tool_results[0].startswith("Error: ")
    assert (outcome.status, outcome.changed_paths) == ("no-output", ())
    assert outcome.tool_calls[0].failed
    assert json.loads(outcome.tool_calls[0].arguments) == call[1]


def test_a_code_block_in_place_of_a_call_becomes_the_page(provider):
    provider.script(Reply(f"Here it is:\n```tsx\n{PAGE}```"))
    assert run().outcome.files == {"page.tsx": PAGE.encode()}


def test_a_code_block_in_the_summary_does_not_replace_what_was_written(provider):
    provider.script(writes_page(), Reply("Use it so:\n```tsx\n<Page />\n```"))
    assert run().outcome.files == {"page.tsx": PAGE.encode()}


def test_a_server_that_refuses_tools_gets_them_described_in_text(provider):
    provider.script(
        Reply("This model does not support tools", status=400),
        Reply('<tool_call>{"name": "read_skill", "arguments": {"skill": "buttons"}}</tool_call>'),
        Reply(f"```\n{PAGE}```"),
    )
    attempt = run(context=Context("skill", skills=SKILLS))
    assert provider.requests[1].tools == []
    assert "read_skill: Loads a skill" in provider.requests[1].text
    assert "for each marigold" in provider.requests[2].text
    assert (attempt.outcome.status, len(attempt.requests)) == ("completed", 2)
    assert attempt.outcome.conditions["tools"] == "text"


@pytest.mark.parametrize(
    ("model", "tokens"),
    [
        (MODEL, Tokens(200, 800, 0, 0, 50)),
        (CLAUDE, Tokens(3, 800, 1000, 2000, 50)),
        ("openai/responses/gpt-5", Tokens(200, 800, 0, 0, 50)),
    ],
)
def test_usage_is_journalled_in_buckets_that_do_not_overlap(provider, model, tokens):
    provider.respond = writes_page(tokens=tokens)
    attempt = run(model)
    assert attempt.outcome.status == "completed"
    expected = (model, Usage(*vars(tokens).values()))
    assert [(request.model, request.usage) for request in attempt.requests] == [expected] * 2


def test_claude_is_asked_to_cache_the_conversation(provider):
    run(CLAUDE)
    assert [json.dumps(each.body).count("cache_control") for each in provider.requests] == [1, 1]


def test_usage_that_was_not_reported_is_unknown(provider):
    provider.respond = writes_page(tokens=None)
    assert [request.usage for request in run().requests] == [None, None]


@pytest.mark.parametrize("model", [MODEL, CLAUDE])
@pytest.mark.parametrize(
    ("reply", "status", "needs_user"),
    [
        (Reply(f"Incorrect API key provided: {KEY}", status=401), "infra-error", True),
        (Reply("You exceeded your current quota", status=429), "infra-error", True),
        (Reply("Your credit balance is too low", status=400), "infra-error", True),
        (Reply("The model does not exist", status=404), "infra-error", True),
        (Reply("prompt is too long: 300000 tokens", status=400), "agent-error", False),
    ],
)
def test_an_error_that_will_not_pass_is_tried_once_and_keeps_the_work(
    provider, model, reply, status, needs_user
):
    provider.script(writes_page(), reply)
    attempt = run(model)
    outcome = attempt.outcome
    assert (outcome.status, outcome.needs_user) == (status, needs_user)
    assert (len(provider.requests), len(attempt.requests)) == (2, 1)
    assert outcome.files == {"page.tsx": PAGE.encode()}
    assert KEY not in repr(attempt)


def test_an_answer_that_is_cut_off_is_kept_as_an_agent_error(provider):
    provider.script(Reply("```tsx\nexport default function Pa", truncated=True))
    outcome = run().outcome
    assert (outcome.status, outcome.files) == (
        "agent-error",
        {"page.tsx": b"export default function Pa"},
    )


def test_the_steps_are_bounded(provider, monkeypatch):
    monkeypatch.setattr(conversation, "MAX_STEPS", 3)
    provider.respond = calls(("list_files", {}))
    assert (run().outcome.status, len(provider.requests)) == ("agent-error", 3)


def test_it_answers_with_an_empty_workspace(provider):
    provider.script(Reply('```json\n{"score": 1}\n```'))
    outcome = run(workspace={}).outcome
    assert (outcome.reply, outcome.files) == ('```json\n{"score": 1}\n```', {})


def test_tools_of_the_same_name_on_two_servers_stay_apart(provider):
    provider.script(calls(("look-up_2", {"name": "Card"}), ("look-up", {})))
    outcome = run(context=Context("two", servers=(SERVER, replace(SERVER, name="other")))).outcome
    assert [(call.tool, call.server, call.failed) for call in outcome.tool_calls] == [
        ("look-up", "other", False),
        ("look-up", "catalogue", True),
    ]


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (None, "needs a model"),
        ("gtp-4o", "Did you mean 'gpt-4o'"),
        ("nobody/model", "provider/model"),
        ("openai/", "provider/model"),
        ("openai/gpt-4o-minni", "set OPENAI_BASE_URL"),
        (MODEL, "needs OPENAI_API_KEY"),
        (CLAUDE, "needs ANTHROPIC_API_KEY"),
    ],
)
def test_a_model_that_cannot_work_is_refused_beforehand(monkeypatch, model, message):
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_"))]:
        monkeypatch.delenv(name)
    with pytest.raises(UserError, match=message):
        get_agent("litellm").check(model, [])


@pytest.mark.parametrize("model", [MODEL, "openai/a-local-model", "ollama_chat/qwen3"])
def test_checking_a_good_model_sends_nothing(provider, model):
    assert get_agent("litellm").check(model, []) == []
    assert provider.requests == []
