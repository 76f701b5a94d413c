"""Conversion of OpenAI's Whisper weights for CTranslate2, whose bundled converter requires PyTorch."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

type WhisperTensorLoader = Callable[[str], NDArray[np.floating]]
type LayerSpec = Any  # CTranslate2 has no type annotations.

# CTranslate2 fuses the projections that share an input into one linear layer.
_SELF_ATTENTION_PROJECTIONS = (("q_proj", "k_proj", "v_proj"), ("out_proj",))
_CROSS_ATTENTION_PROJECTIONS = (("q_proj",), ("k_proj", "v_proj"), ("out_proj",))


def convert(source_paths: Sequence[Path], output_directory: Path) -> None:
    """Write a model with 8-bit weights that faster-whisper loads. `source_paths` are those of the model's `files`."""
    weights_path, config_path, generation_config_path, tokenizer_path = source_paths
    config = json.loads(config_path.read_bytes())
    generation_config = json.loads(generation_config_path.read_bytes())
    spec = WhisperSpec(
        num_encoder_layers=config["encoder_layers"],
        num_encoder_heads=config["encoder_attention_heads"],
        num_decoder_layers=config["decoder_layers"],
        num_decoder_heads=config["decoder_attention_heads"],
    )
    with safe_open(weights_path, "numpy") as weights:
        _load_encoder(spec.encoder, lambda name: weights.get_tensor(f"model.encoder.{name}").astype(np.float32))
        _load_decoder(spec.decoder, lambda name: weights.get_tensor(f"model.decoder.{name}").astype(np.float32))
    ids_by_token = Tokenizer.from_file(str(tokenizer_path)).get_vocab()
    spec.register_vocabulary(sorted(ids_by_token, key=ids_by_token.__getitem__))
    spec.config.suppress_ids = generation_config["suppress_tokens"]
    spec.config.suppress_ids_begin = generation_config["begin_suppress_tokens"]
    spec.config.alignment_heads = generation_config["alignment_heads"]
    spec.config.lang_ids = sorted(generation_config["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(output_directory))
    (output_directory / "tokenizer.json").write_bytes(tokenizer_path.read_bytes())
    preprocessor_config = {"feature_size": config["num_mel_bins"]}
    (output_directory / "preprocessor_config.json").write_text(json.dumps(preprocessor_config), encoding="utf-8")


def _load_encoder(spec: LayerSpec, load_tensor: WhisperTensorLoader) -> None:
    _load_linear(spec.conv1, load_tensor, "conv1")
    _load_linear(spec.conv2, load_tensor, "conv2")
    _load_transformer(spec, load_tensor)


def _load_decoder(spec: LayerSpec, load_tensor: WhisperTensorLoader) -> None:
    spec.embeddings.weight = spec.projection.weight = load_tensor("embed_tokens.weight")
    _load_transformer(spec, load_tensor)
    for index, layer in enumerate(spec.layer):
        _load_attention(layer.attention, load_tensor, f"layers.{index}.encoder_attn", _CROSS_ATTENTION_PROJECTIONS)


def _load_transformer(spec: LayerSpec, load_tensor: WhisperTensorLoader) -> None:
    """Load the layers that the encoder and the decoder have in common."""
    spec.position_encodings.encodings = load_tensor("embed_positions.weight")
    _load_layer_norm(spec.layer_norm, load_tensor, "layer_norm")
    for index, layer in enumerate(spec.layer):
        layer_name = f"layers.{index}"
        _load_attention(layer.self_attention, load_tensor, f"{layer_name}.self_attn", _SELF_ATTENTION_PROJECTIONS)
        _load_layer_norm(layer.ffn.layer_norm, load_tensor, f"{layer_name}.final_layer_norm")
        _load_linear(layer.ffn.linear_0, load_tensor, f"{layer_name}.fc1")
        _load_linear(layer.ffn.linear_1, load_tensor, f"{layer_name}.fc2")


def _load_attention(
    spec: LayerSpec, load_tensor: WhisperTensorLoader, layer_name: str, projection_groups: Sequence[Sequence[str]]
) -> None:
    """Load an attention layer, fusing each of `projection_groups` into one linear layer."""
    _load_layer_norm(spec.layer_norm, load_tensor, f"{layer_name}_layer_norm")
    zero_bias = np.zeros_like(load_tensor(f"{layer_name}.q_proj.bias"))  # Whisper's key projection has no bias.
    for linear, projections in zip(spec.linear, projection_groups, strict=True):
        linear.weight = np.concatenate([load_tensor(f"{layer_name}.{name}.weight") for name in projections])
        linear.bias = np.concatenate(
            [zero_bias if name == "k_proj" else load_tensor(f"{layer_name}.{name}.bias") for name in projections]
        )


def _load_linear(spec: LayerSpec, load_tensor: WhisperTensorLoader, layer_name: str) -> None:
    spec.weight = load_tensor(f"{layer_name}.weight")
    spec.bias = load_tensor(f"{layer_name}.bias")


def _load_layer_norm(spec: LayerSpec, load_tensor: WhisperTensorLoader, layer_name: str) -> None:
    spec.gamma = load_tensor(f"{layer_name}.weight")
    spec.beta = load_tensor(f"{layer_name}.bias")
