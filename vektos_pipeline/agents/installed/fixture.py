"""The temporary folder that one attempt of a program works in."""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from vektos_pipeline.agents.workspace import MAX_FILE_BYTES, SOLUTION, shallow_first, write_files
from vektos_pipeline.text import MEGABYTE

# Bounds for an agent that has, say, unpacked a package cache into its fixture.
_MAX_ENTRIES = 100_000
_MAX_READ_BYTES = 200 * MEGABYTE

# Claude Code looks for skills in every parent folder, up to the root of a repository.
_EMPTY_REPOSITORY = {"HEAD": b"ref: refs/heads/main\n", "objects/.keep": b"", "refs/.keep": b""}


@dataclass(frozen=True)
class Fixture:
    scratch: Path
    """Holds `folder`, and beside it what the program needs and the agent should not find."""
    files: Mapping[str, bytes]
    """What `folder` held at the start."""

    @property
    def folder(self) -> Path:
        return self.scratch / "project"

    def folder_aside(self, name: str) -> Path:
        (self.scratch / name).mkdir(exist_ok=True)
        return self.scratch / name

    def write_aside(self, name: str, text: str) -> Path:
        (self.scratch / name).write_bytes(text.encode(errors="replace"))
        return self.scratch / name

    def read(self) -> dict[str, bytes | None]:
        """What `folder` holds now. Links, special files and what is too large are None."""
        return self._read("")

    def read_solution(self) -> dict[str, bytes | None]:
        """The part of that under `src/task/`."""
        solution = self.folder / SOLUTION
        return self._read(SOLUTION) if os.path.realpath(solution) == str(solution) else {}

    def _read(self, prefix: str) -> dict[str, bytes | None]:
        entries = dict(islice(self._walk(prefix), _MAX_ENTRIES))
        contents: dict[str, bytes | None] = dict.fromkeys(entries)
        room = _MAX_READ_BYTES
        for path in sorted(entries, key=self._urgency):
            entry = entries[path]
            limit = len(self.files.get(path, b"")) + min(room, MAX_FILE_BYTES)
            with suppress(OSError):
                if entry.is_file(follow_symlinks=False) and entry.stat().st_size <= limit:
                    contents[path] = Path(entry).read_bytes()
                    room = max(room - entry.stat().st_size, 0)
        return contents

    def _urgency(self, path: str) -> tuple[bool, tuple[int, str]]:
        return not path.startswith(SOLUTION), shallow_first(path)

    def _walk(self, start: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
        """Breadth first, and never through a link."""
        prefixes = deque([] if self.folder.is_symlink() else [start])
        while prefixes:
            prefix = prefixes.popleft()
            with suppress(OSError), os.scandir(self.folder / prefix) as entries:
                for entry in entries:
                    path = prefix + entry.name
                    if not entry.is_dir(follow_symlinks=False):
                        yield path, entry
                    elif path != ".git":
                        prefixes.append(f"{path}/")


@contextmanager
def temporary_fixture(files: Mapping[str, bytes]) -> Iterator[Fixture]:
    with TemporaryDirectory(prefix="vektos-", ignore_cleanup_errors=True) as scratch:
        fixture = Fixture(Path(scratch).resolve(), files)
        write_files(fixture.folder, files)
        write_files(fixture.folder / ".git", _EMPTY_REPOSITORY)
        (fixture.folder / SOLUTION).mkdir(parents=True, exist_ok=True)
        yield fixture
