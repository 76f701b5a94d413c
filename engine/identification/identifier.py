"""Finding the sightings of a person: evidence, features, scores, assignment and ranking, in that order."""

from dataclasses import replace

from engine.annotations.marks import MarkIndex, explain_mark, get_marks
from engine.annotations.person_resolver import PersonResolver, get_person_resolver
from engine.domain.edit import EditKind
from engine.domain.mention import Mention
from engine.domain.person import Person
from engine.domain.search_options import DEFAULT_WINDOW, Method, ShotWindow
from engine.domain.sighting import PersonResults, Sighting, Status, Verdict, select_best_per_shot
from engine.identification.evidence import PersonEvidence, collect_person_evidence
from engine.identification.messages import describe_ambiguous_name, describe_person_results, format_suggestions
from engine.identification.paper import build_search_space, find_paper_sightings
from engine.identification.ranking import SightingRanker
from engine.identification.sampling import filter_candidate_lines, sample_candidate_lines
from engine.identification.snapshot import IndexSnapshot
from engine.names.mentions import CandidateLines, MentionQuery, extract_mentions, find_candidate_lines
from engine.storage.cache import DataSet, Dependency, cached
from engine.storage.storage import Storage

MAX_CACHED_EVIDENCE_COUNT = 16

# Marks are not among these, so that a mark costs only a new ranking.
EVIDENCE_DEPENDENCIES: tuple[Dependency, ...] = (
    DataSet.VIDEOS,
    DataSet.SHOTS,
    DataSet.FACES,
    DataSet.TRANSCRIPTS,
    DataSet.SCREEN_TEXT,
    DataSet.NAMES,
    DataSet.ASSIGNMENTS,
    EditKind.SAME_PERSON,
    EditKind.RENAME,
)


class PersonIdentifier:
    """Identifies people in one state of the library. It is cheap: create one for each read transaction."""

    def __init__(self, storage: Storage, *, apply_edits: bool = True) -> None:
        """If `apply_edits` is False, ignore the user's marks, aliases and merges."""
        self.storage = storage
        self.snapshot = IndexSnapshot(storage)
        self.resolver = get_person_resolver(storage) if apply_edits else PersonResolver(storage, apply_edits=False)
        self.marks = get_marks(storage) if apply_edits else MarkIndex()
        self._apply_edits = apply_edits

    def find_mentions(self, person: Person, video_id: int | None = None) -> list[Mention]:
        """Return the spoken mentions of `person` in one video, or in all of them."""
        lines = find_candidate_lines(self.storage, person.names)
        if video_id is not None:
            lines = filter_candidate_lines(self.storage, lines, [video_id])
        return _extract_person_mentions(self, person, lines)

    def get_evidence(self, person: Person) -> PersonEvidence:
        """Return the evidence that the footage gives for the identity of `person`."""
        # The cached record may hold an equal `Person` with outdated `authorities`, which equality ignores.
        return replace(_get_evidence(self.storage, person, self._apply_edits), person=person)

    def rank_faces(self, person: Person) -> list[Sighting]:
        """Return a sighting for every face that may be `person`, including several in one shot."""
        ranker = SightingRanker(self.snapshot, self.resolver, self.marks, self.get_evidence, person)
        return self.marks.get_person_marks(person.key).override_sightings(person, ranker.rank_sightings())

    def find_sightings(
        self, person: Person, method: Method = Method.BEST, window: ShotWindow = DEFAULT_WINDOW
    ) -> list[Sighting]:
        """Return the sightings of `person`, best first. `window` applies to all methods but `best`."""
        if method is Method.BEST:
            return select_best_per_shot(self.rank_faces(person))
        search_space = build_search_space(self.storage, self.find_mentions(person), window)
        sightings = find_paper_sightings(self.storage, person, search_space, method)
        return select_best_per_shot(self.marks.get_person_marks(person.key).override_sightings(person, sightings))

    def find_rejected_sightings(self, person: Person) -> list[Sighting]:
        """Return the faces and shots that are marked wrong for `person`."""
        return [
            Sighting(
                person=person,
                shot=shot,
                face=face,
                score=0.0,
                status=Status.UNCERTAIN,
                evidence=(explain_mark(Verdict.WRONG, shot, face),),
                mark=Verdict.WRONG,
            )
            for shot, face in self.marks.get_rejected_locations(person.key)
        ]

    def find_by_name(
        self, name: str, method: Method = Method.BEST, window: ShotWindow = DEFAULT_WINDOW
    ) -> PersonResults:
        """Resolve the typed `name`, and return the sightings of each person whom it may denote."""
        resolution = self.resolver.resolve_name(name)
        people = resolution.people
        sightings = [sighting for person in people for sighting in self.find_sightings(person, method, window)]
        if not resolution.is_unambiguous:
            if method is Method.BEST:
                divisor = max(2, len(people))
                sightings = [
                    replace(sighting, status=Status.UNCERTAIN, score=sighting.score / divisor) for sighting in sightings
                ]
            message = describe_ambiguous_name(name, people)
            return PersonResults(people, select_best_per_shot(sightings), message, suggestions=people)
        (person,) = people
        suggestions = []
        if not sightings:
            suggestions = [other for other in self.resolver.suggest_people(name) if other.key != person.key]
        message = describe_person_results(
            self.storage, self.marks, self.resolver, self.get_evidence(person), name, sightings
        )
        return PersonResults(people, sightings, message + format_suggestions(suggestions), suggestions)


def _extract_person_mentions(identifier: PersonIdentifier, person: Person, lines: CandidateLines) -> list[Mention]:
    query = MentionQuery(person.names, identifier.resolver.find_confusable_names(person))
    return extract_mentions(identifier.storage, query, lines)


@cached(*EVIDENCE_DEPENDENCIES, max_size=MAX_CACHED_EVIDENCE_COUNT)
def _get_evidence(storage: Storage, person: Person, apply_edits: bool) -> PersonEvidence:
    identifier = PersonIdentifier(storage, apply_edits=apply_edits)
    lines, sampled_fraction = sample_candidate_lines(storage, person, find_candidate_lines(storage, person.names))
    mentions = _extract_person_mentions(identifier, person, lines)
    return collect_person_evidence(identifier.snapshot, person, mentions, sampled_fraction)
