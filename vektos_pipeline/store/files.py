"""The bytes of a store, in a folder or a bucket. A reader sees a file whole or not at all."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from vektos_pipeline.errors import UserError, VektosError


class StoreError(VektosError):
    """The store could not be read or written."""


class Files(Protocol):
    """Paths are relative to the store, with `/` between their parts."""

    def read(self, path: str) -> bytes | None: ...

    def write(self, path: str, data: bytes) -> None:
        """Replaces the file in one step."""

    def create(self, path: str, data: bytes) -> bool:
        """Writes the file durably unless it exists. Of two that try at once, one wins."""

    def list(self, folder: str) -> list[str]:
        """The sorted names directly in `folder`."""

    def remove(self, path: str) -> None:
        """Removes a file or a whole folder, if it is there."""


class FolderFiles:
    def __init__(self, root: Path) -> None:
        self._root = root

    def read(self, path: str) -> bytes | None:
        with self._explained("read", path), suppress(FileNotFoundError, NotADirectoryError):
            return (self._root / path).read_bytes()
        return None

    def write(self, path: str, data: bytes) -> None:
        with self._explained("written", path), self._draft(path, data, durable=False) as draft:
            draft.replace(self._root / path)

    def create(self, path: str, data: bytes) -> bool:
        target = self._root / path
        with self._explained("written", path):
            if target.exists():
                return False
            with self._draft(path, data, durable=True) as draft:
                try:
                    # Unlike a rename, a link never replaces a file, on NFS too.
                    target.hardlink_to(draft)
                except FileExistsError:
                    # NFS repeats a request whose reply was lost, and then finds its own link.
                    if not target.samefile(draft):
                        return False
            _sync_folder(target.parent)
        return True

    def list(self, folder: str) -> list[str]:
        with self._explained("read", folder), suppress(FileNotFoundError, NotADirectoryError):
            names = os.listdir(self._root / folder)  # noqa: PTH208 (ten times Path.iterdir's speed)
            return sorted(name for name in names if not name.startswith("."))
        return []

    def remove(self, path: str) -> None:
        target = self._root / path
        with self._explained("removed", path), suppress(FileNotFoundError):
            if target.is_dir():
                shutil.rmtree(target)
            else:
                target.unlink()

    @contextmanager
    def _draft(self, path: str, data: bytes, *, durable: bool) -> Iterator[Path]:
        # Drafts lie apart from the tables, where a reader's glob would find them.
        draft = self._root / "drafts" / uuid.uuid4().hex
        draft.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            (self._root / path).parent.mkdir(parents=True, exist_ok=True)
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _explained(self, verb: str, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            problem, remedy = (
                ("the disk is full", "Free some space") if full else (error.strerror, "Mend that")
            )
            raise StoreError(
                f"{self._root / path} could not be {verb}: {problem}. "
                f"{remedy} and run the command again."
            ) from error


def _sync_folder(folder: Path) -> None:
    # Some systems cannot open or sync a folder; the file itself is on disk already.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class BucketFiles:
    """An S3-compatible bucket, reached with the usual `AWS_…` settings."""

    def __init__(self, url: str) -> None:
        try:
            from s3fs import S3FileSystem
        except ImportError:
            raise UserError(f"The store {url} needs Vektos's `s3` extra. Install it.") from None
        self._url = url.rstrip("/")
        self._bucket: Any = S3FileSystem(use_listings_cache=False)

    def read(self, path: str) -> bytes | None:
        with self._explained("read", path), suppress(FileNotFoundError):
            return bytes(self._bucket.cat_file(f"{self._url}/{path}"))
        return None

    def write(self, path: str, data: bytes) -> None:
        with self._explained("written", path):
            self._bucket.pipe_file(f"{self._url}/{path}", data)

    def create(self, path: str, data: bytes) -> bool:
        if not self._keeps_first_write:
            raise UserError(
                f"The bucket of {self._url} ignores conditional writes (If-None-Match), so records "
                "could be overwritten and runs paid for twice. Upgrade its server, or use another."
            )
        return self._create(path, data)

    @cached_property
    def _keeps_first_write(self) -> bool:
        return not all(self._create("drafts/probe", uuid.uuid4().bytes) for _ in range(2))

    def _create(self, path: str, data: bytes) -> bool:
        with self._explained("written", path):
            try:
                self._bucket.pipe_file(f"{self._url}/{path}", data, mode="create")
            except Exception:
                # Servers word a failed condition in many ways. And when a reply is lost, the
                # client sends the request again, which then fails on its own first write.
                with suppress(FileNotFoundError):
                    return bytes(self._bucket.cat_file(f"{self._url}/{path}")) == data
                raise
        return True

    def list(self, folder: str) -> list[str]:
        with self._explained("read", folder), suppress(FileNotFoundError):
            paths = self._bucket.ls(f"{self._url}/{folder}".rstrip("/"), detail=False)
            return sorted({path.rpartition("/")[2] for path in paths} - {""})
        return []

    def remove(self, path: str) -> None:
        with self._explained("removed", path), suppress(FileNotFoundError):
            self._bucket.rm(f"{self._url}/{path}", recursive=True)

    @contextmanager
    def _explained(self, verb: str, path: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # The S3 client's errors have no common base.
            raise StoreError(
                f"{self._url}/{path} could not be {verb}: {error}. Check that the bucket exists, "
                "and AWS_ENDPOINT_URL and your AWS credentials, then run the command again."
            ) from error
