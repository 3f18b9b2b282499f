"""Writes a BERT model's published weights as an 8-bit ONNX graph.

Publishers reliably ship safetensors, and ONNX only sometimes. Building the graph here lets any
BERT embedder or cross-encoder be named, with no PyTorch and no third party's copy. The graph takes
one text at a time, so it needs no padding, and a text's result never depends on its neighbours.
"""

import json
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

Purpose = Literal["embedding", "reranker"]

_RUNTIME = "com.microsoft"
# One bit is left unused: with all eight, sums overflow on processors without VNNI.
_LARGEST_WEIGHT = 63


def convert(config_path: Path, weights_path: Path, purpose: Purpose) -> bytes:
    """A graph from `ids`, `types` and `positions` to the state of each token, or to a score."""
    config = json.loads(config_path.read_bytes())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError("it is not a BERT model")
    graph = _Graph(config, load_file(weights_path))
    state = graph.embeddings()
    for layer in range(config["num_hidden_layers"]):
        state = graph.layer(state, f"encoder.layer.{layer}")
    return graph.finish(graph.score(state) if purpose == "reranker" else state)


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, config: dict[str, Any], weights: dict[str, NDArray[Any]]) -> None:
        self._config = config
        self._weights = {name.removeprefix("bert."): value for name, value in weights.items()}
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def embeddings(self) -> str:
        words = self._look_up("word", "ids")
        rest = self._node(
            "Add", self._look_up("position", "positions"), self._look_up("token_type", "types")
        )
        return self._add_and_normalize(words, rest, "embeddings")

    def layer(self, state: str, name: str) -> str:
        parts = [
            self._dense(state, f"{name}.attention.self.{p}") for p in ("query", "key", "value")
        ]
        heads = self._config["num_attention_heads"]
        attended = self._node("MultiHeadAttention", *parts, domain=_RUNTIME, num_heads=heads)
        attended = self._dense(attended, f"{name}.attention.output.dense")
        state = self._add_and_normalize(attended, state, f"{name}.attention.output")
        wide = self._node("Gelu", self._dense(state, f"{name}.intermediate.dense"), domain=_RUNTIME)
        narrow = self._dense(wide, f"{name}.output.dense")
        return self._add_and_normalize(narrow, state, f"{name}.output")

    def score(self, state: str) -> str:
        if len(self._weights.get("classifier.bias", ())) != 1:
            raise ValueError("it is not a cross-encoder with one score")
        first = self._node("Gather", state, self._constant(np.array(0, np.int64)), axis=1)
        pooled = self._node("Tanh", self._exact_dense(first, "pooler.dense"))
        return self._exact_dense(pooled, "classifier")

    def finish(self, result: str) -> bytes:
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
            for name in ("ids", "types", "positions")
        ]
        output = helper.make_tensor_value_info(result, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "bert", inputs, [output], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
        )

    def _look_up(self, kind: str, indices: str) -> str:
        table = self._weights[f"embeddings.{kind}_embeddings.weight"].astype(np.float16)
        found = self._node("Gather", self._constant(table), indices)
        return self._node("Cast", found, to=TensorProto.FLOAT)

    def _dense(self, state: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"].astype(np.float32).T
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-9) / _LARGEST_WEIGHT
        rounded = self._constant(np.round(weight / scale).astype(np.int8))
        inputs = (state, rounded, self._constant(scale), "", self._weight(f"{name}.bias"))
        return self._node("DynamicQuantizeMatMul", *inputs, domain=_RUNTIME)

    def _exact_dense(self, state: str, name: str) -> str:
        weight, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return self._node("Gemm", state, weight, bias, transB=1)

    def _add_and_normalize(self, state: str, skipped: str, name: str) -> str:
        gain, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._node(
            "SkipLayerNormalization", state, skipped, gain, bias, domain=_RUNTIME, epsilon=epsilon
        )

    def _weight(self, name: str) -> str:
        return self._constant(self._weights[name].astype(np.float32))

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(value, name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name
