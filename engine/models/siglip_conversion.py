"""Conversion of Google's SigLIP 2 weights to two ONNX graphs, for images and for text, without PyTorch."""

import shutil
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from engine.models.siglip import (
    EMBEDDING_DIMENSION,
    IMAGE_GRAPH_FILE,
    SIGLIP_IMAGE_SIZE,
    SIGLIP_TOKEN_COUNT,
    TEXT_GRAPH_FILE,
    TOKEN_EMBEDDINGS_FILE,
    TOKENIZER_FILE,
)

LAYER_COUNT = 12
ATTENTION_HEAD_COUNT = 12
PATCH_SIZE = 16
OPSET_VERSION = 20
IR_VERSION = 9
INPUT_NAME = "input"

type SiglipTensorLoader = Callable[[str], NDArray[np.float32]]


def convert(source_paths: Sequence[Path], output_directory: Path) -> None:
    """Write the files that `ImageEncoder` and `TextEncoder` load. `source_paths` are those of `SIGLIP.files`."""
    weights_path, tokenizer_path = source_paths
    with safe_open(weights_path, "numpy") as weights:
        onnx.save(
            _build_image_tower(lambda name: weights.get_tensor(f"vision_model.{name}")),
            output_directory / IMAGE_GRAPH_FILE,
        )
        onnx.save(
            _build_text_tower(lambda name: weights.get_tensor(f"text_model.{name}")), output_directory / TEXT_GRAPH_FILE
        )
        # The token embeddings are half of the model. In a separate file, a query reads only the rows that it needs.
        token_embeddings = weights.get_tensor("text_model.embeddings.token_embedding.weight")
        np.save(output_directory / TOKEN_EMBEDDINGS_FILE, token_embeddings.astype(np.float16))
    shutil.copyfile(tokenizer_path, output_directory / TOKENIZER_FILE)


def _build_image_tower(load_tensor: SiglipTensorLoader) -> onnx.ModelProto:
    """Build a model that takes BGR values from 0 to 255. Their normalisation is folded into the first layer."""
    graph = _GraphBuilder(load_tensor)
    kernel = load_tensor("embeddings.patch_embedding.weight")
    bias = load_tensor("embeddings.patch_embedding.bias") - kernel.sum(axis=(1, 2, 3))
    patches = graph.add_node("Conv", INPUT_NAME, kernel[:, ::-1] / 127.5, bias, strides=[PATCH_SIZE, PATCH_SIZE])
    patches = graph.add_node("Reshape", patches, np.array([0, EMBEDDING_DIMENSION, -1]))
    tokens = graph.add_node("Transpose", patches, perm=[0, 2, 1])
    tokens = graph.add_layer_norm(graph.add_encoder(tokens), "post_layernorm")

    # Attention pooling: a single learned query attends to all the patches.
    query_weight, key_weight, value_weight = np.split(load_tensor("head.attention.in_proj_weight"), 3)
    query_bias, key_bias, value_bias = np.split(load_tensor("head.attention.in_proj_bias"), 3)
    query = graph.add_constant(load_tensor("head.probe") @ query_weight.T + query_bias)
    keys = graph.add_affine(tokens, key_weight, key_bias)
    values = graph.add_affine(tokens, value_weight, value_bias)
    pooled = graph.add_linear(graph.add_attention(query, keys, values), "head.attention.out_proj")
    pooled = graph.add_node("Add", pooled, graph.add_mlp(graph.add_layer_norm(pooled, "head.layernorm"), "head.mlp"))
    return graph.build_model([1, 3, SIGLIP_IMAGE_SIZE, SIGLIP_IMAGE_SIZE], graph.add_node("Flatten", pooled))


def _build_text_tower(load_tensor: SiglipTensorLoader) -> onnx.ModelProto:
    """Build a model that takes token embeddings. It pools the last position, even if that is padding."""
    graph = _GraphBuilder(load_tensor)
    last_token = graph.add_node("Gather", graph.add_encoder(INPUT_NAME), np.array(SIGLIP_TOKEN_COUNT - 1), axis=1)
    embedding = graph.add_linear(graph.add_layer_norm(last_token, "final_layer_norm"), "head")
    return graph.build_model([1, SIGLIP_TOKEN_COUNT, EMBEDDING_DIMENSION], embedding)


