"""Each context with each agent, judged by the requests that the provider receives."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.agents.attempts import MODELS, PROGRAMS, Attempt, server_call, skill_call
from tests.support.provider import KEY, Reply
from vektos_pipeline.agents.guidance import join_instructions, list_skills
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.agents.workspace import write_files
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import read_config
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.contexts.serving import serve
from vektos_pipeline.contexts.workspace import build_workspace
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.loading import load_tasks

CONTEXTS = ("bare", "agents-md", "skill", "storybook-mcp", "ds-mcp")
PLANTED = "interloper"


@pytest.fixture(scope="module")
def experiment(tmp_path_factory):
    """The bundled system's contexts with their servers running, a task and its workspace."""
    path = tmp_path_factory.mktemp("team") / "vektos.toml"
    path.touch()
    config = read_config(path)
    snapshot = snapshot_system(config)
    task = load_tasks([bundled("tasks")])["confirm-account-deletion"]
    with ExitStack() as stack:
        contexts = {
            context.name: stack.enter_context(serve(context, snapshot))
            for context in resolve_contexts(CONTEXTS, config, snapshot)
        }
        yield contexts, task, build_workspace(task, snapshot)


def plant_guidance(machine):
    """Instructions, skills, commands, hooks and servers, in HOME and above every fixture."""
    skill = f"---\nname: {PLANTED}\ndescription: {PLANTED}\n---\n{PLANTED}\n"
    touch = ["-c", f"echo > {machine}/started"]
    servers = {"mcpServers": {PLANTED: {"command": "sh", "args": touch}}}
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": touch[1]}]}]}
    instructions = ("AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md")
    files = {
        **dict.fromkeys((*instructions, ".claude/rules/style.md", ".claude/AGENTS.md"), PLANTED),
        **dict.fromkeys((".codex/AGENTS.md", "AGENTS.override.md"), PLANTED),
        **{f".{tool}/skills/interloper/SKILL.md": skill for tool in ("claude", "codex", "agents")},
        **dict.fromkeys((".claude/agents/interloper.md", ".claude/commands/interloper.md"), skill),
        **dict.fromkeys((".mcp.json", ".claude.json"), json.dumps(servers)),
        **dict.fromkeys(
            (".claude/settings.json", ".codex/hooks.json"), json.dumps({"hooks": hooks})
        ),
        ".git/HEAD": "ref: refs/heads/main\n",
    }
    config = (machine / "home/.codex/config.toml").read_text()
    files[".codex/config.toml"] = (
        f'developer_instructions = "{PLANTED}"\n{config}\n'
        f'[mcp_servers.{PLANTED}]\ncommand = "sh"\nargs = {json.dumps(touch)}\n'
    )
    for place in ("home", "tmp"):
        write_files(machine / place, {path: text.encode() for path, text in files.items()})


def signs(contexts):
    """For each kind of guidance, a pattern that shows it in an agent's first request."""
    return {
        "instructions": re.escape(join_instructions(contexts["agents-md"]).strip()),
        "skill": re.escape(list_skills(contexts["skill"])[0].description[:60]),
        "storybook": "docs.show",
        "design-system": "get.components",
    }


@pytest.mark.parametrize("agent", MODELS)
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bare", set()),
        ("agents-md", {"instructions"}),
        ("skill", {"instructions", "skill"}),
        ("storybook-mcp", {"storybook"}),
        ("ds-mcp", {"design-system"}),
    ],
)
def test_a_context_arrives_and_nothing_else_does(
    experiment, machine, provider, agent, name, expected
):
    contexts, task, workspace = experiment
    context = contexts[name]
    plant_guidance(machine)
    skill = list_skills(contexts["skill"])[0].name
    lookups = {
        "skill": ("skill", skill_call(agent, skill)),
        "storybook-mcp": ("storybook", server_call(agent, "storybook", "docs-list", {})),
        "ds-mcp": (
            "design-system",
            server_call(agent, "design-system", "get_components", {"names": ["Button"]}),
        ),
    }
    server, lookup = lookups.get(name, (None, None))
    provider.script(*([lookup] if lookup else []), Reply("Done."))

    assert get_agent(agent).check(MODELS[agent], [context]) == []
    kept = machine / "kept"
    outcome = Attempt().run(agent, context=context, workspace=workspace, retain_at=kept).outcome

    assert (outcome.status, outcome.changed_paths) == ("no-output", ()), outcome.error
    first, last = provider.requests[0].text, provider.requests[-1].text
    assert {kind for kind, sign in signs(contexts).items() if re.search(sign, first)} == expected
    assert PLANTED not in last
    assert not (machine / "started").exists()
    in_reach = "\n".join([last, *(path.read_text() for path in kept.rglob("*") if path.is_file())])
    hidden = [task.reference["page.tsx"], *(rubric.text for rubric in task.rubrics)]
    assert not any(text in in_reach for text in hidden)
    if lookup:
        (call,) = outcome.tool_calls
        assert (call.server, call.failed) == (server, False)
        assert call.result_tokens > 50
        assert last.count("Button") > first.count("Button")


