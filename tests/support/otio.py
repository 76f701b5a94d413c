"""Access to OpenTimelineIO, the independent reader of the `otio` dependency group."""

import pytest


def import_otio():
    """Return the `opentimelineio` module, or skip the calling test if it is not installed."""
    return pytest.importorskip("opentimelineio", reason="needs OpenTimelineIO: `uv sync --group otio`")
