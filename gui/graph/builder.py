"""The background task that loads and lays out a person's face graph."""

from dataclasses import replace

from engine.api.library import Library
from engine.domain.person import Person
from gui.graph.view_model import GraphViewModel
from gui.search_controller import SearchViewOptions


def build_graph_view_model(
    library: Library, person: Person, options: SearchViewOptions, previous_view_model: GraphViewModel | None
) -> GraphViewModel:
    """Return the view model of the graph of `person`. Runs on a worker thread.

    If `previous_view_model` has the same faces, its layout and threshold are kept and only the marks are updated.
    """
    # networkx and pyqtgraph take half a second to import, which would delay startup or stall the GUI thread.
    import gui.graph.canvas
    import gui.graph.density_plot  # noqa: F401
    from gui.graph.layout import compute_graph_layout, find_nearest_neighbor_pairs

    with library.read_transaction():
        graph = library.graphs.get_person_graph(person, options.method, options.shot_window)
        marks = library.people.get_verdicts(person)
    if previous_view_model and previous_view_model.graph.faces == graph.faces:
        return replace(previous_view_model, marks=marks)

    neighbor_pairs = find_nearest_neighbor_pairs(graph)
    return GraphViewModel(
        graph=graph,
        node_positions=compute_graph_layout(graph, neighbor_pairs),
        neighbor_pairs=neighbor_pairs,
        peeling=graph.peel(),
        marks=marks,
    )
