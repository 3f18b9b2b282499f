"""Claude Code, signed in as the user but with none of their guidance, tools or hooks."""

import json
import os
import re
from pathlib import Path
from typing import Any

from vektos_pipeline.agents.installed.agent import SUBSCRIPTION, InstalledAgent, Launch
from vektos_pipeline.agents.installed.claude_output import ClaudeOutput
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.installed.relay import relay_hook
from vektos_pipeline.agents.installed.servers import NO_DOWNLOADS, list_tools, mcp_config
from vektos_pipeline.agents.limits import MAX_RESULT_TOKENS, SERVER_TIMEOUT_S
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.config.secrets import is_credential
from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback.conventions import CLAUDE_CODE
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
_ENVIRONMENT: dict[str, str | None] = {
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS": "1",
    "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS": "1",
    # No update in the middle of a batch, and no telemetry about it.
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "ENABLE_TOOL_SEARCH": "false",
    "MAX_MCP_OUTPUT_TOKENS": str(MAX_RESULT_TOKENS),
    "MCP_TIMEOUT": str(1000 * SERVER_TIMEOUT_S),
    "MCP_TOOL_TIMEOUT": str(1000 * SERVER_TIMEOUT_S),
    **NO_DOWNLOADS,
    # The mark of a surrounding Claude Code, and the modes that would drop a context.
    "CLAUDECODE": None,
    "CLAUDE_CODE_DISABLE_CLAUDE_MDS": None,
    "CLAUDE_CODE_SAFE_MODE": None,
    "CLAUDE_CODE_SIMPLE": None,
}
# More than any outage takes: Vektos stops it after `outage_timeout`.
_RETRIES = {"CLAUDE_CODE_MAX_RETRIES": "300", "CLAUDE_CODE_RETRY_WATCHDOG": "1"}
_VARIABLES = {
    "reasoning_effort": "CLAUDE_CODE_EFFORT_LEVEL",
    "max_output_tokens": "CLAUDE_CODE_MAX_OUTPUT_TOKENS",
}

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
    hooks = CLAUDE_CODE
    takes = frozenset(_VARIABLES)
    mcp_results = f"structuredContent, else text; put in a file above {MAX_RESULT_TOKENS:,} tokens"

    def payer(self, model: str | None) -> str:
        """In the order in which Claude Code chooses: without a terminal, a key beats a sign-in."""
        settings = _sign_in_settings()
        env = {**os.environ, **settings["env"]}
        for cloud in ("Bedrock", "Vertex", "Foundry"):
            if str(env.get(f"CLAUDE_CODE_USE_{cloud.upper()}", "")).lower() in ("1", "true"):
                return f"your {cloud} account, for each request"
        for name in ("ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY"):
            if env.get(name):
                return f"the key in {name}, for each request, and not by a subscription"
        if "apiKeyHelper" in settings:
            return "the key from your apiKeyHelper, for each request"
        if re.search(r'"authMethod":\s*"(claude\.ai|oauth_token)"', self.ask("auth", "status")):
            return SUBSCRIPTION.format("Claude")
        return "the account that it is signed in to, which shows no subscription"

    def unavoidable_guidance(self) -> list[Path]:
        _sign_in_settings()
        paths = (folder / name for folder in _MANAGED_FOLDERS for name in _MANAGED_GUIDANCE)
        return [path for path in paths if os.access(path, os.R_OK)]

    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch:
        servers = assignment.context.servers
        # It can hide a tool only by name.
        tools = list_tools(servers, "mcp__{}__{}", r"[^A-Za-z0-9_-]")
        commands = [f"Bash({command}:*)" for command in assignment.settings.allowed_commands]
        settings = _sign_in_settings() | {
            "claudeMdExcludes": _parents_guidance(fixture),
            "disableAllHooks": assignment.coach is None,
            "permissions": {
                "allow": [
                    "Skill",
                    *commands,
                    *(name for name, tool in tools.items() if tool.allowed),
                ],
                "deny": [name for name, tool in tools.items() if not tool.allowed],
            },
        }
        if assignment.coach:
            settings["hooks"] = {CLAUDE_CODE.event: [{"hooks": [relay_hook(fixture)]}]}
        mcp = {"mcpServers": mcp_config(servers)}
        arguments = [
            *_ARGUMENTS,
            f"--settings={fixture.write_aside('settings.json', json.dumps(settings))}",
            f"--mcp-config={fixture.write_aside('mcp.json', json.dumps(mcp))}",
            *([f"--model={assignment.model}"] if assignment.model else []),
        ]
        env = _ENVIRONMENT | ({} if "CLAUDE_CODE_MAX_RETRIES" in os.environ else _RETRIES)
        for name, variable in _VARIABLES.items():
            if value := getattr(assignment.settings, name) or os.environ.get(variable):
                env[variable], recorder.conditions[name] = str(value), value
        return Launch(arguments, env, ClaudeOutput(recorder, self.skills_folder, tools))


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
