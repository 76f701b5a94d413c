"""Scoring an image against a description, an example image, or the user's relevance judgements.

Each score is a linear function of the stored vector, so scorers can be added, and one vector index serves them all.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import normalize_rows, to_probability
from engine.domain.arrays import Vectors
from engine.models.siglip import get_text_encoder
from engine.storage.embeddings import STORED_VECTOR_SIZE

# The first template matches the subject of an image, and the second an object that is merely in it.
PROMPT_TEMPLATES = ("{}", "a scene with {} in it.")
# The slope and the intercept are a logistic fit on labeled photographs.
TEXT_SLOPE = 86.0
TEXT_INTERCEPT = 8.2
SIMILARITY_SLOPE = 25.0
SIMILARITY_THRESHOLD = 0.8  # The cosine of two shots of one location or event is mostly higher, and of others lower.
# The prior variances limit how far examples can move a scorer's weights and its offset.
WEIGHT_VARIANCE = 80.0
OFFSET_VARIANCE = 25.0
NEWTON_STEP_COUNT = 12
LINE_SEARCH_STEP_COUNT = 10
MAX_EXAMPLE_COUNT = 600  # Callers pass only the latest examples, since the cost of a fit is cubic in their number.


@dataclass(frozen=True)
class LinearScorer:
    """An affine function from a stored vector, whose last element is its baseline, to log-odds."""

    weights: Vectors
    offset: float

    def compute_log_odds(self, stored_vectors: Vectors) -> NDArray[np.float32]:
        """Return the log-odds of each row of `stored_vectors`."""
        return stored_vectors @ self.weights + self.offset

    def __neg__(self) -> LinearScorer:
        return LinearScorer(-self.weights, -self.offset)


UNINFORMED_SCORER = LinearScorer(np.zeros(STORED_VECTOR_SIZE, np.float32), offset=-2.0)


def create_text_scorer(description: str) -> LinearScorer:
    """Return a scorer of the margin between an image's cosine to `description` and its baseline."""
    encode_text = get_text_encoder()
    embeddings = [encode_text(template.format(description)) for template in PROMPT_TEMPLATES]
    direction = normalize_rows(np.sum(embeddings, axis=0))
    return LinearScorer(TEXT_SLOPE * np.append(direction, np.float32(-1)), TEXT_INTERCEPT)


def create_similarity_scorer(stored_vector: Vectors) -> LinearScorer:
    """Return a scorer of an image's cosine to `stored_vector`, which ignores the baselines."""
    weights = SIMILARITY_SLOPE * np.append(stored_vector[:-1], np.float32(0))
    return LinearScorer(weights, -SIMILARITY_SLOPE * SIMILARITY_THRESHOLD)


def fit_logistic_regression(
    prior: LinearScorer, examples: Vectors, labels: NDArray[np.bool_], sample_weights: NDArray[np.float64] | float = 1.0
) -> LinearScorer:
    """Fit a Bayesian logistic regression centered on `prior`, so that a few examples adjust it and do not replace it.

    Newton's method runs on the dual coefficients, since there are fewer examples than weights (Rasmussen and Williams,
    2006, section 3.4).
    """
    if not len(labels):
        return prior
    mean = examples.mean(axis=0)
    centered_examples = (examples - mean).astype(float)
    kernel = WEIGHT_VARIANCE * centered_examples @ centered_examples.T + OFFSET_VARIANCE
    prior_log_odds = prior.compute_log_odds(examples).astype(float)

    def compute_loss(coefficients: NDArray[np.float64]) -> float:
        log_odds = prior_log_odds + kernel @ coefficients
        cross_entropy = (sample_weights * (np.logaddexp(0, log_odds) - labels * log_odds)).sum()
        return float(cross_entropy + coefficients @ kernel @ coefficients / 2)

    coefficients = np.zeros(len(labels))
    for _ in range(NEWTON_STEP_COUNT):
        log_odds_shift = kernel @ coefficients
        probabilities = to_probability(prior_log_odds + log_odds_shift)
        curvature = sample_weights * probabilities * (1 - probabilities)
        system_matrix = np.eye(len(labels)) + curvature[:, None] * kernel
        right_hand_side = curvature * log_odds_shift + sample_weights * (labels - probabilities)
        step = np.linalg.solve(system_matrix, right_hand_side) - coefficients
        # A full step overshoots where the prior is confidently wrong, so search over repeated halvings of it.
        coefficients = min((coefficients + step / 2**i for i in range(LINE_SEARCH_STEP_COUNT)), key=compute_loss)
    weight_update = WEIGHT_VARIANCE * coefficients @ centered_examples
    offset = prior.offset + OFFSET_VARIANCE * coefficients.sum() - weight_update @ mean
    return LinearScorer((prior.weights + weight_update).astype(np.float32), float(offset))
