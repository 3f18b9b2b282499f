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
        import onnxruntime
        from tokenizers import Tokenizer

        self.name = name
        self.version = folder.name
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )

    def embed(self, texts: Sequence[str]) -> Vectors:
        """For each text, the mean of its tokens' states, scaled to length 1."""
        means = self._run(texts)
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True), np.float32)

    def score(self, query: str, texts: Sequence[str]) -> Vectors:
        """How well each text answers `query`, as a logit."""
        return self._run([(query, text) for text in texts])

    def _run(self, texts: Sequence[str | tuple[str, str]]) -> Vectors:
        with ThreadPoolExecutor(min(usable_cores(), 8)) as pool:
            return np.array(list(pool.map(self._run_one, texts)), np.float32)

    def _run_one(self, text: str | tuple[str, str]) -> Vectors:
        tokens = self._tokenizer.encode(*([text] if isinstance(text, str) else text))
        inputs = {"ids": tokens.ids, "types": tokens.type_ids, "positions": range(len(tokens))}
        arrays = {name: np.array([values], np.int64) for name, values in inputs.items()}
        mean: Vectors = self._session.run(None, arrays)[0][0].mean(axis=0)
        return mean
