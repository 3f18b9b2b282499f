"""Sets up a conversation's workspace and tools, and hands back what came of it."""

import re
from collections.abc import Container, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from itertools import chain, count
from typing import TYPE_CHECKING, Any

from vektos_pipeline.agents.failures import Failed
from vektos_pipeline.agents.limits import MAX_RESULT_CHARACTERS
from vektos_pipeline.agents.litellm_client import check_model, load_litellm
from vektos_pipeline.agents.loop.conversation import Conversation
from vektos_pipeline.agents.loop.tools import (
    MemoryWorkspace,
    Tool,
    ToolError,
    cut,
    skill_tool,
    workspace_tools,
)
from vektos_pipeline.agents.model import AgentResult, Assignment, Journal
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import compare
from vektos_pipeline.config.agents import AgentSettings
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.errors import UserError

if TYPE_CHECKING:
    from vektos_pipeline.agents.mcp_client import Connection

_MAX_TOOL_NAME = 60
_MCP_RESULTS = f"text, else structuredContent; cut at {MAX_RESULT_CHARACTERS:,} characters"


class LiteLLMAgent:
    def check(
        self, model: str | None, contexts: Sequence[Context], settings: AgentSettings | None = None
    ) -> list[str]:
        check_model(_required(model))
        return []

    def payer(self, model: str | None) -> str:
        provider = load_litellm().get_llm_provider(_required(model))[1]
        if provider.startswith("ollama"):
            return "your Ollama server"
        return f"your {provider} key or account, for each request"

    def run(self, assignment: Assignment, journal: Journal) -> AgentResult:
        recorder, files = Recorder(assignment, journal), MemoryWorkspace(assignment.workspace)
        recorder.version = version("litellm")
        try:
            _converse(assignment, files, recorder)
            failure = None
        except Failed as error:
            failure = error.failure
        recorder.retain(files.contents)
        return recorder.outcome(compare(assignment.workspace, files.contents), failure)


def _required(model: str | None) -> str:
    if not model:
        raise UserError(
            "The litellm agent needs a model. Name one with --model, such as openai/gpt-5 "
            "or ollama_chat/qwen3, or under `models` in vektos.toml."
        )
    return model


def _converse(assignment: Assignment, files: MemoryWorkspace, recorder: Recorder) -> None:
    context = assignment.context
    own = [*workspace_tools(files), *([skill_tool(context.skills)] if context.skills else [])]
    tools = {tool.name: tool for tool in own}
    with ExitStack() as stack:
        connections = [_connect(server, stack) for server in context.servers]
        if connections:
            recorder.conditions["mcp_results"] = _MCP_RESULTS
        for connection in connections:
            for tool in _server_tools(connection):
                tools[_free_name(tool.name, tools)] = tool
        notes = {c.server.name: c.client.instructions for c in connections if c.client.instructions}
        model = _required(assignment.model)
        Conversation(assignment, model, files, tools, notes, recorder).hold()


def _connect(server: Server, stack: ExitStack) -> "Connection":
    from vektos_pipeline.agents.mcp_client import connect

    return stack.enter_context(connect(server))


def _server_tools(connection: "Connection") -> Iterator[Tool]:
    def call(name: str, arguments: dict[str, Any]) -> str:
        result = connection.call(name, arguments)
        if result.failed:
            raise ToolError(cut(result.text))
        return cut(result.text)

    server = connection.server
    for tool in connection.tools:
        if server.allows(tool.name):
            run = partial(call, tool.name)
            yield Tool(tool.name, tool.description or "", tool.input_schema, run, server.name)


def _free_name(wanted: str, taken: Container[str]) -> str:
    """A name that providers accept, and that no other tool has."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", wanted)[:_MAX_TOOL_NAME]
    candidates = chain([name], (f"{name}_{number}" for number in count(2)))
    return next(each for each in candidates if each not in taken)
