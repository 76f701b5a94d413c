"""Application startup. Where the window cannot open, print the cause, since Qt would abort the process.

Qt is imported inside the functions, because the import fails if a system library is missing.
"""

import ctypes
import os
import re
import signal
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType
    from PySide6.QtWidgets import QApplication

EXIT_FAILURE = 1
NO_DISPLAY_MESSAGE = (
    "There is no display to open the window on. Run it from a desktop, or see `sightings --help` for the commands."
)


def run_application(library_directory: Path | None) -> int:
    """Show the main window, with the library in `library_directory` if given, and return the exit status."""
    try:
        _check_x11_requirements()
        from gui.main_window import MainWindow
    except (ImportError, OSError) as error:
        _print_error(_describe_startup_error(error))
        return EXIT_FAILURE

    application = create_application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler for Ctrl+C does not run in Qt's event loop.
    window = MainWindow()
    sys.excepthook = window.show_unhandled_exception
    window.show()
    if library_directory:
        window.open_library(library_directory)
    return application.exec()


def create_application() -> QApplication:
    """Return a new QApplication. If the display cannot be reached, exit the process with a message."""
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    from gui.shell.interpreter_tuning import configure_interpreter_latency

    qInstallMessageHandler(_exit_on_fatal_message)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("Sightings")
    configure_interpreter_latency(application)
    return application


def _check_x11_requirements() -> None:
    """Raise OSError if Qt will use X11, and either the display or a system library is missing."""
    uses_x11 = (
        sys.platform == "linux"
        and os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb"
        and not os.environ.get("WAYLAND_DISPLAY")
    )
    if not uses_x11:
        return
    if not os.environ.get("DISPLAY"):
        raise OSError(NO_DISPLAY_MESSAGE)
    module_spec = find_spec("PySide6")
    if module_spec and module_spec.origin:
        plugin_path = Path(module_spec.origin).parent / "Qt" / "plugins" / "platforms" / "libqxcb.so"
        if plugin_path.exists():
            ctypes.CDLL(str(plugin_path))  # The loader's error names the missing system library.


def _describe_startup_error(error: Exception) -> str:
    if match := re.match(r"(lib[\w.+-]+): cannot open shared object", str(error)):
        return f"The window needs the system library {match[1]}. The README lists the packages to install."
    return str(error)


def _exit_on_fatal_message(message_type: QtMsgType, _context: object, _message: str) -> None:
    from PySide6.QtCore import QtMsgType

    if message_type == QtMsgType.QtFatalMsg:
        _print_error(f"The display ({os.environ.get('DISPLAY', 'none is set')}) cannot be reached.")
        os._exit(EXIT_FAILURE)  # Qt aborts as soon as this handler returns.


def _print_error(message: str) -> None:
    print(f"sightings: {message}", file=sys.stderr, flush=True)
