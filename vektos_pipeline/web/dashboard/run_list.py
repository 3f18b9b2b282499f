"""The list of runs: filtered, sorted, paged, and exported as CSV."""

import csv
import io
import re

import pyarrow as pa
import pyarrow.compute as pc
from starlette.requests import Request
from starlette.responses import Response

from vektos_pipeline.errors import UserError
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.text import suggest
from vektos_pipeline.web.dashboard.paging import Page
from vektos_pipeline.web.dashboard.table_cache import TableCache
from vektos_pipeline.web.templating import download, render

RUNS_A_PAGE = 50
FILTERS = ("batch", "task", "context", "agent", "model", "status", "gate")
SORTS = ("task", "context", "model", "batch", "gate", "violations", "score", "cost_usd")

_GATES = ["pass", "review", "fail"]
_EXPORTED = ["batch", *(column.name for column in SCORES.columns if column.kind != "json")]
# Spreadsheets also start a cell after a tab, a line end or, in much of Europe, a semicolon.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def runs(cache: TableCache, request: Request) -> Response:
    everything = _all_runs(cache)
    order = _order(found := _filtered(everything, request), request)
    page = Page.of(request, RUNS_A_PAGE, len(found))
    choices = {name: everything[name].unique().drop_null().to_pylist() for name in FILTERS}
    choices |= {name: sorted(choices[name]) for name in FILTERS if name != "batch"}
    return render(
        request,
        "runs.html",
        runs=found.take(order[page.start : page.stop]).to_pylist(),
        page=page,
        filters={name: request.query_params.get(name, "") for name in FILTERS},
        choices=choices | {"gate": _GATES},
        sort=request.query_params.get("sort", ""),
    )


def runs_csv(cache: TableCache, request: Request) -> Response:
    found = _filtered(_all_runs(cache), request)
    table = found.select(_EXPORTED).take(_order(found, request))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_EXPORTED)
    writer.writerows(zip(*map(_cells, table.columns), strict=True))
    # Without the byte-order mark, Excel reads the file in the system's code page.
    return download(text.getvalue().encode("utf-8-sig"), "runs.csv", "text/csv")


def _cells(column: pa.ChunkedArray) -> list[object]:
    values = column.to_pylist()
    if pa.types.is_decimal(column.type):
        return [None if usd is None else f"{usd.normalize():f}" for usd in values]
    if pa.types.is_string(column.type):
        safe = {text: _FORMULA.sub(r"\1'", text) for text in set(values) if text}
        return [safe.get(text) for text in values]
    return list(values)


def _all_runs(cache: TableCache) -> pa.Table:
    return cache.runs(cache.store.batches()[::-1])


def _filtered(table: pa.Table, request: Request) -> pa.Table:
    table = table.select(_EXPORTED).combine_chunks()
    for name in FILTERS:
        if wanted := request.query_params.get(name):
            table = table.filter(pc.equal(table[name], wanted))
    return table


def _order(table: pa.Table, request: Request) -> pa.Array:
    """By `sort`, where `-score` is highest first; then the newest batch, in its matrix's order."""
    sort = request.query_params.get("sort", "")
    column = sort.removeprefix("-")
    if sort and column not in SORTS:
        raise UserError(f"Runs cannot be sorted by {column[:40]!r}. {suggest(column, SORTS)}")
    keys = [(column, "descending" if sort.startswith("-") else "ascending")] if sort else []
    keys += [(name, "ascending") for name in ("age", "task", "context", "model", "repetition")]
    age = pc.index_in(table["batch"], table["batch"].unique())
    gate = pc.index_in(table["gate"], pa.array(_GATES))
    ranked = table.drop_columns("gate").append_column("gate", gate).append_column("age", age)
    return pc.sort_indices(ranked, sort_keys=keys)
