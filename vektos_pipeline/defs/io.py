"""How assets are stored: one batch at a time, and only where the stamp in the store is old."""

import json
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypedDict

import dagster as dg

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs import metadata
from vektos_pipeline.defs.resources import Options
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.logic import logic_digest
from vektos_pipeline.orchestration import internals
from vektos_pipeline.orchestration.executor import scratch_folder
from vektos_pipeline.orchestration.partitions import BATCHES
from vektos_pipeline.store.parquet import Stamp
from vektos_pipeline.store.partitions import ByBatch, Partition
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables import TABLES
from vektos_pipeline.store.writers import ParquetWriter, PostgresWriter, ReportWriter, Writer

# Users can do nothing about the backfill policy being in beta; the version of Dagster is pinned.
warnings.filterwarnings("ignore", ".*`backfill_policy`", dg.BetaWarning)

SCRATCH = "scratch"

_TABLES = {table.name: table for table in TABLES}

Details = Callable[[Project, str], Mapping[str, Any]]


@dataclass(frozen=True)
class Storage:
    """What the IO manager knows of an asset, beside the graph."""

    writer: Callable[..., Writer]
    version: Callable[[Project], str]
    records: Callable[[Batch, Project], object] | None = None
    runs_code: bool = False
    details: Details | None = None


STORAGE: dict[dg.AssetKey, Storage] = {}


class AssetArguments(TypedDict):
    kinds: set[str]
    metadata: dict[str, Any]
    partitions_def: dg.PartitionsDefinition[str] | None
    backfill_policy: dg.BackfillPolicy | None


def table(
    schema: Table,
    *,
    code: Callable[..., Any],
    settings: Callable[[Project], object] = lambda project: None,
    records: Callable[[Batch, Project], object] | None = None,
    keep_history: bool = False,
    runs_code: bool = False,
    details: Details | None = None,
) -> AssetArguments:
    """The arguments of an asset that is a Parquet table.

    A partition is rebuilt when one of its parents has changed, or one of these:
        code: the function that makes its rows, with all that it calls.
        settings: what that function applies of vektos.toml, such as prices or weights.
        records: what identifies the records that it reads, if it reads any.

    `keep_history` keeps each edition among the records. `runs_code` marks what `--graders source`
    leaves out. `details` gives more for the UI to show about a partition.
    """
    columns = [(column.name, column.kind, column.nullable) for column in schema.columns]
    logic = cache(partial(logic_digest, code))
    STORAGE[dg.AssetKey(schema.name)] = Storage(
        partial(ParquetWriter, table=schema, keep_history=keep_history),
        lambda project: digest(logic(), settings(project), columns),
        records,
        runs_code,
        details,
    )
    return _arguments("parquet", metadata.of_table(schema), schema.partitioned)


def self_written(schema: Table, *, version: Callable[[], str]) -> AssetArguments:
    """Of a Parquet table that its asset writes itself, returning None."""
    writer = partial(ParquetWriter, table=schema)
    STORAGE[dg.AssetKey(schema.name)] = Storage(writer, lambda _: version())
    return _arguments("parquet", metadata.of_table(schema), schema.partitioned)


def report_files(*, version: Callable[[], str], details: Details) -> AssetArguments:
    STORAGE[dg.AssetKey("report")] = Storage(ReportWriter, lambda _: version(), details=details)
    return _arguments("html", {}, partitioned=True)


def postgres_copy(schema: Table) -> AssetArguments:
    STORAGE[dg.AssetKey(["postgres", schema.name])] = Storage(PostgresWriter, lambda _: "copy")
    return _arguments("postgres", metadata.of_table(schema), schema.partitioned)


def _arguments(kind: str, facts: dict[str, Any], partitioned: bool) -> AssetArguments:
    return {
        "kinds": {kind},
        "metadata": facts,
        "partitions_def": BATCHES if partitioned else None,
        # One Dagster run takes a whole backfill: one for each batch would cost more than grading.
        "backfill_policy": dg.BackfillPolicy.single_run() if partitioned else None,
    }


