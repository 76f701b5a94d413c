"""The evidence for the selected hit, as a list of cards. Clicking a card shows its source in the player."""

import html
from typing import override

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea, QWidget

from engine.domain.result_set import Clip
from engine.domain.results import Hit, Quote, VisualMatch
from engine.domain.sighting import Evidence, EvidenceType, Sighting, Verdict
from engine.domain.video import ScreenText, Shot
from gui.library_model import LibraryModel
from gui.navigation import PlaybackRequest
from gui.search.result_text import format_probability
from gui.task_runner import TaskQueue
from gui.text import join_details
from gui.widgets.factories import STRETCH, Pane, clear_layout, create_hbox_layout, create_label, create_vbox_layout
from gui.widgets.theme import get_theme_colors, load_icon

EVIDENCE_THUMBNAIL_SIZE = QSize(132, 40)
EVIDENCE_ICON_SIZE_PX = 18
EVIDENCE_ICON_NAMES = {
    EvidenceType.MARK: "correct",
    EvidenceType.CAPTION: "film",
    EvidenceType.SPEECH: "speech",
    EvidenceType.MATCH: "person",
}


class EvidencePane(Pane):
    """Shows a card for each reason why a hit matches, followed by the concepts in its shot."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self._has_hit = False

        self._card_layout = create_vbox_layout(spacing=4)
        container = QWidget()
        container.setLayout(create_vbox_layout(self._card_layout, STRETCH))
        scroll_area = QScrollArea(widgetResizable=True)
        scroll_area.setWidget(container)
        container.setAutoFillBackground(False)  # `setWidget` enables it.
        scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(create_vbox_layout(create_label("Why", "heading"), scroll_area, margin=8, spacing=4))
        self.show_hit(None)

    def show_hit(self, hit: Hit | None) -> None:
        """Show the evidence for `hit`, or a placeholder if it is None."""
        clear_layout(self._card_layout)
        self._has_hit = hit is not None
        if hit is None:
            self._add_message("Select a result to see why it was found.")
            return

        if hit.clip:
            self._add_clip_card(hit.clip, hit)
        first_sightings_by_person = {sighting.person: sighting for sighting in reversed(hit.sightings)}
        for sighting in first_sightings_by_person.values():
            self._add_sighting_cards(sighting)
        for quote in hit.quotes:
            self._add_quote_card(quote, hit.shot.video_id)
        for screen_text in hit.screen_texts:
            self._add_screen_text_card(screen_text)
        for visual_match in hit.visual_matches:
            self._add_visual_match_card(visual_match, hit.shot)
        self._library_model.submit_task(
            TaskQueue.BROWSE,
            lambda library: library.concepts.list_shot_concepts(hit.shot),
            self._show_concepts,
            key="concepts",
        )

    def _show_concepts(self, concept_names: list[str]) -> None:
        if concept_names and self._has_hit:
            self._add_message(f"In this shot: {', '.join(concept_names)}")

    def _add_message(self, message: str) -> None:
        self._card_layout.addWidget(create_label(message, "muted", word_wrap=True))

    def _add_clip_card(self, clip: Clip, hit: Hit) -> None:
        label = create_label(join_details(clip.person, clip.note) or "Added to a result set", word_wrap=True)
        start, end = hit.span
        self._add_card(_render_icon("set"), label, PlaybackRequest(hit.shot.video_id, start, stop_time=end))

    def _add_sighting_cards(self, sighting: Sighting) -> None:
        for evidence in sighting.evidence:
            pixmap = _render_icon("wrong") if sighting.mark is Verdict.WRONG else self._load_thumbnail(evidence)
            label = create_label(evidence.text, word_wrap=True)
            self._add_card(pixmap, label, PlaybackRequest(evidence.video_id, evidence.time))

    def _add_quote_card(self, quote: Quote, video_id: int) -> None:
        before, words, after = map(html.escape, (quote.before, quote.words, quote.after))
        rich_text = f'<qt>{before} <b style="color: {get_theme_colors().accent}">{words}</b> {after}</qt>'
        request = PlaybackRequest(video_id, quote.start - quote.caption_lag, stop_time=quote.end)
        self._add_card(_render_icon("speech"), QLabel(rich_text, wordWrap=True), request)

    def _add_screen_text_card(self, screen_text: ScreenText) -> None:
        label = create_label(f"On screen: “{screen_text.text}”", word_wrap=True)
        self._add_card(_render_icon("film"), label, PlaybackRequest(screen_text.video_id, screen_text.start))

    def _add_visual_match_card(self, match: VisualMatch, shot: Shot) -> None:
        label = create_label(f"{match.explanation}: {format_probability(match.probability)}", word_wrap=True)
        self._add_card(_render_icon("search"), label, PlaybackRequest(shot.video_id, shot.start, stop_time=shot.end))

    def _add_card(self, pixmap: QPixmap, text_label: QLabel, request: PlaybackRequest) -> None:
        card = _EvidenceCard(pixmap, text_label)
        card.clicked.connect(lambda: self._library_model.navigator.playback_requested.emit(request))
        self._card_layout.addWidget(card)

    def _load_thumbnail(self, evidence: Evidence) -> QPixmap:
        """Return the caption image or portrait of `evidence` or, if it has neither, the icon of its type."""
        pixmap_cache = self._library_model.pixmap_cache
        if evidence.caption_image_id:
            pixmap = pixmap_cache.get_caption_image(evidence.caption_image_id)
        elif evidence.face_id:
            pixmap = pixmap_cache.get_portrait(evidence.face_id)
        else:
            return _render_icon(EVIDENCE_ICON_NAMES[evidence.type])
        pixel_ratio = self.devicePixelRatioF()
        thumbnail = pixmap.scaled(
            EVIDENCE_THUMBNAIL_SIZE * pixel_ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        thumbnail.setDevicePixelRatio(pixel_ratio)
        return thumbnail


class _EvidenceCard(QPushButton):
    """A button with an image and a label. Unlike a plain push button, it takes its size from its layout."""

    def __init__(self, pixmap: QPixmap, text_label: QLabel) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(text_label.text())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Go there")
        text_label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout = create_hbox_layout(QLabel(pixmap=pixmap), text_label, margin=6, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    @override
    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    @override
    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)


def _render_icon(icon_name: str) -> QPixmap:
    return load_icon(icon_name, get_theme_colors().muted).pixmap(EVIDENCE_ICON_SIZE_PX, EVIDENCE_ICON_SIZE_PX)
