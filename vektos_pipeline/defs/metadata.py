"""What the Dagster UI shows about a table and a batch's answer."""

import re
from collections.abc import Sequence
from typing import Any

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.report.chart import chart_markdown
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.scoring.wording import SAMPLE_NOTICE
from vektos_pipeline.store.parquet import Stamp
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.store import Store, partition_path
from vektos_pipeline.store.tables.runs import TOKEN_COSTS
from vektos_pipeline.store.writers import report_path

_DASHBOARD = "http://127.0.0.1:8000"
_PREVIEW_ROWS = 5
_PREVIEW_WIDTH = 40


def of_table(table: Table) -> dict[str, Any]:
    columns = [
        dg.TableColumn(c.name, c.kind, c.description, dg.TableColumnConstraints(c.nullable))
        for c in table.columns
    ]
    return {"dagster/column_schema": dg.TableSchema(columns)}


def of_partition(store: Store, table: Table, batch: str | None, stamp: Stamp) -> dict[str, Any]:
    return {
        "dagster/row_count" if batch is None else "dagster/partition_row_count": stamp.rows,
        "dagster/uri": store.place(partition_path(table, batch)),
        "version": stamp.version,
    }


def of_chart(project: Project, batch: str) -> dict[str, Any]:
    return {"chart": dg.MetadataValue.md(chart_markdown(project, batch))}


def of_answer(project: Project, batch: str) -> dict[str, Any]:
    summary = Summary.read(project.store, batch)
    costs = [row["cost_usd"] for row in project.store.rows(TOKEN_COSTS, batch, ["cost_usd"])]
    path = project.store.place(report_path(batch, "report.html"))
    return {
        "answer": " ".join([*[f"{SAMPLE_NOTICE}."] * summary.is_sample, *summary.answers]),
        "cost_usd": float(sum(costs)) if costs and None not in costs else None,
        "report": dg.MetadataValue.url(f"{_DASHBOARD}/batches/{batch}/report.html"),
        "dagster/uri": path,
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
