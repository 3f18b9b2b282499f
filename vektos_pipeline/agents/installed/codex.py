"""Codex, signed in as the user but with none of their guidance, tools or hooks."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vektos_pipeline.agents.installed.agent import SUBSCRIPTION, InstalledAgent, Launch
from vektos_pipeline.agents.installed.codex_output import CodexOutput
from vektos_pipeline.agents.installed.codex_settings import codex_home, read_sign_in, users_skills
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.installed.limited_path import command_variables
from vektos_pipeline.agents.installed.relay import relay_hook
from vektos_pipeline.agents.limits import SERVER_TIMEOUT_S
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.contexts.model import Server
from vektos_pipeline.feedback.conventions import CODEX
from vektos_pipeline.text import MEGABYTE

_ARGUMENTS = (
    "exec",
    "--json",
    "--ignore-user-config",
    "--ignore-rules",
    "--skip-git-repo-check",
    "--sandbox=workspace-write",
)
# Given with --config, which passes over a key that the installed version does not have.
_SETTINGS = {
    "approval_policy": "never",
    # Other runs' fixtures lie there.
    "sandbox_workspace_write.exclude_slash_tmp": True,
    # Commands do not see variables that are named like credentials.
    "shell_environment_policy.ignore_default_excludes": False,
    "features.shell_snapshot": False,
    # Guidance comes from the fixture alone, and arrives whole.
    "project_root_markers": [],
    "project_doc_max_bytes": 16 * MEGABYTE,
    "features.omit_skill_descriptions": False,
    "skills.bundled.enabled": False,
    "web_search": "disabled",
    "features.apps": False,
    "features.hooks": False,
    "features.memories": False,
    "features.plugins": False,
    # The usage of subagents is not reported.
    "agents.enabled": False,
    "features.multi_agent": False,
    # Vektos stops it after `outage_timeout`.
    "features.unbounded_connection_retries": True,
    # A login shell would put back the PATH that `allowed_commands` takes away.
    "allow_login_shell": False,
    "features.daemon_auto_start": False,
    "analytics.enabled": False,
}
_HOOK_TIMEOUT_S = 600
_KEYS = {"reasoning_effort": "model_reasoning_effort", "context_window": "model_context_window"}
_SYSTEM_GUIDANCE = (Path("/etc/codex/config.toml"), Path("/etc/codex/managed_config.toml"))


class Codex(InstalledAgent):
    executable = "codex"
    npm_package = "@openai/codex"
    instructions_file = "AGENTS.md"
    skills_folder = ".agents/skills"
    hooks = CODEX
    takes = frozenset(_KEYS)
    mcp_results = "text and structuredContent; the middle cut above about 10,000 tokens"

    def payer(self, model: str | None) -> str:
        sign_in = read_sign_in()
        if not sign_in.needs_home:
            return f"the key in {sign_in.key_variable}, for each request, and not by a subscription"
        status = self.ask("login", "status")
        if "ChatGPT" in status:
            return SUBSCRIPTION.format("ChatGPT")
        if "API key" in status:
            return "the API key that it is signed in with, for each request"
        return "the provider in its config.toml, as it shows no sign-in"

    def unavoidable_guidance(self) -> list[Path]:
        paths = list(_SYSTEM_GUIDANCE)
        if read_sign_in().needs_home:
            paths += [codex_home() / "AGENTS.override.md", codex_home() / "AGENTS.md"]
        return [path for path in paths if os.access(path, os.R_OK) and path.stat().st_size]

    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch:
        sign_in, given = read_sign_in(), assignment.settings
        # Codex reads its global AGENTS.md from where it keeps its sign-in.
        home = codex_home() if sign_in.needs_home else fixture.folder_aside("codex")
        settings = {
            **sign_in.settings,
            **_SETTINGS,
            **{key: value for name, key in _KEYS.items() if (value := getattr(given, name))},
            "shell_environment_policy.set": command_variables(fixture, given.allowed_commands),
            "skills.config": [{"path": str(path), "enabled": False} for path in users_skills(home)],
            "mcp_servers": {each.name: _describe(each) for each in assignment.context.servers},
            **(_only_hook(relay_hook(fixture)) if assignment.coach else {}),
        }
        arguments = [
            *_ARGUMENTS,
            *(f"--config={key}={_toml(value)}" for key, value in settings.items()),
            *([f"--model={assignment.model}"] if assignment.model else []),
            "-",
        ]
        model = assignment.model or sign_in.settings.get("model")
        output = CodexOutput(recorder, self.skills_folder, home, model)
        return Launch(arguments, {"CODEX_HOME": str(home)}, output)


def _only_hook(hook: Mapping[str, str]) -> dict[str, Any]:
    """Codex runs a hook that is trusted by its hash. Trusting all would let in the user's too."""
    group = {"hooks": [{**hook, "timeout": _HOOK_TIMEOUT_S, "async": False}]}
    identity = {"event_name": "post_tool_use", **group}
    text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    trust = {"trusted_hash": f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"}
    state = {"/<session-flags>/config.toml:post_tool_use:0:0": trust}
    return {"features.hooks": True, "hooks": {CODEX.event: [group], "state": state}}


def _describe(server: Server) -> dict[str, Any]:
    address: dict[str, Any] = (
        {"url": server.url}
        if server.url
        else {"command": server.command[0], "args": server.command[1:], "env_vars": server.env}
    )
    return {
        **address,
        **({"enabled_tools": server.tools} if server.tools else {}),
        "required": True,
        "startup_timeout_sec": SERVER_TIMEOUT_S,
        "tool_timeout_sec": SERVER_TIMEOUT_S,
        "default_tools_approval_mode": "approve",
        # Described in the first request, as with the other agents, not left to be searched for.
        "omit_tools_from": ["deferred"],
    }


def _toml(value: object) -> str:
    """An inline TOML value. Strings, numbers and booleans are written as in JSON."""
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{_toml(key)}={_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
