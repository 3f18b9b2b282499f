"""A request to the model that can be given up at any moment, even while the provider is silent."""

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue

from vektos_pipeline.agents.completion import Completion

OnText = Callable[[str], None]

_POLL_S = 0.1


class Stopped(Exception):
    """The reader asked for no more."""


def stream(
    request: Callable[[OnText], Completion], on_text: OnText, stop: threading.Event
) -> Completion:
    """Calls `on_text` on this thread. Raises `Stopped`, or whatever `request` raises."""
    arrivals: SimpleQueue[str | Completion | Exception] = SimpleQueue()
    given_up = threading.Event()

    def arrive(text: str) -> None:
        if stop.is_set() or given_up.is_set():
            # That hangs up, and so the provider stops writing.
            raise Stopped
        arrivals.put(text)

    def work() -> None:
        try:
            arrivals.put(request(arrive))
        except Exception as error:
            arrivals.put(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        while not (stop.is_set() and arrivals.empty()):
            try:
                arrival = arrivals.get(timeout=_POLL_S)
            except Empty:
                continue
            if isinstance(arrival, Completion):
                return arrival
            if isinstance(arrival, Exception):
                raise Stopped if stop.is_set() else arrival
            on_text(arrival)
        raise Stopped
    finally:
        given_up.set()
