"""The concepts of a library: the detected ones, the identified people, and the user's tags."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process

from engine.annotations.locations import get_location_resolver
from engine.annotations.marks import get_marks
from engine.annotations.person_resolver import get_person_resolver
from engine.annotations.tags import Tag, read_tags
from engine.common.text import normalize_label
from engine.concepts.detection import get_builtin_concepts, get_presence_sources
from engine.concepts.matrix import ConceptMatrix
from engine.concepts.tag_prediction import predict_tag_shots
from engine.domain.arrays import IdArray
from engine.domain.concept import Category, Concept
from engine.domain.edit import EditKind
from engine.domain.video import Shot
from engine.identification.identifier import EVIDENCE_DEPENDENCIES
from engine.identification.summaries import get_person_summaries
from engine.models.conversion import get_download_size
from engine.models.registry import SIGLIP
from engine.storage.cache import DataSet, cached
from engine.storage.lookups import get_shot_count
from engine.storage.storage import Storage

MIN_SUGGESTION_SIMILARITY = 80  # On RapidFuzz's scale of 0 to 100.


@dataclass(frozen=True)
class ConceptPresence:
    """The shots that have a concept, with its probability in each."""

    name: str
    shot_ids: IdArray
    probabilities: NDArray[np.float64]


def can_search_visually(storage: Storage) -> bool:
    """Return whether the library has image embeddings, and the model that encodes queries needs no download."""
    return bool(storage.embeddings.get_last_id()) and not get_download_size(SIGLIP)


@cached(EditKind.TAG, EditKind.CATEGORY, *get_location_resolver.dependencies)
def get_tags(storage: Storage) -> dict[str, Tag]:
    """Return the user's tags by normalized name."""
    return read_tags(storage, get_builtin_concepts())


@cached(*EVIDENCE_DEPENDENCIES, *get_marks.dependencies, *get_tags.dependencies, DataSet.EMBEDDINGS)
def get_concept_matrix(storage: Storage) -> ConceptMatrix:
    """Return the matrix of the detected concepts and the people who are not hidden, as corrected by the tags."""
    resolver = get_person_resolver(storage)
    shot_ids_by_person = {
        Concept(summary.name, Category.PEOPLE): summary.shot_ids
        for person_key, summary in get_person_summaries(storage).items()
        if not resolver.is_hidden(person_key)
    }
    return _apply_tags(storage, _get_detection_matrix(storage).apply_overrides(shot_ids_by_person, absent={}))


def build_tag_matrix(storage: Storage) -> ConceptMatrix:
    """Return the matrix of only the user's tags."""
    return _apply_tags(storage, ConceptMatrix.create_empty(get_shot_count(storage)))


def find_concept_presence(storage: Storage, name: str) -> ConceptPresence | None:
    """Return the shots of the concept, or else of the category, called `name`. Return None if there is neither.

    For a tag that is not a built-in concept, the result includes the untagged shots that are predicted to have it.
    """
    matrix = get_concept_matrix(storage)
    concept_index = matrix.find_concept_index(name)
    if concept_index is None:
        return _find_category_presence(matrix, name)
    concept = matrix.concepts[concept_index]
    shot_ids, probabilities = matrix.find_shots([concept_index])
    is_builtin = concept_index < len(get_builtin_concepts())
    tag = None if is_builtin else get_tags(storage).get(normalize_label(name))
    if tag and can_search_visually(storage):
        examples = tuple(tag.presence_by_shot.items())
        predicted_ids, predicted_probabilities = predict_tag_shots(storage, concept.name, examples)
        is_new = ~np.isin(predicted_ids, shot_ids)
        shot_ids = np.append(shot_ids, predicted_ids[is_new])
        probabilities = np.append(probabilities, predicted_probabilities[is_new])
    return ConceptPresence(concept.name, shot_ids, probabilities)


def list_shot_concepts(storage: Storage, shot: Shot) -> list[str]:
    """Return the concept names of `shot`: its tags, then the detections that no tag removes, most probable first."""
    records = storage.embeddings.get_presence(get_presence_sources(), shot.video_id)
    records = np.sort(records[records["shot"] == shot.id], order="probability")[::-1]
    presence_by_name = {
        tag.concept.name: tag.presence_by_shot[shot]
        for tag in get_tags(storage).values()
        if shot in tag.presence_by_shot
    }
    builtin_concepts = get_builtin_concepts()
    for concept_index in records["concept"].tolist():
        presence_by_name.setdefault(builtin_concepts[concept_index].name, True)
    return [name for name, is_present in presence_by_name.items() if is_present]


def list_concept_names(storage: Storage, *, only_present: bool) -> list[str]:
    """Return the names of the tags, then of the built-in concepts, most frequent first. People are not included."""
    matrix = _get_detection_matrix(storage)
    tag_names = [tag.concept.name for tag in get_tags(storage).values()]
    builtin_names = [
        matrix.concepts[index].name
        for index in np.argsort(-matrix.frequencies, kind="stable").tolist()
        if matrix.frequencies[index] or not only_present
    ]
    return list(dict.fromkeys(tag_names + builtin_names))


def describe_unknown_concept(storage: Storage, name: str) -> str:
    """Return the message for a `name` that is not a concept, with a suggestion if a similar name is one."""
    message = f"There is no concept called “{name}”."
    known_names = list_concept_names(storage, only_present=False)
    match = process.extractOne(name.lower(), known_names, score_cutoff=MIN_SUGGESTION_SIMILARITY)
    return f"{message} Did you mean “{match[0]}”?" if match else message


@cached(DataSet.SHOTS, DataSet.EMBEDDINGS)
def _get_detection_matrix(storage: Storage) -> ConceptMatrix:
    records = storage.embeddings.get_presence(get_presence_sources())
    records = records[np.argsort(records["shot"], kind="stable")]
    return ConceptMatrix(
        shot_count=get_shot_count(storage),
        concepts=get_builtin_concepts(),
        shot_ids=np.ascontiguousarray(records["shot"]),
        concept_indexes=records["concept"].astype(np.int32),
        probabilities=records["probability"].copy(),
    )


def _apply_tags(storage: Storage, matrix: ConceptMatrix) -> ConceptMatrix:
    tags = get_tags(storage).values()
    if not tags:
        return matrix
    return matrix.apply_overrides(
        present={tag.concept: tag.get_shot_ids(is_present=True) for tag in tags},
        absent={tag.concept: tag.get_shot_ids(is_present=False) for tag in tags},
    )


def _find_category_presence(matrix: ConceptMatrix, name: str) -> ConceptPresence | None:
    label = normalize_label(name)
    indexes = [index for index, concept in enumerate(matrix.concepts) if normalize_label(concept.category) == label]
    return ConceptPresence(name, *matrix.find_shots(indexes)) if indexes else None
