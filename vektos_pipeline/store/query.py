"""SQL over a store's Parquet files, with no server."""

import duckdb
import pyarrow as pa

from vektos_pipeline.store.files import BucketFiles
from vektos_pipeline.store.parquet import arrow_schema
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.store import Store, partition_path
from vektos_pipeline.store.tables import TABLES


def connect(store: Store) -> duckdb.DuckDBPyConnection:
    """A connection with a view for each table. One with no partition yet is there, and empty."""
    # DuckDB would otherwise download an extension for the first query that could use one.
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET GLOBAL TimeZone = 'UTC'")
    if isinstance(store.files, BucketFiles):
        connection.register_filesystem(store.files.filesystem)
    for table in TABLES:
        try:
            _files(connection, store, table).create_view(table.name)
        except duckdb.IOException:
            connection.from_arrow(_no_rows(table)).create(table.name)
    return connection


def _files(
    connection: duckdb.DuckDBPyConnection, store: Store, table: Table
) -> duckdb.DuckDBPyRelation:
    # Brackets and stars in the store's own path are not part of the pattern.
    root = "".join(f"[{c}]" if c in "[*?" else c for c in store.location)
    pattern = f"{root}/{partition_path(table, '*' if table.partitioned else None)}"
    if not table.partitioned:
        return connection.read_parquet(pattern, hive_partitioning=False)
    files = connection.read_parquet(pattern, hive_partitioning=True)
    return files.select(*(duckdb.ColumnExpression(name) for name in _no_rows(table).column_names))


def _no_rows(table: Table) -> pa.Table:
    schema = arrow_schema(table)
    if table.partitioned:
        schema = schema.append(pa.field("batch", pa.string()))
    return schema.empty_table()
