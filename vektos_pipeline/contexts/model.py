"""A context as data. Batches store it as JSON, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Server:
    """An MCP server: a `command` that speaks over stdio, or a `url`.

    In a `Context`, one of Vektos's own has neither; `serving.serve` starts it and fills them in.
    """

    name: str
    command: tuple[str, ...] = ()
    url: str | None = None
    env: tuple[str, ...] = ()
    """The names of the environment variables that it needs. Their values are never stored."""
    tools: tuple[str, ...] = ()
    """The only tools that an agent may see. Empty: all of them."""

    def allows(self, tool: str) -> bool:
        return not self.tools or tool in self.tools


@dataclass(frozen=True)
class Context:
    name: str
    instructions: Mapping[str, str] = field(default_factory=dict)
    """The text of each instruction file, by the place it came from."""
    skills: Mapping[str, bytes] = field(default_factory=dict)
    """The files of each skill, by paths such as `<skill>/SKILL.md`."""
    servers: tuple[Server, ...] = ()
    # Left out of a record while it is false, so that the other contexts keep their hashes.
    checked: bool = field(default=False, metadata={"omit_empty": True})
    """Whether the agent is told the source graders' findings as it writes."""
