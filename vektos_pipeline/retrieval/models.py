"""The embedder and the reranker: fetched and converted once, by name or from a folder."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from vektos_pipeline.config.corpus import read_corpus
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.retrieval.encoder import Encoder
from vektos_pipeline.toolchain.cache import cache_dir, install_once

if TYPE_CHECKING:
    from vektos_pipeline.retrieval.converting import Purpose

_PACKAGES = ("ctranslate2", "huggingface_hub", "safetensors", "tokenizers")
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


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
        _load(options.embedding_model, "embedding", config),
        _load(options.reranker_model, "reranker", config),
    )


def _load(name: str, purpose: "Purpose", config: ConfigFile) -> Encoder:
    source = config.locate(name)
    is_folder = source.is_dir() or name.startswith((".", "/", "~"))
    files = [source / file for file in _FILES] if is_folder else []
    if missing := [file for file in files if not file.is_file()]:
        raise ToolUnavailable(f"The model {name} lacks {missing[0]}. Check [corpus].")
    identity = [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files] or name
    converter = code_digest("retrieval/converting.py")
    folder = cache_dir() / "models" / digest(identity, purpose, converter)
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
    except Exception as error:  # The errors of ctranslate2 and tokenizers have no common base.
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

    from vektos_pipeline.retrieval.converting import convert

    config, tokenizer, weights = files
    try:
        convert(config, weights, purpose, into)
    except (ValueError, KeyError, TypeError, SafetensorError) as error:
        raise ToolUnavailable(
            f"{name} cannot be the {purpose} model: {error}. Name another in [corpus]."
        ) from error
    shutil.copyfile(tokenizer, into / "tokenizer.json")
