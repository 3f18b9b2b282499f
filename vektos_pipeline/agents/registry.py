"""The agents by name. A new one is a class that follows `model.Agent`, and a line here."""

from vektos_pipeline.agents.installed.agent import InstalledAgent
from vektos_pipeline.agents.installed.claude_code import ClaudeCode
from vektos_pipeline.agents.installed.codex import Codex
from vektos_pipeline.agents.installed.command import CommandAgent
from vektos_pipeline.agents.installed.gemini import Gemini
from vektos_pipeline.agents.loop.agent import LiteLLMAgent
from vektos_pipeline.agents.model import Agent
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import suggest

_INSTALLED: dict[str, InstalledAgent] = {
    "codex": Codex(),
    "claude-code": ClaudeCode(),
    "gemini": Gemini(),
}
"""In the order in which they are detected."""
_AGENTS: dict[str, Agent] = {"litellm": LiteLLMAgent(), **_INSTALLED, "command": CommandAgent()}

NAMES = tuple(_AGENTS)


def get_agent(name: str) -> Agent:
    if name not in _AGENTS:
        raise UserError(f"There is no agent {name!r}. {suggest(name, NAMES)}")
    return _AGENTS[name]


def detect_agent() -> str | None:
    """The agent to use when none is named: the first whose program is on PATH."""
    return next((name for name, agent in _INSTALLED.items() if agent.is_installed()), None)
