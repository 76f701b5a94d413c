"""Tests of the OpenVINO runtime."""

import subprocess
import sys

LOAD_OPENVINO_SCRIPT = """
import sys
from engine.vision.ocr import OcrReader
OcrReader()
print("openvino" in sys.modules, "openvino_telemetry" in sys.modules)
"""


def test_openvino_loads_without_telemetry():
    process = subprocess.run([sys.executable, "-c", LOAD_OPENVINO_SCRIPT], capture_output=True, text=True)
    assert process.stdout == "True False\n", process.stderr
