import networkx as nx
import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from gui.graph.keypoint_matches_dialog import MATCH_PORTRAIT_GAP_PX, MATCH_PORTRAIT_SIZE_PX, SECOND_PORTRAIT_LEFT_PX


@pytest.fixture
def graph_pane(window_driver):
    """The graph pane after a search for one person."""
    window_driver.run_search("Grace Hopper")
    return window_driver.workspace.graph_pane


def map_to_viewport(canvas, position):
    return canvas.mapFromScene(canvas.view_box.mapViewToScene(QPointF(*position)))


def drag_through_points(qtbot, widget, points):
    qtbot.mousePress(widget, Qt.MouseButton.LeftButton, pos=points[0])
    for point in points[1:]:
        qtbot.wait(30)  # pyqtgraph limits the rate of mouse move events.
        qtbot.mouseMove(widget, point)
    qtbot.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=points[-1])


def find_painted_rows(widget, x):
    """Return the rows in which column `x` of `widget` differs from its top pixel, which must be background."""
    image = widget.grab().toImage()
    return np.flatnonzero([image.pixel(x, y) != image.pixel(x, 0) for y in range(image.height())])


def test_graph_pane_highlights_densest_subgraph_and_syncs_selection_to_results(window_driver, graph_pane):
    results_grid = window_driver.workspace.results_pane.grid
    canvas = graph_pane.canvas
    graph_item = canvas.graph_item

    densest_nodes = np.flatnonzero(graph_item.highlight_mask)
    assert len(densest_nodes) == 3
    assert {graph_item.faces[node] for node in densest_nodes} <= {hit.face for hit in results_grid.items}

    clicked_node = densest_nodes[-1]
    window_driver.click_widget(canvas.viewport(), map_to_viewport(canvas, graph_item.node_positions[clicked_node]))
    assert results_grid.get_current_item().face == graph_item.faces[clicked_node]


def test_density_plot_and_threshold_slider_change_highlights_but_not_positions(window_driver, graph_pane):
    graph_item = graph_pane.canvas.graph_item
    initial_positions = graph_item.node_positions.copy()

    graph_pane.density_plot.set_peeled_count(len(graph_pane.view_model.peeling.order) - 1)
    assert graph_item.highlight_mask.sum() == 1

    graph_pane.threshold_slider.setValue(95)
    window_driver.wait_until_idle()
    assert graph_item.highlight_mask.sum() == 0
    assert len(graph_item.edge_pairs) == 0
    assert np.array_equal(graph_item.node_positions, initial_positions)


def test_lasso_selection_is_marked_and_counted_in_evaluation_dialog(window_driver, graph_pane, qtbot):
    canvas = graph_pane.canvas
    node = canvas.graph_item.highlight_mask.argmax()
    corners = canvas.graph_item.node_positions[node] + np.array([(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)])

    graph_pane.lasso_action.trigger()
    drag_through_points(qtbot, canvas.viewport(), [map_to_viewport(canvas, corner) for corner in corners])
    window_driver.press_keys("C")
    hits = window_driver.workspace.results_pane.grid.items
    assert [hit.face for hit in hits if hit.is_confirmed] == [canvas.graph_item.faces[node]]

    graph_pane.graph_actions.evaluation_action.trigger()
    window_driver.wait_until_idle()
    dialog = window_driver.get_visible_dialog()
    assert dialog.methods_table.item(0, 0).text() == "1 / 1"
    assert sum(dialog.offset_bars.opts["height"]) == 1


def test_edge_click_reports_and_draws_keypoint_matches(window_driver, graph_pane):
    window_driver.press_keys("Ctrl+G")
    canvas = graph_pane.canvas
    edge_nodes = canvas.graph_item.edge_pairs[0]
    first_face, second_face = (canvas.graph_item.faces[node] for node in edge_nodes)
    matches = window_driver.workspace.library_model.library.graphs.match_keypoints(first_face, second_face)
    match_count = len(matches.distances)
    assert match_count > 1

    edge_midpoint = canvas.graph_item.node_positions[edge_nodes].mean(axis=0)
    window_driver.click_widget(canvas.viewport(), map_to_viewport(canvas, edge_midpoint))

    dialog = window_driver.get_visible_dialog()
    assert dialog.windowTitle() == "Why these faces match"
    assert dialog.summary_label.text() == (
        f"{match_count} SIFT points match, at a mean distance of {matches.distances.mean():.2f}. "
        f"Their descriptors have a similarity of {first_face.descriptor @ second_face.descriptor:.2f}."
    )

    starts = matches.first_positions * MATCH_PORTRAIT_SIZE_PX
    ends = matches.second_positions * MATCH_PORTRAIT_SIZE_PX + (SECOND_PORTRAIT_LEFT_PX, 0)
    line_coordinates = np.array([line.toTuple() for line in dialog.face_pair_view.match_lines])
    assert line_coordinates == pytest.approx(np.hstack([starts, ends]))

    # Every line crosses the gap between the portraits, and nothing else is painted there.
    gap_x = MATCH_PORTRAIT_SIZE_PX + MATCH_PORTRAIT_GAP_PX // 2
    expected_rows = [np.interp(gap_x, (x1, x2), (y1, y2)) for x1, y1, x2, y2 in line_coordinates]
    row_distances = np.abs(find_painted_rows(dialog.face_pair_view, gap_x)[:, None] - expected_rows)
    assert (row_distances.min(axis=0) < 1).all()
    assert (row_distances.min(axis=1) < 2).all()


def test_save_action_writes_png_svg_and_graphml(window_driver, graph_pane, tmp_path):
    for suffix in ("png", "svg", "graphml"):
        graph_pane.graph_actions.save_action.trigger()
        window_driver.submit_dialog_text(tmp_path / f"graph.{suffix}")

    assert QImage(str(tmp_path / "graph.png")).size() == graph_pane.canvas.size()
    assert QSvgRenderer(str(tmp_path / "graph.svg")).isValid()
    saved_graph = nx.read_graphml(tmp_path / "graph.graphml")
    expected_graph = graph_pane.view_model.graph
    assert len(saved_graph) == len(expected_graph.faces)
    assert saved_graph.number_of_edges() == expected_graph.edges.sum() / 2


def test_restoring_maximized_graph_returns_focus_to_results(window_driver):
    window_driver.run_search("Grace Hopper")
    window_driver.press_keys("Ctrl+G")
    assert not window_driver.workspace.results_pane.isVisible()
    window_driver.press_keys("Ctrl+G")
    assert window_driver.workspace.results_pane.grid.hasFocus()
