"""What the Dagster UI shows about a table."""

import re
from collections.abc import Sequence
from typing import Any

import dagster as dg

from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.store import Store, partition_path

_PREVIEW_ROWS = 5
_PREVIEW_WIDTH = 40


def of_table(table: Table) -> dict[str, Any]:
    columns = [
        dg.TableColumn(c.name, c.kind, c.description, dg.TableColumnConstraints(c.nullable))
        for c in table.columns
    ]
    return {"dagster/column_schema": dg.TableSchema(columns)}


def of_partition(store: Store, table: Table, batch: str | None) -> dict[str, Any]:
    if (stamp := store.stamp(table, batch)) is None:
        return {}
    return {
        "dagster/row_count" if batch is None else "dagster/partition_row_count": stamp.rows,
        "dagster/uri": store.place(partition_path(table, batch)),
        "version": stamp.version,
    }


def preview(store: Store, table: Table, batch: str | None) -> dg.MarkdownMetadataValue:
    head = store.arrow(table, batch).slice(0, _PREVIEW_ROWS)
    lines = [
        _line(head.column_names),
        "|" + "---|" * head.num_columns,
        *(_line(list(row.values())) for row in head.to_pylist()),
    ]
    return dg.MetadataValue.md("\n".join(lines))


def _line(values: Sequence[object]) -> str:
    cells = ("" if value is None else " ".join(str(value).split()) for value in values)
    short = (c if len(c) <= _PREVIEW_WIDTH else c[:_PREVIEW_WIDTH] + "…" for c in cells)
    # With its punctuation escaped, generated code stays text and never becomes markup.
    return "| " + " | ".join(re.sub(r"([^\w\s…])", r"\\\1", cell) for cell in short) + " |"
