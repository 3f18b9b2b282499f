"""A file before and after an edit, and the ways to work the first out from the second."""

import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vektos_pipeline.text import decode

_GIT_TIMEOUT_S = 10
_PATCHED_FILE = re.compile(r"^[ \t]*\*\*\* (Add|Update|Delete) File: (.+)\n?", re.M)
_MOVED = re.compile(r"\A\*\*\* Move to: (.+)\n")
_HUNK = re.compile(r"^@@(.*)\n?", re.M)


@dataclass(frozen=True)
class Edit:
    path: Path
    before: str | None
    """None if nothing tells."""
    after: str


def committed(path: Path) -> str | None:
    """The file's text in git's last commit, if it is there."""
    command = ["git", "cat-file", "blob", f"HEAD:./{path.name}"]
    try:
        done = subprocess.run(
            command, cwd=path.parent, capture_output=True, timeout=_GIT_TIMEOUT_S, check=True
        )
        return decode(done.stdout)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None


def undo_replacements(text: str, replacements: Sequence[Mapping[str, Any]]) -> str:
    """One that cannot be found again stays done, so that old findings never count as new."""
    for each in reversed(replacements):
        old, new = (each[key].replace("\r\n", "\n") for key in ("old_string", "new_string"))
        if new:
            is_everywhere = each.get("replace_all") or each.get("allow_multiple")
            text = text.replace(new, old, -1 if is_everywhere else 1)
    return text


def undo_hunks(text: str, hunks: Sequence[Mapping[str, Any]]) -> str:
    """The hunks are a unified diff's, as Claude Code's `structuredPatch` has them."""
    lines = text.split("\n")
    for hunk in reversed(hunks):
        start = max(hunk["newStart"] - 1, 0)
        lines[start : start + hunk["newLines"]] = _side(hunk["lines"], "-")
    return "\n".join(lines)


def patched_files(patch: str) -> Iterator[tuple[str, str | None]]:
    """The files that one of Codex's patches leaves, each with its hunks, or None if it is added."""
    patch = patch.replace("\r\n", "\n").partition("\n*** End Patch")[0]
    parts = _PATCHED_FILE.split(patch)[1:]
    for action, name, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if action == "Add":
            yield name.strip(), None
        elif action == "Update":
            moved = _MOVED.match(body)
            yield (moved[1] if moved else name).strip(), body


def undo_patch(text: str, hunks: str) -> str:
    """Codex's hunks have no line numbers: each is found after the last, whatever its indent."""
    lines, position = text.split("\n"), 0
    parts = ["", *_HUNK.split(hunks)]
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        if heading.strip() and (found := _find(lines, [heading], position)) is not None:
            position = found
        changes = body.removesuffix("\n").split("\n") if body else []
        old, new = _side(changes, "-"), _side(changes, "+")
        if new and (found := _find(lines, new, position)) is not None:
            lines[found : found + len(new)] = old
            position = found + len(old)
    return "\n".join(lines)


def _side(changes: Sequence[str], sign: str) -> list[str]:
    return [line[1:] for line in changes if line[:1] in (sign, " ", "")]


def _find(lines: Sequence[str], wanted: Sequence[str], start: int) -> int | None:
    lines, wanted = [line.strip() for line in lines], [line.strip() for line in wanted]
    starts = (at for at in range(start, len(lines)) if lines[at] == wanted[0])
    return next((at for at in starts if lines[at : at + len(wanted)] == wanted), None)
