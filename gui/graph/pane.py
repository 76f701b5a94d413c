"""The pane that shows the face graph of the person who was searched for, and highlights its densest subgraph."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from engine.api.library import Library
from engine.api.text import format_count
from engine.domain.face import Face
from engine.domain.video_format import format_clock_time
from gui.export.view_export import prompt_export_view
from gui.graph.actions import GraphActions
from gui.graph.builder import build_graph_view_model
from gui.graph.view_model import GraphViewModel
from gui.library_model import LibraryModel
from gui.navigation import PlaybackRequest
from gui.search_controller import SearchController
from gui.task_runner import TaskQueue
from gui.widgets.factories import (
    ElidedLabel,
    Pane,
    create_action,
    create_hbox_layout,
    create_label,
    create_tool_button,
    create_vbox_layout,
    format_tooltip,
)

if TYPE_CHECKING:
    from gui.graph.canvas import GraphCanvas
    from gui.graph.density_plot import DensityPlot

GRAPH_PLACEHOLDER_TEXT = "Search for one person to see the faces around their name, joined where they are alike."
GRAPH_LEGEND_TEXT = (
    "Ringed: the densest subgraph. Square: an anchor. Faded: somebody else.\nHold Shift and drag to lasso."
)
GRAPH_TASK_KEY = "graph"
DENSITY_PLOT_WIDTH_PX = 190
MIN_THRESHOLD_PERCENT = 5
MAX_THRESHOLD_PERCENT = 95


class GraphPane(Pane):
    """The face graph, with a slider for its threshold and a plot of its density."""

    faces_selected = Signal(list)

    def __init__(self, library_model: LibraryModel, search_controller: SearchController) -> None:
        super().__init__()
        self._library_model = library_model
        self._search_controller = search_controller
        self._selected_faces: set[Face] = set()
        self.view_model: GraphViewModel | None = None
        # These two are created on first use, because pyqtgraph is slow to import.
        self.canvas: GraphCanvas | None = None
        self.density_plot: DensityPlot | None = None

        self._create_actions()
        self._create_widgets()
        self._create_layout()
        self.threshold_slider.valueChanged.connect(self._request_threshold)
        search_controller.results_changed.connect(self._request_graph)

    def sync_selection(self, faces: Collection[Face]) -> None:
        """Select `faces`, unless the canvas has the focus: its selection may include faces that are not results."""
        if self.canvas is None or not self.canvas.hasFocus():
            self._set_selected_faces(faces)

    def _create_actions(self) -> None:
        self.graph_actions = GraphActions(
            self._library_model,
            self._search_controller,
            self,
            get_selected_faces=lambda: list(self._selected_faces),
            on_save=self._prompt_export_graph,
        )
        self.lasso_action = create_action(self, "Lasso", self._update_lasso_mode, icon_name="lasso")
        self.lasso_action.setCheckable(True)
        # The workspace connects to this action's `toggled` signal.
        self.maximize_action = create_action(self, "Enlarge the graph", lambda: None, "Ctrl+G", icon_name="enlarge")
        self.maximize_action.setCheckable(True)

    def _create_widgets(self) -> None:
        self.summary_label = ElidedLabel("muted")
        self.summary_label.setToolTip(GRAPH_LEGEND_TEXT)
        self.message_label = create_label(GRAPH_PLACEHOLDER_TEXT, "muted", word_wrap=True)
        self.message_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.threshold_slider = QSlider(Qt.Orientation.Horizontal)
        self.threshold_slider.setRange(MIN_THRESHOLD_PERCENT, MAX_THRESHOLD_PERCENT)
        self.threshold_slider.setAccessibleName("Threshold for an edge")
        self.threshold_label = create_label(style_name="muted")
        self._graph_container = QWidget()
        self._graph_container.hide()

    def _create_layout(self) -> None:
        threshold_row = create_hbox_layout(self.threshold_label, self.threshold_slider)
        self._sidebar_layout = create_vbox_layout(threshold_row, spacing=0)

        toolbar_actions = (
            self.lasso_action,
            self.graph_actions.evaluation_action,
            self.graph_actions.save_action,
            self.maximize_action,
        )
        toolbar = create_hbox_layout(*map(create_tool_button, toolbar_actions), spacing=0)
        header_row = create_hbox_layout(create_label("Face graph", "heading"), self.summary_label, toolbar)
        header_row.setStretchFactor(self.summary_label, 1)

        layout = create_vbox_layout(header_row, self.message_label, self._graph_container, margin=8, spacing=2)
        layout.setStretchFactor(self.message_label, 1)
        layout.setStretchFactor(self._graph_container, 1)
        self.setLayout(layout)

    def _get_or_create_plots(self) -> tuple[GraphCanvas, DensityPlot]:
        if self.canvas and self.density_plot:
            return self.canvas, self.density_plot

        from gui.graph.canvas import GraphCanvas
        from gui.graph.density_plot import DensityPlot

        self.canvas = GraphCanvas(self._library_model.pixmap_cache.get_face_thumbnail, self._format_face_tooltip)
        self.canvas.addActions(self.graph_actions.face_actions)
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.canvas.faces_selected.connect(self._on_faces_selected)
        self.canvas.face_double_clicked.connect(self._play_face_shot)
        self.canvas.edge_clicked.connect(self.graph_actions.show_keypoint_matches)
        self._update_lasso_mode()

        self.density_plot = DensityPlot()
        self.density_plot.setFixedWidth(DENSITY_PLOT_WIDTH_PX)
        self.density_plot.peeled_count_changed.connect(self._highlight_remaining_nodes)
        self._sidebar_layout.addWidget(self.density_plot)

        layout = create_hbox_layout(self.canvas, self._sidebar_layout)
        layout.setStretchFactor(self.canvas, 1)
        self._graph_container.setLayout(layout)
        return self.canvas, self.density_plot

    def _request_graph(self, is_new_search: bool) -> None:
        results = self._search_controller.results
        is_single_person_search = len(results.people) == 1 and results.is_face_search
        self.setVisible(is_single_person_search or not self._search_controller.title)
        if not is_single_person_search:
            self.maximize_action.setChecked(False)
            # Submitting the placeholder as a task cancels a graph that is still being built.
            self._library_model.submit_task(
                TaskQueue.GRAPH, lambda _: GRAPH_PLACEHOLDER_TEXT, self._show_message, key=GRAPH_TASK_KEY
            )
            return

        options = self._search_controller.options
        previous_view_model = None if is_new_search else self.view_model
        if is_new_search:
            self._show_message("Matching faces…")
        self._library_model.submit_task(
            TaskQueue.GRAPH,
            lambda library: build_graph_view_model(library, results.people[0], options, previous_view_model),
            self._show_graph,
            key=GRAPH_TASK_KEY,
            on_error=self._show_message,
        )

    def _request_threshold(self, threshold_percent: int) -> None:
        view_model = self.view_model
        if view_model and threshold_percent != round(100 * view_model.graph.threshold):
            self._library_model.submit_task(
                TaskQueue.GRAPH,
                lambda _: view_model.with_threshold(threshold_percent / 100),
                self._show_graph,
                key=GRAPH_TASK_KEY,
            )

    def _show_message(self, message: str) -> None:
        """Replace the graph with `message`."""
        self.view_model = None
        self.summary_label.clear()
        self.message_label.setText(message)
        self.message_label.show()
        self._graph_container.hide()

    def _show_graph(self, view_model: GraphViewModel) -> None:
        graph = view_model.graph
        if not graph.faces:
            self._show_message("There is no graph to draw: no face is near a spoken mention of this name.")
            return
        canvas, density_plot = self._get_or_create_plots()
        self.view_model = view_model
        self.message_label.hide()
        self._graph_container.show()

        canvas.graph_item.result_faces = self._get_result_faces()
        canvas.graph_item.selected_faces = self._selected_faces
        canvas.set_view_model(view_model)
        density_plot.set_peeling(view_model.peeling)
        self.threshold_slider.setValue(round(100 * graph.threshold))
        self.threshold_label.setText(f"Threshold {graph.threshold:.2f}")
        densest_count = len(view_model.peeling.densest_nodes)
        highlight_text = f"the densest {densest_count:,} are ringed" if densest_count else "no two are alike"
        self.summary_label.setText(_format_summary(view_model, highlight_text))

    def _get_result_faces(self) -> set[Face]:
        certain_hits = (hit for hit in self._search_controller.results.hits if not hit.is_uncertain)
        return {sighting.face for hit in certain_hits for sighting in hit.sightings if sighting.face}

    def _highlight_remaining_nodes(self, peeled_count: int) -> None:
        if self.canvas is None or self.view_model is None:
            return
        peeling = self.view_model.peeling
        remaining_nodes = peeling.order[peeled_count:]
        if len(remaining_nodes):
            self.canvas.graph_item.highlight_nodes(remaining_nodes)
            highlight_text = f"{len(remaining_nodes):,} are left, at a density of {peeling.densities[peeled_count]:.1f}"
            self.summary_label.setText(_format_summary(self.view_model, highlight_text))

    def _update_lasso_mode(self) -> None:
        if self.canvas:
            self.canvas.view_box.is_lasso_mode = self.lasso_action.isChecked()

    def _set_selected_faces(self, faces: Collection[Face]) -> None:
        self._selected_faces = set(faces)
        if self.canvas:
            self.canvas.graph_item.selected_faces = self._selected_faces
            self.canvas.graph_item.update()

    def _on_faces_selected(self, faces: list[Face]) -> None:
        self.faces_selected.emit(faces)
        self._set_selected_faces(faces)
        if len(faces) == 1:
            (face,) = faces
            request = PlaybackRequest(face.video_id, face.time, highlighted_face=face)
            self._library_model.navigator.playback_requested.emit(request)

    def _play_face_shot(self, face: Face) -> None:
        request = PlaybackRequest(face.video_id, face.shot.start, highlighted_face=face, stop_time=face.shot.end)
        self._library_model.navigator.playback_requested.emit(request)

    def _format_face_tooltip(self, face: Face) -> str:
        video = self._library_model.get_video(face.video_id)
        if video is None:
            return ""
        text = f"{video.path.name} at {format_clock_time(face.time)}"
        if face.is_anchor:
            text += "\nAn anchor"
        return format_tooltip(text)

    def _prompt_export_graph(self) -> None:
        view_model = self.view_model
        if view_model is None or self.canvas is None:
            return

        def write_graphml(library: Library, path: Path) -> None:
            library.exports.export_graph(view_model.graph, view_model.marks, path, overwrite=True)

        file_stem = f"{self._search_controller.results.people[0].name} graph"
        graphml_format = ("graphml", "GraphML, for Gephi", write_graphml)
        prompt_export_view(self._library_model, self.canvas, file_stem, graphml_format)


def _format_summary(view_model: GraphViewModel, highlight_text: str) -> str:
    return f"{format_count(len(view_model.graph.faces), 'face')} near the name; {highlight_text}"
