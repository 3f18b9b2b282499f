"""Reads code that was generated elsewhere: `<context>/<task>/<repetition>/page.tsx`."""

import json
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from vektos_pipeline.config.run import MAX_REPETITIONS
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.formats import billed_usd, compactions, parse_usage
from vektos_pipeline.pricing.usage import Request
from vektos_pipeline.tasks.model import PAGE
from vektos_pipeline.text import MEGABYTE, read_bytes, read_text, suggest

UNKNOWN_MODEL = "unknown"
MAX_FILES = 500
MAX_RUN_BYTES = 20 * MEGABYTE

_USAGE = "usage.jsonl"
_LAYOUT = f"Lay it out as <context>/<task>/<repetition>/{PAGE}."
_CLUTTER = {"node_modules", "__macosx", "thumbs.db", "desktop.ini"}
_LIKE_A_PAGE = re.compile(
    r"(.*/)?(page\.(tsx|jsx|ts|js)|(index|app|main)\.[jt]sx)|(index|app)\.js|page\.tsx\.\w+",
    re.IGNORECASE,
)
_EARLIEST = datetime(2015, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class FoundRun:
    context: str
    task: str
    repetition: int
    files: Mapping[str, bytes]
    requests: tuple[Request, ...] = ()


def read_runs(folder: Path, tasks: Collection[str]) -> list[FoundRun]:
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. {_LAYOUT}")
    runs: dict[tuple[str, str, int], FoundRun] = {}
    for context in _subfolders(folder):
        for task in _subfolders(context):
            if task.name.lower() not in tasks:
                raise UserError(
                    f"{task}: there is no task {task.name!r}. {suggest(task.name, tasks)} "
                    f"{_LAYOUT} `vektos task new` adds a task of your own."
                )
            for repetition in _subfolders(task):
                place = (context.name, task.name.lower(), _number(repetition))
                if place in runs:
                    raise UserError(f"{repetition} is a second repetition {place[2]}. Renumber it.")
                runs[place] = FoundRun(*place, *_read_run(repetition))
    if not any(PAGE in run.files for run in runs.values()):
        raise UserError(f"{folder} holds no run. {_LAYOUT}")
    return list(runs.values())


def _entries(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise UserError(f"{folder} cannot be read: {error.strerror}.") from error
    kept = [e for e in entries if not e.name.startswith(".") and e.name.lower() not in _CLUTTER]
    for entry in kept:
        if not _is_utf8(entry.name):
            shown = os.fsencode(entry).decode(errors="backslashreplace")
            raise UserError(f"The name of {shown} is not UTF-8 text. Rename it.")
        if entry.is_symlink():
            raise UserError(f"{entry} is a link, and links are not followed. Put a copy there.")
    return kept


def _is_utf8(name: str) -> bool:
    return name.encode(errors="replace").decode() == name


def _subfolders(folder: Path) -> list[Path]:
    entries = _entries(folder)
    for entry in entries:
        if entry.name.lower() in (PAGE, _USAGE):
            raise UserError(f"{entry} is not in a repetition's folder. {_LAYOUT}")
    return [entry for entry in entries if entry.is_dir()]


def _number(folder: Path) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", folder.name) or int(folder.name) > MAX_REPETITIONS:
        raise UserError(f"{folder}: a repetition is a number up to {MAX_REPETITIONS}. {_LAYOUT}")
    return int(folder.name)


def _read_run(folder: Path) -> tuple[dict[str, bytes], tuple[Request, ...]]:
    files: dict[str, bytes] = {}
    requests: tuple[Request, ...] = ()
    pending, seen = _entries(folder), 0
    while pending:
        path, seen = pending.pop(0), seen + 1
        name = path.relative_to(folder).as_posix()
        if path.is_dir():
            pending += _entries(path)
        elif name.lower() == _USAGE:
            requests = tuple(_read_usage(path))
        else:
            files[name] = read_bytes(path, limit=MAX_RUN_BYTES)
        if seen > MAX_FILES or sum(map(len, files.values())) > MAX_RUN_BYTES:
            limits = f"{MAX_FILES} files and folders, or {MAX_RUN_BYTES // MEGABYTE} MB"
            raise UserError(f"{folder} is over the limit of {limits}. Keep only the solution.")
    if PAGE not in files and (meant := _misnamed_page(files)):
        raise UserError(
            f"{folder / meant} must be {folder / PAGE} to be built. Rename it, "
            "or remove it if this run wrote no page."
        )
    return files, requests


def _misnamed_page(files: Mapping[str, bytes]) -> str | None:
    by_name = [name for name in files if _LIKE_A_PAGE.fullmatch(name)]
    components = [name for name in files if name.lower().endswith((".tsx", ".jsx"))]
    by_export = [name for name in components if b"export default" in files[name]]
    return next(iter(by_name + by_export), None)


def _read_usage(path: Path) -> Iterator[Request]:
    for number, line in enumerate(read_text(path, limit=MAX_RUN_BYTES).split("\n"), 1):
        if not line.strip() or line.lstrip().startswith(("#", "//")):
            continue
        try:
            yield _request(json.loads(line), path)
        except (ValueError, RecursionError, OverflowError) as error:
            reason = error.msg if isinstance(error, json.JSONDecodeError) else str(error)
            raise UserError(
                f"{path}:{number}: {reason.rstrip('.')}. Write one request a line, such as "
                '{"model": "gpt-5", "requested_at": "2026-06-01T12:00:00Z", '
                '"usage": {"prompt_tokens": 1200, "completion_tokens": 300}}.'
            ) from None


def _request(line: Any, path: Path) -> Request:
    if not isinstance(line, dict) or not isinstance(usage := line.get("usage", line), dict):
        raise ValueError("a request and its `usage` are JSON objects")
    model, kind = line.get("model") or UNKNOWN_MODEL, line.get("format")
    if not (isinstance(model, str) and model.isprintable()):
        raise ValueError("`model` is not a name")
    if kind not in (None, "openai", "anthropic"):
        raise ValueError("`format` is neither openai nor anthropic")
    # Providers' own responses give the time in seconds, as `created`.
    written = line.get("requested_at") or line.get("timestamp") or line.get("created")
    at = datetime.fromtimestamp(int(path.stat().st_mtime), UTC) if not written else _time(written)
    counts = parse_usage(usage, kind)
    return Request(model, at, counts, bool(compactions(usage)), billed_usd=billed_usd(usage))


def _time(written: object) -> datetime:
    """An ISO date, or a count of seconds, milliseconds, microseconds or nanoseconds since 1970."""
    text = str(written).strip()
    try:
        if re.fullmatch(r"\d{9,19}(\.\d+)?|\d(\.\d+)?e\+1\d", text):
            seconds = float(text)
            while seconds > 1e11:
                seconds /= 1000
            at = datetime.fromtimestamp(seconds, UTC)
        else:
            at = datetime.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{written!r:.40} is not a time") from None
    at = at if at.tzinfo else at.replace(tzinfo=UTC)
    if not _EARLIEST <= at <= datetime.now(UTC) + timedelta(days=366):
        raise ValueError(f"{written!r:.40} is in the year {at.year}, when no request was made")
    return at
