"""The user's tags. A tag overrides the detector for its shot, and a new tag name defines a concept."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from engine.annotations.locations import get_location_resolver
from engine.common.text import normalize_label
from engine.domain.concept import Category, Concept
from engine.domain.edit import EditKind
from engine.domain.video import Shot
from engine.storage.storage import Storage

TAG_VALUES = {True: "present", False: "absent", None: ""}  # The `Edit.value` for each presence state.


@dataclass(frozen=True)
class Tag:
    """The shots in which the user has marked one concept present or absent."""

    concept: Concept
    presence_by_shot: dict[Shot, bool]  # Oldest first.

    def get_shot_ids(self, *, is_present: bool) -> list[int]:
        """Return the ids of the shots that are tagged present or, if `is_present` is False, absent."""
        return [shot.id for shot, value in self.presence_by_shot.items() if value is is_present]


def read_tags(storage: Storage, known_concepts: Iterable[Concept]) -> dict[str, Tag]:
    """Return the tags by normalised name. A tag that names one of `known_concepts` takes its spelling and category."""
    resolve_location = get_location_resolver(storage)
    categories = {
        normalize_label(edit.subject): Category(edit.value) for edit in storage.edits.get_active(EditKind.CATEGORY)
    }
    concepts = {normalize_label(concept.name): concept for concept in known_concepts}
    presence_by_key: defaultdict[str, dict[Shot, bool]] = defaultdict(dict)
    for edit in storage.edits.get_active(EditKind.TAG):
        if edit.location and (location := resolve_location(edit.location)):
            shot, _ = location
            key = normalize_label(edit.subject)
            concepts.setdefault(key, Concept(edit.subject, categories.get(key, Category.OTHER)))
            presence_by_key[key].pop(shot, None)
            if edit.value:
                presence_by_key[key][shot] = edit.value == TAG_VALUES[True]
    return {key: Tag(concepts[key], presence) for key, presence in presence_by_key.items() if presence}
