"""CPU inference with OpenVINO."""

import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray

# OpenVINO imports its optional model converter, which sends telemetry. This must precede the import of OpenVINO.
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.passes  # noqa: E402

type FloatTensor = NDArray[np.float32]

# Activations are quantised to 8 bits too, with one scale for each group. A single scale ruins SigLIP's accuracy.
QUANTIZATION_GROUP_SIZE = 128
ALL_CORES = 0  # As a thread count.

_get_core = cache(ov.Core)


class OpenVinoNetwork:
    """An ONNX model that takes 8-bit images of a fixed `input_shape`, which is (height, width)."""

    def __init__(
        self, path: Path, input_shape: tuple[int, int], *, thread_count: int = 1, has_integer_weights: bool = False
    ) -> None:
        model = _read_model(path) if has_integer_weights else _read_dequantized_model(path).clone()
        model.reshape([1, 3, *input_shape])
        preprocessor = ov.preprocess.PrePostProcessor(model)
        # The input tensor stays floating-point. With bytes, OpenVINO would transpose it twice.
        preprocessor.input().tensor().set_layout(ov.Layout("NHWC"))
        preprocessor.input().model().set_layout(ov.Layout("NCHW"))
        compiled_model = _compile_model(preprocessor.build(), thread_count, has_integer_weights=has_integer_weights)
        self._request = compiled_model.create_infer_request()
        self._input = self._request.get_input_tensor().data[0]
        self._outputs = [tensor.data[0] for tensor in self._request.output_tensors]

    def __call__(self, image: NDArray[np.uint8]) -> list[FloatTensor]:
        """Return the outputs for `image`. The next call overwrites them."""
        self._input[:] = image
        self._request.infer(share_outputs=True)
        return self._outputs


class SharedOpenVinoNetwork:
    """A thread-safe ONNX model with integer weights. It runs on all cores, to minimise interactive latency."""

    def __init__(self, path: Path) -> None:
        self._compiled_model = _compile_model(_read_model(path), ALL_CORES, has_integer_weights=True)
        self._lock = Lock()

    def __call__(self, tensor: FloatTensor) -> FloatTensor:
        """Return the model's first output for `tensor`. Neither has a batch dimension."""
        with self._lock:
            return self._compiled_model(tensor[None])[0][0]


def _read_model(path: Path) -> ov.Model:
    model = _get_core().read_model(path)
    return ov.Model(model.get_results(), model.get_parameters()[:1])  # SFace also lists its weights as inputs.


@lru_cache(maxsize=1)
def _read_dequantized_model(path: Path) -> ov.Model:
    """Return the model at `path` with float weights. It is cached, as the face detector is compiled for each size."""
    return _dequantize_weights(_read_model(path))


def _dequantize_weights(model: ov.Model) -> ov.Model:
    """Fold the weights of `model` into float constants in place, which speeds up compilation and inference."""
    pass_manager = ov.passes.Manager()
    pass_manager.register_pass(ov.passes.ConstantFolding())
    pass_manager.run_passes(model)
    return model


def _compile_model(model: ov.Model, thread_count: int, *, has_integer_weights: bool) -> ov.CompiledModel:
    options: dict[str, object] = {"INFERENCE_NUM_THREADS": thread_count, "ENABLE_CPU_PINNING": False}
    if has_integer_weights:
        options |= {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0}
        quantized_options = options | {"DYNAMIC_QUANTIZATION_GROUP_SIZE": QUANTIZATION_GROUP_SIZE}
        with suppress(RuntimeError):  # Raised on a CPU without VNNI instructions.
            return _get_core().compile_model(model, "CPU", quantized_options)
        model = _dequantize_weights(model)
    return _get_core().compile_model(model, "CPU", options)
