"""The agent `command`, with shell scripts for its program."""

import json

import pytest

from tests.agents.attempts import PROMPT, SERVER, SKILLS, Attempt
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.config.agents import AgentSettings, Command, read_agent_settings
from vektos_pipeline.config.file import read_toml
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.usage import Usage

WRITE = "echo page > src/task/page.tsx"
LINE = json.dumps({"model": "gpt-5", "usage": {"prompt_tokens": 900, "completion_tokens": 30}})


def settings(*words, **keys):
    return AgentSettings(command=Command(run=words, **keys))


def play(script):
    return Attempt().run("command", settings=settings("sh", "-c", script))


def test_the_program_gets_the_prompt_and_the_context():
    script = 'cat - "$2" RULES.md skills/buttons/SKILL.md "$3"; echo "$1" $4; ' + WRITE
    words = ("{prompt}", "{prompt_file}", "{mcp_config}", "--model={model}")
    given = settings(
        "sh", "-c", script, "sh", *words, instructions_file="RULES.md", skills_folder="skills"
    )
    context = Context("all", {"AGENTS.md": "Use tokens."}, SKILLS, servers=(SERVER,))
    outcome = Attempt().run("command", "house", context, settings=given).outcome
    assert (outcome.status, outcome.changed_paths) == ("completed", ())
    assert outcome.reply.count(PROMPT) == 3
    for words in ("Use tokens.", "marigold", '{"mcpServers": {"catalogue"', "--model=house"):
        assert words in outcome.reply


@pytest.mark.parametrize(
    ("lines", "usages"),
    [
        ("", [None]),
        (f"\ufeff{LINE}\r\n\n{LINE}", [Usage(900, output_tokens=30)] * 2),
        (f"{LINE}\n[1]\n{{}}", [Usage(900, output_tokens=30), None, None]),
    ],
)
def test_usage_is_read_from_its_file_and_is_otherwise_unknown(lines, usages):
    attempt = play(f"{WRITE}; printf %s '{lines}' > $VEKTOS_USAGE_FILE")
    assert [request.usage for request in attempt.requests] == usages


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("true", ("no-output", False, "never")),
        (f"{WRITE}; exit 1", ("agent-error", False, "never")),
        ("echo no such flag >&2; exit 2", ("infra-error", True, "never")),
        (f"{WRITE}; exit 75", ("infra-error", False, "outage")),
    ],
)
def test_the_exit_code_says_how_it_ended(script, expected):
    outcome = play(script).outcome
    assert (outcome.status, outcome.needs_user, outcome.retry) == expected


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (AgentSettings(), r"needs a table \[command\]"),
        (settings("no-such-program"), "is not found"),
        (settings("sh", "{model}", "{mcp_config}"), "--model command=NAME"),
        (settings("sh"), "would not be told"),
    ],
)
def test_what_cannot_work_is_refused_beforehand(given, message):
    with pytest.raises(UserError, match=message):
        get_agent("command").check(None, [Context("served", servers=(SERVER,))], given)


def test_its_paths_start_from_vektos_toml_and_its_guidance_stays_in_the_fixture(tmp_path):
    path = tmp_path / "vektos.toml"
    path.write_text('[command]\nrun = ["python", "./agent.py", "."]')
    assert read_agent_settings(read_toml(path)).command.run[1:] == (str(tmp_path / "agent.py"), ".")
    path.write_text('[command]\nrun = ["agent"]\ninstructions_file = "../AGENTS.md"')
    with pytest.raises(UserError, match=r"vektos.toml:3: command.instructions_file: should be a"):
        read_agent_settings(read_toml(path))
