"""The books of paid work: every attempt, request by request, and the one result that counts.

journal/<key>.<attempt>.<piece>.json   an attempt under way, or one that was killed
transcripts/<key>.<attempt>.json       what was said in an attempt that ended
results/<key>.json                     the attempt that counts, created once
failures/<key>.<attempt>.json          an attempt that ended and does not count
"""

import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar

from vektos_pipeline.agents.model import Event
from vektos_pipeline.batches.waiting import waiting_files
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.pricing.usage import Request
from vektos_pipeline.store import codec
from vektos_pipeline.store.files import FolderFiles, StoreError
from vektos_pipeline.store.store import Store

T = TypeVar("T")


@dataclass(frozen=True)
class Attempt(Generic[T]):
    key: str
    number: int
    started_at: datetime
    duration_s: float | None = None
    requests: tuple[Request, ...] = ()
    outcome: T | None = None
    """None while it is under way, and for ever if it was killed."""
    counts: bool = False


@dataclass(frozen=True)
class _Piece:
    at: datetime
    requests: tuple[Request, ...] = ()
    events: tuple[Event, ...] = ()


class Ledger(Generic[T]):
    def __init__(self, store: Store, folder: str, kind: type[Attempt[T]]) -> None:
        self.store, self.folder, self._kind = store, folder, kind

    def finished(self) -> set[str]:
        """The keys that have their result."""
        return {name.removesuffix(".json") for name in self._list("results")}

    def result(self, key: str) -> Attempt[T] | None:
        data = self.store.files.read(path := f"{self.folder}/results/{key}.json")
        return None if data is None else codec.loads(self._kind, data, self.store.place(path))

    def state(self) -> str:
        """Changes with every write. Records never change, so their names say it all."""
        return digest([self._list(part) for part in ("journal", "results", "failures")])

    def attempts(self) -> list[Attempt[T]]:
        """Every attempt, by key and number."""
        # The journal is read first: its pieces are removed only after their attempt is stored.
        journalled = self.journalled()
        found = {(a.key, a.number): a for a in [*journalled, *map(self.read, self.ended())]}
        return [found[place] for place in sorted(found)]

    def journalled(self) -> list[Attempt[T]]:
        """The attempts that are under way or were killed, and any that have only just ended."""
        return [
            Attempt(key, number, pieces[0].at, None, tuple(r for p in pieces for r in p.requests))
            for (key, number), pieces in self._journal().items()
        ]

    def ended(self) -> list[str]:
        """The paths of the attempts that have ended."""
        parts = ("failures", "results")
        return [f"{self.folder}/{part}/{name}" for part in parts for name in self._list(part)]

    def read(self, path: str) -> Attempt[T]:
        return codec.loads(self._kind, self.store.files.read(path), self.store.place(path))

    def transcript(self, key: str) -> list[Event]:
        """What was said in the attempt that counts, or else in the latest one."""
        result = self.result(key)
        number = result.number if result else self._latest_number(key)
        data = self.store.files.read(path := f"{self.folder}/transcripts/{key}.{number}.json")
        if data is not None:
            return codec.loads(list[Event], data, self.store.place(path))
        pieces = self._journal(f"{key}.{number}.").get((key, number), [])
        return [event for piece in pieces for event in piece.events]

    def begin(self, key: str) -> "Journal[T]":
        """Opens the next attempt. A store that cannot be written fails here, before spending."""
        while True:
            journal = Journal(self, key, self._latest_number(key) + 1)
            if journal.write_piece():
                return journal

    def commit(self, attempt: Attempt[T], events: list[Event] | None = None) -> None:
        """Stores an attempt that has ended. The first that counts for its key is the result."""
        files, name = self.store.files, f"{attempt.key}.{attempt.number}"
        if events:
            files.create(f"{self.folder}/transcripts/{name}.json", codec.dumps(events))
        if attempt.counts:
            won = files.create(f"{self.folder}/results/{attempt.key}.json", codec.dumps(attempt))
            if won or self.result(attempt.key) == attempt:
                return
        lost = codec.dumps(replace(attempt, counts=False))
        files.create(f"{self.folder}/failures/{name}.json", lost)

    def keep_locally(self, attempt: Attempt[T], events: list[Event]) -> None:
        """Keeps on this machine an attempt that the store would not take."""
        path = f"{self.folder}/{attempt.key}.{attempt.number}.json"
        FolderFiles(self.store.cache_folder).create(path, codec.dumps((attempt, events)))

    def recover(self) -> None:
        """Moves the attempts kept on this machine into the store."""
        kind: Any = tuple[self._kind, list[Event]]  # type: ignore[name-defined]
        for path in waiting_files(self.store, self.folder):
            kept = FolderFiles(path.parent)
            if (data := kept.read(path.name)) is not None:
                self.commit(*codec.loads(kind, data, str(path)))
                kept.remove(path.name)

    def _list(self, part: str) -> list[str]:
        return self.store.files.list(f"{self.folder}/{part}")

    def _latest_number(self, key: str) -> int:
        names = self._list("journal") + self._list("failures")
        return max((int(n.split(".")[1]) for n in names if n.startswith(f"{key}.")), default=0)

    def _journal(self, prefix: str = "") -> dict[tuple[str, int], list[_Piece]]:
        pieces = defaultdict(list)
        for name in self._list("journal"):
            path = f"{self.folder}/journal/{name}"
            if name.startswith(prefix) and (data := self.store.files.read(path)) is not None:
                key, number, *_ = name.split(".")
                pieces[key, int(number)].append(codec.loads(_Piece, data, self.store.place(path)))
        return pieces


class Journal(Generic[T]):
    """One attempt under way. Whatever was paid for is written down as soon as it is known."""

    def __init__(self, ledger: Ledger[T], key: str, number: int) -> None:
        self._ledger, self._key, self._number = ledger, key, number
        self._started_at, self._clock = datetime.now(UTC), time.monotonic()
        self._requests: list[Request] = []
        self._events: list[Event] = []
        self._pieces: list[str] = []
        self._written = (0, 0)

    def request(self, request: Request) -> None:
        self._requests.append(request)
        self._flush()

    def event(self, event: Event) -> None:
        self._events.append(event)
        if event.kind in ("assistant", "tool-call"):
            self._flush()

    def write_piece(self) -> bool:
        """Writes what is new since the last piece, unless another attempt has this number."""
        requests, events = self._written
        at = datetime.now(UTC) if self._pieces else self._started_at
        piece = _Piece(at, tuple(self._requests[requests:]), tuple(self._events[events:]))
        name = f"{self._key}.{self._number}.{len(self._pieces):05}.json"
        path = f"{self._ledger.folder}/journal/{name}"
        created = self._ledger.store.files.create(path, codec.dumps(piece))
        self._pieces.append(path)
        self._written = (len(self._requests), len(self._events))
        return created

    def close(self, outcome: T, *, counts: bool) -> Attempt[T]:
        duration_s = round(time.monotonic() - self._clock, 3)
        attempt = Attempt(
            self._key,
            self._number,
            self._started_at,
            duration_s,
            tuple(self._requests),
            outcome,
            counts,
        )
        try:
            self._ledger.commit(attempt, self._events)
        except StoreError as error:
            self._ledger.keep_locally(attempt, self._events)
            raise StoreError(
                f"{error} The finished run is kept in {self._ledger.store.cache_folder} until then."
            ) from error
        with suppress(StoreError):
            for path in self._pieces:
                self._ledger.store.files.remove(path)
        return attempt

    def _flush(self) -> None:
        # Giving up here would waste what is already paid for; `close` stores it all, or says so.
        with suppress(StoreError):
            self.write_piece()
