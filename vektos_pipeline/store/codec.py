"""Dataclasses as JSON records that carry their own checksum."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from vektos_pipeline.store.files import StoreError

T = TypeVar("T")

_OPENING, _MIDDLE, _CLOSING = b'{"sha256":"', b'","record":', b"}\n"
_BYTES = "/bytes"  # No relative path and no field has this name.


class DamagedRecord(StoreError):
    def __init__(self, place: str) -> None:
        super().__init__(
            f"{place} is missing or does not match its hash. "
            "Records cannot be rebuilt: restore it from a backup."
        )


def _as_text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _from_text(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def dumps(value: object, keep_bytes: Callable[[bytes], str] = _as_text) -> bytes:
    """`value` as a record. Bytes stand in it as what `keep_bytes` makes of them."""

    def plain(item: object) -> object:
        if isinstance(item, bytes):
            return {_BYTES: keep_bytes(item)}
        if is_dataclass(item):
            values = ((field, getattr(item, field.name)) for field in fields(item))
            return {f.name: value for f, value in values if value or "omit_empty" not in f.metadata}
        if isinstance(item, Mapping):
            return dict(item)
        if isinstance(item, date | Decimal):
            return str(item)
        raise TypeError(f"{type(item).__name__} cannot be stored")

    body = json.dumps(value, default=plain, separators=(",", ":")).encode()
    return _OPENING + hashlib.sha256(body).hexdigest().encode() + _MIDDLE + body + _CLOSING


def loads(
    kind: type[T], data: bytes | None, place: str, get_bytes: Callable[[str], bytes] = _from_text
) -> T:
    """The `kind` that `dumps` made `data` of. `place` names it if it is damaged."""
    if data is None or not is_whole(data):
        raise DamagedRecord(place)

    def revive(item: dict[str, Any]) -> object:
        return get_bytes(item[_BYTES]) if len(item) == 1 and _BYTES in item else item

    record: T = _adapter(kind).validate_python(json.loads(data, object_hook=revive)["record"])  # type: ignore[arg-type]
    return record


def is_whole(data: bytes) -> bool:
    body = data[len(_OPENING) + 64 + len(_MIDDLE) : -len(_CLOSING)]
    checksum = hashlib.sha256(body).hexdigest().encode()
    return data.startswith(_OPENING + checksum + _MIDDLE) and data.endswith(_CLOSING)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
