"""What an agent is given, and what it hands back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from vektos_pipeline.agents.waiting import Patience
from vektos_pipeline.config.agents import AgentSettings
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.feedback.coach import Coach
from vektos_pipeline.pricing.usage import Request

Status = Literal["completed", "no-output", "timeout", "agent-error", "infra-error"]
Retry = Literal["never", "briefly", "outage"]
"""How long an attempt is worth repeating: a few times, or until the provider is back."""
EventKind = Literal["system", "user", "assistant", "tool-call", "tool-result", "feedback", "raw"]


@dataclass(frozen=True)
class Assignment:
    prompt: str
    workspace: Mapping[str, bytes]
    """The files that the agent starts with: the same in every context."""
    context: Context
    """With its servers ready to connect to."""
    model: str | None
    """None leaves the choice to a CLI."""
    timeout_s: float
    retain_at: Path | None = None
    """Where to leave a copy of the workspace afterwards."""
    settings: AgentSettings = field(default_factory=AgentSettings)
    patience: Patience = field(default_factory=Patience)
    coach: Coach | None = None
    """Set if the context is checked."""


@dataclass(frozen=True)
class Event:
    """One entry of a transcript, in the same form for every agent."""

    kind: EventKind
    """`raw` is output of a CLI that is none of the others."""
    text: str
    tool: str | None = None


class Journal(Protocol):
    """Keeps what happens as it happens, so that a killed attempt stays on the books."""

    def request(self, request: Request) -> None: ...

    def event(self, event: Event) -> None: ...


@dataclass(frozen=True)
class ToolCall:
    tool: str
    server: str | None
    """The context's MCP server, or `skill`. None for the agent's own tools."""
    arguments: str
    """As JSON."""
    result_tokens: int | None
    failed: bool = False


@dataclass(frozen=True)
class AgentResult:
    status: Status
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The solution, by path under `src/task/`. Kept whatever the status."""
    changed_paths: tuple[str, ...] = ()
    """What was added, changed or deleted elsewhere in the workspace."""
    tool_calls: tuple[ToolCall, ...] = ()
    reply: str = ""
    """The agent's last message."""
    error: str | None = None
    needs_user: bool = False
    """For an `infra-error` that no retry mends, such as a usage limit: it pauses the batch."""
    answered_by: str | None = None
    """If several models did, all of them, with commas between."""
    agent_version: str | None = None
    redactions: tuple[str, ...] = ()
    """Each credential that was cut out, and from where."""
    retry: Retry = "never"
    conditions: Mapping[str, str | int] = field(default_factory=dict)
    """What the model worked under, as far as it is known."""


class Agent(Protocol):
    def check(
        self, model: str | None, contexts: Sequence[Context], settings: AgentSettings | None = None
    ) -> list[str]:
        """Notices to show before the batch. Raises `UserError` if it cannot run. Spends nothing."""
        ...

    def payer(self, model: str | None) -> str:
        """What pays for its requests, as the end of a sentence."""
        ...

    def run(self, assignment: Assignment, journal: Journal) -> AgentResult:
        """One attempt. No credential reaches the journal or the outcome.

        Only an interrupt is raised, and no process is left behind when it is.
        """
        ...
