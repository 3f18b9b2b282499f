"""Reads Gemini CLI's `stream-json` output, and the log that it keeps of the same chat.

The output has one total, at the very end. The log has each request's model and usage, so those
are booked as they appear, and the total adds the rest, such as the request that picks a model.
"""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from vektos_pipeline.agents.failures import Failure
from vektos_pipeline.agents.installed.lines import FollowedFile
from vektos_pipeline.agents.installed.output import Output, Record
from vektos_pipeline.agents.installed.servers import ServerTool
from vektos_pipeline.agents.recorder import SKILL, Recorder
from vektos_pipeline.pricing.usage import Usage

_RETRYING = re.compile(r"Attempt \d+ failed")
_HTTP_STATUS = re.compile(r'(?:status|code)\\*"?:? ?([45]\d\d)\b')
_SERVERS_FAILED = re.compile(r"MCP issues detected|Error during discovery for MCP server")


class GeminiOutput(Output):
    def __init__(
        self, recorder: Recorder, skills_folder: str, home: Path, tools: Mapping[str, ServerTool]
    ) -> None:
        super().__init__(recorder, skills_folder)
        self._tools = tools
        self._servers_by_call: dict[str, str] = {}
        self._said: list[str] = []
        self._log = FollowedFile(lambda: home.glob(".gemini/tmp/*/chats/*.jsonl"), self._on_log)
        self._booked: set[str] = set()
        self._counted: dict[str, Usage] = defaultdict(Usage)

    def handle(self, record: Record) -> bool:
        if record["type"] == "message":
            if record["role"] == "assistant":
                self.answered, self.trouble = True, None
                self._said.append(record["content"])
            return True
        self._end_message()
        match record["type"]:
            case "init":
                self.model = record["model"]
            case "tool_use":
                self.answered, self.trouble = True, None
                self._on_call(record["tool_id"], record["tool_name"], record["parameters"])
                return True
            case "tool_result":
                self._on_tool_result(record)
                return True
            case "error" if record["severity"] == "error":
                self.failure = self._classify(record["message"])
            case "result":
                self._on_result(record)
        return False

    def on_diagnostic(self, line: str) -> None:
        super().on_diagnostic(line)
        if _RETRYING.match(line):
            status = _HTTP_STATUS.search(line)
            self.retries(f"A connection error: {line}", int(status[1]) if status else None)
        elif _SERVERS_FAILED.search(line):
            self.lost_server = Failure(
                "infra-error", f"An MCP server failed: {line}", retry="briefly"
            )

    def wants_more(self) -> bool:
        self._log.read()
        return super().wants_more()

    def close(self) -> None:
        self._end_message()
        self._log.read()
        if self.answered and not self._counted:
            self.recorder.request(self.model, None, is_total=True)
        self.book_unanswered()

    def _end_message(self) -> None:
        if self._said:
            self.recorder.event("assistant", "".join(self._said))
            self._said.clear()

    def _on_call(self, key: str, name: str, arguments: object) -> None:
        if tool := self._tools.get(name):
            self._servers_by_call[key] = tool.server
            self.recorder.tool_call(key, tool.name, tool.server, arguments)
        elif name == "activate_skill":
            self.recorder.tool_call(key, name, SKILL, arguments)
        else:
            self.own_call(key, name, arguments)

    def _on_tool_result(self, record: Record) -> None:
        key, failed = record["tool_id"], record["status"] != "success"
        text = record["error"]["message"] if failed else record.get("output") or ""
        self.recorder.tool_result(key, text, failed=failed)
        if failed and key in self._servers_by_call:
            self.server_error(self._servers_by_call[key], text)

    def _on_result(self, record: Record) -> None:
        self.finished = True
        if record["status"] == "success":
            self.failure = None
        elif error := record.get("error"):
            self.failure = self._classify(error["message"])
        else:
            self.failure = self.failure or self._classify("It ended with an error.")
        self._log.read()
        for model, counts in record["stats"]["models"].items():
            total = _usage(counts["input_tokens"], counts["cached"], counts["total_tokens"])
            if (missing := total.beyond(self._counted[model])) != Usage():
                self.recorder.request(model, missing, is_total=True)

    def _classify(self, message: str) -> Failure:
        status = _HTTP_STATUS.search(message)
        return self.classify(message, int(status[1]) if status else None)

    def _on_log(self, line: str) -> None:
        """A message is logged again each time that it changes."""
        with suppress(ValueError, LookupError, TypeError):
            entry = json.loads(line)
            model, tokens = entry["model"], entry["tokens"]
            usage = _usage(tokens["input"] + tokens["tool"], tokens["cached"], tokens["total"])
            if entry["id"] not in self._booked:
                self._booked.add(entry["id"])
                self.recorder.request(model, usage)
                self.recorder.answered(model)
                self._counted[model] += usage
                self.model, self.answered = model, True


def _usage(prompt: int, cached: int, total: int) -> Usage:
    """Thinking is billed as output, and is only in the total."""
    return Usage(prompt - cached, cached, output_tokens=max(total - prompt, 0))
