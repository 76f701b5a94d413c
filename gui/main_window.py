"""The main window, which opens and closes libraries and accepts dropped files."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox

from engine.api.errors import DamagedLibraryError, SightingsError, StorageError, describe_error
from engine.api.library import is_library
from engine.api.media import TRANSCRIPT_SUFFIXES, VIDEO_SUFFIXES
from engine.api.sample import SAMPLE_PERSON_NAME, get_sample_footage_directory, get_sample_library_directory
from engine.api.settings import Settings
from engine.domain.indexing_options import IndexingOptions
from gui.indexing.progress_widgets import IndexingStatusWidget
from gui.library_model import LibraryModel
from gui.shell.maintenance import MaintenanceController, RepairResult
from gui.shell.menus import MenuCallbacks, build_menu_bar
from gui.shell.settings_dialog import SettingsDialog
from gui.shell.welcome_page import WelcomePage
from gui.shell.window_state import WindowStateStore
from gui.shell.workspace import Workspace
from gui.videos.metadata import CATALOGUE_SUFFIXES
from gui.widgets.dialogs import (
    format_file_filter,
    show_directory_dialog,
    show_message_dialog,
    show_open_files_dialog,
    show_save_file_dialog,
)
from gui.widgets.theme import apply_theme, load_icon

DEFAULT_WINDOW_SIZE = QSize(1366, 730)
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp")
STATUS_MESSAGE_TIMEOUT_MS = 10_000


class MainWindow(QMainWindow):
    """Shows the `workspace` of one library, or the welcome page while `workspace` is None."""

    def __init__(self) -> None:
        super().__init__()
        self.workspace: Workspace | None = None
        self.indexing_status_widget: IndexingStatusWidget | None = None
        self.window_state_store = WindowStateStore()
        self.maintenance_controller = MaintenanceController(self)
        self.maintenance_controller.repair_started.connect(self.show_welcome_page)
        self.maintenance_controller.repair_finished.connect(self._open_repaired_library)

        self._theme_name = Settings.load().theme
        apply_theme(self._theme_name)
        self.setWindowIcon(load_icon("sightings"))
        self.setAcceptDrops(True)
        self.resize(DEFAULT_WINDOW_SIZE.boundedTo(self.screen().availableSize()))
        self.window_state_store.restore_geometry(self)
        self.show_welcome_page()

    def show_welcome_page(self) -> None:
        """Close the open library, if any, and show the welcome page."""
        self._close_library()
        welcome_page = WelcomePage(
            self.window_state_store.get_recent_libraries(),
            on_new_library=self.prompt_new_library,
            on_open_library=self.prompt_open_library,
            on_open_sample=self.open_sample_library,
            on_open_recent=self.open_library,
        )
        self.setCentralWidget(welcome_page)
        self.setWindowTitle("Sightings")
        self._rebuild_menu_bar()

    def open_library(self, directory: Path, *, create: bool = False) -> Workspace | None:
        """Show the library in `directory`, and return its workspace.

        If it cannot be opened, keep the current page, report the error or offer a repair, and return None.
        """
        try:
            library_model = LibraryModel(directory, create=create)
        except DamagedLibraryError, StorageError:
            self.maintenance_controller.start_integrity_check(directory.expanduser().resolve())
            return None
        except SightingsError as error:
            show_message_dialog(self, str(error))
            return None
        self._close_library()
        self.window_state_store.add_recent_library(library_model.library.directory)
        return self._show_workspace(library_model)

    def open_sample_library(self) -> None:
        """Open the sample library, index its footage without downloading models, and run the sample query."""
        if workspace := self.open_library(get_sample_library_directory(), create=True):
            workspace.library_model.indexing_controller.start_indexing(
                [get_sample_footage_directory()], IndexingOptions(allow_downloads=False)
            )
            workspace.search_controller.submit_query(SAMPLE_PERSON_NAME)

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Open `paths` by their type: a library, a photo to search by, catalogues, transcripts or footage."""
        if is_library(paths[0]):
            self.open_library(paths[0])
        elif _all_have_suffix(paths, PHOTO_SUFFIXES):
            if self.workspace:
                self.workspace.search_controller.submit_photo_search(paths[0])
            else:
                show_message_dialog(self, "Open a library first, and then drop the photo to search it.")
        elif self.workspace and _all_have_suffix(paths, CATALOGUE_SUFFIXES):
            self.workspace.metadata_controller.import_catalogue_files(paths)
        elif self.workspace and _all_have_suffix(paths, TRANSCRIPT_SUFFIXES):
            self.workspace.transcript_actions.attach_file(paths)
        else:
            footage_paths = [path for path in paths if path.suffix.lower() not in PHOTO_SUFFIXES + TRANSCRIPT_SUFFIXES]
            if footage_paths:
                self.add_footage(footage_paths)

    def add_footage(self, paths: Sequence[Path]) -> None:
        """Index the videos under `paths`. If no library is open, prompt for a new one first."""
        if self.workspace:
            self.workspace.library_model.indexing_controller.start_indexing(paths)
        else:
            self.prompt_new_library(paths)

    def prompt_new_library(self, footage_paths: Sequence[Path] = ()) -> None:
        """Prompt for a directory, create a library in it, and index `footage_paths`."""

        def create_library(directory: Path) -> None:
            if self.open_library(directory, create=True) and footage_paths:
                self.add_footage(footage_paths)

        show_save_file_dialog(self, "Name a folder for the new library", "Sightings library", {}, create_library)

    def prompt_open_library(self) -> None:
        """Prompt for an existing library to open."""
        show_directory_dialog(self, "Open a library", self.open_library)

    def prompt_add_directory(self) -> None:
        """Prompt for a directory of footage to index."""
        show_directory_dialog(self, "Add a folder of footage", lambda directory: self.add_footage([directory]))

    def prompt_add_videos(self) -> None:
        """Prompt for video files to index."""
        file_filter = format_file_filter("Videos", sorted(VIDEO_SUFFIXES))
        show_open_files_dialog(self, "Add videos", file_filter, self.add_footage)

    def prompt_photo_search(self) -> None:
        """Prompt for a photo, and search for the face in it."""
        file_filter = format_file_filter("Pictures", PHOTO_SUFFIXES)
        show_open_files_dialog(self, "Search by a photo", file_filter, self.open_paths)

    def show_settings_dialog(self) -> None:
        """Show the settings, and apply the theme when they are saved."""
        dialog = SettingsDialog(self)
        dialog.accepted.connect(self._apply_saved_theme)
        dialog.open()

    def show_unhandled_exception(self, _error_type: object, error: BaseException, _traceback: object) -> None:
        """Report `error` in a message box. The signature is that of `sys.excepthook`."""
        message = describe_error(error)  # This also logs an unexpected error, so it must run unconditionally.
        # An error in a paint event recurs with every repaint, so the number of message boxes is limited to one.
        if not any(message_box.isVisible() for message_box in self.findChildren(QMessageBox)):
            show_message_dialog(self, message)

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        self.open_paths([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self._close_library()
        self.window_state_store.save_state(self)
        self.maintenance_controller.close()

    def _show_workspace(self, library_model: LibraryModel) -> Workspace:
        self.workspace = Workspace(library_model, on_add_footage=self.prompt_add_directory)
        self.setCentralWidget(self.workspace)
        self.window_state_store.restore_pane_layout(self.workspace)
        self.setWindowTitle(f"{library_model.library.directory.name} – Sightings")
        self.indexing_status_widget = IndexingStatusWidget(library_model)
        self.statusBar().addPermanentWidget(self.indexing_status_widget)
        library_model.status_message_posted.connect(self._show_status_message)
        library_model.error_occurred.connect(partial(show_message_dialog, self))
        self._rebuild_menu_bar()
        self.workspace.search_bar.text_input.setFocus()
        return self.workspace

    def _close_library(self) -> None:
        if self.workspace and self.indexing_status_widget:
            self.window_state_store.save_state(self)
            self.workspace.hide()
            self.workspace.shutdown()
            self.statusBar().removeWidget(self.indexing_status_widget)
            self.indexing_status_widget.deleteLater()
            self.workspace = None
            self.indexing_status_widget = None

    def _open_repaired_library(self, result: RepairResult) -> None:
        if workspace := self.open_library(result.library_directory):
            for message in result.messages:
                workspace.notification_bar.add_notification(message)
            if result.requires_indexing:
                workspace.library_model.indexing_controller.start_indexing([])

    def _rebuild_menu_bar(self) -> None:
        callbacks = MenuCallbacks(
            on_new_library=self.prompt_new_library,
            on_open_library=self.prompt_open_library,
            on_open_recent=self.open_library,
            on_open_sample=self.open_sample_library,
            on_add_directory=self.prompt_add_directory,
            on_add_videos=self.prompt_add_videos,
            on_photo_search=self.prompt_photo_search,
            on_show_settings=self.show_settings_dialog,
        )
        build_menu_bar(self, callbacks, self.maintenance_controller, self.window_state_store.get_recent_libraries())

    def _show_status_message(self, message: str) -> None:
        self.statusBar().showMessage(message, STATUS_MESSAGE_TIMEOUT_MS)

    def _apply_saved_theme(self) -> None:
        """Apply the theme and recreate the page, because icons and plots get their colors when they are created."""
        theme_name = Settings.load().theme
        if theme_name == self._theme_name:
            return
        if self.workspace and self.workspace.library_model.indexing_controller.is_running:
            # Reopening the library would cancel indexing.
            self.statusBar().showMessage("The appearance will change when the window is next opened.")
            return
        self._theme_name = theme_name
        apply_theme(theme_name)
        if self.workspace:
            self.open_library(self.workspace.library_model.library.directory)
        else:
            self.show_welcome_page()


def _all_have_suffix(paths: Sequence[Path], suffixes: Collection[str]) -> bool:
    return all(path.suffix.lower() in suffixes for path in paths)
