"""Hands a BERT model's published weights to CTranslate2, whose own converter needs PyTorch."""

import json
from pathlib import Path
from typing import Any, Literal

import numpy as np
from ctranslate2.specs import EmbeddingsMerge, TransformerEncoderModelSpec, TransformerEncoderSpec
from ctranslate2.specs.common_spec import Activation
from safetensors.numpy import load_file

Purpose = Literal["embedding", "reranker"]


def convert(config_path: Path, weights_path: Path, purpose: Purpose, into: Path) -> None:
    config = json.loads(config_path.read_bytes())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError("it is not a BERT model")
    weights = {name.removeprefix("bert."): w for name, w in load_file(weights_path).items()}

    def fill(part: Any, *names: str) -> None:
        keys = ("gamma", "beta") if names[0].endswith("LayerNorm") else ("weight", "bias")
        for key, kind in zip(keys, ("weight", "bias"), strict=True):
            setattr(part, key, np.concatenate([weights[f"{name}.{kind}"] for name in names]))

    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    for table, kind in zip(encoder.embeddings, ("word", "token_type"), strict=True):
        table.weight = weights[f"embeddings.{kind}_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    fill(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at, attention = f"encoder.layer.{number}", layer.self_attention
        fill(attention.linear[0], *(f"{at}.attention.self.{p}" for p in ("query", "key", "value")))
        fill(attention.linear[1], f"{at}.attention.output.dense")
        fill(attention.layer_norm, f"{at}.attention.output.LayerNorm")
        fill(layer.ffn.linear_0, f"{at}.intermediate.dense")
        fill(layer.ffn.linear_1, f"{at}.output.dense")
        fill(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
    model = TransformerEncoderModelSpec(encoder, pooling_layer=purpose == "reranker")
    if purpose == "reranker":
        if len(weights.get("classifier.bias", ())) != 1:
            raise ValueError("it is not a cross-encoder with one score")
        fill(model.pooler_dense, "pooler.dense")
        head = np.append(weights["classifier.weight"], weights["classifier.bias"])
        np.save(into / "classifier.npy", head)
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    # It is given token ids, so the words of its vocabulary are never read.
    model.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    model.validate()
    # A passage is embedded once, but the reranker reads a dozen for every query.
    model.optimize(quantization="int8" if purpose == "reranker" else None)
    model.save(str(into))