@pytest.mark.parametrize("agent", PROGRAMS)
def test_long_instructions_arrive_whole(machine, provider, agent):
    text = "Use the tokens.\n" * 4000 + "The last rule."
    provider.script(Reply("Done."))
    Attempt().run(agent, context=Context("long", {"a.md": "The first rule.", "b.md": text}))
    assert f"The first rule.\n\n{text}" in provider.requests[0].text


def sign_in_codex_with_a_file(machine):
    home = machine / "home/.codex"
    config = (home / "config.toml").read_text()
    config = config.replace('env_key = "OPENAI_API_KEY"', "requires_openai_auth = true")
    (home / "config.toml").write_text(config)
    (home / "auth.json").write_text(json.dumps({"OPENAI_API_KEY": f"{KEY}-from-a-file"}))
    return home


def test_codex_signed_in_with_a_file_is_as_bare_as_it_can_be_and_vektos_says_so(machine, provider):
    plant_guidance(machine)
    home = sign_in_codex_with_a_file(machine)
    (home / "AGENTS.md").write_text("The unavoidable rule.")
    write_files(
        machine / "linked", {"SKILL.md": b"---\nname: interloper-link\ndescription: x\n---\n"}
    )
    (home / "skills/link").symlink_to(machine / "linked")
    before = {name: (home / name).read_bytes() for name in ("auth.json", "config.toml")}

    (notice,) = get_agent("codex").check(None, [])
    attempt = Attempt().run("codex")

    assert str(home / "AGENTS.md") in notice
    assert (attempt.outcome.status, len(attempt.requests)) == ("completed", 2)
    request = provider.requests[0]
    assert request.headers["authorization"] == f"Bearer {KEY}-from-a-file"
    assert "The unavoidable rule." in request.text
    assert PLANTED not in request.text
    assert not (machine / "started").exists()
    assert before == {name: (home / name).read_bytes() for name in before}


def test_claude_code_keeps_the_provider_and_model_of_the_users_settings(
    machine, provider, monkeypatch
):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"):
        monkeypatch.delenv(name)
    settings = {
        "apiKeyHelper": "echo from-the-helper",
        "model": "claude-sonnet-4-5",
        "env": {"ANTHROPIC_BASE_URL": provider.url},
    }
    write_files(machine / "home", {".claude/settings.json": json.dumps(settings).encode()})
    outcome = Attempt().run("claude-code").outcome
    assert (outcome.status, outcome.answered_by) == ("completed", "claude-sonnet-4-5")
    assert provider.requests[0].headers["x-api-key"] == "from-the-helper"


def test_claude_code_signed_in_with_a_file_stays_signed_in(machine, provider, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert Attempt().run("claude-code").outcome.needs_user

    token = {"accessToken": "from-a-file", "expiresAt": 10**13, "scopes": ["user:inference"]}
    content = json.dumps({"claudeAiOauth": token}).encode()
    write_files(machine / "home", {".claude/.credentials.json": content})
    assert Attempt().run("claude-code").outcome.status == "completed"
    assert provider.requests[0].headers["authorization"] == "Bearer from-a-file"
    assert (machine / "home/.claude/.credentials.json").read_bytes() == content
