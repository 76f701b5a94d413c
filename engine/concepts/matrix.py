"""The sparse matrix of the concepts in every shot of a collection."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.common.text import normalize_label
from engine.common.vectors import expand_ranges
from engine.domain.arrays import IdArray
from engine.domain.concept import Concept

type ShotIdsByConcept = Mapping[Concept, Iterable[int]]

# A cell key packs a shot id and a concept index into one int64, so that sorting keys sorts by shot.
SHOT_ID_SHIFT = 32
CONCEPT_INDEX_MASK = (1 << SHOT_ID_SHIFT) - 1


@dataclass(frozen=True)
class ConceptMatrix:
    """A matrix in coordinate format: the three arrays have an entry for each concept in each shot, sorted by shot."""

    shot_count: int
    concepts: Sequence[Concept]
    shot_ids: NDArray[np.uint32]
    concept_indexes: NDArray[np.int32]  # Into `concepts`.
    probabilities: NDArray[np.float16]

    @classmethod
    def create_empty(cls, shot_count: int, concepts: Sequence[Concept] = ()) -> ConceptMatrix:
        """Return a matrix without entries."""
        return cls(shot_count, concepts, np.zeros(0, np.uint32), np.zeros(0, np.int32), np.zeros(0, np.float16))

    @cached_property
    def frequencies(self) -> NDArray[np.intp]:
        """The shot count of each concept."""
        return np.bincount(self.concept_indexes, minlength=len(self.concepts))

    @cached_property
    def _indexes_by_label(self) -> dict[str, int]:
        return {normalize_label(concept.name): index for index, concept in reversed(list(enumerate(self.concepts)))}

    def find_concept_index(self, name: str) -> int | None:
        """Return the index of the first concept whose normalized name equals that of `name`, or None."""
        return self._indexes_by_label.get(normalize_label(name))

    def find_shots(self, concept_indexes: Sequence[int]) -> tuple[IdArray, NDArray[np.float64]]:
        """Return the ids of the shots that have any of `concept_indexes`, and the highest probability in each."""
        if len(concept_indexes) == 1:
            entry_indexes = np.flatnonzero(self.concept_indexes == concept_indexes[0])
        else:
            is_selected = np.zeros(len(self.concepts), bool)
            is_selected[list(concept_indexes)] = True
            entry_indexes = np.flatnonzero(is_selected[self.concept_indexes])
        shot_ids = self.shot_ids[entry_indexes].astype(np.int64)
        run_starts = np.flatnonzero(np.diff(shot_ids, prepend=-1))
        return shot_ids[run_starts], np.maximum.reduceat(self.probabilities[entry_indexes].astype(float), run_starts)

    def find_entries(self, shot_ids: IdArray) -> tuple[IdArray, IdArray]:
        """Return the indexes of the entries of `shot_ids`, and for each entry the index of its shot in `shot_ids`."""
        search_keys = shot_ids.astype(np.uint32)
        starts = self.shot_ids.searchsorted(search_keys, "left")
        ends = self.shot_ids.searchsorted(search_keys, "right")
        return expand_ranges(starts, ends), np.repeat(np.arange(len(shot_ids)), ends - starts)

    def apply_overrides(self, present: ShotIdsByConcept, absent: ShotIdsByConcept) -> ConceptMatrix:
        """Return a copy with the `present` entries at probability 1, and without the `absent` ones.

        `absent` takes precedence. A concept that the matrix does not have is appended to `concepts`.
        """
        concepts = list(self.concepts)
        indexes_by_label = dict(self._indexes_by_label)

        def encode_cells(shot_ids_by_concept: ShotIdsByConcept) -> IdArray:
            cell_keys = [np.zeros(0, np.int64)]
            for concept, shot_ids in shot_ids_by_concept.items():
                concept_index = indexes_by_label.setdefault(normalize_label(concept.name), len(concepts))
                if concept_index == len(concepts):
                    concepts.append(concept)
                cell_keys.append(np.fromiter(shot_ids, np.int64) << SHOT_ID_SHIFT | concept_index)
            return _sort_unique(np.concatenate(cell_keys))

        removed_keys = encode_cells(absent)
        added_keys = np.setdiff1d(encode_cells(present), removed_keys, assume_unique=True)
        overridden_entries = self._find_cell_entries(np.concatenate([added_keys, removed_keys]))
        shot_ids, concept_indexes, probabilities = (
            np.delete(array, overridden_entries) for array in (self.shot_ids, self.concept_indexes, self.probabilities)
        )
        added_shot_ids = added_keys >> SHOT_ID_SHIFT
        insertion_indexes = shot_ids.searchsorted(added_shot_ids.astype(np.uint32))
        return ConceptMatrix(
            shot_count=self.shot_count,
            concepts=concepts,
            shot_ids=np.insert(shot_ids, insertion_indexes, added_shot_ids),
            concept_indexes=np.insert(concept_indexes, insertion_indexes, added_keys & CONCEPT_INDEX_MASK),
            probabilities=np.insert(probabilities, insertion_indexes, 1),
        )

    def _find_cell_entries(self, cell_keys: IdArray) -> IdArray:
        """Return the indexes of the existing entries that have one of `cell_keys`."""
        cell_keys = cell_keys[(cell_keys & CONCEPT_INDEX_MASK) < len(self.concepts)]
        indexes, _ = self.find_entries(_sort_unique(cell_keys >> SHOT_ID_SHIFT))
        entry_keys = self.shot_ids[indexes].astype(np.int64) << SHOT_ID_SHIFT | self.concept_indexes[indexes]
        return indexes[np.isin(entry_keys, cell_keys)]


def _sort_unique(values: IdArray) -> IdArray:
    """Return the distinct non-negative `values` in order. `np.unique` is slower, because it hashes them."""
    sorted_values = np.sort(values)
    return sorted_values[np.diff(sorted_values, prepend=-1) > 0]
