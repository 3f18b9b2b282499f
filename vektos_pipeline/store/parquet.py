"""A partition as one Parquet file that says what it was built from, and can prove it is whole."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from decimal import Context, Decimal
from functools import cache
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from vektos_pipeline.store.schema import USD_DIGITS, USD_PLACES, Column, Row, Table
from vektos_pipeline.text import storable

ARROW_TYPES = {
    "text": pa.string(),
    "json": pa.string(),
    "integer": pa.int64(),
    "float": pa.float64(),
    "boolean": pa.bool_(),
    "usd": pa.decimal128(USD_DIGITS, USD_PLACES),
    "timestamp": pa.timestamp("us", tz="UTC"),
    "date": pa.date32(),
    "bytes": pa.binary(),
}

# The stamp is a JSON value in the footer. Its checksum is of the file with zeros in its own place.
_STAMP_START = b'{"vektos_sha256": "'
_BLANK = "0" * 64
_SMALLEST_AMOUNT = Decimal(1).scaleb(-USD_PLACES)


@dataclass(frozen=True)
class Stamp:
    version: str
    """The fingerprint of the code that built it."""
    inputs: str
    """The digest of what it was built from."""
    digest: str
    """The digest of its rows."""
    rows: int


@cache
def arrow_schema(table: Table) -> pa.Schema:
    return pa.schema(pa.field(c.name, ARROW_TYPES[c.kind], c.nullable) for c in table.columns)


def encode(table: Table, rows: Iterable[Row], *, version: str, inputs: str) -> tuple[bytes, Stamp]:
    listed = list(rows)
    arrays = [_array(column, [row[column.name] for row in listed]) for column in table.columns]
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(sink, arrow_schema(table), compression="zstd") as writer:
        writer.write_table(pa.Table.from_arrays(arrays, schema=arrow_schema(table)))
        stamp = Stamp(version, inputs, _digest(table, arrays), len(listed))
        text = json.dumps({"vektos_sha256": _BLANK, **asdict(stamp)})
        writer.add_key_value_metadata({"vektos": text})
    data = sink.getvalue().to_pybytes()
    start = data.rindex(_STAMP_START) + len(_STAMP_START)
    checksum = hashlib.sha256(data).hexdigest().encode()
    return data[:start] + checksum + data[start + len(_BLANK) :], stamp


def read_stamp(data: bytes) -> Stamp | None:
    """The file's stamp, or None if a single byte differs from what was written."""
    opening = data.rfind(_STAMP_START)
    if opening < 0:
        return None
    start = opening + len(_STAMP_START)
    end = start + len(_BLANK)
    checksum = hashlib.sha256(data[:start] + _BLANK.encode() + data[end:]).hexdigest()
    if checksum.encode() != data[start:end]:
        return None
    fields = json.loads(data[opening : data.index(b"}", end) + 1])
    return Stamp(fields["version"], fields["inputs"], fields["digest"], fields["rows"])


def decode(data: bytes, columns: Sequence[str] | None = None) -> pa.Table:
    return pq.ParquetFile(pa.BufferReader(data)).read(columns=columns, use_threads=False)


def decode_as(table: Table, data: bytes, columns: Sequence[str] | None = None) -> pa.Table:
    """The content, with nulls in the columns that `table` has gained since it was written."""
    content = decode(data, columns)
    for field in arrow_schema(table):
        is_wanted = columns is None or field.name in columns
        if is_wanted and field.nullable and field.name not in content.schema.names:
            content = content.append_column(field, pa.nulls(len(content), field.type))
    return content


def _array(column: Column, values: list[Any]) -> pa.Array:
    if column.kind == "usd":
        exact = Context(prec=USD_DIGITS)
        values = [v if v is None else exact.quantize(v, _SMALLEST_AMOUNT) for v in values]
    elif column.kind == "text" and (whole := "".join(filter(None, values))) != storable(whole):
        values = [v and storable(v) for v in values]
    return pa.array(values, ARROW_TYPES[column.kind])


def _digest(table: Table, arrays: list[pa.Array]) -> str:
    batch = pa.RecordBatch.from_arrays(arrays, schema=arrow_schema(table))
    return hashlib.sha256(batch.serialize()).hexdigest()[:16]
