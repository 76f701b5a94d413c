"""The accuracy of the search methods for one person, measured against the user's marks."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.domain.person import Person
from engine.domain.search_options import Method

EVALUATION_THRESHOLDS = np.linspace(0.1, 0.8, 15).round(2).tolist()
MAX_SHOT_OFFSET = 10  # The number of shots on each side of a mention, as in the paper.
SHOT_OFFSETS = np.arange(-MAX_SHOT_OFFSET, MAX_SHOT_OFFSET + 1)


@dataclass(frozen=True)
class RetrievalCounts:
    """The outcome of one search. Only marked faces count, because the others have no ground truth."""

    correct_count: int = 0  # The returned faces that are marked correct.
    returned_count: int = 0

    def __add__(self, other: RetrievalCounts) -> RetrievalCounts:
        return RetrievalCounts(self.correct_count + other.correct_count, self.returned_count + other.returned_count)


@dataclass(frozen=True)
class Evaluation:
    """The data of the paper's figures and table, for one person."""

    person: Person
    correct_count: int  # All faces that are marked correct: the denominator of recall.
    by_threshold: dict[float, RetrievalCounts]  # Figure 3: by the similarity threshold of the face graph.
    by_offset: Counter[int]  # Figures 4 and 5: correct faces, by shot offset from the nearest mention.
    by_method: dict[Method, RetrievalCounts]  # Table 2.
