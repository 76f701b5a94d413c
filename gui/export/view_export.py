"""Exporting a chart or graph as an image, or as its underlying data."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsView, QWidget

from engine.api.errors import SightingsError
from engine.api.exports import resolve_format_name
from engine.api.library import Library
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.widgets.dialogs import show_save_file_dialog

# A suffix, its description, and a function that writes the data to a path on a worker thread.
type ViewDataFormat = tuple[str, str, Callable[[Library, Path], None]]

VIEW_IMAGE_FORMATS = {"png": "PNG picture", "svg": "SVG drawing"}


def prompt_export_view(
    library_model: LibraryModel, view: QWidget, default_name: str, data_format: ViewDataFormat | None = None
) -> None:
    """Prompt for a path, and export `view` to it as PNG, as SVG or in `data_format`, according to the suffix."""
    file_types = dict(VIEW_IMAGE_FORMATS)
    write_data = None
    if data_format:
        data_suffix, description, write_data = data_format
        file_types[data_suffix] = description

    def export_view(path: Path) -> None:
        def announce_success(_result: object = None) -> None:
            library_model.status_message_posted.emit(f"Saved {path}.")

        try:
            format_name = resolve_format_name(path, None, file_types)
            if write_data and format_name not in VIEW_IMAGE_FORMATS:
                library_model.submit_task(TaskQueue.BROWSE, lambda library: write_data(library, path), announce_success)
            else:
                _write_image(library_model.library, view, path, format_name)
                announce_success()
        except SightingsError as error:
            library_model.error_occurred.emit(str(error))

    show_save_file_dialog(view, "Save", default_name, file_types, export_view)


def _write_image(library: Library, view: QWidget, path: Path, format_name: str) -> None:
    with library.exports.stage_output_file(path, overwrite=True) as temporary_path:
        temporary_path.touch()  # If the directory is not writable, this raises the cause, which Qt does not report.
        if format_name == "png":
            view.grab().save(str(temporary_path))
        else:
            _write_svg(view, temporary_path)


def _write_svg(view: QWidget, path: Path) -> None:
    generator = QSvgGenerator()
    generator.setFileName(str(path))
    generator.setSize(view.size())
    generator.setViewBox(view.rect())
    with QPainter(generator) as painter:
        if isinstance(view, QGraphicsView):
            QGraphicsView.render(view, painter, QRectF(view.rect()))
        else:
            view.render(painter, QPoint())
