"""The grid of search results, with its filter tabs, summary and view options."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabBar, QToolButton, QVBoxLayout

from engine.domain.face import Face
from engine.domain.query import Field, Term
from engine.domain.results import Hit
from gui.library_model import LibraryModel
from gui.navigation import PlaybackRequest
from gui.search.concept_chips import ConceptChips
from gui.search.reference_faces import ReferenceFacesWidget
from gui.search.result_text import format_hit_title, format_hit_tooltip, format_results_summary
from gui.search_controller import SearchController, get_hit_key
from gui.widgets.factories import (
    STRETCH,
    Pane,
    clear_layout,
    create_action,
    create_button,
    create_hbox_layout,
    create_label,
    create_tool_button,
    create_vbox_layout,
    escape_mnemonics,
)
from gui.widgets.thumbnail_grid import GridTile, ThumbnailGrid

# A tile size is a minimum width in pixels and an aspect ratio.
FACE_TILE_SIZE = (104, 1.0)
KEYFRAME_TILE_SIZE = (160, 16 / 9)

ALL_RESULTS_TAB, UNCERTAIN_RESULTS_TAB, REVIEW_QUEUE_TAB, REJECTED_RESULTS_TAB = range(4)
PLAYBACK_CONTEXT_SECONDS = 6.0
RESULTS_PLACEHOLDER_TEXT = "Type a name above to find that person's shots,\nor drop a photo here to search by face."


class ResultsPane(Pane):
    """Shows the results of the search controller, and previews the current hit in the player."""

    selection_changed = Signal()

    def __init__(self, library_model: LibraryModel, search_controller: SearchController) -> None:
        super().__init__()
        self._library_model = library_model
        self._search_controller = search_controller
        self._is_showing_faces = True
        # `ReviewActions` sets these two when it submits a mark, and the next refresh resets them.
        self.has_pending_mark = False
        self.expected_found_count: int | None = None  # The number of found hits if the mark affects no other hit.

        self.grid = ThumbnailGrid[Hit]("Results", self._build_tile, *FACE_TILE_SIZE)
        self.filter_tab_bar = _create_filter_tab_bar()
        self.summary_label = create_label(style_name="muted", word_wrap=True)
        self.summary_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.message_label = create_label(style_name="muted", word_wrap=True)
        self.reference_faces_widget = ReferenceFacesWidget(library_model)
        self.concept_chips = ConceptChips(search_controller)
        self.toolbar_layout = create_hbox_layout(spacing=2)
        self._suggestion_layout = create_hbox_layout()

        self._create_actions()
        self.setLayout(self._create_layout())
        self._connect_signals()
        self._show_results(is_new_search=False)

    def select_faces(self, faces: Collection[Face]) -> None:
        """Select the hits that have a sighting of one of `faces`."""
        self.grid.select_rows(
            row for row, hit in enumerate(self.grid.items) if any(sighting.face in faces for sighting in hit.sightings)
        )

    def _create_actions(self) -> None:
        self.show_keyframes_action = self._create_view_option("Show keyframes instead of faces", "V")
        self.sort_by_date_action = self._create_view_option("Sort by date instead of confidence", "D")
        self.group_appearances_action = self._create_view_option("Group the shots of one appearance", "G")
        self.view_option_actions = [self.show_keyframes_action, self.sort_by_date_action, self.group_appearances_action]

        create_grid_action = partial(create_action, self.grid, requires_focus=True)
        self.playback_actions = [
            create_grid_action("Play", self._play_current_hit, "Return", "Enter"),
            create_grid_action("Play in context", partial(self._play_current_hit, PLAYBACK_CONTEXT_SECONDS), "P"),
        ]

    def _create_view_option(self, text: str, shortcut: str) -> QAction:
        action = create_action(self, text, self._apply_view_options, shortcut, requires_focus=True)
        action.setCheckable(True)
        return action

    def _create_view_options_button(self) -> QToolButton:
        menu = QMenu(self)
        menu.addActions(self.view_option_actions)
        button = create_tool_button(create_action(self, "Arrange", lambda: None, icon_name="arrange"))
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return button

    def _create_layout(self) -> QVBoxLayout:
        options_button = self._create_view_options_button()
        header_row = create_hbox_layout(self.filter_tab_bar, STRETCH, self.toolbar_layout, options_button, spacing=2)
        summary_row = create_hbox_layout(self.summary_label, self.reference_faces_widget)
        summary_row.setStretch(0, 1)
        suggestion_row = create_hbox_layout(self._suggestion_layout, STRETCH)
        rows = (header_row, summary_row, self.message_label, suggestion_row, self.concept_chips, self.grid)
        return create_vbox_layout(*rows, margin=8, spacing=4)

    def _connect_signals(self) -> None:
        self._search_controller.search_started.connect(self._on_search_started)
        self._search_controller.results_changed.connect(self._show_results)
        self.filter_tab_bar.currentChanged.connect(lambda: self._show_results(is_new_search=True))
        self.grid.selection_changed.connect(self._on_selection_changed)
        self.grid.verticalScrollBar().valueChanged.connect(self._on_scrolled)
        self.grid.doubleClicked.connect(lambda: self._play_current_hit())

    def _on_search_started(self) -> None:
        self.filter_tab_bar.setCurrentIndex(ALL_RESULTS_TAB)
        self.summary_label.setText("Searching…")
        if not self.grid.items:
            self.grid.set_items([], placeholder_text="")

    def _on_selection_changed(self) -> None:
        self.selection_changed.emit()
        self._preview_current_hit()

    def _on_scrolled(self, scroll_position: int) -> None:
        if scroll_position >= self.grid.verticalScrollBar().maximum() - self.grid.height():
            self._search_controller.fetch_more_results()

    def _apply_view_options(self) -> None:
        options = replace(
            self._search_controller.options,
            sort_by_date=self.sort_by_date_action.isChecked(),
            group_appearances=self.group_appearances_action.isChecked(),
        )
        self._search_controller.set_options(options)
        self._show_results(is_new_search=False)

    def _show_results(self, is_new_search: bool) -> None:
        """Update every widget from the current results. Preserve the selection unless `is_new_search` is True."""
        previous_hit = self.grid.get_current_item()
        hits = self._filter_hits(self._update_filter_tabs())
        self._update_tile_size(hits)

        visited_keys = {get_hit_key(hit) for hit in self.grid.items[: self.grid.currentIndex().row()]}
        self.grid.set_items(hits, self._format_placeholder_text(), None if is_new_search else get_hit_key)
        if self.has_pending_mark and not is_new_search and previous_hit and not previous_hit.is_confirmed:
            self._select_first_unreviewed_hit(visited_keys)
        self.has_pending_mark = False

        self._update_header()
        self._populate_suggestions()

        if is_new_search or not self.grid.get_selected_rows():
            self.grid.select_rows([0])
        current_hit = self.grid.get_current_item()
        self.selection_changed.emit()
        if is_new_search or not _is_same_hit(current_hit, previous_hit):
            self._preview_current_hit()

    def _update_filter_tabs(self) -> int:
        """Show the tabs that apply to the current results, and return the index of the one in effect."""
        results = self._search_controller.results
        is_filterable = bool(results.people or results.rejected_hits or results.helpful_concepts)
        self.filter_tab_bar.setVisible(is_filterable)
        self.filter_tab_bar.setTabVisible(REVIEW_QUEUE_TAB, results.is_face_search)
        self.filter_tab_bar.setTabText(REJECTED_RESULTS_TAB, "Wrong" if results.is_face_search else "Not relevant")
        return self.filter_tab_bar.currentIndex() if is_filterable else ALL_RESULTS_TAB

    def _filter_hits(self, tab_index: int) -> list[Hit]:
        results = self._search_controller.results
        if tab_index == UNCERTAIN_RESULTS_TAB:
            return [hit for hit in results.hits if hit.is_uncertain]
        if tab_index == REVIEW_QUEUE_TAB:
            hits_by_sighting = {hit.sightings[0]: hit for hit in results.hits if hit.sightings}
            review_queue = self._library_model.library.people.sort_for_review(list(hits_by_sighting))
            return [hits_by_sighting[sighting] for sighting in review_queue]
        if tab_index == REJECTED_RESULTS_TAB:
            return list(results.rejected_hits)
        return results.hits

    def _update_tile_size(self, hits: list[Hit]) -> None:
        self._is_showing_faces = (
            self._search_controller.results.is_face_search
            and not self.show_keyframes_action.isChecked()
            and all(hit.face for hit in hits)
        )
        self.grid.set_tile_size(*(FACE_TILE_SIZE if self._is_showing_faces else KEYFRAME_TILE_SIZE))

    def _format_placeholder_text(self) -> str:
        results = self._search_controller.results
        if not self._search_controller.title:
            return RESULTS_PLACEHOLDER_TEXT
        if results.hits:
            return "Nothing here."
        if not self._library_model.videos_by_id:
            hint = "This library is empty. Drop some footage on the window."
        elif results.people:
            hint = "Try the method “Near name” for the shots around each mention, or drop a photo of them here."
        else:
            hint = "Try fewer terms, or end a word with * to match its start."
        reason = " ".join(results.messages) or "No shot matches all of that."
        return f"{reason}\n\n{hint}"

    def _select_first_unreviewed_hit(self, visited_keys: set[object]) -> None:
        """Select the first unconfirmed hit outside `visited_keys`. A mark can re-rank one above the current row."""
        unreviewed_rows = (
            row
            for row, hit in enumerate(self.grid.items)
            if not hit.is_confirmed and get_hit_key(hit) not in visited_keys
        )
        self.grid.select_rows(list(islice(unreviewed_rows, 1)) or self.grid.get_selected_rows())

    def _update_header(self) -> None:
        results = self._search_controller.results
        message = " ".join(results.messages)
        self.message_label.setText(message)
        self.message_label.setVisible(bool(message and self.grid.items))  # An empty grid shows it as its placeholder.

        # The search bar already shows the title of a search that has a query.
        title = "" if self._search_controller.query_text else self._search_controller.title
        self.summary_label.setText(format_results_summary(results, title, self.expected_found_count))
        self.expected_found_count = None

        is_single_person_search = len(results.people) == 1 and results.is_face_search
        self.reference_faces_widget.set_hits(results.hits if is_single_person_search else [])

    def _populate_suggestions(self) -> None:
        clear_layout(self._suggestion_layout)
        for person in self._search_controller.results.suggestions:
            search_for_person = partial(self._search_controller.submit_query, str(Term(Field.PERSON, person.name)))
            button = create_button(escape_mnemonics(person.name), search_for_person, icon_name="person")
            self._suggestion_layout.addWidget(button)

    def _build_tile(self, hit: Hit) -> GridTile:
        pixmap_cache = self._library_model.pixmap_cache
        if hit.face and self._is_showing_faces:
            load_pixmap = partial(pixmap_cache.get_portrait, hit.face.id)
        else:
            load_pixmap = partial(pixmap_cache.get_keyframe, hit.shot.id)
        video = self._library_model.get_video(hit.shot.video_id)
        badge_name = self._get_badge_name(hit)
        return GridTile(
            load_pixmap=load_pixmap,
            title=format_hit_title(hit, is_marked=bool(badge_name)),
            subtitle=video.path.stem if video else "",
            tooltip=format_hit_tooltip(hit),
            badge_name=badge_name,
            overlay_text="uncertain" if hit.is_uncertain and not badge_name else "",
            elide_subtitle_middle=True,
        )

    def _get_badge_name(self, hit: Hit) -> str:
        if hit.sightings and self._search_controller.results.is_face_search:
            return hit.sightings[0].mark or ""
        if hit.is_wrong:
            return "wrong"
        return "correct" if hit.is_confirmed else ""

    def _preview_current_hit(self) -> None:
        hit = self.grid.get_current_item()
        if not hit:
            return
        if hit.face and not hit.quotes:
            time = hit.face.time
        elif hit.visual_matches and not (hit.quotes or hit.screen_texts or hit.custom_span):
            time = self._library_model.library.videos.get_keyframe_time(hit.shot.id)
        else:
            time = hit.seek_time
        request = PlaybackRequest(hit.shot.video_id, time, highlighted_face=hit.face)
        self._library_model.navigator.playback_requested.emit(request)

    def _play_current_hit(self, context_duration: float = 0) -> None:
        if hit := self.grid.get_current_item():
            request = PlaybackRequest(
                video_id=hit.shot.video_id,
                time=hit.seek_time - context_duration,
                highlighted_face=hit.face,
                stop_time=hit.span[1] + context_duration,
            )
            self._library_model.navigator.playback_requested.emit(request)


def _create_filter_tab_bar() -> QTabBar:
    tab_bar = QTabBar(drawBase=False, expanding=False)
    tab_bar.setAccessibleName("Which results")
    for title in ("All", "Uncertain", "To review", "Wrong"):
        tab_bar.addTab(title)
    tab_bar.setTabToolTip(REVIEW_QUEUE_TAB, "Unmarked faces, starting with those whose marks will teach the most")
    return tab_bar


def _is_same_hit(first: Hit | None, second: Hit | None) -> bool:
    return first is not None and second is not None and get_hit_key(first) == get_hit_key(second)
