"""Interpreter settings that keep the GUI thread responsive while worker threads run."""

import gc
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

# A repaint releases the GIL hundreds of times, and at the default interval it waits 5 ms to reacquire it each time.
THREAD_SWITCH_INTERVAL_SECONDS = 0.0002
DISABLED_GC_THRESHOLD = 2**30


def configure_interpreter_latency(application: QApplication) -> None:
    """Shorten the thread switch interval, and run full garbage collections only when `application` becomes inactive."""
    sys.setswitchinterval(THREAD_SWITCH_INTERVAL_SECONDS)
    defer_full_garbage_collection()
    application.applicationStateChanged.connect(_collect_garbage_if_inactive)


def defer_full_garbage_collection() -> None:
    """Disable automatic collection of the oldest generation, which pauses every thread for about 0.1 s."""
    gc.set_threshold(*gc.get_threshold()[:2], DISABLED_GC_THRESHOLD)


def _collect_garbage_if_inactive(state: Qt.ApplicationState) -> None:
    if state == Qt.ApplicationState.ApplicationInactive:
        gc.collect()
