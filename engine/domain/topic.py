"""Topics: saved searches with relevance judgements."""

from dataclasses import dataclass

import numpy as np

from engine.domain.arrays import IdArray
from engine.domain.video import Shot


@dataclass(frozen=True)
class Topic:
    """A saved search, and the user's judgements of its shots."""

    name: str
    query: str  # In query syntax.
    judgements: dict[Shot, bool]  # Whether each shot is relevant, oldest judgement first.

    @property
    def relevant_shot_ids(self) -> IdArray:
        """The ids of the shots that are judged relevant."""
        return np.array([shot.id for shot, is_relevant in self.judgements.items() if is_relevant], np.int64)
