"""The transcript pane, which scrolls with playback and seeks to a word when it is clicked."""

from bisect import bisect_right
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from engine.domain.cue import TranscriptSource
from engine.domain.video import TranscriptLine, Video
from gui.library_model import LibraryModel
from gui.player.controller import PlaybackController
from gui.search_controller import SearchController
from gui.widgets.factories import STRETCH, Pane, create_hbox_layout, create_label, create_vbox_layout
from gui.widgets.theme import get_theme_colors

LINE_START_TOLERANCE_SECONDS = 1e-3
MIN_DISPLAYED_CAPTION_LAG_SECONDS = 1


class _TranscriptTextView(QPlainTextEdit):
    """A text view with one block for each transcript line."""

    word_clicked = Signal(int, int)  # The index of the line, and the index of the word in that line.

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The context menu's actions apply to the line of the text cursor.
        if event.button() == Qt.MouseButton.RightButton:
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        super().mousePressEvent(event)

    @override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            cursor = self.cursorForPosition(event.position().toPoint())
            preceding_text = cursor.block().text()[: cursor.positionInBlock()]
            self.word_clicked.emit(cursor.blockNumber(), preceding_text.count(" "))


class TranscriptPane(Pane):
    """The transcript of the video in the player, with the current line and the search's quotes highlighted."""

    transcript_loaded = Signal()

    def __init__(
        self, library_model: LibraryModel, search_controller: SearchController, playback_controller: PlaybackController
    ) -> None:
        super().__init__()
        self._library_model = library_model
        self._search_controller = search_controller
        self._playback_controller = playback_controller
        self.video: Video | None = None
        self.lines: list[TranscriptLine] = []
        self.current_line_index = -1  # Negative while the playhead is before the first line.

        self.text_view = _TranscriptTextView(readOnly=True)
        self.text_view.setAccessibleName("Transcript")
        self.text_view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.source_label = create_label(style_name="muted")
        heading_label = create_label("Transcript", "heading")
        self.header_layout = create_hbox_layout(heading_label, self.source_label, STRETCH, spacing=4)
        self.setLayout(create_vbox_layout(self.header_layout, self.text_view, margin=8, spacing=4))

        self.text_view.word_clicked.connect(self._seek_to_word)
        playback_controller.position_changed.connect(self._sync_with_playhead)
        library_model.index_changed.connect(self._load_transcript)
        search_controller.results_changed.connect(self._update_highlights)

    def _load_transcript(self) -> None:
        player_video = self._playback_controller.video
        # The player's record may be older than the index.
        self.video = self._library_model.get_video(player_video.id) if player_video else None
        lines = self._library_model.library.transcripts.list_lines(self.video.id) if self.video else []
        self.source_label.setText(_describe_transcript_source(self.video) if self.video else "")
        self.text_view.setPlaceholderText("This video has no transcript." if self.video else "")
        if lines != self.lines:
            self.lines = lines
            self.current_line_index = -1
            self.text_view.setPlainText("\n".join(line.cue.text for line in lines))
            self._sync_with_playhead()
        self.transcript_loaded.emit()

    def _sync_with_playhead(self) -> None:
        player_video = self._playback_controller.video
        if self.video is None or player_video is None or player_video.id != self.video.id:
            self._load_transcript()
        caption_lag = self.video.caption_lag if self.video else 0
        transcript_time = self._playback_controller.time + caption_lag + LINE_START_TOLERANCE_SECONDS
        line_index = bisect_right(self.lines, transcript_time, key=lambda line: line.cue.start) - 1
        if line_index == self.current_line_index:
            return
        self.current_line_index = line_index
        self.text_view.setTextCursor(self._create_line_cursor(max(0, line_index)))
        if not self.text_view.underMouse():
            self.text_view.centerCursor()
        self._update_highlights()

    def _seek_to_word(self, line_index: int, word_index: int) -> None:
        if self.video and line_index < len(self.lines):
            timed_words = self.lines[line_index].cue.get_timed_words()
            word_time, _ = timed_words[min(word_index, len(timed_words) - 1)]
            self._playback_controller.seek(word_time - self.video.caption_lag)

    def _update_highlights(self) -> None:
        self.text_view.setExtraSelections(self._build_line_selections() + self._build_quote_selections())

    def _build_line_selections(self) -> list[QTextEdit.ExtraSelection]:
        if self.current_line_index < 0:
            return []
        line_format = QTextCharFormat()
        line_format.setBackground(QColor(get_theme_colors().selected))
        line_format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        line_length = len(self.lines[self.current_line_index].cue.text)
        return [self._create_selection(self.current_line_index, 0, line_length, line_format)]

    def _build_quote_selections(self) -> list[QTextEdit.ExtraSelection]:
        if not self.lines:
            return []
        colors = get_theme_colors()
        quote_format = QTextCharFormat()
        quote_format.setBackground(QColor(colors.accent))
        quote_format.setForeground(QColor(colors.on_accent))

        selections = []
        for quote in (quote for hit in self._search_controller.results.hits for quote in hit.quotes):
            line_index = quote.line.id - self.lines[0].id  # The ids of a video's lines are consecutive.
            if 0 <= line_index < len(self.lines):
                offset = sum(len(word) + 1 for time, word in quote.line.cue.get_timed_words() if time < quote.start)
                selections.append(self._create_selection(line_index, offset, len(quote.words), quote_format))
        return selections

    def _create_selection(
        self, line_index: int, offset: int, length: int, text_format: QTextCharFormat
    ) -> QTextEdit.ExtraSelection:
        cursor = self._create_line_cursor(line_index)
        cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, n=offset)
        cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor, length)
        selection = QTextEdit.ExtraSelection()
        selection.cursor = cursor
        selection.format = text_format
        return selection

    def _create_line_cursor(self, line_index: int) -> QTextCursor:
        return QTextCursor(self.text_view.document().findBlockByNumber(line_index))


def _describe_transcript_source(video: Video) -> str:
    source = video.transcript_source
    if not source:
        return ""
    description = "from a file" if source is TranscriptSource.FILE else f"from {source}"
    if video.caption_lag >= MIN_DISPLAYED_CAPTION_LAG_SECONDS:
        description += f", {video.caption_lag:.0f} s late"
    return description
