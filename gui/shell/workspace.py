"""The page of an open library: it creates the panes, lays them out and connects their signals."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from engine.domain.indexing_options import IndexingOptions
from engine.domain.model import ConvertibleModel
from engine.domain.video import Shot
from gui.concepts.actions import TagActions
from gui.concepts.pane import ConceptsPane
from gui.evidence.pane import EvidencePane
from gui.export.controller import ExportController
from gui.graph.pane import GraphPane
from gui.indexing.progress_widgets import JobsDialog
from gui.library_model import LibraryModel
from gui.people.actions import PeopleActions
from gui.people.details_pane import PersonDetailsPane
from gui.people.pane import PeoplePane
from gui.player.controller import PlaybackController
from gui.player.pane import PlayerPane
from gui.result_sets.actions import ResultSetActions
from gui.result_sets.pane import ResultSetsPane
from gui.search.results_pane import ResultsPane
from gui.search.review_actions import ReviewActions
from gui.search.search_bar import SearchBar
from gui.search.warmup import schedule_search_warmup
from gui.search_controller import SearchController
from gui.shell.notification_bar import NotificationAction, NotificationBar
from gui.shots.pane import ShotsPane
from gui.transcript.actions import TranscriptActions
from gui.transcript.pane import TranscriptPane
from gui.videos.actions import FootageActions
from gui.videos.metadata import MetadataController
from gui.videos.pane import VideosPane
from gui.widgets.factories import create_button, create_hbox_layout, create_splitter, create_vbox_layout

HORIZONTAL = Qt.Orientation.Horizontal
VERTICAL = Qt.Orientation.Vertical

SEARCH_TAB, PEOPLE_TAB, SHOTS_TAB, CONCEPTS_TAB = range(4)


class Workspace(QWidget):
    """The panes and controllers of one library. Call `shutdown` before deleting it."""

    def __init__(self, library_model: LibraryModel, *, on_add_footage: Callable[[], object]) -> None:
        super().__init__()
        self.library_model = library_model
        self.search_controller = SearchController(library_model)
        self.playback_controller = PlaybackController(library_model)
        self._create_components()
        self._create_tabs()
        self._create_layout(on_add_footage)
        self._set_tab_order()
        self._connect_signals()
        schedule_search_warmup(library_model)

    def show_tab(self, tab_index: int) -> None:
        """Switch to the tab at `tab_index`, and move the focus to its main view."""
        views: dict[int, QWidget] = {
            SEARCH_TAB: self.results_pane.grid,
            PEOPLE_TAB: self.people_pane.grid,
            SHOTS_TAB: self.shots_pane.grid,
            CONCEPTS_TAB: self.concepts_pane.concept_list,
        }
        self.tab_widget.setCurrentIndex(tab_index)
        views[tab_index].setFocus()

    def shutdown(self) -> None:
        """Stop playback and the background tasks, and close the library."""
        self.playback_controller.close()
        self.library_model.close()

    def _create_components(self) -> None:
        model = self.library_model
        search = self.search_controller
        playback = self.playback_controller

        self.search_bar = SearchBar(model, search)
        self.notification_bar = NotificationBar()
        self.jobs_dialog = JobsDialog(model, self)

        self.videos_pane = VideosPane(model)
        self.result_sets_pane = ResultSetsPane(model)
        self.metadata_controller = MetadataController(model, self.videos_pane)
        self.footage_actions = FootageActions(model, self.videos_pane)
        self.export_controller = ExportController(self, model, search)
        self.shots_pane = ShotsPane(model, self.metadata_controller)

        self.results_pane = ResultsPane(model, search)
        self.graph_pane = GraphPane(model, search)
        self.evidence_pane = EvidencePane(model)
        self.review_actions = ReviewActions(model, search, self.results_pane)
        self.result_set_actions = ResultSetActions(model, search, self.results_pane, playback)

        self.people_pane = PeoplePane(model)
        self.people_actions = PeopleActions(model, search, self.people_pane)
        self.person_details_pane = PersonDetailsPane(model, self.people_actions)

        self.player_pane = PlayerPane(model, search, playback)
        self.transcript_pane = TranscriptPane(model, search, playback)
        self.transcript_actions = TranscriptActions(model, self.transcript_pane)

        self.concepts_pane = ConceptsPane(model)
        self.tag_actions = TagActions(model, self, self._get_selected_shots)
        for grid in (self.results_pane.grid, self.shots_pane.grid):
            grid.addActions(self.tag_actions.shot_actions)

    def _create_tabs(self) -> None:
        search_page = create_splitter("search", VERTICAL, (self.results_pane, 62), (self.graph_pane, 38))
        people_page = create_splitter("people", VERTICAL, (self.people_pane, 60), (self.person_details_pane, 40))
        self.tab_widget = QTabWidget()
        self.tab_widget.tabBar().setAccessibleName("Views")
        self.tab_widget.addTab(search_page, "Search")
        self.tab_widget.addTab(people_page, "People")
        self.tab_widget.addTab(self.shots_pane, "Shots")
        self.tab_widget.addTab(self.concepts_pane, "Concepts")

    def _create_layout(self, on_add_footage: Callable[[], object]) -> None:
        add_button = create_button("Add footage…", on_add_footage, icon_name="add")
        export_button = create_button("Export…", self.export_controller.show_export_dialog, icon_name="export")
        toolbar_layout = create_hbox_layout(self.search_bar, add_button, export_button)

        # The splitters' names are keys in window.ini.
        left_column = create_splitter("left", VERTICAL, (self.videos_pane, 76), (self.result_sets_pane, 24))
        text_panes = create_splitter("words", VERTICAL, (self.evidence_pane, 47), (self.transcript_pane, 53))
        right_column = create_splitter("right", VERTICAL, (self.player_pane, 53), (text_panes, 47))
        body = create_splitter("body", HORIZONTAL, (left_column, 17), (self.tab_widget, 53), (right_column, 30))

        layout = create_vbox_layout(toolbar_layout, self.notification_bar, body, margin=6)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)

    def _set_tab_order(self) -> None:
        widgets: list[QWidget] = [
            self.search_bar.text_input,
            self.results_pane.grid,
            self.people_pane.grid,
            self.shots_pane.grid,
            self.videos_pane.video_tree,
            self.result_sets_pane.entry_list,
            self.transcript_pane.text_view,
        ]
        for widget, next_widget in pairwise(widgets):
            QWidget.setTabOrder(widget, next_widget)

    def _connect_signals(self) -> None:
        indexing_controller = self.library_model.indexing_controller
        indexing_controller.message_posted.connect(self.notification_bar.add_notification)
        indexing_controller.file_skipped.connect(self._notify_file_skipped)
        indexing_controller.download_consent_requested.connect(self._request_download_consent)

        self.library_model.erasure_started.connect(self.search_controller.clear_search)
        self.library_model.navigator.search_requested.connect(self.search_controller.submit_query)
        self.search_controller.search_started.connect(lambda: self.tab_widget.setCurrentIndex(SEARCH_TAB))
        self.search_controller.results_changed.connect(self._focus_new_results)
        self.search_bar.query_editor.results_focus_requested.connect(partial(self.show_tab, SEARCH_TAB))

        self.videos_pane.selection_changed.connect(self._show_selected_videos)
        self.results_pane.selection_changed.connect(self._show_selected_hits)
        self.graph_pane.faces_selected.connect(self.results_pane.select_faces)
        self.graph_pane.maximize_action.toggled.connect(self._set_graph_maximized)
        self.people_pane.grid.selection_changed.connect(self._show_selected_person)
        self.tab_widget.currentChanged.connect(lambda tab_index: self.evidence_pane.setVisible(tab_index == SEARCH_TAB))

    def _set_graph_maximized(self, is_maximized: bool) -> None:
        self.results_pane.setHidden(is_maximized)
        if not is_maximized:
            self.results_pane.grid.setFocus()  # Hiding the grid moved the focus to another pane.

    def _notify_file_skipped(self, message: str) -> None:
        self.notification_bar.add_notification(message, NotificationAction("Show", self.jobs_dialog.show))

    def _request_download_consent(self, message: str, model: ConvertibleModel) -> None:
        options = IndexingOptions(approved_models=(model,))
        start_indexing = partial(self.library_model.indexing_controller.start_indexing, [], options)
        self.notification_bar.add_notification(message, NotificationAction(f"Download {model.title}", start_indexing))

    def _get_selected_shots(self) -> list[Shot]:
        if self.tab_widget.currentIndex() == SHOTS_TAB:
            return self.shots_pane.grid.get_selected_items()
        if self.results_pane.isVisible():
            return [hit.shot for hit in self.results_pane.grid.get_selected_items()]
        return []

    def _focus_new_results(self, is_new_search: bool) -> None:
        # The focus stays in the search bar while it is in use, since letters typed in the results would mark them.
        search_bar_has_focus = self.search_bar.isAncestorOf(QApplication.focusWidget() or self)
        is_typing = self.search_controller.query_text and search_bar_has_focus
        if is_new_search and self.results_pane.grid.items and not is_typing:
            self.results_pane.grid.setFocus()

    def _show_selected_videos(self) -> None:
        if entries := self.videos_pane.get_selected_entries():
            self.tab_widget.setCurrentIndex(SHOTS_TAB)
            self.shots_pane.show_videos([entry.video for entry in entries])

    def _show_selected_hits(self) -> None:
        self.evidence_pane.show_hit(self.results_pane.grid.get_current_item())
        hits = self.results_pane.grid.get_selected_items()
        self.graph_pane.sync_selection([sighting.face for hit in hits for sighting in hit.sightings if sighting.face])

    def _show_selected_person(self) -> None:
        # Loading a person's details runs a full search, which must not delay the user's search on another tab.
        if self.people_pane.isVisible():
            self.person_details_pane.show_person(self.people_pane.grid.get_current_item())
