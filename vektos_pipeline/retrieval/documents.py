"""Gathers the corpus: the bundled digests, fetched official texts and a team's own Markdown."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.corpus import read_corpus
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.retrieval.links import EAA_URL, WCAG_URL
from vektos_pipeline.store.store import Store
from vektos_pipeline.text import MEGABYTE, read_text

Origin = Literal["digest", "official", "own"]

STANDARDS = {"wcag22": "WCAG 2.2", "eaa": "European Accessibility Act"}
_URLS = {"wcag22": WCAG_URL, "eaa": EAA_URL}
MAX_OWN_DOCUMENTS = 1000
MAX_OWN_MEGABYTES = 10

_SUFFIXES = (".md", ".mdx", ".markdown")


@dataclass(frozen=True)
class Document:
    name: str
    origin: Origin
    markdown: str
    url: str
    """The address of its sections, unless a heading is a link."""


def official_path(name: str) -> str:
    return f"corpus/{name}.md"


def read_documents(store: Store, config: ConfigFile) -> list[Document]:
    documents = []
    for name, url in _URLS.items():
        if (fetched := store.files.read(official_path(name))) is not None:
            documents.append(Document(name, "official", fetched.decode(errors="replace"), url))
        digest = read_text(bundled("corpus") / f"{name}.md")
        documents.append(Document(name, "digest", digest, url))
    size = 0
    for path in _own_files(config):
        name = Path(os.path.relpath(path, config.root)).as_posix()
        documents.append(Document(name, "own", read_text(path), path.as_uri()))
        if (size := size + len(documents[-1].markdown)) > MAX_OWN_MEGABYTES * MEGABYTE:
            raise config.error(
                ("corpus", "paths"), f"these hold over {MAX_OWN_MEGABYTES} MB. Name fewer."
            )
    return documents


def _own_files(config: ConfigFile) -> list[Path]:
    files: dict[Path, None] = {}
    for index, given in enumerate(read_corpus(config).paths):
        key = ("corpus", "paths", index)
        path = config.locate(given)
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            raise config.error(key, f"{given} does not exist. Correct the path.")
        if not path.is_dir() and not _is_markdown(path.name):
            raise config.error(key, f"{given} is not Markdown. Give a .md file or a folder.")
        for file in _walk(path) if path.is_dir() else [path]:
            files[file] = None
            if len(files) > MAX_OWN_DOCUMENTS:
                raise config.error(
                    key, f"that makes over {MAX_OWN_DOCUMENTS:,} documents. Name smaller folders."
                )
    return list(files)


def _walk(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(f for f in folders if f != "node_modules" and not f.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if _is_markdown(name))


def _is_markdown(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")
