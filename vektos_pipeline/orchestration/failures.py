"""Turns a failed Dagster run back into one message."""

import sys
from collections.abc import Iterator

import dagster as dg
from dagster._utils.error import serializable_error_info_from_exc_info
from dagster_shared.error import SerializableErrorInfo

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
    return _explain(getattr(event.event_specific_data, "error", None), event.message or "")


def explain_exception(error: Exception) -> VektosError:
    """For what goes wrong in Dagster's own storage, outside any step."""
    return _explain(serializable_error_info_from_exc_info(sys.exc_info()), "Dagster failed.")


def _explain(error: SerializableErrorInfo | None, what: str) -> VektosError:
    chain = list(_chain(error))
    kinds = {kind.__name__: kind for kind in _subclasses(VektosError)}
    for link in chain:
        if link.cls_name in _INTERRUPTS:
            return Interrupted()
        if kind := kinds.get(link.cls_name or ""):
            return (UserError if issubclass(kind, UserError) else VektosError)(_text(link))
    for link in reversed(chain):
        if any(sign in link.message for sign in _FULL_DISK):
            return VektosError(
                "The disk is full. No finished run is lost. "
                "Free some space and run the command again."
            )
        if link.message.startswith(("psycopg2.", "dagster_postgres.")):
            return DatabaseError(_text(link))
    cause = f" {chain[-1].message.strip()}" if chain else ""
    return VektosError(f"{what}{cause}\nThe Dagster run in `vektos ui` has the details.")


def _chain(error: SerializableErrorInfo | None) -> Iterator[SerializableErrorInfo]:
    while error:
        yield error
        error = error.cause or error.context


def _text(error: SerializableErrorInfo) -> str:
    return error.message.partition(": ")[2].strip()


def _subclasses(kind: type[VektosError]) -> Iterator[type[VektosError]]:
    yield kind
    for child in kind.__subclasses__():
        yield from _subclasses(child)