def writer_of(spec: dg.AssetSpec, project: Project, records: ByBatch | None = None) -> Writer:
    storage = STORAGE[spec.key]
    parents = sorted(dep.asset_key.to_user_string() for dep in spec.deps)
    return storage.writer(
        project.store,
        storage.version(project),
        tuple(_TABLES[name] for name in parents),
        storage.records and (records or ByBatch(project.batch)).map(storage.records, project),
    )


@dataclass
class StoreIOManager(dg.IOManager):
    project: Project
    options: Options

    def load_input(self, context: dg.InputContext) -> ByBatch:
        return self.partitions_of(context.asset_key.to_user_string())

    def partitions_of(self, name: str) -> ByBatch:
        return ByBatch(partial(Partition, self.project.store, _TABLES[name]))

    def handle_output(self, context: dg.OutputContext, obj: ByBatch | None) -> Iterator[Any]:  # type: ignore[override]
        """Writes what is out of date, and reports each partition. `None` is written already."""
        spec = context.asset_spec
        batches = context.asset_partition_keys if context.has_asset_partitions else [""]
        report = internals.report_own_events(context)
        version, reported = STORAGE[spec.key].version(self.project), 0
        for batch, stamp in self.write(spec, obj, batches):
            facts = describe(self.project, spec.key, batch, stamp, in_depth=len(batches) == 1)
            yield from report(batch, stamp.digest, version, {**facts, **context.output_metadata})
            reported += 1
        if reported < len(batches):
            context.log.warning(
                f"Left out: {len(batches) - reported} of {len(batches)} partitions. "
                "`graders: source` leaves out what runs the code, and a batch that is running "
                "is left to its own Dagster run."
            )

    def write(
        self, spec: dg.AssetSpec, value: ByBatch | None, batches: Sequence[str]
    ) -> Iterator[tuple[str, Stamp]]:
        runs_code = STORAGE[spec.key].runs_code
        if runs_code and self.options.graders == "source":
            return
        writer, wanted = (
            writer_of(spec, self.project),
            self.options.within_reach(self.project, batches),
        )
        # The graders that run the code spread each batch over the cores themselves.
        stamps = writer.update_all(value, self.options.force, wanted, on_all_cores=not runs_code)
        yield from ((b, stamp) for b, stamp in zip(wanted, stamps, strict=True) if stamp)


def describe(
    project: Project, key: dg.AssetKey, batch: str, stamp: Stamp, in_depth: bool = False
) -> dict[str, Any]:
    """What the UI shows about a partition."""
    details, schema = STORAGE[key].details, _TABLES.get(key.path[-1])
    facts = dict(details(project, batch)) if details else {}
    if schema:
        facts |= metadata.of_partition(project.store, schema, batch or None, stamp)
        if key.path[0] == "postgres":
            facts["dagster/uri"] = schema.name
        elif in_depth and not any(column.name == "vector" for column in schema.columns):
            facts["preview"] = metadata.preview(project.store, schema, batch or None)
    return facts


@dg.io_manager(required_resource_keys={"project", "options"})
def store_io_manager(context: dg.InitResourceContext) -> StoreIOManager:
    return StoreIOManager(context.resources.project, context.resources.options)


@dataclass
class ScratchIOManager(dg.IOManager):
    """Hands names from step to step through the store, which every machine can reach."""

    store: Store

    def handle_output(self, context: dg.OutputContext, obj: Any) -> None:
        self.store.files.write(_scratch_path(context), json.dumps(obj).encode())

    def load_input(self, context: dg.InputContext) -> Any:
        assert context.upstream_output is not None
        return json.loads(self.store.files.read(_scratch_path(context.upstream_output)) or b"")


def _scratch_path(context: dg.OutputContext) -> str:
    dagster_run, *output = context.get_identifier()
    return f"{scratch_folder(dagster_run)}/{'.'.join(output)}.json"


@dg.io_manager(required_resource_keys={"project"})
def scratch_io_manager(context: dg.InitResourceContext) -> ScratchIOManager:
    return ScratchIOManager(context.resources.project.store)
