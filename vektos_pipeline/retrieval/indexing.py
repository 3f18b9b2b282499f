"""Keeps the corpus tables up to date. Dagster's assets and the first search do the same steps."""

import hashlib
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.retrieval.chunking import Chunk, chunk_documents, document_title
from vektos_pipeline.retrieval.documents import Document, read_documents
from vektos_pipeline.retrieval.encoder import Encoder, Vectors
from vektos_pipeline.retrieval.models import load_models
from vektos_pipeline.retrieval.passages import passages
from vektos_pipeline.retrieval.search import Index
from vektos_pipeline.retrieval.vectors import VectorIndex
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.corpus import CORPUS, CORPUS_CHUNKS, CORPUS_EMBEDDINGS
from vektos_pipeline.text import counted

_WORTH_ANNOUNCING = 50


@dataclass(frozen=True)
class Embeddings:
    vectors: Vectors
    new: int
    """How many passages had to be embedded."""


def version() -> str:
    return code_digest("retrieval")


def open_index(store: Store, config: ConfigFile) -> Index:
    """The index of the documents as they are now."""
    return build_index(store, config, update_chunks(store, update_documents(store, config)))


def build_index(store: Store, config: ConfigFile, chunks: Sequence[Chunk]) -> Index:
    """Keyword search, with a notice, if the models cannot be had."""
    try:
        models = load_models(config)
    except ToolUnavailable as error:
        return Index(chunks, notice=f"This is keyword search only. {error}")
    vectors = update_embeddings(store, chunks, models.embedder).vectors
    return Index(chunks, VectorIndex(chunks, vectors, models))


def update_documents(store: Store, config: ConfigFile) -> list[Document]:
    documents = read_documents(store, config)
    rows = (
        {
            "document": document.name,
            "title": document_title(document),
            "origin": document.origin,
            "url": document.url,
            "markdown": document.markdown,
            "sha256": hashlib.sha256(document.markdown.encode()).hexdigest(),
        }
        for document in documents
    )
    _publish_if_changed(store, CORPUS, rows, digest(documents))
    return documents


def stored_documents(store: Store) -> list[Document]:
    return [
        Document(r["document"], r["origin"], r["markdown"], r["url"]) for r in store.rows(CORPUS)
    ]


def stored_chunks(store: Store) -> list[Chunk]:
    return [Chunk(**row) for row in store.rows(CORPUS_CHUNKS)]


def update_chunks(store: Store, documents: Sequence[Document]) -> list[Chunk]:
    inputs = digest(documents)
    if _is_current(store, CORPUS_CHUNKS, inputs):
        return stored_chunks(store)
    chunks = chunk_documents(documents)
    store.publish(CORPUS_CHUNKS, None, map(asdict, chunks), version=version(), inputs=inputs)
    return chunks


def update_embeddings(store: Store, chunks: Sequence[Chunk], embedder: Encoder) -> Embeddings:
    """Embeds only the passages that this model has not embedded for this store before."""
    wanted = [
        (chunk.chunk_id, digest(embedder.version, text), text)
        for chunk in chunks
        for text in passages(chunk)
    ]
    stored = store.rows(CORPUS_EMBEDDINGS) if store.stamp(CORPUS_EMBEDDINGS) else []
    known = {row["digest"]: row["vector"] for row in stored}
    new = {key: text for _, key, text in wanted if key not in known}
    if len(new) >= _WORTH_ANNOUNCING:
        print(f"Indexing {counted(len(new), 'new passage')}…", file=sys.stderr, flush=True)
    if new:
        for key, vector in zip(new, embedder.embed(list(new.values())), strict=True):
            known[key] = vector.astype("<f4").tobytes()
    rows = (
        {"chunk_id": chunk_id, "digest": key, "model": embedder.name, "vector": known[key]}
        for chunk_id, key, _ in wanted
    )
    _publish_if_changed(store, CORPUS_EMBEDDINGS, rows, digest(wanted))
    vectors = np.frombuffer(b"".join(known[key] for _, key, _ in wanted), "<f4")
    return Embeddings(vectors.reshape(len(wanted), -1), len(new))


def _publish_if_changed(store: Store, table: Table, rows: Iterable[Row], inputs: str) -> None:
    if not _is_current(store, table, inputs):
        store.publish(table, None, rows, version=version(), inputs=inputs)


def _is_current(store: Store, table: Table, inputs: str) -> bool:
    stamp = store.stamp(table)
    return stamp is not None and (stamp.version, stamp.inputs) == (version(), inputs)
