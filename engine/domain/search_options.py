"""The options of a search."""

from dataclasses import dataclass
from enum import StrEnum

type ShotWindow = tuple[int, int]  # The first and last shot offsets from a mention. Negative offsets precede it.

DEFAULT_WINDOW: ShotWindow = (-1, 2)
MAX_WINDOW_OFFSET = 50


class Method(StrEnum):
    """The algorithm that finds a person."""

    BEST = "best"  # All evidence, including captions and marks.
    GRAPH = "graph"  # The densest subgraph of the faces near mentions, compared by their descriptors.
    PAPER = "paper"  # The same, with the paper's SIFT keypoint matching.
    ANCHORS = "anchors"  # The shots near mentions, without the anchors.
    TEXT = "text"  # The shots near mentions.


@dataclass(frozen=True)
class SearchOptions:
    """The parameters of a search, apart from its query."""

    method: Method = Method.BEST
    window: ShotWindow = DEFAULT_WINDOW  # The shots that count as near a mention.
    limit: int | None = None  # The search may omit the hits beyond this number.
    use_concepts: bool = True  # Whether helpful concepts contribute to a visual ranking.
