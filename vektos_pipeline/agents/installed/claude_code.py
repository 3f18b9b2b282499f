"""Claude Code, signed in as the user but with none of their guidance, tools or hooks."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from vektos_pipeline.agents.installed.agent import InstalledAgent, Launch
from vektos_pipeline.agents.installed.claude_output import ClaudeOutput, ServerTool
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.config.secrets import is_credential
from vektos_pipeline.contexts.model import Server
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import read_text

_ARGUMENTS = (
    "--print",
    "--output-format=stream-json",
    "--verbose",
    # Only these lines hold a request's true count of output tokens.
    "--include-partial-messages",
    "--no-session-persistence",
    "--setting-sources=project",
    "--strict-mcp-config",
    # Edits inside the fixture are accepted, and whatever would need asking is refused.
    "--permission-mode=acceptEdits",
    # Not the web, which would bring guidance to `bare`, nor subagents, whose usage is not streamed.
    "--tools=Bash,Edit,Glob,Grep,Read,Skill,Write",
)
_ENVIRONMENT = {
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS": "1",
    "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS": "1",
    # No update in the middle of a batch, and no telemetry about it.
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "ENABLE_TOOL_SEARCH": "false",
    # The mark of a surrounding Claude Code, and the modes that would drop a context.
    "CLAUDECODE": None,
    "CLAUDE_CODE_DISABLE_CLAUDE_MDS": None,
    "CLAUDE_CODE_SAFE_MODE": None,
    "CLAUDE_CODE_SIMPLE": None,
}
# Enough to ride out a blip without losing the conversation. Longer waits are the batch's.
_RETRIES = "4"

_SIGN_IN_SETTINGS = ("model", "apiKeyHelper", "awsAuthRefresh", "awsCredentialExport")
_SIGN_IN_VARIABLE = re.compile(
    r"ANTHROPIC_.*|AWS_.*|CLOUD_ML_.*|VERTEX_.*|CLAUDE_CODE_(USE_|SKIP_|OAUTH_).*"
    r"|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS"
)
_MANAGED_FOLDERS = (Path("/etc/claude-code"), Path("/Library/Application Support/ClaudeCode"))
_MANAGED_GUIDANCE = ("CLAUDE.md", ".claude/rules", ".claude/skills", "managed-mcp.json")


class ClaudeCode(InstalledAgent):
    executable = "claude"
    npm_package = "@anthropic-ai/claude-code"
    instructions_file = "CLAUDE.md"
    skills_folder = ".claude/skills"

    def unavoidable_guidance(self) -> list[Path]:
        _sign_in_settings()
        paths = (folder / name for folder in _MANAGED_FOLDERS for name in _MANAGED_GUIDANCE)
        return [path for path in paths if os.access(path, os.R_OK)]

    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch:
        servers = assignment.context.servers
        tools = _list_tools(servers)
        settings = _sign_in_settings() | {
            "claudeMdExcludes": _parents_guidance(fixture),
            "disableAllHooks": True,
            "permissions": {
                "allow": ["Skill", *(name for name, tool in tools.items() if tool.allowed)],
                "deny": [name for name, tool in tools.items() if not tool.allowed],
            },
        }
        mcp = {"mcpServers": {server.name: _describe(server) for server in servers}}
        arguments = [
            *_ARGUMENTS,
            f"--settings={fixture.write_aside('settings.json', json.dumps(settings))}",
            f"--mcp-config={fixture.write_aside('mcp.json', json.dumps(mcp))}",
            *([f"--model={assignment.model}"] if assignment.model else []),
        ]
        retries = {"CLAUDE_CODE_MAX_RETRIES": os.environ.get("CLAUDE_CODE_MAX_RETRIES", _RETRIES)}
        output = ClaudeOutput(recorder, self.skills_folder, tools)
        return Launch(arguments, _ENVIRONMENT | retries, output)


def _list_tools(servers: Sequence[Server]) -> dict[str, ServerTool]:
    """The servers' tools by Claude Code's names for them. It can hide a tool only by name."""
    if not servers:
        return {}
    from vektos_pipeline.agents.mcp_client import connect

    tools = {}
    for server in servers:
        with connect(server) as connection:
            for tool in connection.tools:
                name = re.sub(r"[^A-Za-z0-9_-]", "_", f"mcp__{server.name}__{tool.name}")
                tools[name] = ServerTool(server.name, tool.name, server.allows(tool.name))
    return tools


def _describe(server: Server) -> dict[str, Any]:
    if server.url:
        return {"type": "http", "url": server.url}
    # Claude Code fills these in itself, so no value is written down.
    env = {name: f"${{{name}}}" for name in server.env if name in os.environ}
    return {"command": server.command[0], "args": server.command[1:], "env": env}


def _parents_guidance(fixture: Fixture) -> list[str]:
    """Patterns for the instruction files in every folder above the fixture."""
    folders = (re.sub(r"[^\w/.-]", "?", str(each)).rstrip("/") for each in fixture.folder.parents)
    return [f"{folder}/{files}" for folder in folders for files in ("*.md", ".claude/**")]


def _sign_in_settings() -> dict[str, Any]:
    """The part of the user's settings that says which provider and model to use."""
    path = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude") / "settings.json"
    try:
        user = json.loads(read_text(path)) if path.is_file() else {}
        env = {k: v for k, v in user.get("env", {}).items() if _SIGN_IN_VARIABLE.fullmatch(k)}
    except (ValueError, AttributeError):
        # Claude Code passes over a broken file too.
        return {}
    for name in [name for name in env if is_credential(name) or name.endswith("_HEADERS")]:
        if env.pop(name) and name not in os.environ:
            raise UserError(
                f"{path} sets {name} under `env`. Runs do not load that file, and Vektos does not "
                f"copy credentials: export {name} in your shell instead."
            )
    return {key: user[key] for key in _SIGN_IN_SETTINGS if key in user} | {"env": env}
