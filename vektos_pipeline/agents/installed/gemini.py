"""Gemini CLI, in a home of its own that holds the user's sign-in and nothing else of theirs."""

import json
import os
from pathlib import Path
from typing import Any

import jsonc

from vektos_pipeline.agents.installed.agent import SUBSCRIPTION, InstalledAgent, Launch
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.installed.gemini_output import GeminiOutput
from vektos_pipeline.agents.installed.relay import relay_hook
from vektos_pipeline.agents.installed.servers import NO_DOWNLOADS, list_tools, mcp_config
from vektos_pipeline.agents.limits import MAX_RESULT_CHARACTERS, SERVER_TIMEOUT_S
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import write_files
from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback.conventions import GEMINI
from vektos_pipeline.text import read_text

_ARGUMENTS = ("--output-format=stream-json", "--approval-mode=auto_edit")
_SETTINGS = {
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "privacy": {"usageStatisticsEnabled": False},
    "hooksConfig": {"enabled": False},
    "experimental": {"enableAgents": False, "autoMemory": False},
    "skills": {"disabled": ["antigravity-support", "skill-creator"]},
    # Otherwise `@acme/ui` in the instructions is replaced with the error of a failed import.
    "context": {"importFormat": "flat"},
    "advanced": {"autoConfigureMemory": False, "ignoreLocalEnv": True},
}
_ENVIRONMENT = {
    "GEMINI_CLI_TRUST_WORKSPACE": "true",
    "GEMINI_CLI_NO_RELAUNCH": "true",
    "GEMINI_SYSTEM_MD": "false",
    "GEMINI_SANDBOX": "false",
    "GEMINI_TELEMETRY_ENABLED": "false",
    "NO_BROWSER": "true",
    **NO_DOWNLOADS,
}
# The web would bring guidance to `bare`, and the usage of subagents is not logged.
_WITHHELD_TOOLS = ("google_web_search", "web_fetch", "invoke_agent", "enter_plan_mode")
_SIGN_IN_FILES = ("oauth_creds.json", "google_accounts.json", "gemini-credentials.json", ".env")
_SYSTEM_SETTINGS = (
    Path("/etc/gemini-cli/settings.json"),
    Path("/Library/Application Support/GeminiCli/settings.json"),
)
_PAYERS = {
    "gemini-api-key": "your Gemini API key, for each request",
    "vertex-ai": "your Google Cloud project, for each request",
    "oauth-personal": SUBSCRIPTION.format("Google"),
}


class Gemini(InstalledAgent):
    executable = "gemini"
    npm_package = "@google/gemini-cli"
    instructions_file = "GEMINI.md"
    skills_folder = ".gemini/skills"
    hooks = GEMINI
    takes = frozenset({"max_output_tokens"})
    mcp_results = f"text; the middle cut above {MAX_RESULT_CHARACTERS:,} characters"

    def unavoidable_guidance(self) -> list[Path]:
        return [path for path in _SYSTEM_SETTINGS if os.access(path, os.R_OK)]

    def payer(self, model: str | None) -> str:
        kind = _sign_in_type()
        return _PAYERS.get(kind, f"its sign-in of the type {kind}")

    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch:
        home, given = fixture.folder_aside("gemini"), assignment.settings
        tools = list_tools(assignment.context.servers, "mcp_{}_{}", r"[^A-Za-z0-9_.:-]")
        servers = mcp_config(assignment.context.servers)
        for server in assignment.context.servers:
            servers[server.name] |= {"trust": True, "timeout": 1000 * SERVER_TIMEOUT_S}
            servers[server.name] |= {"includeTools": server.tools} if server.tools else {}
        commands = [f"run_shell_command({command})" for command in given.allowed_commands]
        settings: dict[str, Any] = _SETTINGS | {
            "security": {
                "auth": {"selectedType": _sign_in_type()},
                "environmentVariableRedaction": {"enabled": True},
            },
            # It would give up on a model that thinks for a minute.
            "model": {"requestTimeoutMs": round(1000 * assignment.patience.request_timeout_s)},
            "tools": {
                "allowed": ["activate_skill", *commands],
                "exclude": _WITHHELD_TOOLS,
                "truncateToolOutputThreshold": MAX_RESULT_CHARACTERS,
            },
            "mcpServers": servers,
        }
        if given.max_output_tokens:
            config = {"generateContentConfig": {"maxOutputTokens": given.max_output_tokens}}
            override = {"match": {"isChatModel": True}, "modelConfig": config}
            settings["modelConfigs"] = {"customOverrides": [override]}
        if assignment.coach:
            settings["hooksConfig"] = {"enabled": True}
            settings["hooks"] = {GEMINI.event: [{"hooks": [relay_hook(fixture)]}]}
        write_files(home, {".gemini/settings.json": json.dumps(settings).encode()})
        for name in _SIGN_IN_FILES:
            if (_users_folder() / name).is_file():
                (home / ".gemini" / name).symlink_to(_users_folder() / name)
        model = assignment.model or os.environ.get("GEMINI_MODEL") or _users("model", "name")
        arguments = [*_ARGUMENTS, *([f"--model={model}"] if model else [])]
        output = GeminiOutput(recorder, self.skills_folder, home, tools)
        return Launch(arguments, _ENVIRONMENT | {"GEMINI_CLI_HOME": str(home)}, output)


def _users_folder() -> Path:
    return Path(os.environ.get("GEMINI_CLI_HOME") or Path.home()).absolute() / ".gemini"


def _users(*keys: str) -> str | None:
    """One of the user's own settings."""
    path = _users_folder() / "settings.json"
    try:
        value = jsonc.loads(read_text(path)) if path.is_file() else {}
    except ValueError as error:
        raise UserError(f"{path} is not valid JSON ({error}). Fix it.") from error
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, str) else None


def _sign_in_type() -> str:
    if chosen := _users("security", "auth", "selectedType"):
        return chosen
    if os.environ.get("GOOGLE_GENAI_USE_VERTEXAI") == "true":
        return "vertex-ai"
    if os.environ.get("GEMINI_API_KEY") or (_users_folder() / ".env").is_file():
        return "gemini-api-key"
    raise UserError("Gemini CLI is not signed in. Set GEMINI_API_KEY, or run `gemini` once.")
