"""Keeps each file's tally between runs, with all that grading it asked of the other files."""

import hashlib
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from vektos_pipeline.cli.grading.cores import Checked, Fact, Worker
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.graders.engine import Tally
from vektos_pipeline.text import replace_file
from vektos_pipeline.toolchain.cache import cache_dir

_CHECKSUM_BYTES = 32
_KEPT_SECONDS = 30 * 86_400


@dataclass(frozen=True)
class _Contents:
    key: str
    facts: list[Fact]
    files: dict[str, tuple[Tally, int, list[int]]]
    """Each as `Checked`, with its facts as places in the list."""


class GradeCache:
    """One file for each working directory and list of paths. Losing it only costs time."""

    def __init__(self, paths: Sequence[Path], graders_version: str) -> None:
        self.path = cache_dir() / "grades" / digest(Path.cwd(), paths)
        self._graders_version = graders_version
        self.was_damaged = False

    def current(self, worker: Worker) -> dict[str, Checked]:
        """The files for which nothing that they rest on has changed."""
        if (stored := self._read()) is None or stored.key != self._key(worker):
            return {}
        facts = stored.facts
        changed = {index for index, fact in enumerate(facts) if worker.fact(fact[0]) != fact}
        return {
            path: Checked(tally, adopted, [facts[index] for index in indexes])
            for path, (tally, adopted, indexes) in stored.files.items()
            if changed.isdisjoint(indexes)
        }

    def write(self, worker: Worker, checked: Mapping[str, Checked]) -> None:
        places: dict[Fact, int] = {}
        files = {
            path: (tally, adopted, [places.setdefault(fact, len(places)) for fact in facts])
            for path, (tally, adopted, facts) in checked.items()
            # A failure may be a passing one.
            if not (tally.crashed or tally.unreadable)
        }
        # Neither a file's name nor what a team's grader yields need be fit for storing.
        with suppress(UserError, OSError, TypeError, UnicodeError):
            body = msgspec.msgpack.encode(_Contents(self._key(worker), list(places), files))
            replace_file(self.path, hashlib.sha256(body).digest() + body)
            self._forget_old_projects()

    def _key(self, worker: Worker) -> str:
        system = msgspec.msgpack.encode(worker.job.system, order="deterministic")
        in_system = sorted(worker.job.in_system)
        return digest(self._graders_version, hashlib.sha256(system).hexdigest(), in_system)

    def _read(self) -> _Contents | None:
        try:
            data = self.path.read_bytes()
            checksum, body = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
            if hashlib.sha256(body).digest() == checksum:
                return msgspec.msgpack.decode(body, type=_Contents)
            self.was_damaged = True
        except (OSError, msgspec.DecodeError):
            pass  # There is none yet, or another version of Vektos wrote it.
        return None

    def _forget_old_projects(self) -> None:
        for other in self.path.parent.iterdir():
            if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
                other.unlink()
