"""The tools that the loop offers by itself: a workspace in memory, and the context's skills."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from vektos_pipeline.agents.limits import MAX_RESULT_CHARACTERS
from vektos_pipeline.agents.recorder import SKILL
from vektos_pipeline.contexts.files import SKILL_FILE
from vektos_pipeline.text import decode

_MAX_NAME_BYTES = 255
_MAX_PATH_BYTES = 512


class ToolError(Exception):
    """A call that did not work. The model is told why, and may try again."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Mapping[str, Any]
    call: Callable[[dict[str, Any]], str]
    server: str | None = None


class MemoryWorkspace:
    """A workspace in memory."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.contents = dict(files)

    def list_files(self, path: str = ".") -> str:
        prefix = "" if posixpath.normpath(path) in (".", "/") else f"{_normalize(path)}/"
        return cut("\n".join(sorted(p for p in self.contents if p.startswith(prefix)))) or "Empty."

    def read_file(self, path: str, start_line: int = 1) -> str:
        return cut(self._text(path), start_line)

    def write_file(self, path: str, content: str) -> str:
        path = _normalize(path)
        if any(p.startswith(f"{path}/") or path.startswith(f"{p}/") for p in self.contents):
            raise ToolError(f"{path} is a folder, or lies inside a file.")
        self.contents[path] = content.encode(errors="replace")
        return f"Wrote {path}."

    def edit_file(self, path: str, old_text: str, new_text: str) -> str:
        text = self._text(path)
        if not old_text or text.count(old_text) != 1:
            raise ToolError(f"old_text must occur exactly once in {path}.")
        return self.write_file(path, text.replace(old_text, new_text))

    def _text(self, path: str) -> str:
        content = self.contents.get(_normalize(path))
        if content is None:
            raise ToolError(f"There is no file {path}.")
        try:
            return decode(content)
        except ValueError as error:
            raise ToolError(f"{path} is not text.") from error


def _normalize(path: str) -> str:
    normal = posixpath.normpath(path.strip().replace("\\", "/")).lstrip("/")
    parts = normal.split("/")
    if parts[0] in ("", ".", "..") or not normal.isprintable():
        raise ToolError(f"{path!r} is no path inside the project.")
    if (
        len(normal.encode()) > _MAX_PATH_BYTES
        or max(len(p.encode()) for p in parts) > _MAX_NAME_BYTES
    ):
        raise ToolError("The path is too long.")
    return normal


def cut(text: str, start_line: int = 1) -> str:
    """As much of `text` as one result may hold."""
    skipped = max(start_line - 1, 0)
    rest = "\n".join(text.split("\n")[skipped:])
    if len(rest) <= MAX_RESULT_CHARACTERS:
        return rest
    shown = rest[:MAX_RESULT_CHARACTERS]
    line = skipped + shown.count("\n") + 1
    return f"{shown}\n[Cut off in line {line}.]"


def workspace_tools(files: MemoryWorkspace) -> list[Tool]:
    return [
        _tool(files.list_files, "Lists the files in a folder and below it."),
        _tool(files.read_file, "Reads a file."),
        _tool(files.write_file, "Creates a file, or replaces all of it."),
        _tool(files.edit_file, "Replaces the one occurrence of old_text in a file."),
    ]


def skill_tool(skills: Mapping[str, bytes]) -> Tool:
    files = MemoryWorkspace(skills)

    def read_skill(skill: str, file: str = SKILL_FILE, start_line: int = 1) -> str:
        return files.read_file(f"{skill}/{file}", start_line)

    return _tool(read_skill, "Loads a skill, or another file that it refers to.", SKILL)


def _tool(function: Callable[..., str], description: str, server: str | None = None) -> Tool:
    """A tool whose schema, and whose check of the arguments, follow from a signature."""
    adapter: TypeAdapter[str] = TypeAdapter(function)  # type: ignore[arg-type]

    def call(arguments: dict[str, Any]) -> str:
        try:
            return adapter.validate_python({k: v for k, v in arguments.items() if v is not None})
        except ValidationError as error:
            problems = (f"{each['loc'][0]}: {each['msg']}." for each in error.errors())
            raise ToolError(" ".join(problems)) from error

    return Tool(function.__name__, description, adapter.json_schema(), call, server)
