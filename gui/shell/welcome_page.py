"""The page that the window shows while no library is open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from gui.widgets.factories import (
    STRETCH,
    create_button,
    create_hbox_layout,
    create_label,
    create_vbox_layout,
    escape_mnemonics,
    format_tooltip,
)
from gui.widgets.theme import load_icon

WELCOME_TEXT = (
    "Point it at news footage and type a name.\nIt finds that person's shots from what is said and written on screen."
)
DROP_HINT_TEXT = "Or drop footage here to start. It is only ever read, and nothing leaves this computer."
LOGO_SIZE_PX = 72


class WelcomePage(QWidget):
    """Buttons to create a library, or to open an existing one, the sample or one of `recent_libraries`."""

    def __init__(
        self,
        recent_libraries: Sequence[Path],
        *,
        on_new_library: Callable[[], object],
        on_open_library: Callable[[], object],
        on_open_sample: Callable[[], object],
        on_open_recent: Callable[[Path], object],
    ) -> None:
        super().__init__()
        header_labels = [
            QLabel(pixmap=load_icon("sightings").pixmap(LOGO_SIZE_PX, LOGO_SIZE_PX)),
            create_label("Sightings", "title"),
            create_label(WELCOME_TEXT, "muted"),
        ]
        hint_label = create_label(DROP_HINT_TEXT, "muted")
        for label in (*header_labels, hint_label):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.new_library_button = create_button("New library…", on_new_library, style_name="primary")
        open_button = create_button("Open a library…", on_open_library)
        self.sample_button = create_button("Try the sample", on_open_sample)
        recent_buttons = [_create_recent_button(directory, on_open_recent) for directory in recent_libraries]

        button_row = create_hbox_layout(
            STRETCH, self.new_library_button, open_button, self.sample_button, STRETCH, spacing=10
        )
        recent_row = create_hbox_layout(STRETCH, *recent_buttons, STRETCH)
        self.setLayout(
            create_vbox_layout(STRETCH, *header_labels, button_row, hint_label, recent_row, STRETCH, spacing=16)
        )


def _create_recent_button(directory: Path, on_open: Callable[[Path], object]) -> QPushButton:
    button = create_button(escape_mnemonics(directory.name), partial(on_open, directory), icon_name="film")
    button.setToolTip(format_tooltip(str(directory)))
    return button
