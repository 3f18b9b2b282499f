"""The agents by name."""

from collections.abc import Callable

from vektos_pipeline.agents.loop.agent import LiteLLMAgent
from vektos_pipeline.agents.model import Agent
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import suggest

_AGENTS: dict[str, Callable[[], Agent]] = {"litellm": LiteLLMAgent}

NAMES = ("litellm", "codex", "claude-code")


def get_agent(name: str) -> Agent:
    if name not in _AGENTS:
        raise UserError(f"There is no agent {name!r}. {suggest(name, NAMES)}")
    return _AGENTS[name]()


def detect_agent() -> str | None:
    """The agent to use when none is named: the first CLI that is installed."""
    return None
