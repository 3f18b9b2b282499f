"""Sits out a provider's rate limits and outages, and keeps that time off the model's clock."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic, sleep, time

OUTAGE_TIMEOUT_S = 600.0
REQUEST_TIMEOUT_S = 600.0
"""What OpenAI's and Anthropic's own clients allow a request."""

_LONGEST_BACKOFF_S = 30.0
_LONGEST_TICK_S = 5.0


class Stopwatch:
    """Counts the time for which this process was awake. Read it at least once a second.

    A long gap between two readings is a sleeping laptop or Ctrl-Z, which no model is to blame for.
    """

    def __init__(self) -> None:
        self._read_at, self._elapsed_s = monotonic(), 0.0

    def elapsed_s(self) -> float:
        now = monotonic()
        self._elapsed_s += min(now - self._read_at, _LONGEST_TICK_S)
        self._read_at = now
        return self._elapsed_s


@dataclass(frozen=True)
class Wait:
    until: float
    """In seconds since the epoch, so that other processes can read it."""
    reason: str
    is_for_all: bool
    """A rate limit is the account's, so every run of the batch keeps to it."""


@dataclass(frozen=True)
class Patience:
    outage_timeout_s: float = OUTAGE_TIMEOUT_S
    request_timeout_s: float = REQUEST_TIMEOUT_S
    announce: Callable[[Wait], None] = field(default=lambda wait: None)
    """Tells the user and the batch's other runs."""
    announced: Callable[[], Wait | None] = field(default=lambda: None)

    def keep_pace(self) -> None:
        """Waits while the batch is rate-limited, and a little more, lest all start at once."""
        wait = self.announced()
        if wait and wait.is_for_all and (left_s := wait.until - time()) > 0:
            sleep(min(left_s, self.outage_timeout_s) * random.uniform(1, 1.5))


class Backoff:
    """The waits between the tries of one request, or of one run."""

    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._tries = 0
        self._spent_s = 0.0

    def wait(
        self, reason: str, took_s: float = 0, asked_s: float = 0, *, is_for_all: bool = False
    ) -> bool:
        """Waits after a try that `took_s`, for at least `asked_s`. False if it is time to stop."""
        # An outage is counted from when it was noticed, so that one long stall does not end it.
        self._spent_s += took_s if self._tries else 0
        left_s = self._patience.outage_timeout_s - self._spent_s
        if left_s <= asked_s:
            return False
        backoff_s = min(2.0 ** min(self._tries, 10), _LONGEST_BACKOFF_S) * random.uniform(0.5, 1)
        wait_s = max(backoff_s, asked_s * random.uniform(1, 1.2))
        self._patience.announce(Wait(time() + wait_s, reason, is_for_all))
        sleep(wait_s)
        self._tries += 1
        self._spent_s += wait_s
        return True
