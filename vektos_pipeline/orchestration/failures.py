"""Turns a failed Dagster run back into one message."""

from collections.abc import Iterator
from traceback import format_exception_only
from typing import Any

import dagster as dg

from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.store.postgres import DatabaseError

_INTERRUPTS = {"DagsterExecutionInterruptedError", "KeyboardInterrupt"}
_FULL_DISK = ("No space left", "disk is full", "File too large", "disk I/O error")


class Interrupted(VektosError):
    def __init__(self) -> None:
        super().__init__("Interrupted. No finished run is lost.")


def explain(event: dg.DagsterEvent) -> VektosError:
    if event.event_type == dg.DagsterEventType.RUN_CANCELED:
        return Interrupted()
    chain = []
    error: Any = getattr(event.event_specific_data, "error", None)
    while error:
        chain.append((error.cls_name or "", error.message))
        error = error.cause or error.context
    return _explain(chain, event.message or "")


def explain_exception(error: BaseException | None) -> VektosError:
    """For what goes wrong in Dagster's own storage, outside any step."""
    chain = []
    while error:
        chain.append((type(error).__name__, "".join(format_exception_only(error))))
        error = error.__cause__ or error.__context__
    return _explain(chain, "Dagster failed.")


def _explain(chain: list[tuple[str, str]], what: str) -> VektosError:
    """`chain` has the class and the message of an error, then those of its causes."""
    kinds = {kind.__name__: kind for kind in _subclasses(VektosError)}
    for name, message in chain:
        if name in _INTERRUPTS:
            return Interrupted()
        if kind := kinds.get(name):
            return (UserError if issubclass(kind, UserError) else VektosError)(_text(message))
    for _, message in reversed(chain):
        if any(sign in message for sign in _FULL_DISK):
            return VektosError(
                "The disk is full. No finished run is lost. "
                "Free some space and run the command again."
            )
        if message.startswith(("psycopg2.", "dagster_postgres.")):
            return DatabaseError(_text(message))
    cause = f" {chain[-1][1].strip()}" if chain else ""
    return VektosError(f"{what}{cause}\nThe Dagster run in `vektos ui` has the details.")


def _text(message: str) -> str:
    return message.partition(": ")[2].strip()


def _subclasses(kind: type[VektosError]) -> Iterator[type[VektosError]]:
    yield kind
    for child in kind.__subclasses__():
        yield from _subclasses(child)
