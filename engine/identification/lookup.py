"""Resolving the names and face ids that the user types, with errors that say how to correct them."""

from collections.abc import Sequence

from engine.annotations.person_resolver import get_person_resolver
from engine.common.errors import SightingsError
from engine.domain.face import Face
from engine.domain.person import Person
from engine.identification.identifier import PersonIdentifier
from engine.identification.messages import describe_ambiguous_name, format_suggestions
from engine.storage.storage import Storage


def resolve_person(storage: Storage, name: str) -> Person:
    """Return the known or new person that `name` denotes. Raise `SightingsError` if `name` is ambiguous."""
    resolution = get_person_resolver(storage).resolve_name(name)
    if not resolution.is_unambiguous:
        raise SightingsError(describe_ambiguous_name(name, resolution.people))
    return resolution.people[0]


def resolve_known_person(storage: Storage, name: str) -> Person:
    """Return the person that `name` denotes. Raise `SightingsError` if `name` is ambiguous or unknown."""
    person = resolve_person(storage, name)
    resolver = get_person_resolver(storage)
    if not resolver.is_known(person.key) and not PersonIdentifier(storage).find_sightings(person):
        suggestions = format_suggestions(resolver.suggest_people(name))
        raise SightingsError(f"This library knows nobody called {person.name}.{suggestions}")
    return person


def describe_new_name(storage: Storage, name: str) -> str:
    """Return a warning, with similar names, if the library does not know `name`. Otherwise return ""."""
    person = resolve_person(storage, name)
    resolver = get_person_resolver(storage)
    if resolver.is_known(person.key):
        return ""
    return f"{person.name} is a new name in this library.{format_suggestions(resolver.suggest_people(name))}"


def resolve_faces(storage: Storage, face_ids: Sequence[int]) -> list[Face]:
    """Return the faces with `face_ids`. Raise `SightingsError` if any id is unknown."""
    faces = storage.faces.get_by_ids(face_ids)
    if unknown_ids := set(face_ids) - {face.id for face in faces}:
        raise SightingsError(
            f"This library has no face {min(unknown_ids)}. Face numbers change when a video is indexed again."
        )
    return faces
