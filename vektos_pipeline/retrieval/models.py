"""The embedder and the reranker: fetched once, by name or from a folder, and run on the CPU."""

import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vektos_pipeline.config.corpus import read_corpus
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.machine import usable_cores
from vektos_pipeline.toolchain.cache import cache_dir, install_once

if TYPE_CHECKING:
    from vektos_pipeline.retrieval.bert import Purpose

Vectors = NDArray[np.float32]

_PACKAGES = ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "tokenizers")
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_MAX_TOKENS = 192


class Encoder:
    """A converted model. Texts run side by side, one to a core."""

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


@dataclass(frozen=True)
class Models:
    embedder: Encoder
    reranker: Encoder


def load_models(config: ConfigFile) -> Models:
    """Raises `ToolUnavailable` if they cannot be had. Only their first use needs the network."""
    if not all(map(find_spec, _PACKAGES)):
        raise ToolUnavailable("The search models need Vektos's `search` extra. Install it.")
    options = read_corpus(config)
    return Models(
        _load(options.embedding_model, "embedding", config.root),
        _load(options.reranker_model, "reranker", config.root),
    )


def _load(name: str, purpose: "Purpose", root: Path) -> Encoder:
    source = root / Path(name).expanduser()
    is_folder = source.is_dir() or name.startswith((".", "/", "~"))
    files = [source / file for file in _FILES] if is_folder else []
    if missing := [file for file in files if not file.is_file()]:
        raise ToolUnavailable(f"The model {name} lacks {missing[0]}. Check [corpus].")
    identity = [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files] or name
    folder = cache_dir() / "models" / digest(identity, purpose, code_digest("retrieval/bert.py"))
    install_once(
        folder,
        lambda into: _convert(name, files or _download(name), purpose, into),
        f"the {purpose} model {name}",
    )
    return _encoder(name, folder)


@cache
def _encoder(name: str, folder: Path) -> Encoder:
    try:
        return Encoder(name, folder)
    except Exception as error:  # The errors of onnxruntime and tokenizers have no common base.
        raise ToolUnavailable(
            f"The model {name} cannot be loaded ({error}). Delete {folder} to get it afresh."
        ) from error


def _download(name: str) -> list[Path]:
    import huggingface_hub as hub
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        if not all(isinstance(hub.try_to_load_from_cache(name, file), str) for file in _FILES):
            # One try. A download would keep every search waiting while it retried.
            url = hub.hf_hub_url(name, _FILES[0])
            hub.get_hf_file_metadata(url, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        return [Path(hub.hf_hub_download(name, file)) for file in _FILES]
    except Exception as error:  # The hub's client lets its transport's errors through.
        raise ToolUnavailable(
            f"The model {name} could not be downloaded from Hugging Face "
            f"({type(error).__name__}). Check the network, or name a folder in [corpus]."
        ) from error


def _convert(name: str, files: Sequence[Path], purpose: "Purpose", into: Path) -> None:
    from safetensors import SafetensorError

    from vektos_pipeline.retrieval.bert import convert

    config, tokenizer, weights = files
    try:
        (into / "model.onnx").write_bytes(convert(config, weights, purpose))
    except (ValueError, KeyError, TypeError, SafetensorError) as error:
        raise ToolUnavailable(
            f"{name} cannot be the {purpose} model: {error}. Name another in [corpus]."
        ) from error
    shutil.copyfile(tokenizer, into / "tokenizer.json")
