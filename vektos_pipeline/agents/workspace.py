"""What an agent made of its workspace: the solution, and the paths it changed elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from vektos_pipeline.tasks.model import SOLUTION_FOLDER
from vektos_pipeline.text import MEGABYTE

SOLUTION = f"{SOLUTION_FOLDER}/"

MAX_FILE_BYTES = 5 * MEGABYTE
MAX_SOLUTION_BYTES = 25 * MEGABYTE
MAX_FILES = 500
MAX_CHANGED_PATHS = 1000


@dataclass(frozen=True)
class Work:
    files: Mapping[str, bytes] = field(default_factory=dict)
    """By path under `src/task/`."""
    changed_paths: tuple[str, ...] = ()
    left_out: str | None = None
    """Says what under `src/task/` is not in `files`, and why."""


def compare(before: Mapping[str, bytes], after: Mapping[str, bytes | None]) -> Work:
    """The work that turned `before` into `after`, where None is what was not read."""
    changed = sorted(
        path
        for path in before.keys() | after.keys()
        if path not in before or before[path] != after.get(path)
    )
    elsewhere = tuple(path for path in changed if not path.startswith(SOLUTION))
    if len(elsewhere) == len(changed):
        return Work(changed_paths=elsewhere[:MAX_CHANGED_PATHS])
    files: dict[str, bytes] = {}
    left_out: list[str] = []
    room = MAX_SOLUTION_BYTES
    for path in sorted((each for each in after if each.startswith(SOLUTION)), key=shallow_first):
        content = after[path]
        if content is None or len(content) > min(room, MAX_FILE_BYTES) or len(files) == MAX_FILES:
            left_out.append(path)
        else:
            files[path.removeprefix(SOLUTION)] = content
            room -= len(content)
    return Work(files, elsewhere[:MAX_CHANGED_PATHS], _explain(left_out) if left_out else None)


def shallow_first(path: str) -> tuple[int, str]:
    """The order in which files are kept, so that a limit costs the page last."""
    return path.count("/"), path


def _explain(paths: list[str]) -> str:
    more = f" and {len(paths) - 3:,} more" if len(paths) > 3 else ""
    return (
        f"Left out of the solution: {', '.join(paths[:3])}{more}. Only regular files are kept, "
        f"at most {MAX_FILES} of {MAX_FILE_BYTES // MEGABYTE} MB each "
        f"and {MAX_SOLUTION_BYTES // MEGABYTE} MB in all."
    )


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
