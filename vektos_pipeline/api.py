"""The helpers that the package exports beside its graders."""

import warnings
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from vektos_pipeline import workflows
from vektos_pipeline.batches.matrix import Options, resolve
from vektos_pipeline.batches.plan import Cell
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import propose
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.config.settings import check_config
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.store.parquet import arrow_schema
from vektos_pipeline.store.tables import TABLES
from vektos_pipeline.text import counted, suggest

if TYPE_CHECKING:
    import pandas as pd

Place = str | Path | None


class MatrixOptions(TypedDict, total=False):
    """The flags of `vektos run` that shape a batch."""

    profile: str
    agents: Sequence[str]
    models: Sequence[str]
    contexts: Sequence[str]
    tasks: Sequence[str]
    repetitions: int
    baseline: str


def resolve_options(*, config: Place = None, **options: Unpack[MatrixOptions]) -> Options:
    """What `options`, their profile, vektos.toml and the defaults come to together."""
    return resolve(_configured(config), read_flags(**options))


def build_matrix(*, config: Place = None, **options: Unpack[MatrixOptions]) -> list[Cell]:
    """The runs that a batch with these options would have, in order. Spends nothing."""
    return list(propose(_configured(config), read_flags(**options)).plan.cells)


def _configured(config: Place) -> Project:
    project = Project.open(config=config)
    check_config(project.config)
    return project


def run_batch(
    batch: str | None = None,
    *,
    store: Place = None,
    config: Place = None,
    budget_usd: float | Decimal | None = None,
    concurrency: int | None = None,
    graders: Literal["all", "source"] = "all",
    **options: Unpack[MatrixOptions],
) -> str:
    """Runs or resumes a batch as `vektos run --yes` does, and returns its name.

    Raises `VektosError` if runs are left undone; calling it again with that name goes on.
    """
    if graders not in ("all", "source"):
        raise UserError(f"graders is {graders!r}. {suggest(graders, ('all', 'source'))}")
    project = workflows.open_checked(store, config)
    flags = read_flags(budget_usd=budget_usd, concurrency=concurrency, **options)
    proposal = propose(project, flags, batch)
    for notice in proposal.check():
        warnings.warn(notice, stacklevel=2)
    paused = workflows.run(proposal, code_graders=graders == "all")
    name = proposal.plan.name
    if (missing := project.batch(name).missing()) or paused:
        to_go = counted(len(missing), "run")
        raise VektosError(f"The batch {name} is paused with {to_go} to go. {paused or ''}")
    return name


def read_table(name: str, batch: str | None = None, *, store: Place = None) -> "pd.DataFrame":
    """A table's current rows, of one batch or of all."""
    import pyarrow as pa

    tables = {table.name: table for table in TABLES}
    if name not in tables:
        raise UserError(f"There is no table {name!r}. {suggest(name, tables)}")
    table, project = tables[name], Project.open(store)
    if not table.partitioned:
        content = project.store.arrow(table)
    else:
        empty = arrow_schema(table).empty_table()
        parts = [empty.append_column("batch", pa.array([], pa.string()))]
        for key in [project.batch(batch).name] if batch else project.store.batches():
            if project.store.has(table, key):
                part = project.store.arrow(table, key)
                parts.append(part.append_column("batch", pa.repeat(key, len(part))))
        content = pa.concat_tables(parts)
    frame: pd.DataFrame = content.to_pandas()
    return frame


def render_report(batch: str, *, store: Place = None, config: Place = None) -> str:
    """The batch's report, as one HTML document."""
    from vektos_pipeline.report.files import render_files

    project = Project.open(store, config)
    return render_files(project, project.batch(batch).name)["report.html"].decode()
