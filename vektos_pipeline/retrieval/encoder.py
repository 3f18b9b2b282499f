"""Runs a converted model on the CPU."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vektos_pipeline.machine import usable_cores

Vectors = NDArray[np.float32]

_MAX_TOKENS = 192


class Encoder:
    """Texts run side by side, one to a core."""

    def __init__(self, name: str, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        self.name, self.version, self._folder = name, folder.name, folder
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._threads = min(usable_cores(), 8)
        self._model = ctranslate2.Encoder(str(folder), inter_threads=self._threads, intra_threads=1)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """For each text, the mean of its tokens' states, scaled to length 1."""
        means = self._run([(text, None) for text in texts], "last_hidden_state")
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True), np.float32)

    def score(self, query: str, texts: Sequence[str]) -> Vectors:
        """How well each text answers `query`, as a logit."""
        head = np.load(self._folder / "classifier.npy")
        pooled = self._run([(query, text) for text in texts], "pooler_output")
        return np.asarray(pooled @ head[:-1] + head[-1], np.float32)

    def _run(self, inputs: Sequence[tuple[str, str | None]], output: str) -> Vectors:
        def mean(texts: tuple[str, str | None]) -> Vectors:
            tokens = self._tokenizer.encode(*texts)
            result = self._model.forward_batch([tokens.ids], token_type_ids=[tokens.type_ids])
            states = np.array(getattr(result, output))
            return np.asarray(states.reshape(-1, states.shape[-1]).mean(axis=0))

        with ThreadPoolExecutor(self._threads) as pool:
            return np.array(list(pool.map(mean, inputs)), np.float32)
