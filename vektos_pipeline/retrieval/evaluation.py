"""Measures each way of searching on a fixed set of questions."""

import hashlib
import json
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

from vektos_pipeline.fingerprint import digest
from vektos_pipeline.retrieval.indexing import version
from vektos_pipeline.retrieval.search import Index, Method
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.corpus import RETRIEVAL_EVALS

Split = Literal["tuning", "held-out"]

RECALL_TARGET = 0.90
MRR_TARGET = 0.75

_QUESTIONS = Path(__file__).with_name("questions.toml")
_SEED = "vektos-1"
_DEPTH = 10


@dataclass(frozen=True)
class Question:
    text: str
    expected: tuple[str, ...]
    split: Split


@dataclass(frozen=True)
class Retrieval:
    question: Question
    method: Method
    found: tuple[str, ...]

    @property
    def rank(self) -> int | None:
        """The place of the first section found that answers the question."""
        expected = self.question.expected
        return next((n for n, section in enumerate(self.found, 1) if section in expected), None)


@dataclass(frozen=True)
class SearchQuality:
    method: Method
    split: Split
    questions: int
    recall_at_5: float
    mrr: float

    @property
    def meets_targets(self) -> bool:
        return self.recall_at_5 >= RECALL_TARGET and self.mrr >= MRR_TARGET


def load_questions() -> list[Question]:
    """The third with the lowest seeded hash is held out, so that nobody chooses it."""
    asked = tomllib.loads(_QUESTIONS.read_text("utf-8"))["questions"]
    shuffled = sorted(asked, key=lambda text: hashlib.sha256(f"{_SEED}:{text}".encode()).digest())
    held_out = set(shuffled[: len(shuffled) // 3])
    return [
        Question(text, tuple(expected), "held-out" if text in held_out else "tuning")
        for text, expected in asked.items()
    ]


def evaluate(index: Index, questions: Iterable[Question]) -> list[Retrieval]:
    """Asks each question in every way that `index` can search."""
    return [
        Retrieval(
            question, method, tuple(c.section for c in index.search(question.text, _DEPTH, method))
        )
        for question in questions
        for method in index.methods
    ]


def update_evals(store: Store, index: Index) -> list[SearchQuality]:
    """Asks all the questions, and publishes what was found."""
    retrievals = evaluate(index, load_questions())
    rows = (
        {
            "question": retrieval.question.text,
            "split": retrieval.question.split,
            "method": retrieval.method,
            "expected": json.dumps(retrieval.question.expected),
            "found": json.dumps(retrieval.found),
            "rank": retrieval.rank,
        }
        for retrieval in retrievals
    )
    inputs = digest(index.chunks, index.methods)
    store.publish(RETRIEVAL_EVALS, None, rows, version=version(), inputs=inputs)
    return summarize(retrievals)


def summarize(retrievals: Sequence[Retrieval]) -> list[SearchQuality]:
    groups: dict[tuple[Method, Split], list[int | None]] = {}
    for retrieval in retrievals:
        groups.setdefault((retrieval.method, retrieval.question.split), []).append(retrieval.rank)
    return [
        SearchQuality(
            method,
            split,
            len(ranks),
            fmean(rank is not None and rank <= 5 for rank in ranks),
            fmean(1 / rank if rank else 0 for rank in ranks),
        )
        for (method, split), ranks in groups.items()
    ]


def summary_markdown(summaries: Sequence[SearchQuality]) -> str:
    rows = [
        f"| {s.split} ({s.questions}) | {s.method} | {s.recall_at_5:.2f} | {s.mrr:.2f} |"
        for s in sorted(summaries, key=lambda summary: summary.split)
    ]
    return "\n".join(["| Questions | Method | Recall@5 | MRR |", "|---|---|---|---|", *rows])
