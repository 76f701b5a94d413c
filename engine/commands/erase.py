"""Erasing videos or a person from the library's files, caches and backups. No other command is irreversible."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.annotations.person_resolver import get_person_resolver
from engine.common.text import extract_terms, format_count
from engine.concepts.vector_index import update_vector_index
from engine.domain.box import Box
from engine.domain.cue import TranscriptSource
from engine.domain.edit import Edit, EditKind, MediaLocation, TombstoneKind
from engine.domain.face import Face
from engine.domain.indexing_options import StageName
from engine.domain.person import Person
from engine.domain.sighting import Status
from engine.domain.video import Shot, TranscriptLine, Video
from engine.identification.identifier import PersonIdentifier
from engine.identities.linking import delete_faces, delete_video
from engine.indexing.erasure_filter import redact_keyframe
from engine.indexing.identification import update_identification
from engine.indexing.lock import acquire_indexing_lock
from engine.indexing.status import IDENTIFICATION_STEP
from engine.indexing.transcript_selection import select_transcript
from engine.names.grouping import regroup_spellings
from engine.names.redaction import NameRedactor
from engine.names.words import tokenize_lines
from engine.storage.journal import Erasure, erase_edits
from engine.storage.lookups import get_videos
from engine.storage.storage import Storage

type Tombstone = tuple[TombstoneKind, MediaLocation]


def describe_video_removal(videos: Sequence[Video]) -> str:
    """Return the warning that the user confirms before `videos` are removed."""
    subject = videos[0].path.name if len(videos) == 1 else format_count(len(videos), "video")
    return (
        f"This erases {subject} from the library and its backups, with the marks, tags and clips made there. "
        "It cannot be undone. The footage itself is not touched."
    )


def describe_person_erasure(storage: Storage, person: Person) -> str:
    """Return the warning that the user confirms before `person` is erased."""
    face_count = len(_find_faces_to_erase(PersonIdentifier(storage), person))
    return (
        f"This erases {person.name} from the library and its backups: {format_count(face_count, 'face')}, "
        "the name wherever it is said or written, and your edits about them. Faces that are only uncertain stay. "
        "It cannot be undone. The footage itself is not touched."
    )


def remove_videos(storage: Storage, videos: Sequence[Video]) -> str:
    """Erase `videos`, the paths of their files and their edits, and return a message."""
    fingerprints = {video.fingerprint for video in videos}

    def should_delete(edit: Edit) -> bool:
        return edit.location is not None and edit.location.fingerprint in fingerprints

    with _erasure_transaction(storage):
        file_paths = [
            path
            for fingerprint, paths in storage.videos.get_file_paths().items()
            if fingerprint in fingerprints
            for path in paths
        ]
        for fingerprint in fingerprints:
            if video := storage.videos.find_by_fingerprint(fingerprint):
                delete_video(storage, video)
        storage.videos.delete_files(file_paths)
        storage.sources.update(dict.fromkeys(file_paths))
        tombstones = [(TombstoneKind.VIDEO, MediaLocation(fingerprint)) for fingerprint in fingerprints]
        erase_edits(storage, Erasure(tombstones, should_delete))
    return f"Removed {format_count(len(fingerprints), 'video')}."


def erase_person(storage: Storage, person: Person) -> str:
    """Erase the faces, names and edits of `person`, and return a message."""
    with _erasure_transaction(storage):
        identifier = PersonIdentifier(storage)
        videos = get_videos(storage)
        faces = _find_faces_to_erase(identifier, person)
        uncertain_count = sum(sighting.status is Status.UNCERTAIN for sighting in identifier.find_sightings(person))
        redactor = _create_redactor(storage, person)
        person_video_ids = {mention.video_id for mention in identifier.find_mentions(person)}
        person_video_ids |= {face.video_id for face in faces}

        tombstones = _erase_faces(storage, faces, videos)
        tombstones += _erase_screen_text(storage, redactor, videos, person_video_ids)
        _erase_spellings(storage, redactor, person)
        storage.transcripts.delete_partial_cues()
        tombstones += [
            (TombstoneKind.WORD, location)
            for video in videos.values()
            for location in _locate_name_words(
                storage, redactor, video, match_phonetically=video.id in person_video_ids
            )
        ]

        transcript_edits = storage.edits.get_active(EditKind.ATTACH, EditKind.CORRECT_LINE)
        affected_fingerprints = {edit.location.fingerprint for edit in transcript_edits if edit.location}
        affected_fingerprints |= {location.fingerprint for _, location in tombstones}
        erase_edits(storage, Erasure(tombstones, redactor.is_subject_of, redactor.redact_text))
        for video in videos.values():
            if video.fingerprint in affected_fingerprints or video.id in person_video_ids:
                select_transcript(storage, video)
    message = f"Erased {person.name}, and {format_count(len(faces), 'face')}."
    if uncertain_count:
        message += f" Kept {format_count(uncertain_count, 'uncertain face')}."
    return message


@contextmanager
def _erasure_transaction(storage: Storage) -> Iterator[None]:
    """Run the block in a write transaction under the indexing lock, and then purge the derived and deleted data."""
    with acquire_indexing_lock(storage.directory):
        with storage.write_transaction():
            yield
        update_identification(storage)
        storage.scrub_erased_data()
        update_vector_index(storage)


def _find_faces_to_erase(identifier: PersonIdentifier, person: Person) -> set[Face]:
    """Return every found face of `person`, including a second one in a shot, which a search omits."""
    sightings = identifier.rank_faces(person)
    return {sighting.face for sighting in sightings if sighting.face and sighting.status is Status.FOUND}


def _create_redactor(storage: Storage, person: Person) -> NameRedactor:
    resolver = get_person_resolver(storage)
    misrecognized_names = [
        name for key in resolver.find_misrecognized_keys(person) for name in resolver.get_person(key).names
    ]
    return NameRedactor([*person.names, *misrecognized_names], resolver.find_confusable_names(person))


def _erase_faces(storage: Storage, faces: set[Face], videos: Mapping[int, Video]) -> list[Tombstone]:
    tombstones = []
    for face in faces:
        tombstones.append((TombstoneKind.FACE, MediaLocation(videos[face.video_id].fingerprint, face.time, face.box)))
        _redact_stored_keyframe(storage, face.shot, faces=[face])
    delete_faces(storage, faces)
    return tombstones


def _erase_screen_text(
    storage: Storage, redactor: NameRedactor, videos: Mapping[int, Video], person_video_ids: Collection[int]
) -> list[Tombstone]:
    """Erase the lines and captions that contain the name and, in `person_video_ids`, lines that are part of it."""
    store = storage.screen_text
    texts_by_id = {
        text_id: store.get_texts([text_id])[0]
        for term in redactor.terms
        for text_id in store.find_text_ids([term], is_prefix=False).tolist()
    }
    matching_ids = [
        text_id
        for text_id, line in texts_by_id.items()
        if redactor.occurs_in(line.text)
        or (line.video_id in person_video_ids and set(extract_terms(line.text)) <= redactor.terms)
    ]
    tombstones = []
    for line, box in store.pop_texts(matching_ids):
        location = MediaLocation(videos[line.video_id].fingerprint, line.start, box, line.end)
        tombstones.append((TombstoneKind.TEXT, location))
        for shot in storage.shots.get_between(line.video_id, line.start, line.end):
            _redact_stored_keyframe(storage, shot, text_boxes=[box])
    store.delete_captions(redactor.occurs_in)
    return tombstones


def _erase_spellings(storage: Storage, redactor: NameRedactor, person: Person) -> None:
    spellings = [
        text
        for is_recognized in (False, True)
        for text in storage.names.get_spelling_columns(is_recognized=is_recognized).texts
    ]
    storage.names.delete_occurrences(filter(redactor.occurs_in, spellings))
    # Regroup before the transcripts are rebuilt, or respelling would restore the name from its misrecognized forms.
    storage.candidates.set_stale(person.keys | regroup_spellings(storage))


def _locate_name_words(
    storage: Storage, redactor: NameRedactor, video: Video, *, match_phonetically: bool
) -> Iterator[MediaLocation]:
    """Yield the location of each word of the name in every stored transcript of `video`."""
    for source, cues in storage.transcripts.get_cues_by_source(video.id).items():
        is_phonetic = match_phonetically and source is TranscriptSource.SPEECH
        if is_phonetic or any(map(redactor.is_surname, set(extract_terms(" ".join(cue.text for cue in cues))))):
            words = tokenize_lines([TranscriptLine(0, video.id, cue) for cue in cues])
            name_words = list(redactor.find_words(words))
            if is_phonetic:
                name_words += redactor.find_misrecognized_words(words)
            yield from {MediaLocation(video.fingerprint, word.time) for word in name_words}


def _redact_stored_keyframe(
    storage: Storage, shot: Shot, *, faces: Sequence[Face] = (), text_boxes: Sequence[Box] = ()
) -> None:
    """Redact the keyframe of `shot`, and invalidate its video's concepts and identification."""
    trajectories = [storage.faces.get_trajectory(face.id) for face in faces]
    storage.shots.set_keyframe(shot.id, redact_keyframe(storage.shots.get_keyframe(shot.id), trajectories, text_boxes))
    for step in (StageName.CONCEPTS, IDENTIFICATION_STEP):
        storage.videos.set_stage_version(shot.video_id, step, None)
