"""Lines of text, from a pipe or from a log that is still being written."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from vektos_pipeline.text import MEGABYTE

MAX_LINE_BYTES = 32 * MEGABYTE


class Lines:
    """Splits chunks of bytes into lines, and keeps only the start of an endless one."""

    def __init__(
        self, deliver: Callable[[str], None], on_blank: Callable[[], None] = lambda: None
    ) -> None:
        self._deliver, self._on_blank = deliver, on_blank
        self._pending = bytearray()

    def feed(self, chunk: bytes) -> None:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            self._keep(end)
            if not self._pending.strip():
                self._on_blank()
            self.flush()
        self._keep(rest)

    def flush(self) -> None:
        line = self._pending.decode(errors="replace").rstrip()
        self._pending.clear()
        if line:
            self._deliver(line)

    def _keep(self, part: bytes) -> None:
        self._pending += part[: MAX_LINE_BYTES - len(self._pending)]


class FollowedFile:
    """The lines of a log that a program has yet to create, as they are added."""

    def __init__(self, find: Callable[[], Iterator[Path]], deliver: Callable[[str], None]) -> None:
        self._find, self._lines = find, Lines(deliver)
        self._path: Path | None = None
        self._offset = 0

    def read(self) -> None:
        self._path = self._path or next(self._find(), None)
        added = b""
        if self._path:
            with suppress(OSError), self._path.open("rb") as log:
                log.seek(self._offset)
                added = log.read()
        self._offset += len(added)
        self._lines.feed(added)
