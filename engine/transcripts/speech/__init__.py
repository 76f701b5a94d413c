"""Voice activity detection and speech recognition."""

import engine.models  # noqa: F401  (disables the runtimes' telemetry before they are imported)
