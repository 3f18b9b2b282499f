"""Reads tool calls and files out of plain text, for models that cannot call tools properly."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from vektos_pipeline.agents.workspace import SOLUTION
from vektos_pipeline.tasks.model import PAGE

_TOOL_CALL = re.compile(r"<tool_call>\s*(?=\{)")
# A bare `Next.js` is a library, not a file.
_FILE_NAME = re.compile(r"(?<![\w./-])(?!\w+\.js\b)[\w./-]{1,200}\.(?:tsx|ts|jsx|js|css|json)\b")
_COMMENT = ("//", "/*")
_SHELLS = frozenset({"sh", "bash", "shell", "console"})
_PAGE_LANGUAGES = frozenset(
    {"tsx", "jsx", "ts", "js", "typescript", "javascript", "typescriptreact", "react", ""}
)


@dataclass(frozen=True)
class Call:
    id: str | None
    """None for one that was written as text."""
    tool: str
    arguments: object


def parse_arguments(text: str) -> object:
    """The JSON value in `text`, or the text itself if that is not JSON."""
    try:
        return json.loads(text or "{}", strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return text


def find_calls(text: str) -> list[Call]:
    """The calls written as `<tool_call>{"name": …, "arguments": …}</tool_call>`."""
    calls = []
    for part in _TOOL_CALL.split(text)[1:]:
        call = parse_arguments(part.partition("</tool_call>")[0])
        if isinstance(call, dict) and isinstance(call.get("name"), str):
            calls.append(Call(None, call["name"], call.get("arguments", {})))
    return calls


def find_files(text: str) -> dict[str, str]:
    """The solution's files in a reply's code blocks, by workspace path.

    A block is the file that it names. Failing that, the likeliest block is the page.
    """
    files: dict[str, str] = {}
    candidates: list[tuple[str | None, str]] = []
    for label, language, code in _blocks(text):
        names = [name.removeprefix("./") for name in _FILE_NAME.findall(label)]
        path = _solution_path(names)
        if path and language not in _SHELLS:
            files[path] = code
        if language in _PAGE_LANGUAGES and (not names or _exports_page(code)):
            candidates.append((path, code))
    if candidates and SOLUTION + PAGE not in files:
        path, code = max(candidates, key=lambda each: (_exports_page(each[1]), len(each[1])))
        files = {name: kept for name, kept in files.items() if name != path}
        files[SOLUTION + PAGE] = code
    if not files and re.match(r"""\s*(import |export |["']use client)""", text):
        files[SOLUTION + PAGE] = text
    return files


def _solution_path(names: list[str]) -> str | None:
    paths = (name if "/" in name else SOLUTION + name for name in names)
    return next((path for path in paths if path.startswith(SOLUTION) and ".." not in path), None)


def _exports_page(code: str) -> bool:
    return "export default" in code


def _blocks(text: str) -> Iterator[tuple[str, str, str]]:
    """Each fenced block's label (the places where it may be named), language and code."""
    before = ""
    for token in MarkdownIt("commonmark").disable("inline").parse(text):
        if token.type == "inline":
            before = token.content.rpartition("\n")[2]
        elif token.type == "fence" and token.content.strip():
            first = token.content.partition("\n")[0]
            comment = first if first.startswith(_COMMENT) else ""
            language = re.split(r"[\s:{]", token.info.strip().lower())[0]
            yield f"{token.info}\n{comment}\n{_caption(before)}", language, token.content
            before = ""


def _caption(line: str) -> str:
    """A sentence may mention any file, so only a solution's path counts in one."""
    if len(line.split()) <= 3:
        return line
    return " ".join(name for name in _FILE_NAME.findall(line) if name.startswith(SOLUTION))
