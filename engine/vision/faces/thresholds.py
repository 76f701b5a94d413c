"""Thresholds on the cosine similarity of face descriptors, for each embedding model."""

from dataclasses import dataclass

from engine.domain.face import CLASSIC_MODEL_NAME, SFACE_MODEL_NAME


@dataclass(frozen=True)
class SimilarityThresholds:
    """The minimum cosine similarity for each relation between two faces."""

    same_name: float  # Below this, two faces with the same name are different people.
    same_track: float  # Below this, two detections at the same position in one shot are different people.
    graph_edge: float  # Connects two faces in the face graph.
    same_person: float  # A mean similarity above this merges two groups of faces.
    same_track_cluster: float  # One person with the same location and lighting, such as an anchor at the desk.
    same_footage: float  # A repeat of the same frames.
    logistic_scale: float  # The difference in similarity that multiplies the odds of a match by e.


# Measured on pairs of faces from synthetic bulletins and real clips.
SIMILARITY_THRESHOLDS = {
    # Among pairs of different people, 1 in 100 reaches 0.30, and 1 in 10,000 reaches 0.42.
    SFACE_MODEL_NAME: SimilarityThresholds(
        same_name=0.12,
        same_track=0.25,
        graph_edge=0.35,
        same_person=0.43,
        same_track_cluster=0.68,
        same_footage=0.88,
        logistic_scale=0.022,
    ),
    # SIFT matches a person within one recording session, but rarely in other footage.
    CLASSIC_MODEL_NAME: SimilarityThresholds(
        same_name=-1.0,
        same_track=0.45,
        graph_edge=0.76,
        same_person=0.80,
        same_track_cluster=0.78,
        same_footage=0.80,
        logistic_scale=0.015,
    ),
}
