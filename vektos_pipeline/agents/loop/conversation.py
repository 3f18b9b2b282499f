"""Asks the model, runs the tools that it calls, and asks again until it is done."""

import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from jinja2 import StrictUndefined, Template

from vektos_pipeline.agents.completion import Completion, RequestFailed, complete
from vektos_pipeline.agents.failures import CUT_OFF, Failed, Failure, classify
from vektos_pipeline.agents.guidance import join_instructions, list_skills
from vektos_pipeline.agents.litellm_client import Message, load_litellm, tool_definition
from vektos_pipeline.agents.loop.replies import Call, find_calls, find_files, parse_arguments
from vektos_pipeline.agents.loop.tools import MemoryWorkspace, Tool, ToolError
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import compare

MAX_STEPS = 60

_SYSTEM_PROMPT = Path(__file__).with_name("system.md.jinja")
_ABOUT_TOOLS = re.compile(r"tool|function.?call", re.IGNORECASE)


class ToolsUnsupported(Exception):
    """The model, or the server in front of it, takes no tool definitions."""


class Clock:
    def __init__(self, timeout_s: float) -> None:
        self._deadline = time.monotonic() + timeout_s

    def remaining_s(self) -> float:
        """Raises `TimeoutError` once there is none."""
        remaining = self._deadline - time.monotonic()
        if remaining <= 0:
            raise TimeoutError
        return remaining


@dataclass
class Conversation:
    assignment: Assignment
    model: str
    files: MemoryWorkspace
    tools: Mapping[str, Tool]
    """By the name that the model calls them by."""
    server_notes: Mapping[str, str]
    """What each MCP server says about using its tools."""
    clock: Clock
    recorder: Recorder

    def hold(self) -> None:
        """Raises `Failed` or `TimeoutError` unless the model finishes by itself."""
        try:
            self._talk(native_tools=True)
        except ToolsUnsupported:
            self._talk(native_tools=False)

    def _talk(self, *, native_tools: bool) -> None:
        messages = self._open(described={} if native_tools else self.tools)
        offered = self.tools if native_tools else {}
        for _ in range(MAX_STEPS):
            answer = self._ask(messages, offered)
            if answer.text:
                self.recorder.event("assistant", answer.text)
            native = [Call(c.id, c.tool, parse_arguments(c.arguments)) for c in answer.calls]
            calls = native or find_calls(answer.text)
            results = [(call, self._run(call)) for call in calls]
            if answer.cut_off or not calls:
                self._finish(answer)
                return
            messages += [answer.message, *_result_messages(results)]
        raise Failed(Failure("agent-error", f"It had not finished after {MAX_STEPS} requests."))

    def _ask(self, messages: Sequence[Message], tools: Mapping[str, Tool]) -> Completion:
        model, recorder, timeout_s = self.model, self.recorder, self.clock.remaining_s()
        options, requested_at = _options(model, tools), datetime.now(UTC)
        try:
            answer = complete(model, messages, timeout_s, **options)
        except TimeoutError:
            # The provider may well bill what it was working on.
            recorder.request(model, None, requested_at)
            raise
        except RequestFailed as error:
            answered = recorder.answered_by is not None
            is_refusal = error.status in (400, 404, 422, 500, 501)
            if tools and not answered and is_refusal and _ABOUT_TOOLS.search(str(error)):
                raise ToolsUnsupported from error
            raise Failed(classify(str(error), error.status, answered=answered)) from error
        # Prices go by the name that was asked for: a local server may answer with a file's path.
        recorder.request(model, answer.usage, requested_at)
        recorder.answered_by = answer.model
        if not answer.message:
            raise Failed(Failure("infra-error", "The provider's response held no answer."))
        return answer

    def _open(self, described: Mapping[str, Tool]) -> list[Message]:
        context = self.assignment.context
        template = Template(
            _SYSTEM_PROMPT.read_text(encoding="utf-8"), trim_blocks=True, undefined=StrictUndefined
        )
        system = template.render(
            tools=described,
            instructions=join_instructions(context),
            skills=list_skills(context),
            servers=self.server_notes,
        )
        self.recorder.event("system", system)
        self.recorder.event("user", self.assignment.prompt)
        return [
            {"role": "system", "content": system},
            {"role": "user", "content": self.assignment.prompt},
        ]

    def _run(self, call: Call) -> str:
        tool, key = self.tools.get(call.tool), uuid4().hex
        name, server = (tool.name, tool.server) if tool else (call.tool, None)
        self.recorder.tool_call(key, name, server, call.arguments)
        try:
            if tool is None:
                raise ToolError(f"There is no such tool. Choose from: {', '.join(self.tools)}.")
            if not isinstance(call.arguments, dict):
                raise ToolError("The arguments must be one JSON object.")
            result, failed = tool.call(call.arguments), False
        except ToolError as error:
            result, failed = f"Error: {error}", True
        self.recorder.tool_result(key, result, failed=failed)
        return result

    def _finish(self, answer: Completion) -> None:
        """Code in the last reply is the solution, unless the model has written one."""
        if not compare(self.assignment.workspace, self.files.contents).files:
            for path, code in find_files(answer.text).items():
                with suppress(ToolError):
                    self.files.write_file(path, code)
        if answer.cut_off:
            raise Failed(CUT_OFF)


def _options(model: str, tools: Mapping[str, Tool]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if tools:
        options["tools"] = [tool_definition(n, t.description, t.schema) for n, t in tools.items()]
    if "claude" in model and load_litellm().utils.supports_prompt_caching(model):
        # Anthropic caches only when asked to, as every real agent does.
        options["cache_control_injection_points"] = [{"location": "message", "index": -1}]
    return options


def _result_messages(results: Sequence[tuple[Call, str]]) -> list[Message]:
    if results[0][0].id is None:
        text = "\n".join(f"<tool_response>\n{result}\n</tool_response>" for _, result in results)
        return [{"role": "user", "content": text}]
    return [{"role": "tool", "tool_call_id": call.id, "content": text} for call, text in results]
