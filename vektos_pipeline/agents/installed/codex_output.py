"""Reads the output of `codex exec --json`, and the log that Codex keeps of the same thread.

The output names no model and gives one total at the very end, which a stopped run never reaches.
The log has the model and the usage of each request, so usage is booked from there as it appears,
and the total makes up for whatever the log did not have.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from vektos_pipeline.agents.failures import Failure
from vektos_pipeline.agents.installed.lines import FollowedFile
from vektos_pipeline.agents.installed.output import UNKNOWN_MODEL, Output, Record, text_of
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.pricing.formats import parse_usage
from vektos_pipeline.pricing.usage import Usage

_HTTP_STATUS = re.compile(r'status"?:? ?([45]\d\d)\b')
_SERVERS_FAILED = re.compile(r"required MCP servers? failed", re.IGNORECASE)


class CodexOutput(Output):
    def __init__(
        self, recorder: Recorder, skills_folder: str, home: Path, model: str | None
    ) -> None:
        super().__init__(recorder, skills_folder)
        self.model = model or UNKNOWN_MODEL
        self._sessions = home / "sessions"
        self._thread: str | None = None
        self._log = FollowedFile(self._find_log, self._on_log_line)
        self._calls: set[str] = set()
        self._counted: Usage | None = None
        self._total = Usage()

    def handle(self, record: Record) -> bool:
        match record["type"]:
            case "item.started" | "item.completed":
                return self._on_item(record["item"], done=record["type"] == "item.completed")
            case "thread.started":
                self._thread = record["thread_id"]
            case "turn.completed":
                self.finished = self.answered = True
                self._total = parse_usage(record["usage"], "openai")
            case "turn.failed":
                self.finished, self.failure = True, self._classify(record["error"]["message"])
            case "error":
                self._on_error(record["message"])
        return False

    def on_diagnostic(self, line: str) -> None:
        super().on_diagnostic(line)
        if _SERVERS_FAILED.search(line):
            self.lost_server = Failure(
                "infra-error", f"An MCP server failed: {line}", retry="briefly"
            )

    def wants_more(self) -> bool:
        self._log.read()
        return super().wants_more()

    def close(self) -> None:
        self._log.read()
        missing = self._total.beyond(self._counted or Usage())
        if missing != Usage():
            self.recorder.request(self.model, missing, is_total=True)
        elif self._counted is None and self.answered:
            self.recorder.request(self.model, None, is_total=True)
        if self.answered and self.model != UNKNOWN_MODEL:
            self.recorder.answered(self.model)
        self.book_unanswered()

    def _find_log(self) -> Iterator[Path]:
        """It is `<home>/sessions/<year>/<month>/<day>/rollout-<time>-<thread>.jsonl`."""
        # The latest two days, since a run may start at midnight.
        for day in sorted(self._sessions.glob("*/*/*/"))[-2:] if self._thread else ():
            yield from day.glob(f"*{self._thread}.jsonl")

    def _on_error(self, message: str) -> None:
        self.trouble = self._classify(message)
        if self.is_retrying():
            status = _HTTP_STATUS.search(message)
            self.retries(message, int(status[1]) if status else None)

    def _classify(self, message: str) -> Failure:
        self._log.read()
        status = _HTTP_STATUS.search(message)
        return self.classify(message, int(status[1]) if status else None)

    def _on_log_line(self, line: str) -> None:
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            entry = json.loads(line)
            if entry["type"] in ("turn_context", "token_usage_record"):
                self.model = entry["payload"].get("model") or self.model
            if entry["type"] == "turn_context" and (effort := entry["payload"].get("effort")):
                self.recorder.conditions["reasoning_effort"] = str(effort)
            if entry["type"] == "token_usage_record":
                usage = parse_usage(entry["payload"]["usage"], "openai")
                self.recorder.request(self.model, usage)
                self._counted, self.answered = (self._counted or Usage()) + usage, True
            elif entry["payload"].get("type") == "custom_tool_call":
                # The output says which files a patch or a script changed, but not its text.
                self.keep_raw(entry["payload"]["input"])

    def _on_item(self, item: Record, *, done: bool) -> bool:
        if item["type"] == "error":
            return False
        self.answered, self.trouble = True, None
        match item["type"]:
            case "agent_message":
                if done:
                    self.recorder.event("assistant", item["text"])
                return True
            case "command_execution":
                self._start(item, "shell", {"command": item["command"]})
                result = item.get("aggregated_output", "")
            case "file_change":
                self._start(item, "apply_patch", {"changes": item["changes"]})
                result = item["status"]
            case "mcp_tool_call":
                self._start(item, item["tool"], item.get("arguments"))
                result = self._server_result(item)
            case _:
                return False
        if done:
            self.recorder.tool_result(item["id"], result, failed=item["status"] != "completed")
        return True

    def _start(self, item: Record, tool: str, arguments: object) -> None:
        """Some items are reported only once they are done."""
        if item["id"] in self._calls:
            return
        self._calls.add(item["id"])
        if "server" in item:
            self.recorder.tool_call(item["id"], tool, item["server"], arguments)
        else:
            self.own_call(item["id"], tool, arguments)

    def _server_result(self, item: Record) -> str:
        if error := item.get("error"):
            self.server_error(item["server"], error["message"])
            return str(error["message"])
        return text_of((item.get("result") or {}).get("content"))
