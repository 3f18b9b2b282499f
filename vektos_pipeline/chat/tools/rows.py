"""Reads a batch's tables for the tools, and makes each row a source of its own.

A row apiece keeps the check sharp: one context's figure cannot pass as another's.
"""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.report.latest import latest_batch
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.store import Store
from vektos_pipeline.text import suggest

BatchName = Annotated[str | None, Field(description="The newest batch, if left out.")]

_MAX_VALUE_CHARACTERS = 600


def choose_batch(store: Store, name: str | None) -> str:
    """The name as the store has it, so that no argument becomes part of a path."""
    batches = store.batches()
    if not batches:
        raise UserError("There are no runs yet. `vektos demo` or `vektos run` makes some.")
    if name and name not in batches:
        raise UserError(f"There is no such batch. {suggest(name, batches)}")
    return name or latest_batch(batches)


def matching(rows: list[Row], **wanted: str | None) -> list[Row]:
    """The rows with the `wanted` values. A value that no row has is an error, not an empty list."""
    for column, value in wanted.items():
        present = {row[column] for row in rows} - {None}
        if value and value not in present:
            raise UserError(f"No row of this batch has that {column}. {suggest(value, present)}")
    return [row for row in rows if all(row[c] == value for c, value in wanted.items() if value)]


def row_source(
    kind: str, title: str, row: Row, url: str | None = None, key: str | None = None
) -> Source:
    """Unless it has a `key`, its id follows from its content, and so never means two things."""
    text = "\n".join(
        f"{name}: {_show(value)}" for name, value in row.items() if name != "is_sample"
    )
    if row.get("is_sample"):
        title += " (made-up sample, not a measurement)"
    name = f"{kind}:{key or digest(title, text)[:8]}"
    return Source(name, "data", title, text, url, row.get("run_id"))


def select(row: Row, columns: Iterable[str]) -> Row:
    return {column: row[column] for column in columns}


def _show(value: object) -> str:
    if value is None:
        return "null"
    if isinstance(value, float | Decimal):
        return f"{Decimal(f'{value:.6g}').normalize():f}"
    return " ".join(str(value).split())[:_MAX_VALUE_CHARACTERS]
