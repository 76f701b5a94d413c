import numpy as np

from engine.concepts.figures import build_figures
from engine.concepts.matrix import ConceptMatrix
from engine.domain.concept import Category, Concept

ZIPF_SHOT_IDS = {Concept(f"scene {rank}", Category.SCENE): range(600 // rank) for rank in range(1, 7)}


def create_matrix(shot_ids_by_concept):
    return ConceptMatrix.create_empty(1200).apply_overrides(shot_ids_by_concept, absent={})


def test_build_figures_counts_shots_concepts_and_topics():
    matrix = create_matrix(ZIPF_SHOT_IDS | {Concept("crowd", Category.PEOPLE): [900]})
    figures = build_figures(matrix, {"early": np.arange(50)})

    assert [point.y for point in figures["zipf"].points] == [600, 300, 200, 150, 120, 100, 1]
    assert {point.label: point.y for point in figures["categories"].points if point.y} == {"Scene": 6, "People": 1}
    assert "first 1 shot" in figures["accumulation"].note
    assert [(point.x, point.y) for point in figures["topics"].points] == [(50, 6), (50, 0)]


def test_build_figures_fits_an_exponent_of_one_to_a_zipf_distribution():
    assert "power of 1.00" in build_figures(create_matrix(ZIPF_SHOT_IDS), {})["zipf"].note
