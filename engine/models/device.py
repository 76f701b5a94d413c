"""GPU detection and inference for SigLIP and Whisper. The small models run faster on the CPU, without transfers."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Device names are shown to the user.
CPU_DEVICE = "the processor"
CUDA_DEVICE = "CUDA"
EXECUTION_PROVIDERS = {
    CUDA_DEVICE: "CUDAExecutionProvider",
    "DirectML": "DmlExecutionProvider",
    "Core ML": "CoreMLExecutionProvider",
}
_FATAL_LOG_SEVERITY = 4


class OnnxRuntimeNetwork:
    """The counterpart of `OpenVinoNetwork` that runs on an ONNX Runtime execution `provider`."""

    def __init__(self, path: Path, provider: str) -> None:
        self._session = _create_session(path, provider)

    def __call__(self, image: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        """Return the model's outputs for `image`."""
        batch = image.transpose(2, 0, 1)[None].astype(np.float32)
        return [output[0] for output in self._session.run(None, {self._session.get_inputs()[0].name: batch})]


@cache
def get_image_device() -> str:
    """Return the first working device in `EXECUTION_PROVIDERS`, or `CPU_DEVICE`."""
    if os.environ.get("SIGHTINGS_DEVICE", "").lower() == "cpu":
        return CPU_DEVICE
    import onnxruntime

    available_providers = onnxruntime.get_available_providers()
    for device, provider in EXECUTION_PROVIDERS.items():
        if provider in available_providers and _is_provider_usable(provider):
            return device
    return CPU_DEVICE


def get_speech_device() -> str:
    """Return the device for CTranslate2. It supports only CUDA, through the libraries that ONNX Runtime has loaded."""
    return CUDA_DEVICE if get_image_device() == CUDA_DEVICE else CPU_DEVICE


def describe_devices() -> str:
    """Return a message that names the devices in use."""
    return f"Pictures are analysed with {get_image_device()}, and speech is recognised with {get_speech_device()}."


def _create_session(model: Path | bytes, provider: str) -> Any:  # noqa: ANN401
    import onnxruntime

    onnxruntime.set_default_logger_severity(_FATAL_LOG_SEVERITY)
    if provider == EXECUTION_PROVIDERS[CUDA_DEVICE]:
        onnxruntime.preload_dlls()
    return onnxruntime.InferenceSession(model, providers=[provider])


def _is_provider_usable(provider: str) -> bool:
    """Load a trivial model on `provider`. If its GPU is absent, ONNX Runtime silently falls back to the CPU."""
    from onnx import TensorProto, helper

    graph = helper.make_graph(
        nodes=[helper.make_node("Relu", ["in"], ["out"])],
        name="probe",
        inputs=[helper.make_tensor_value_info("in", TensorProto.FLOAT, [1])],
        outputs=[helper.make_tensor_value_info("out", TensorProto.FLOAT, [1])],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)], ir_version=8)
    try:
        return bool(_create_session(model.SerializeToString(), provider).get_providers()[0] == provider)
    except Exception:  # noqa: BLE001  (ONNX Runtime's exceptions have no common base class)
        return False