class _GraphBuilder:
    """Builds an ONNX graph. Each `add_` method takes the names of tensors, and returns the name of its output.

    A `layer_name` is the prefix of the layer's parameters in the published weights.
    """

    def __init__(self, load_tensor: SiglipTensorLoader) -> None:
        self._load_tensor = load_tensor
        self._unique_names = map(str, count())
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def add_node(self, operator: str, *inputs: str | NDArray[np.generic], **attributes: object) -> str:
        """Add an ONNX operator. Arrays in `inputs` become constants."""
        input_names = [value if isinstance(value, str) else self.add_constant(value) for value in inputs]
        output_name = next(self._unique_names)
        self._nodes.append(helper.make_node(operator, input_names, [output_name], **attributes))  # type: ignore[arg-type]
        return output_name

    def add_constant(self, value: NDArray[np.generic]) -> str:
        """Add `value` as an initializer."""
        name = next(self._unique_names)
        self._constants.append(numpy_helper.from_array(value, name))
        return name

    def add_affine(self, tensor: str, weight: NDArray[np.float32], bias: NDArray[np.float32]) -> str:
        """Add an affine map, with `weight` quantised to 8 bits and a scale for each output channel."""
        scales = np.abs(weight).max(axis=1) / 127
        quantized_weight = self.add_node("Cast", np.round(weight.T / scales).astype(np.int8), to=TensorProto.FLOAT)
        dequantized_weight = self.add_node("Mul", quantized_weight, scales[None])
        return self.add_node("Add", self.add_node("MatMul", tensor, dequantized_weight), bias)

    def add_linear(self, tensor: str, layer_name: str) -> str:
        """Add a fully connected layer."""
        return self.add_affine(tensor, *self._load_weight_and_bias(layer_name))

    def add_layer_norm(self, tensor: str, layer_name: str) -> str:
        """Add a layer normalisation."""
        return self.add_node("LayerNormalization", tensor, *self._load_weight_and_bias(layer_name), epsilon=1e-6)

    def add_mlp(self, tensor: str, layer_name: str) -> str:
        """Add a two-layer perceptron with a GELU activation."""
        hidden = self.add_node("Gelu", self.add_linear(tensor, f"{layer_name}.fc1"), approximate="tanh")
        return self.add_linear(hidden, f"{layer_name}.fc2")

    def add_attention(self, queries: str, keys: str, values: str) -> str:
        """Add multi-head scaled dot-product attention, without its projections."""

        def split_heads(tensor: str, permutation: list[int]) -> str:
            reshaped = self.add_node("Reshape", tensor, np.array([0, 0, ATTENTION_HEAD_COUNT, -1]))
            return self.add_node("Transpose", reshaped, perm=permutation)

        scale = np.array((EMBEDDING_DIMENSION / ATTENTION_HEAD_COUNT) ** -0.5, np.float32)
        scores = self.add_node("MatMul", split_heads(queries, [0, 2, 1, 3]), split_heads(keys, [0, 2, 3, 1]))
        weights = self.add_node("Softmax", self.add_node("Mul", scores, scale))
        heads = self.add_node("MatMul", weights, split_heads(values, [0, 2, 1, 3]))
        heads = self.add_node("Transpose", heads, perm=[0, 2, 1, 3])
        return self.add_node("Reshape", heads, np.array([0, 0, EMBEDDING_DIMENSION]))

    def add_encoder(self, tokens: str) -> str:
        """Add the position embeddings and the transformer layers."""
        tokens = self.add_node("Add", tokens, self._load_tensor("embeddings.position_embedding.weight"))
        for layer_index in range(LAYER_COUNT):
            layer_name = f"encoder.layers.{layer_index}"
            normalized = self.add_layer_norm(tokens, f"{layer_name}.layer_norm1")
            queries, keys, values = (self.add_linear(normalized, f"{layer_name}.self_attn.{key}_proj") for key in "qkv")
            attention = self.add_attention(queries, keys, values)
            tokens = self.add_node("Add", tokens, self.add_linear(attention, f"{layer_name}.self_attn.out_proj"))
            normalized = self.add_layer_norm(tokens, f"{layer_name}.layer_norm2")
            tokens = self.add_node("Add", tokens, self.add_mlp(normalized, f"{layer_name}.mlp"))
        return tokens

    def build_model(self, input_shape: list[int], output_name: str) -> onnx.ModelProto:
        """Return the model that computes the embedding `output_name` from `INPUT_NAME`."""
        graph = helper.make_graph(
            nodes=self._nodes,
            name="siglip",
            inputs=[helper.make_tensor_value_info(INPUT_NAME, TensorProto.FLOAT, input_shape)],
            outputs=[helper.make_tensor_value_info(output_name, TensorProto.FLOAT, [1, EMBEDDING_DIMENSION])],
            initializer=self._constants,
        )
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET_VERSION)], ir_version=IR_VERSION)

    def _load_weight_and_bias(self, layer_name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._load_tensor(f"{layer_name}.weight"), self._load_tensor(f"{layer_name}.bias")
