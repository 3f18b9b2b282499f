"""Search: keyword and vector scores fused, then the best few read again by a cross-encoder."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from vektos_pipeline.errors import UserError
from vektos_pipeline.retrieval.chunking import Chunk
from vektos_pipeline.retrieval.keywords import KeywordIndex
from vektos_pipeline.retrieval.references import named_sections
from vektos_pipeline.retrieval.vectors import VectorIndex

Method = Literal["keyword", "vector", "fused", "reranked"]

MAX_QUERY_CHARACTERS = 1000

# Chosen on the tuning questions alone. Both weights bring a score to the scale of a cosine.
_KEYWORD_WEIGHT = 0.015
_RERANKER_WEIGHT = 0.02
_RERANKED = 12
# BM25 grows with the length of a query, and would drown the cosine.
_HIGHEST_BM25 = 20.0
# Some vector is always nearest. With no word in common, one this far off is no answer.
_LEAST_SIMILARITY = 0.3


class Index:
    def __init__(
        self, chunks: Sequence[Chunk], vectors: VectorIndex | None = None, notice: str | None = None
    ) -> None:
        self.chunks = chunks
        self.notice = notice
        """Why this is keyword search only, if it is."""
        self._keywords = KeywordIndex(chunks)
        self._vectors = vectors

    @property
    def methods(self) -> tuple[Method, ...]:
        return get_args(Method) if self._vectors else ("keyword",)

    def search(
        self, query: str, limit: int = 5, method: Method = "reranked", *, parts: int = 1
    ) -> list[Chunk]:
        """The best chunks, at most `parts` of any section. Those that `query` names come first."""
        query = clean_query(query)
        ranked = [self.chunks[index] for index in self._rank(query, method)]
        named = [
            chunk
            for section in named_sections(query)
            for chunk in sorted(
                (c for c in (*ranked, *self.chunks) if c.section == section),
                key=lambda c: c.origin == "own",
            )
        ]
        hits = []
        seen: Counter[tuple[str, str]] = Counter()
        for chunk in dict.fromkeys((*named, *ranked)):
            seen[chunk.subject] += 1
            if seen[chunk.subject] <= parts:
                hits.append(chunk)
        return hits[:limit]

    def _rank(self, query: str, method: Method) -> list[int]:
        keywords = self._keywords.scores(query)
        if self._vectors is None or method == "keyword":
            return _best_first(keywords, keywords)
        similarities = self._vectors.compare(query)
        scores = dict(enumerate(map(float, similarities.chunks)))
        if method == "vector":
            return _best_first(scores, scores)
        if not keywords and similarities.passages.max() < _LEAST_SIMILARITY:
            return []
        weight = _KEYWORD_WEIGHT * _HIGHEST_BM25 / max([_HIGHEST_BM25, *keywords.values()])
        for index, score in keywords.items():
            scores[index] += weight * score
        ranked = _best_first(scores, scores)
        if method == "fused":
            return ranked
        best = ranked[:_RERANKED]
        for index, logit in zip(best, self._vectors.rerank(similarities, best), strict=True):
            scores[index] += _RERANKER_WEIGHT * float(logit)
        return _best_first(best, scores) + ranked[_RERANKED:]


def _best_first(indices: Iterable[int], scores: dict[int, float]) -> list[int]:
    return sorted(indices, key=lambda index: (-scores[index], index))


def clean_query(query: str) -> str:
    if not query.strip():
        raise UserError("The query is empty. Give some words, or a section such as 1.4.3.")
    if len(query) > MAX_QUERY_CHARACTERS:
        raise UserError(f"The query is over {MAX_QUERY_CHARACTERS:,} characters. Shorten it.")
    return " ".join(query.encode(errors="replace").decode().split())
