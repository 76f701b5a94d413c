"""SigLIP 2 (Tschannen and others, 2025), which embeds images and text in one vector space."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
from PIL import Image

from engine.common.vectors import normalize_rows
from engine.domain.arrays import ImageArray, Vectors
from engine.models.conversion import ensure_model_converted
from engine.models.device import EXECUTION_PROVIDERS, OnnxRuntimeNetwork, get_image_device
from engine.models.registry import SIGLIP

SIGLIP_IMAGE_SIZE = 224
SIGLIP_TOKEN_COUNT = 64
EMBEDDING_DIMENSION = 768
TEXT_EMBEDDING_CACHE_SIZE = 256  # A query is executed again after each mark, and for each page of results.

# The files in the converted model's directory.
IMAGE_GRAPH_FILE = "pictures.onnx"
TEXT_GRAPH_FILE = "text.onnx"
TOKEN_EMBEDDINGS_FILE = "tokens.npy"
TOKENIZER_FILE = "tokenizer.model"

_TEXT_ENCODER_LOCK = Lock()


class ImageEncoder:
    """The image tower. It runs on an ONNX Runtime `provider`, or on OpenVINO if that is None."""

    def __init__(self, model_directory: Path, provider: str | None, thread_count: int = 1) -> None:
        from engine.models.runtime import OpenVinoNetwork

        path = model_directory / IMAGE_GRAPH_FILE
        self._network: OnnxRuntimeNetwork | OpenVinoNetwork
        if provider:
            self._network = OnnxRuntimeNetwork(path, provider)
        else:
            input_shape = (SIGLIP_IMAGE_SIZE, SIGLIP_IMAGE_SIZE)
            self._network = OpenVinoNetwork(path, input_shape, thread_count=thread_count, has_integer_weights=True)

    def __call__(self, image: ImageArray) -> Vectors:
        """Return the normalised embedding of `image`."""
        # As in training, Pillow resizes the whole image to a square. OpenCV's sharper filter changes the embedding.
        square_image = Image.fromarray(image).resize((SIGLIP_IMAGE_SIZE, SIGLIP_IMAGE_SIZE), Image.Resampling.BILINEAR)
        return normalize_rows(self._network(np.array(square_image))[0])


class TextEncoder:
    """The text tower. It is thread-safe."""

    def __init__(self, model_directory: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        from engine.models.runtime import SharedOpenVinoNetwork

        self._tokenizer = SentencePieceProcessor(str(model_directory / TOKENIZER_FILE))
        self._token_embeddings = np.load(model_directory / TOKEN_EMBEDDINGS_FILE, mmap_mode="r")
        self._network = SharedOpenVinoNetwork(model_directory / TEXT_GRAPH_FILE)

    def __call__(self, text: str) -> Vectors:
        """Return the normalised embedding of `text`, which is truncated to `SIGLIP_TOKEN_COUNT` tokens."""
        token_ids = [*self._tokenizer.encode(text.lower())[: SIGLIP_TOKEN_COUNT - 1], self._tokenizer.eos_id()]
        token_ids += [self._tokenizer.pad_id()] * (SIGLIP_TOKEN_COUNT - len(token_ids))
        return normalize_rows(self._network(self._token_embeddings[token_ids].astype(np.float32)))


@lru_cache(maxsize=1)
def get_image_encoder(thread_count: int = 1) -> ImageEncoder:
    """Return the process's image encoder, loading it on first use."""
    return ImageEncoder(ensure_model_converted(SIGLIP), EXECUTION_PROVIDERS.get(get_image_device()), thread_count)


def get_text_encoder() -> Callable[[str], Vectors]:
    """Return the process's text encoder, loading it on first use. It caches recent embeddings."""
    with _TEXT_ENCODER_LOCK:  # A search may call this while the window is preloading the encoder.
        return _load_text_encoder()


@cache
def _load_text_encoder() -> Callable[[str], Vectors]:
    return lru_cache(TEXT_EMBEDDING_CACHE_SIZE)(TextEncoder(ensure_model_converted(SIGLIP)))
