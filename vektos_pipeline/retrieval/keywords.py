"""Keyword search: BM25 over stemmed words, by SQLite's FTS5, in memory."""

import re
import sqlite3
import threading
from collections.abc import Sequence
from pathlib import Path

from vektos_pipeline.retrieval.chunking import Chunk
from vektos_pipeline.retrieval.passages import everyday_words, setting

_STOP_WORDS = frozenset(Path(__file__).with_name("stop_words.txt").read_text("utf-8").split())
# The digest is in British spelling, WCAG and most code in American.
_SPELLINGS = {"colour": "color", "grey": "gray", "behaviour": "behavior", "centre": "center"}
_BRITISH = re.compile("|".join(_SPELLINGS))
_ISE = re.compile(r"(?<=[a-z]{3})is(?=(?:e[sd]?|ing|ations?)\b)")
_CREATE, _INSERT, _SEARCH, _ = Path(__file__).with_suffix(".sql").read_text("utf-8").split(";")


class KeywordIndex:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(_CREATE)
        self._database.executemany(
            _INSERT,
            ((row, _respell(c.title), _respell(_body(c))) for row, c in enumerate(chunks)),
        )

    def __del__(self) -> None:
        self._database.close()

    def scores(self, query: str) -> dict[int, float]:
        """For each chunk that shares a word with `query`, by its index, a score above 0."""
        # Each word is quoted, so nothing in a query is FTS5 syntax. `4.5:1` becomes a phrase.
        words = re.findall(r"\d+(?:[.:]\d+)+|[^\W_]+", _respell(query))
        terms = " OR ".join(f'"{word}"' for word in dict.fromkeys(words) if word not in _STOP_WORDS)
        if not terms:
            return {}
        with self._lock:
            return dict(self._database.execute(_SEARCH, (terms,)))


def _body(chunk: Chunk) -> str:
    return f"{chunk.text} {everyday_words(chunk)} {setting(chunk)}"


def _respell(text: str) -> str:
    return _ISE.sub("iz", _BRITISH.sub(lambda match: _SPELLINGS[match[0]], text.lower()))
