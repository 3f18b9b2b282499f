"""Reads what an agent sends its after-edit hook."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import msgspec

from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback import edits
from vektos_pipeline.feedback.conventions import CONVENTIONS, Convention
from vektos_pipeline.feedback.edits import Edit
from vektos_pipeline.syntax.project import is_gradable
from vektos_pipeline.syntax.source import SIZE_LIMIT
from vektos_pipeline.text import MEGABYTE, decode, read_text

EVENT_LIMIT = 32 * MEGABYTE

_REMEDY = "It should be what Claude Code, Codex or Gemini CLI sends after a tool."


class _Replacement(TypedDict, total=False):
    old_string: str
    new_string: str


class _Input(_Replacement, total=False):
    file_path: str
    command: str
    edits: list[_Replacement]


class _Sent(TypedDict, total=False):
    """What must have the right type, so that a refusal can name the field."""

    cwd: str | None
    tool_input: _Input


@dataclass(frozen=True)
class Event:
    convention: Convention
    folder: Path
    """Where the agent is working."""
    edits: list[Edit]
    """Of the files that can be graded."""


def read_event(data: bytes) -> Event | None:
    """None for an event that follows no edit. Raises `UserError` for one that is malformed."""
    if len(data) > EVENT_LIMIT:
        raise UserError(f"The event on stdin is over {EVENT_LIMIT // MEGABYTE} MB.")
    try:
        event = json.loads(decode(data))
    except (ValueError, RecursionError) as error:
        raise UserError(f"The event on stdin is not JSON: {error}. {_REMEDY}") from error
    if not isinstance(event, dict) or not event.keys() & {"hook_event_name", "tool_name"}:
        raise UserError(f"The event on stdin has no hook_event_name or tool_name. {_REMEDY}")
    tool = event.get("tool_name")
    convention = next((each for each in CONVENTIONS if tool in each.editing_tools), None)
    if convention is None or event.get("hook_event_name", convention.event) != convention.event:
        return None
    try:
        folder = Path(msgspec.convert(event, _Sent).get("cwd") or ".").absolute()
        return Event(convention, folder, list(_edits(event, folder)))
    except KeyError as error:
        raise UserError(f"The event of {tool} has no {error.args[0]}. {_REMEDY}") from error
    except (msgspec.ValidationError, TypeError, AttributeError, ValueError) as error:
        raise UserError(f"The event of {tool} is malformed: {error}. {_REMEDY}") from error


def _edits(event: Mapping[str, Any], folder: Path) -> Iterator[Edit]:
    given, response = event["tool_input"], event.get("tool_response")
    response = response if isinstance(response, dict) else {}
    if event["tool_name"] == "apply_patch":
        for name, hunks in edits.patched_files(given["command"]):
            if is_gradable(name):
                path, after = _read(folder, name)
                before = edits.committed(path) if hunks is None else edits.undo_patch(after, hunks)
                yield Edit(path, before, after)
    elif is_gradable(given["file_path"]) and not response.get("error"):
        path, after = _read(folder, given["file_path"])
        yield Edit(path, _before(path, after, given, response), after)


def _read(folder: Path, name: str) -> tuple[Path, str]:
    path = Path(os.path.realpath(folder / name))
    return path, read_text(path, limit=SIZE_LIMIT)


def _before(
    path: Path, after: str, given: Mapping[str, Any], response: Mapping[str, Any]
) -> str | None:
    """From the most exact thing that the event has."""
    match response:
        case {"originalFile": str(text)} | {"returnDisplay": {"originalContent": str(text)}}:
            return text
        case {"type": "create"} | {"returnDisplay": {"isNewFile": True}}:
            return ""
        case {"structuredPatch": [_, *_] as hunks}:
            return edits.undo_hunks(after, hunks)
    if "edits" in given or "new_string" in given:
        return edits.undo_replacements(after, given.get("edits", [given]))
    return edits.committed(path)
