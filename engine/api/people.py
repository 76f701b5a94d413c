"""Listing, finding, marking and editing people."""

from collections.abc import Sequence

from engine.annotations.marks import get_marks
from engine.annotations.person_resolver import get_person_resolver
from engine.api.service import Service, expose_command, expose_query
from engine.commands.people import (
    add_alias,
    mark_faces,
    mark_sightings,
    merge_people,
    name_faces,
    reassign_faces,
    reassign_person,
    rename_person,
    set_authorities,
    set_hidden,
)
from engine.domain.face import Face
from engine.domain.mention import Mention
from engine.domain.person import Person
from engine.domain.search_options import DEFAULT_WINDOW, Method, ShotWindow
from engine.domain.sighting import PersonResults, Sighting, Verdict
from engine.identification.face_naming import count_co_appearances, name_faces_in_video
from engine.identification.identifier import PersonIdentifier
from engine.identification.lookup import describe_new_name, resolve_known_person, resolve_person
from engine.identification.review import sort_for_review
from engine.identification.summaries import list_named_people, list_unnamed_faces, sum_screen_time_by_date


class PeopleService(Service):
    """`Library.people`."""

    list_named = expose_query(list_named_people)
    list_unnamed = expose_query(list_unnamed_faces)
    resolve_name = expose_query(resolve_person)
    resolve_known_name = expose_query(resolve_known_person)
    describe_new_name = expose_query(describe_new_name)
    name_faces_in_video = expose_query(name_faces_in_video)
    count_co_appearances = expose_query(count_co_appearances)
    sum_screen_time_by_date = expose_query(sum_screen_time_by_date)

    mark_faces = expose_command(mark_faces)
    mark_sightings = expose_command(mark_sightings)
    name_faces = expose_command(name_faces)
    reassign_faces = expose_command(reassign_faces)
    reassign_person = expose_command(reassign_person)
    rename = expose_command(rename_person)
    add_alias = expose_command(add_alias)
    merge = expose_command(merge_people)
    set_authorities = expose_command(set_authorities)
    set_hidden = expose_command(set_hidden)

    def find_by_key(self, person_key: str) -> Person | None:
        """Return the person with `person_key`, or None if the library knows no such person."""
        resolver = get_person_resolver(self._storage)
        return resolver.get_person(person_key) if person_key and resolver.is_known(person_key) else None

    def get_authorities(self, person_key: str) -> dict[str, str]:
        """Return a person's authority identifiers, by scheme."""
        return get_person_resolver(self._storage).get_authorities(person_key)

    def find_by_name(
        self, name: str, method: Method = Method.BEST, window: ShotWindow = DEFAULT_WINDOW
    ) -> PersonResults:
        """Return the sightings of each person whom the typed `name` may denote."""
        with self._storage.read_transaction():
            return PersonIdentifier(self._storage).find_by_name(name, method, window)

    def find_sightings(self, person: Person) -> list[Sighting]:
        """Return the sightings of `person`, best first."""
        with self._storage.read_transaction():
            return PersonIdentifier(self._storage).find_sightings(person)

    def find_mentions(self, person: Person, video_id: int) -> list[Mention]:
        """Return the spoken mentions of `person` in a video."""
        with self._storage.read_transaction():
            return PersonIdentifier(self._storage).find_mentions(person, video_id)

    def get_verdicts(self, person: Person) -> dict[Face, Verdict]:
        """Return the faces that are marked for `person`. A face that is marked as another person is wrong."""
        verdicts = get_marks(self._storage).get_person_marks(person.key).get_verdicts()
        return {target: verdict for target, verdict in verdicts.items() if isinstance(target, Face)}

    @staticmethod
    def sort_for_review(sightings: Sequence[Sighting]) -> list[Sighting]:
        """Return the unmarked `sightings`, those first whose mark is expected to correct the most shots."""
        return sort_for_review(sightings)
