from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.densest_subgraph import peel_graph

SEEDS = st.integers(0, 10**6)


@given(seed=SEEDS, node_count=st.integers(1, 9), edge_probability=st.floats(0, 1))
def test_peel_graph_reaches_half_the_optimal_density(seed, node_count, edge_probability):
    graph = nx.gnp_random_graph(node_count, edge_probability, seed)
    subsets = (nodes for size in range(1, node_count + 1) for nodes in combinations(graph, size))
    optimal_density = max(graph.subgraph(nodes).number_of_edges() / len(nodes) for nodes in subsets)

    peeling = peel_graph(nx.to_numpy_array(graph, dtype=bool))

    density = peeling.densities.max()
    assert optimal_density / 2 <= density <= optimal_density
    edge_count = graph.subgraph(peeling.densest_nodes).number_of_edges()
    assert edge_count == pytest.approx(density * len(peeling.densest_nodes))


@given(seed=SEEDS)
def test_peel_graph_finds_the_same_planted_clique_as_networkx(seed):
    clique = range(20, 35)
    graph = nx.gnp_random_graph(60, 0.04, seed)
    graph.add_edges_from(combinations(clique, 2))
    _, networkx_nodes = nx.approximation.densest_subgraph(graph, iterations=1, method="greedy++")

    peeling = peel_graph(nx.to_numpy_array(graph, dtype=bool))

    assert set(peeling.densest_nodes) == set(networkx_nodes) == set(clique)
