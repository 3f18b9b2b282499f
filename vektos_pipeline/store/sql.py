"""The tables in SQL. The migrations bring a database to exactly this."""

import sqlalchemy as sa
from sqlalchemy.types import TypeEngine

from vektos_pipeline.store.schema import USD_DIGITS, USD_PLACES, Kind, Table
from vektos_pipeline.store.tables import TABLES

METADATA = sa.MetaData()

SQL_TYPES: dict[Kind, TypeEngine] = {  # type: ignore[type-arg]
    "text": sa.Text(),
    "json": sa.Text(),
    "integer": sa.BigInteger(),
    "float": sa.Double(),
    "boolean": sa.Boolean(),
    "usd": sa.Numeric(USD_DIGITS, USD_PLACES),
    "timestamp": sa.DateTime(timezone=True),
    "date": sa.Date(),
    "bytes": sa.LargeBinary(),
}


def _copy_of(table: Table) -> sa.Table:
    columns = [sa.Column(c.name, SQL_TYPES[c.kind], nullable=c.nullable) for c in table.columns]
    if table.partitioned:
        columns.append(sa.Column("batch", sa.Text(), nullable=False, index=True))
    return sa.Table(table.name, METADATA, *columns)


COPIES = {table: _copy_of(table) for table in TABLES}

PARTITIONS = sa.Table(
    "vektos_partitions",
    METADATA,
    sa.Column("table_name", sa.Text(), primary_key=True),
    sa.Column("batch", sa.Text(), primary_key=True),
    sa.Column("digest", sa.Text(), nullable=False),
)
"""Which content each copied partition has. `batch` is empty for an unpartitioned table."""

OWNER = sa.Table(
    "vektos_store",
    METADATA,
    sa.Column("id", sa.Text(), primary_key=True),
    sa.Column("location", sa.Text(), nullable=False),
)
"""The one store whose tables these are."""
