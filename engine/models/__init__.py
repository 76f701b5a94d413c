"""Downloading, converting and running models."""

import os

# ONNX Runtime and huggingface_hub read these variables on import, and send telemetry unless they are set.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
