"""Vector search, and the reranker's second look. A corpus is small enough to compare in full."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vektos_pipeline.retrieval.chunking import Chunk
from vektos_pipeline.retrieval.encoder import Vectors
from vektos_pipeline.retrieval.models import Models
from vektos_pipeline.retrieval.passages import everyday_words, own_passages, passages


@dataclass(frozen=True)
class Similarities:
    """Of one query, as cosines."""

    query: str
    passages: Vectors
    chunks: Vectors


class VectorIndex:
    def __init__(self, chunks: Sequence[Chunk], vectors: Vectors, models: Models) -> None:
        """`vectors` has a row for each of the chunks' passages, in order."""
        self._chunks, self._vectors, self._models = chunks, vectors, models
        self._starts = np.cumsum([0, *(len(passages(chunk)) for chunk in chunks[:-1])])
        sums = np.add.reduceat(vectors, self._starts)
        self._centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def compare(self, query: str) -> Similarities:
        """A chunk counts half by its closest passage and half as a whole."""
        vector = self._models.embedder.embed([query])[0]
        by_passage = self._vectors @ vector
        closest = np.maximum.reduceat(by_passage, self._starts)
        return Similarities(query, by_passage, (closest + self._centres @ vector) / 2)

    def rerank(self, similarities: Similarities, candidates: Sequence[int]) -> Vectors:
        """The cross-encoder's score for each candidate's closest passage."""
        texts = []
        for index in candidates:
            chunk, start = self._chunks[index], self._starts[index]
            own = own_passages(chunk)
            closest = own[similarities.passages[start : start + len(own)].argmax()]
            texts.append(f"{closest} {everyday_words(chunk)}")
        return self._models.reranker.score(similarities.query, texts)
