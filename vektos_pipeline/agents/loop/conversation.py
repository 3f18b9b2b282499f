"""Asks the model, runs the tools that it calls, and asks again until it is done."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from jinja2 import StrictUndefined, Template

from vektos_pipeline.agents.completion import Completion
from vektos_pipeline.agents.failures import CUT_OFF, Failed, Failure, refused, timed_out
from vektos_pipeline.agents.guidance import join_instructions, list_skills
from vektos_pipeline.agents.litellm_client import Message, tool_definition
from vektos_pipeline.agents.loop.asking import ToolsUnsupported, ask
from vektos_pipeline.agents.loop.options import request_options
from vektos_pipeline.agents.loop.replies import Call, find_calls, find_files, parse_arguments
from vektos_pipeline.agents.loop.tools import MemoryWorkspace, Tool, ToolError
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import compare

MAX_STEPS = 60

_AGAIN = "{}\n\nReply with the whole of each file that you change."
_SYSTEM_PROMPT = Path(__file__).with_name("system.md.jinja")
_CONDITIONS = {
    "max_output_tokens": "max_tokens",
    "context_window": "num_ctx",
    "reasoning_effort": "reasoning_effort",
}


@dataclass
class Conversation:
    assignment: Assignment
    model: str
    files: MemoryWorkspace
    tools: Mapping[str, Tool]
    """By the name that the model calls them by."""
    server_notes: Mapping[str, str]
    """What each MCP server says about using its tools."""
    recorder: Recorder
    _after_reply: Mapping[str, bytes] | None = None
    """The workspace as the code of an earlier reply left it."""

    def hold(self) -> None:
        """Raises `Failed` unless the model finishes by itself."""
        try:
            self._talk(native_tools=True)
        except ToolsUnsupported as error:
            self.recorder.event("raw", f"Tools are described in the prompt from here on: {error}")
            self._talk(native_tools=False)

    def _talk(self, *, native_tools: bool) -> None:
        self.recorder.conditions["tools"] = "native" if native_tools else "text"
        messages = self._open(described={} if native_tools else self.tools)
        offered = self.tools if native_tools else {}
        # Only the requests that were answered are the model's time.
        left_s = self.assignment.timeout_s
        for _ in range(MAX_STEPS):
            answer = self._ask(messages, offered)
            left_s -= answer.took_s
            if answer.refusal is not None:
                raise Failed(refused(answer.refusal or answer.text))
            if answer.text:
                self.recorder.event("assistant", answer.text)
            native = [Call(c.id, c.tool, parse_arguments(c.arguments)) for c in answer.calls]
            calls = native or find_calls(answer.text)
            results = [(call, self._run(call)) for call in calls]
            feedback = self._finish(answer) if answer.cut_off or not calls else ""
            if left_s <= 0:
                raise Failed(timed_out(self.assignment.timeout_s))
            if calls:
                messages += [answer.message, *_result_messages(results)]
            elif feedback:
                messages += [answer.message, {"role": "user", "content": _AGAIN.format(feedback)}]
            else:
                return
        raise Failed(Failure("agent-error", f"It had not finished after {MAX_STEPS} requests."))

    def _ask(self, messages: Sequence[Message], tools: Mapping[str, Tool]) -> Completion:
        options = request_options(self.model, self.assignment.settings)
        self.recorder.conditions |= {
            name: options[key] for name, key in _CONDITIONS.items() if key in options
        }
        if tools:
            options["tools"] = [
                tool_definition(name, tool.description, tool.schema) for name, tool in tools.items()
            ]
        return ask(self.assignment, self.model, messages, options, self.recorder)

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
        feedback = self.recorder.feedback(self.files.contents)
        return f"{result}\n\n{feedback}" if feedback else result

    def _finish(self, answer: Completion) -> str:
        """Code in the last reply is the solution, unless the model has written one with a tool.

        Returns the feedback on that code.
        """
        contents = self.files.contents
        if contents == self._after_reply or not compare(self.assignment.workspace, contents).files:
            for path, code in find_files(answer.text).items():
                with suppress(ToolError):
                    self.files.write_file(path, code)
            self._after_reply = dict(contents)
        if answer.cut_off:
            raise Failed(CUT_OFF)
        return self.recorder.feedback(contents)


def _result_messages(results: Sequence[tuple[Call, str]]) -> list[Message]:
    if results[0][0].id is None:
        text = "\n".join(f"<tool_response>\n{result}\n</tool_response>" for _, result in results)
        return [{"role": "user", "content": text}]
    return [{"role": "tool", "tool_call_id": call.id, "content": text} for call, text in results]
