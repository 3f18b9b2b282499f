"""Reads text as people save it, and words a few things the same way everywhere."""

import codecs
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from vektos_pipeline.errors import UserError

MEGABYTE = 1 << 20

# For a file with no byte-order mark. Older Windows editors save in the second; the last takes all.
_ENCODINGS = ("utf-8", "windows-1252", "latin-1")
_EMPTY_FILES = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def encoding_of(data: bytes) -> str:
    """An encoding that reads `data` with its byte-order mark, and writes the same bytes back."""
    try:
        data.decode()
    except UnicodeDecodeError:
        from bs4 import UnicodeDammit  # Importing it takes as long as grading twenty files.

        return UnicodeDammit(data, user_encodings=_ENCODINGS).original_encoding or "latin-1"
    return "utf-8"


def decode(data: bytes) -> str:
    """The text in `data`, with no byte-order mark and with LF line ends.

    Raises `ValueError` for binary data.
    """
    if data in _EMPTY_FILES:
        return ""
    text = data.decode(encoding_of(data), "replace").removeprefix("\ufeff")
    if "\0" in text:
        raise ValueError("it holds NUL bytes, so it is binary, or UTF-16 with no byte-order mark")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, *, limit: int = MEGABYTE) -> bytes:
    """The content of a user's file of at most `limit` bytes."""
    try:
        if not path.is_file():
            problem = "is not a file" if path.exists() else "does not exist"
            raise UserError(f"{path} {problem}. Check the path.")
        if path.stat().st_size > limit:
            raise UserError(
                f"{path} is over the limit of {limit / MEGABYTE:g} MB. Make it smaller."
            )
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error


def read_text(path: Path, *, limit: int = MEGABYTE) -> str:
    """The text of a user's file of at most `limit` bytes."""
    try:
        return decode(read_bytes(path, limit=limit))
    except ValueError as error:
        raise UserError(f"{path} is not text: {error}. Save it as UTF-8.") from error


def replace_file(path: Path, data: bytes) -> None:
    """Writes a user's file whole or not at all. Its mode and owner stay, and so does a link."""
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".{os.urandom(4).hex()}.vektos")
    try:
        old = real.stat() if real.exists() else None
        # Renaming over a file asks only for its folder's permission.
        if old and not (old.st_mode & stat.S_IWUSR and os.access(real, os.W_OK)):
            raise UserError(f"{path} is read-only. Make it writable, and run this again.")
        real.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        if old:
            with suppress(OSError):
                os.chown(draft, old.st_uid, old.st_gid)
            draft.chmod(old.st_mode)
        draft.replace(real)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(f"{path} cannot be written: {error.strerror}.") from error


def suggest(given: str, choices: Iterable[str]) -> str:
    """The remedy for a name that is not among `choices`, as a sentence."""
    names = sorted(choices)
    if close := get_close_matches(given.lower(), names, n=1):
        return f"Did you mean {close[0]!r}?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:30])}{', …' if len(names) > 30 else ''}."


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 run`, `1,200 runs`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def printable(text: object) -> str:
    """Text on one line, with control characters spelt out."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text))


def storable(text: str) -> str:
    """Neither Parquet nor Postgres holds half a surrogate pair, and Postgres holds no NUL."""
    return re.sub("[\0\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)
