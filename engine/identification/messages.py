"""Messages for results that are empty, uncertain, or for a name other than the one that the user typed."""

from collections.abc import Sequence

from engine.annotations.marks import MarkIndex
from engine.annotations.person_resolver import PersonResolver
from engine.common.text import format_count
from engine.domain.person import Person
from engine.domain.sighting import Sighting, Status
from engine.identification.assignment import EVEN_ODDS
from engine.identification.evidence import PersonEvidence
from engine.names.parsing import validate_name
from engine.storage.storage import Storage


def describe_person_results(
    storage: Storage,
    marks: MarkIndex,
    resolver: PersonResolver,
    evidence: PersonEvidence,
    typed_name: str,
    sightings: Sequence[Sighting],
) -> str:
    """Return why none of `sightings` is `found`, or how `typed_name` was resolved, or "" if neither needs saying."""
    person = evidence.person
    if any(sighting.status is Status.FOUND for sighting in sightings):
        if validate_name(typed_name).key == validate_name(person.name).key:
            return ""
        return f"“{typed_name}” is taken to be {person.name}."
    if conflicting_keys := _find_conflicting_people(marks, evidence):
        marked_names = format_alternatives([resolver.get_person(person_key) for person_key in conflicting_keys])
        return f"The face that the footage calls {person.name} has been marked as {marked_names}."
    if sightings:
        prefix = f"{_describe_mention_count(evidence)}, but" if evidence.mentions else f"{person.name}:"
        return f"{prefix} no face is clearly theirs. If one of the uncertain ones is, mark it correct."
    if marks.get_rejected_locations(person.key):
        return f"Every face that may have been {person.name} has been ruled out by a mark."
    if evidence.mentions:
        return f"{_describe_mention_count(evidence)}, but was not recognised on screen."
    if storage.screen_text.has_phrase(person.names[0].words, is_prefix=False):
        return f'{person.name} is written on screen, but not as the caption of a face. Try text:"{person.name}".'
    return f"No caption or transcript in this library names {person.name}."


def describe_ambiguous_name(typed_name: str, people: Sequence[Person]) -> str:
    """Return the message for a `typed_name` that may denote any of `people`."""
    return f"“{typed_name}” could be {format_alternatives(people)}. Give the full name."


def format_alternatives(people: Sequence[Person]) -> str:
    """Return the sorted names of `people` in the form "A, B or C"."""
    *other_names, last_name = sorted(person.name for person in people)
    return f"{', '.join(other_names)} or {last_name}" if other_names else last_name


def format_suggestions(people: Sequence[Person]) -> str:
    """Return a question that suggests `people`, with a leading space, or "" if there are none."""
    return f" Did you mean {format_alternatives(people)}?" if people else ""


def _find_conflicting_people(marks: MarkIndex, evidence: PersonEvidence) -> set[str]:
    """Return the keys of the other people who have a correct mark on a probable identity in `evidence`."""
    identity_ids = {candidate.identity_id for candidate in evidence.candidates if candidate.odds > EVEN_ODDS}
    return {
        person_key
        for face, person_key in marks.person_keys_by_face.items()
        if face.identity_id in identity_ids and person_key != evidence.person.key
    }


def _describe_mention_count(evidence: PersonEvidence) -> str:
    description = f"{evidence.person.name} is named {format_count(len(evidence.mentions), 'time')}"
    return f"{description} or more" if evidence.sampled_fraction < 1 else description
