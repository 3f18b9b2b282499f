from datetime import UTC, date, datetime
from decimal import Decimal

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.store import parquet
from vektos_pipeline.store.schema import Column, Table
from vektos_pipeline.store.store import MissingPartition, Store, partition_path

ROW = {
    "text": "P&L 💶",
    "json": "[]",
    "integer": 2**40,
    "float": 0.5,
    "boolean": True,
    "usd": Decimal("0.054399"),
    "timestamp": datetime(2026, 6, 1, 12, tzinfo=UTC),
    "date": date(2026, 6, 1),
    "bytes": b"\0\xff",
}
TABLE = Table("kinds", "", tuple(Column(kind, kind, "", nullable=True) for kind in ROW))


def encode(*rows, version="v"):
    return parquet.encode(TABLE, rows, version=version, inputs="i")


def test_every_kind_comes_back_as_it_was_written():
    data, stamp = encode(ROW, dict.fromkeys(ROW))
    assert parquet.decode(data).to_pylist() == [ROW, dict.fromkeys(ROW)]
    assert parquet.read_stamp(data) == stamp
    assert (stamp.version, stamp.inputs, stamp.rows) == ("v", "i", 2)


@given(st.data())
def test_any_changed_or_lost_byte_is_noticed(draws):
    data, _ = encode(ROW)
    at = draws.draw(st.integers(0, len(data) - 1))
    assert parquet.read_stamp(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]) is None
    assert parquet.read_stamp(data[:at]) is None


def test_text_that_looks_like_a_stamp_is_only_text():
    data, stamp = encode(ROW | {"text": '{"vektos_sha256": "' + "0" * 64 + '"}'})
    assert parquet.read_stamp(data) == stamp


def test_the_digest_follows_the_rows_alone():
    assert encode(ROW)[1].digest == encode(ROW, version="other")[1].digest
    assert encode(ROW)[1].digest != encode(ROW | {"integer": None})[1].digest


def test_characters_that_no_database_holds_are_replaced():
    data, _ = encode(ROW | {"text": "a\0b\ud83d"})
    assert parquet.decode(data).to_pylist()[0]["text"] == "a\ufffdb\ufffd"


def test_an_empty_partition_keeps_its_columns_for_pandas(tmp_path):
    Store.open(tmp_path).publish(TABLE, "one", [], version="v", inputs="i")
    assert list(pd.read_parquet(tmp_path / "tables/kinds")) == [*ROW, "batch"]


def test_a_damaged_partition_names_its_remedy(tmp_path):
    store = Store.open(tmp_path)
    store.publish(TABLE, "one", [ROW], version="v", inputs="i")
    (tmp_path / partition_path(TABLE, "one")).write_bytes(b"PAR1")
    with pytest.raises(MissingPartition, match=r"batch=one.*vektos regrade"):
        store.rows(TABLE, "one")


def test_history_gains_an_edition_only_when_the_rows_change(tmp_path):
    store = Store.open(tmp_path)
    for version, number in (("a", 1), ("b", 1), ("c", 2), ("d", 1)):
        row = ROW | {"integer": number}
        store.publish(TABLE, "one", [row], version=version, inputs="i", keep=True)
    editions = store.history(TABLE, "one")
    assert [(e.version, e.rows()[0]["integer"]) for e in editions] == [("a", 1), ("c", 2), ("d", 1)]
