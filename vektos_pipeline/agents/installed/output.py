"""What reading one program's JSON lines has in common with reading another's."""

import json
from abc import ABC, abstractmethod
from collections import deque
from typing import Any

from vektos_pipeline.agents.failures import (
    SERVER_GONE,
    Failure,
    classify,
    server_failed,
)
from vektos_pipeline.agents.installed.process import Ending
from vektos_pipeline.agents.recorder import SKILL, Recorder

Record = dict[str, Any]

UNKNOWN_MODEL = "unknown"

_MAX_RAW_CHARACTERS = 1_000_000
_MAX_RAW_LINE = 20_000


class Output(ABC):
    def __init__(self, recorder: Recorder, skills_folder: str) -> None:
        self.recorder = recorder
        self.finished = False
        """Whether the program has said that it is done."""
        self.answered = False
        self.model = UNKNOWN_MODEL
        """The latest that it named, for the requests that name none."""
        self.failure: Failure | None = None
        """What the program gave as its reason for ending."""
        self.trouble: Failure | None = None
        """An error that the program is still trying to get past."""
        self.lost_server: Failure | None = None
        self._stopped_in_request = False
        self._skills_folder = skills_folder
        self._diagnostics: deque[str] = deque(maxlen=5)
        self._raw_room = _MAX_RAW_CHARACTERS

    @abstractmethod
    def handle(self, record: Record) -> bool:
        """Takes in one line. False puts it in the transcript as it is."""

    @abstractmethod
    def close(self) -> None:
        """Journals any usage that is not on the books yet. Called however the program ended."""

    def on_output(self, line: str) -> None:
        try:
            handled = self.handle(json.loads(line, parse_constant=str))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            # A torn line, or a form that another version has, must not cost a paid run.
            handled = False
        if not handled:
            self.keep_raw(line)

    def on_blank_output(self) -> None:
        """Between records, a blank line says nothing."""
        return

    def on_diagnostic(self, line: str) -> None:
        self._diagnostics.append(self.keep_raw(line))

    def on_stop(self) -> None:
        self._stopped_in_request = self.awaits_provider() and not self.trouble

    def is_retrying(self) -> bool:
        return self.trouble is not None and self.trouble.retry == "outage"

    def awaits_provider(self) -> bool:
        return not self.finished and not self.recorder.has_open_call()

    def wants_more(self) -> bool:
        return self.lost_server is None

    def verdict(self, ending: Ending) -> Failure | None:
        """Why the attempt failed, if it did."""
        if self.lost_server or self.finished:
            return self.lost_server or self.failure
        if self.trouble and self.trouble.status == "infra-error":
            return self.trouble
        if isinstance(ending, Failure):
            return ending
        message = f"Its output broke off, and it ended with exit code {ending}."
        message = "\n".join([message, *self._diagnostics])
        if self.answered:
            return Failure("agent-error", message)
        return self.classify(message)

    def classify(self, message: str, http_status: int | None = None) -> Failure:
        return classify(message, http_status, answered=self.answered)

    def retries(self, message: str, http_status: int | None) -> None:
        """The program tries a request again, which may be billed unless it was turned down."""
        self.trouble = self.classify(message, http_status)
        if not 400 <= (http_status or 0) < 500:
            self.recorder.request(self.model, None, lost=True)

    def book_unanswered(self) -> None:
        """A program that is stopped says nothing of the request that it was waiting for."""
        if self._stopped_in_request:
            self.recorder.request(self.model, None, lost=True)

    def own_call(self, key: str, tool: str, arguments: object) -> None:
        """A call of one of the program's own tools, which is also how it reads a skill's files."""
        server = SKILL if f"{self._skills_folder}/" in str(arguments) else None
        self.recorder.tool_call(key, tool, server, arguments)

    def server_error(self, server: str, message: str) -> None:
        """Stops the attempt if the error says that the server is gone."""
        if SERVER_GONE.search(message):
            self.lost_server = server_failed(server, message)

    def keep_raw(self, line: str) -> str:
        """Puts a line in the transcript while there is room, and returns it as it is kept."""
        # Scrubbed before it is cut, or half of a secret could get through.
        line = self.recorder.scrub(line)[:_MAX_RAW_LINE]
        if self._raw_room > 0:
            self._raw_room -= len(line)
            self.recorder.event("raw", line)
        return line


def text_of(content: Any) -> str:
    """The text of a result that is a string or a list of content blocks."""
    if isinstance(content, str):
        return content
    return "\n".join(block.get("text", f"[{block['type']}]") for block in content or ())
