"""Pure functions from the cosine between a face and a person's gallery to the probability that it is that person."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.vision.faces.thresholds import SimilarityThresholds

LINKED_LOG_ODDS = 1.5  # Added for a face that is already linked to the person's identity.
PROXIMITY_LOG_ODDS = 1.8  # Added for a prominent face next to a mention of the name.
MAX_LOG_ODDS_DEFICIT = 8  # Those two additions cannot rescue a face whose log-odds are further below zero.
POOR_IMAGE_FRACTION = 0.08  # The fraction of a person's faces that do not match their other faces.
TYPICAL_IDENTITY_COUNT = 500  # With more identities, the same probability requires a closer match.
CERTAIN_MEMBER_PROBABILITY = 0.999


@dataclass(frozen=True, slots=True)
class FaceMatchModel:
    """A logistic model of face similarity, for one embedding model and the number of identities that use it.

    In each method, `strengths` has the `NearbyFace.strength` of each face, or 0 for a face that is far from the name.
    """

    thresholds: SimilarityThresholds
    identity_count: int

    @property
    def library_size_penalty(self) -> float:
        """The log-odds that a match loses in a library of more than `TYPICAL_IDENTITY_COUNT` identities."""
        return max(0.0, float(np.log(self.identity_count / TYPICAL_IDENTITY_COUNT)))

    @property
    def min_lookalike_cosine(self) -> float:
        """The centroid cosine below which no face of an identity needs to be scored."""
        log_odds_deficit = MAX_LOG_ODDS_DEFICIT - self.library_size_penalty
        return self.thresholds.same_person - log_odds_deficit * self.thresholds.logistic_scale

    def compute_probabilities(
        self, cosines: NDArray[np.float32], strengths: NDArray[np.float64] | float = 0.0
    ) -> NDArray[np.float64]:
        """Return the probability that each face is the person with whom it has `cosines`."""
        log_odds = (
            (cosines.astype(float) - self.thresholds.same_person) / self.thresholds.logistic_scale
            + PROXIMITY_LOG_ODDS * strengths
            - self.library_size_penalty * (1 - strengths)
        )
        return 1 / (1 + np.exp(-log_odds))

    def compute_member_probabilities(
        self, cosines: NDArray[np.float32], strengths: NDArray[np.float64], is_certain: NDArray[np.bool_]
    ) -> NDArray[np.float64]:
        """Return the probability that each face of an identity is the same person as its other faces."""
        linked_cosines = cosines + LINKED_LOG_ODDS * self.thresholds.logistic_scale
        return np.where(is_certain, CERTAIN_MEMBER_PROBABILITY, self.compute_probabilities(linked_cosines, strengths))

    def compute_lookalike_probabilities(
        self, cosines: NDArray[np.float32], strengths: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """Return the probability that each face of another identity is the person.

        Profiles, sunglasses and aging defeat a descriptor, so a weak match near the name keeps a small probability.
        """
        shortfall = (self.thresholds.same_track - cosines) / (3 * self.thresholds.logistic_scale)
        poor_image_probabilities = POOR_IMAGE_FRACTION * strengths / (1 + np.exp(shortfall))
        return np.maximum(self.compute_probabilities(cosines, strengths), poor_image_probabilities)


def discount_by_rivals(
    gallery_probability: float, match_probabilities: NDArray[np.float64], rival_weights: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Return the scores of lookalike faces, given the message weights from other people to their identities."""
    # The excess over 1 lets an overwhelming rival outweigh even a perfect match.
    return gallery_probability * match_probabilities / (1 + (1.001 - match_probabilities) * rival_weights)
