from unittest.mock import Mock

import pytest

from engine.domain.search_options import Method
from engine.identities import face_graph
from tests.support.library_builder import ShotSpec, build_bulletin, create_empty_shots


def get_anchor_shots(library_builder):
    storage = library_builder.storage
    (video,) = storage.videos.get_all()
    return {library_builder.locate_shot(face.shot) for face in storage.faces.get_by_video(video.id) if face.is_anchor}


def create_filler_stories(count):
    return [("And now this.", ShotSpec(f"Passer-by {index}")) for index in range(count)]


@pytest.fixture
def yeltsin_bulletin(library_builder):
    story = (
        "Boris Yeltsin is back.",
        ShotSpec("Yeltsin"),
        ShotSpec("Yeltsin", "Yeltsin waved."),
        ShotSpec("Aide"),
        ShotSpec("Yeltsin"),
        ShotSpec(),
        ShotSpec("Yeltsin"),
    )
    library_builder.add_video("a", build_bulletin(*create_filler_stories(1), story, *create_filler_stories(2)))
    return library_builder


def test_anchor_detection_finds_two_alternating_anchors(library_builder):
    shot_specs = build_bulletin(*create_filler_stories(7))
    for shot_index in (6, 18, 30):
        shot_specs[shot_index] = ShotSpec("Second@desk", "And now this.")
    library_builder.add_video("a", shot_specs)
    expected_shots = library_builder.get_expected_shots("Anchor") | library_builder.get_expected_shots("Second")
    assert get_anchor_shots(library_builder) == expected_shots


def test_anchor_detection_ignores_a_guest_with_more_shots_than_the_anchor(library_builder):
    interview = [ShotSpec("Guest@sofa"), ShotSpec()] * 12
    library_builder.add_video("a", build_bulletin(*create_filler_stories(4), ("My guest.", *interview)))
    assert get_anchor_shots(library_builder) == library_builder.get_expected_shots("Anchor")


def test_anchor_detection_ignores_the_only_speaker_of_a_short_clip(library_builder):
    library_builder.add_video("a", [ShotSpec("Speaker@stage"), *create_empty_shots(4)] * 6)
    assert get_anchor_shots(library_builder) == set()


@pytest.mark.parametrize(
    ("method", "window", "expected_indexes"),
    [
        (Method.TEXT, (-1, 2), {5, 6, 7, 8, 9, 10}),
        (Method.TEXT, (0, 0), {6, 8}),
        (Method.ANCHORS, (-1, 2), {5, 7, 8, 9, 10}),
        (Method.GRAPH, (-1, 2), {7, 8, 10}),
        (Method.GRAPH, (-10, 10), {7, 8, 10, 12}),
    ],
)
def test_find_paper_sightings_selects_shots_by_method_and_window(yeltsin_bulletin, method, window, expected_indexes):
    assert yeltsin_bulletin.find_shots("Boris Yeltsin", method, window) == {("a", index) for index in expected_indexes}


def test_paper_search_computes_each_sift_pair_once(yeltsin_bulletin, monkeypatch):
    compute_sift_distance = Mock(wraps=face_graph.compute_sift_distance)
    monkeypatch.setattr(face_graph, "compute_sift_distance", compute_sift_distance)
    face_count = len(yeltsin_bulletin.storage.faces.get_by_video(yeltsin_bulletin.get_face("a", 0).video_id))
    pair_count = face_count * (face_count - 1) // 2  # Anchor detection compares all the faces of the video.
    assert face_count > 3

    first_shots = yeltsin_bulletin.find_shots("Boris Yeltsin", Method.PAPER)
    assert compute_sift_distance.call_count == pair_count
    assert yeltsin_bulletin.find_shots("Boris Yeltsin", Method.PAPER) == first_shots
    assert compute_sift_distance.call_count == pair_count


def test_paper_search_leaves_the_index_unchanged(yeltsin_bulletin):
    connection = yeltsin_bulletin.storage.index_database.connection
    index_contents = connection.serialize()
    yeltsin_bulletin.find_shots("Boris Yeltsin", Method.PAPER)
    assert connection.serialize() == index_contents
