"""The metadata of the selected videos: its summary, its edit form, and catalogue import."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from engine.api.errors import AmbiguousDatesError, SightingsError
from engine.api.library import Library
from engine.api.text import format_count
from engine.api.videos import validate_date
from engine.domain.video import CHANNEL_FIELD, DATE_FIELD, VideoMetadata
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.text import join_details
from gui.videos.pane import VideoListEntry, VideosPane
from gui.widgets.dialogs import format_file_filter, show_choice_dialog, show_form_dialog, show_open_files_dialog
from gui.widgets.factories import create_action, create_label

NEW_FIELD_FORM_ROWS = {"New field:": "", "Its value:": ""}
CATALOGUE_SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_FIELD_SUMMARY_LENGTH = 600


class MetadataController:
    """Keeps `summary_label` current with the selection, and submits metadata edits."""

    def __init__(self, library_model: LibraryModel, pane: VideosPane) -> None:
        self._library_model = library_model
        self._pane = pane
        self.summary_label = create_label(style_name="muted", word_wrap=True)
        self.edit_action = create_action(
            pane.video_tree,
            "Edit the date, channel and fields…",
            self._prompt_metadata,
            "Ctrl+Shift+D",
            icon_name="edit",
        )
        self.import_catalogue_action = create_action(pane.video_tree, "Import a catalogue…", self._prompt_catalogues)
        pane.selection_changed.connect(self._update_summary)
        pane.entries_changed.connect(self._update_summary)
        self._update_summary()

    def import_catalogue_files(self, paths: Sequence[Path], day_first: bool | None = None) -> None:
        """Import each of `paths` in the background. If `day_first` is None, ask when a file's dates are ambiguous."""
        for path in paths:
            self._library_model.submit_task(
                TaskQueue.EDIT,
                partial(_import_catalogue, path=path, day_first=day_first),
                partial(self._report_import, path),
            )

    def _update_summary(self) -> None:
        entries = self._pane.get_selected_entries()
        self.edit_action.setEnabled(bool(entries))
        self.summary_label.setText(_format_summary(entries[0]) if len(entries) == 1 else "")
        self.summary_label.setVisible(len(entries) == 1)

    def _prompt_metadata(self) -> None:
        entries = self._pane.get_selected_entries()
        videos = [entry.video for entry in entries]
        initial_values = _merge_field_values([entry.metadata for entry in entries])

        def submit_changes(*form_values: str) -> None:
            *values, new_field_name, new_field_value = form_values
            changes = {
                name: value for name, value in zip(initial_values, values, strict=True) if value != initial_values[name]
            }
            if new_field_name:
                changes[new_field_name] = new_field_value
            if changes:
                self._library_model.submit_edit(lambda library: library.videos.set_metadata(videos, changes))

        subject = videos[0].path.name if len(videos) == 1 else format_count(len(videos), "video")
        fields = initial_values | NEW_FIELD_FORM_ROWS
        show_form_dialog(self._pane, "Details", subject, fields, submit_changes, validator=_validate_form)

    def _prompt_catalogues(self) -> None:
        file_filter = format_file_filter("Spreadsheets", CATALOGUE_SUFFIXES)
        show_open_files_dialog(self._pane, "Import a catalogue", file_filter, self.import_catalogue_files)

    def _report_import(self, path: Path, result: str | AmbiguousDatesError) -> None:
        if isinstance(result, str):
            self._library_model.notify_saved(result)
            return
        choices = {
            "Day first": partial(self.import_catalogue_files, [path], day_first=True),
            "Month first": partial(self.import_catalogue_files, [path], day_first=False),
        }
        show_choice_dialog(self._pane, f"{result} How does this catalogue write its dates?", choices)


def _import_catalogue(library: Library, path: Path, day_first: bool | None) -> str | AmbiguousDatesError:
    """Return the import's message, or the error if its dates are ambiguous. Runs on a worker thread."""
    try:
        return library.videos.import_catalogue(path, day_first=day_first)
    except AmbiguousDatesError as error:
        return error


def _merge_field_values(metadata_records: Sequence[VideoMetadata]) -> dict[str, str]:
    """Return every field of `metadata_records` with its common value, or with an empty string where they differ."""
    rows = [
        {DATE_FIELD: str(metadata.date or ""), CHANNEL_FIELD: metadata.channel, **metadata.fields}
        for metadata in metadata_records
    ]
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: rows[0][name] if len({row.get(name) for row in rows}) == 1 else "" for name in names}


def _validate_form(date_text: str, *other_values: str) -> None:
    *_, new_field_name, new_field_value = other_values
    if date_text:
        validate_date(date_text)
    if new_field_value and not new_field_name:
        raise SightingsError("Give the new field a name.")


def _format_summary(entry: VideoListEntry) -> str:
    video_format = entry.video.format
    properties = join_details(
        str(entry.metadata.date or "No date"),
        entry.metadata.channel,
        f"{video_format.width} × {video_format.height}, {float(video_format.rate):.4g} fps",
        entry.pending_status.capitalize(),
        entry.video.warning.capitalize(),
    )
    fields = join_details(*(f"{name}: {value}" for name, value in entry.metadata.fields.items()))
    return "\n".join(filter(None, (properties, fields[:MAX_FIELD_SUMMARY_LENGTH])))
