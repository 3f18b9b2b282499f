"""The one way out of an attempt: all that is journalled or returned is scrubbed here."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

from vektos_pipeline.agents.failures import Failure, for_no_output
from vektos_pipeline.agents.model import (
    AgentResult,
    Assignment,
    Event,
    EventKind,
    Journal,
    ToolCall,
)
from vektos_pipeline.agents.workspace import Work, write_files
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.pricing.usage import Request, Usage

SKILL = "skill"
"""Stands for the server in a call that loads a skill."""

_BYTES_PER_TOKEN = 4
_ERROR_LENGTH = 2000


class Recorder:
    def __init__(self, assignment: Assignment, journal: Journal) -> None:
        servers = assignment.context.servers
        self._secrets = Secrets(name for server in servers for name in server.env)
        self.version: str | None = None
        self.conditions: dict[str, str | int] = {}
        self.reply = ""
        self._journal = journal
        self._retain_at, self._coach = assignment.retain_at, assignment.coach
        self._calls: dict[str, ToolCall] = {}
        self._models: set[str] = set()

    @property
    def answered_by(self) -> str | None:
        return ", ".join(sorted(self._models)) or None

    def answered(self, model: str) -> None:
        self._models.add(model)

    def has_open_call(self) -> bool:
        return any(call.result_tokens is None for call in self._calls.values())

    def servers_in_doubt(self) -> set[str | None]:
        """Those with a call that failed, or that never returned."""
        return {c.server for c in self._calls.values() if c.failed or c.result_tokens is None}

    def scrub(self, text: str) -> str:
        return self._secrets.scrub(text)

    def event(self, kind: EventKind, text: str, tool: str | None = None) -> None:
        if kind == "assistant":
            self.reply = text
        self._journal.event(Event(kind, self.scrub(text), tool))

    def request(
        self,
        model: str,
        usage: Usage | None,
        at: datetime | None = None,
        *,
        is_total: bool = False,
        lost: bool = False,
        billed_usd: Decimal | None = None,
    ) -> None:
        when = at or datetime.now(UTC)
        self._journal.request(Request(self.scrub(model), when, usage, is_total, lost, billed_usd))

    def tool_call(self, key: str, tool: str, server: str | None, arguments: object) -> None:
        """`key` pairs the call with its result, which a stopped attempt may never get."""
        tool = self.scrub(tool)
        text = self.scrub(json.dumps(arguments, ensure_ascii=False))
        self._calls[key] = ToolCall(tool, server, text, result_tokens=None)
        self.event("tool-call", text, tool)

    def tool_result(self, key: str, text: str, *, failed: bool = False) -> None:
        """Adds to what the call has returned so far."""
        call = self._calls.get(key)
        self.event("tool-result", text, call.tool if call else None)
        if call:
            tokens = -(-len(text.encode(errors="replace")) // _BYTES_PER_TOKEN)
            self._calls[key] = replace(
                call, result_tokens=(call.result_tokens or 0) + tokens, failed=failed
            )

    def feedback(self, workspace: Mapping[str, bytes | None]) -> str:
        """What the agent is to be told of its files as they are now, if anything."""
        text = self._coach.review(workspace) if self._coach else ""
        if text:
            self.event("feedback", text)
        return text

    def retain(self, workspace: Mapping[str, bytes | None]) -> None:
        """Leaves a copy where the assignment asks for one, in place of an earlier attempt's."""
        if self._retain_at is None:
            return
        files = {
            self.scrub(path): self._secrets.scrub_file(content, "the retained workspace")
            for path, content in workspace.items()
            if content is not None
        }
        try:
            shutil.rmtree(self._retain_at, ignore_errors=True)
            write_files(self._retain_at, files)
        except OSError as error:
            # The solution is paid for, and must reach the store all the same.
            self.event("raw", f"The workspace could not be retained: {error}")

    def outcome(self, work: Work, failure: Failure | None) -> AgentResult:
        scrub = self.scrub
        if failure is None and work.left_out:
            failure = Failure("agent-error", work.left_out)
        if failure is None and not work.files:
            failure = for_no_output(self.reply)
        return AgentResult(
            status=failure.status if failure else "completed",
            files={
                scrub(path): self._secrets.scrub_file(data, scrub(path))
                for path, data in work.files.items()
            },
            changed_paths=tuple(map(scrub, work.changed_paths)),
            tool_calls=tuple(self._calls.values()),
            reply=scrub(self.reply),
            error=scrub(failure.message)[:_ERROR_LENGTH] if failure else None,
            needs_user=failure.needs_user if failure else False,
            answered_by=scrub(self.answered_by) if self.answered_by else None,
            agent_version=self.version,
            retry=failure.retry if failure else "never",
            conditions=self.conditions,
            redactions=tuple(sorted(self._secrets.cuts)),
        )
