"""The commands that correct, attach, detach and export the transcript of the video in the player."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt

from engine.api.media import TRANSCRIPT_SUFFIXES
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.transcript.pane import TranscriptPane
from gui.widgets.dialogs import format_file_filter, show_form_dialog, show_open_files_dialog, show_save_file_dialog
from gui.widgets.factories import create_action, create_tool_button

TRANSCRIPT_FORMAT_LABELS = {"srt": "SubRip subtitles", "vtt": "WebVTT subtitles", "txt": "Plain text"}


class TranscriptActions:
    """The transcript's actions, which are added to the header and the context menu of `pane`."""

    def __init__(self, library_model: LibraryModel, pane: TranscriptPane) -> None:
        self._library_model = library_model
        self._pane = pane

        self.correct_action = create_action(
            pane, "Correct the transcript line…", self._prompt_correct_line, "Ctrl+L", icon_name="edit"
        )
        self.attach_action = create_action(pane, "Attach a transcript…", self._prompt_attach_file, icon_name="add")
        self.export_action = create_action(
            pane, "Export the transcript…", self._prompt_export_transcript, icon_name="export"
        )
        for action in pane.actions():
            pane.header_layout.addWidget(create_tool_button(action))
        pane.text_view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        pane.text_view.addActions(pane.actions())
        self.detach_action = create_action(pane.text_view, "Detach the transcript", self._detach_transcript)

        pane.transcript_loaded.connect(self._update_enabled_states)
        self._update_enabled_states()

    def attach_file(self, paths: Sequence[Path]) -> None:
        """Attach the first of `paths` as the transcript of the video in the player."""
        if video := self._pane.video:
            self._library_model.submit_edit(lambda library: library.transcripts.attach(video, paths[0]))
        else:
            self._library_model.error_occurred.emit("Choose a video first, and then drop its transcript.")

    def _update_enabled_states(self) -> None:
        self.attach_action.setEnabled(self._pane.video is not None)
        for action in (self.correct_action, self.export_action, self.detach_action):
            action.setEnabled(bool(self._pane.lines))

    def _prompt_attach_file(self) -> None:
        file_filter = format_file_filter("Transcripts", TRANSCRIPT_SUFFIXES)
        show_open_files_dialog(self._pane, "Attach a transcript", file_filter, self.attach_file)

    def _detach_transcript(self) -> None:
        if video := self._pane.video:
            self._library_model.submit_edit(lambda library: library.transcripts.detach(video))

    def _prompt_correct_line(self) -> None:
        line = self._pane.lines[self._pane.text_view.textCursor().blockNumber()]

        def submit_correction(text: str) -> None:
            if text != line.cue.text:
                self._library_model.submit_edit(lambda library: library.transcripts.correct_line(line, text))

        explanation = "The correction is used for searching and naming, and is kept if the video is indexed again."
        show_form_dialog(self._pane, "Correct the line", explanation, {"Words": line.cue.text}, submit_correction)

    def _prompt_export_transcript(self) -> None:
        video = self._pane.video
        if video is None:
            return

        def submit_export(path: Path) -> None:
            self._library_model.submit_task(
                TaskQueue.BROWSE,
                lambda library: library.exports.export_transcript(video, path, overwrite=True),
                self._library_model.status_message_posted.emit,
            )

        show_save_file_dialog(
            self._pane, "Export the transcript", video.path.stem, TRANSCRIPT_FORMAT_LABELS, submit_export
        )
