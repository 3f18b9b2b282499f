"""Reads Claude Code's `stream-json` output."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from vektos_pipeline.agents.failures import CUT_OFF, refused, server_failed
from vektos_pipeline.agents.installed.output import Output, Record, text_of
from vektos_pipeline.agents.installed.servers import ServerTool
from vektos_pipeline.agents.recorder import SKILL, Recorder
from vektos_pipeline.pricing.formats import parse_usage
from vektos_pipeline.pricing.usage import Usage

_OWN_MESSAGE = "<synthetic>"
"""Stands for the model in a message that Claude Code wrote itself, such as an error."""
_VARIANT = re.compile(r"(-\d{8})?(\[\w+\])?$")


@dataclass
class _Message:
    model: str
    usage: Record
    is_streamed: bool
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))


class ClaudeOutput(Output):
    def __init__(
        self, recorder: Recorder, skills_folder: str, tools: Mapping[str, ServerTool]
    ) -> None:
        super().__init__(recorder, skills_folder)
        self._tools = tools
        self._servers_by_call: dict[str, str] = {}
        self._skill_calls: list[str] = []
        self._message_ids: set[str] = set()
        self._message: _Message | None = None
        self._counted: dict[str, Usage] = defaultdict(Usage)

    def handle(self, record: Record) -> bool:
        match record["type"]:
            case "stream_event":
                self._on_stream_event(record["event"])
            case "assistant" if record["message"].get("model") != _OWN_MESSAGE:
                self._on_assistant(record["message"])
            case "user":
                self._on_user(record["message"]["content"])
            case "system":
                return self._on_system(record)
            case "result":
                self._on_result(record)
                return False
            case _:
                return False
        return True

    def close(self) -> None:
        if not self._message:
            self.book_unanswered()
        self._book()

    def _book(self, *, lost: bool = False) -> None:
        """Books the open message. One that broke off is booked with what was reported of it."""
        message, self._message = self._message, None
        if message is None:
            return
        try:
            usage = parse_usage(message.usage, "anthropic")
        except ValueError:
            usage = None
        self.recorder.request(message.model, usage, message.started_at, lost=lost)
        self._counted[_family(message.model)] += usage or Usage()

    def _open(self, message: Record, *, is_streamed: bool = False) -> None:
        """Every line of a message repeats its usage, so only the first one counts."""
        if message["id"] not in self._message_ids:
            self._book(lost=bool(self._message and self._message.is_streamed))
            self._message_ids.add(message["id"])
            self._message = _Message(
                message["model"], dict(message.get("usage") or {}), is_streamed
            )
            self.model = message["model"]
            self.recorder.answered(self.model)
            self.answered, self.trouble = True, None

    def _on_stream_event(self, event: Record) -> None:
        if event["type"] == "message_start":
            self._open(event["message"], is_streamed=True)
        elif event["type"] == "message_delta" and self._message:
            self._message.usage |= {k: v for k, v in event["usage"].items() if v is not None}
        elif event["type"] == "message_stop":
            self._book()

    def _on_assistant(self, message: Record) -> None:
        self._open(message)
        for block in message["content"]:
            if block["type"] == "text":
                self.recorder.event("assistant", block["text"])
            elif block["type"] == "tool_use":
                self._on_call(block["id"], block["name"], block["input"])

    def _on_call(self, key: str, name: str, arguments: object) -> None:
        if tool := self._tools.get(name):
            self._servers_by_call[key] = tool.server
            self.recorder.tool_call(key, tool.name, tool.server, arguments)
        elif name == "Skill":
            self._skill_calls.append(key)
            self.recorder.tool_call(key, name, SKILL, arguments)
        else:
            self.own_call(key, name, arguments)

    def _on_user(self, content: str | list[Record]) -> None:
        for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
            if block["type"] == "tool_result":
                self._on_tool_result(block)
            elif self._skill_calls:
                # A skill's text follows its call's result, as a message of its own.
                self.recorder.tool_result(self._skill_calls.pop(0), text_of([block]))
            else:
                self.recorder.event("user", text_of([block]))

    def _on_tool_result(self, block: Record) -> None:
        key, text = block["tool_use_id"], text_of(block.get("content"))
        failed = bool(block.get("is_error"))
        self.recorder.tool_result(key, text, failed=failed)
        if failed and key in self._skill_calls:
            self._skill_calls.remove(key)
        if failed and key in self._servers_by_call:
            self.server_error(self._servers_by_call[key], text)

    def _on_system(self, record: Record) -> bool:
        if record["subtype"] == "init":
            self.model = record.get("model", self.model)
            for server in record.get("mcp_servers", ()):
                if server["status"] != "connected":
                    reason = f"Claude Code reports it as {server['status']}."
                    self.lost_server = server_failed(server["name"], reason)
        elif record["subtype"] == "api_retry":
            message = f"It was still retrying after a connection error: {record.get('error')}."
            if self._message and self._message.is_streamed:
                self._book(lost=True)
                self.trouble = self.classify(message, record.get("error_status"))
            else:
                self.retries(message, record.get("error_status"))
        return bool(record["subtype"] == "status")

    def _on_result(self, record: Record) -> None:
        self.finished = True
        if record.get("stop_reason") == "refusal":
            self.failure = refused(record.get("result") or "")
        elif record.get("is_error") or record["subtype"] != "success":
            message = record.get("result") or " ".join(record.get("errors", [record["subtype"]]))
            self.failure = self.classify(message, record.get("api_error_status"))
        elif record.get("stop_reason") == "max_tokens":
            self.failure = CUT_OFF
        else:
            self.recorder.reply = record.get("result") or self.recorder.reply
        self._book()
        self._book_unstreamed(record.get("modelUsage", {}))

    def _book_unstreamed(self, reported: Mapping[str, Record]) -> None:
        """Some requests, such as those that compact the conversation, show only in the totals."""
        totals: dict[str, Usage] = defaultdict(Usage)
        for model, counts in reported.items():
            totals[_family(model)] += _total(counts)
        # Behind a gateway, a model answers under another name than the one it is totalled under.
        renamed = [usage for model, usage in self._counted.items() if model not in totals]
        spare = sum(renamed, Usage())
        for model, total in sorted(totals.items(), key=lambda item: -item[1].output_tokens):
            missing = total.beyond(self._counted[model])
            missing, spare = missing.beyond(spare), spare.beyond(missing)
            # Every request has output, so a difference with none is only one of bucketing.
            if missing.output_tokens:
                self.recorder.request(model, missing, is_total=True)
                self._counted[model] += missing


def _family(model: str) -> str:
    """A model's name without its date, or a mark such as `[1m]`."""
    return _VARIANT.sub("", model, count=1)


def _total(counts: Record) -> Usage:
    hour = counts.get("cacheCreationEphemeral1hInputTokens", 0)
    return Usage(
        input_tokens=counts["inputTokens"],
        cache_read_tokens=counts["cacheReadInputTokens"],
        cache_write_tokens=counts["cacheCreationInputTokens"] - hour,
        cache_write_1h_tokens=hour,
        output_tokens=counts["outputTokens"],
    )
