"""Clips with one face and one name, and whether such a clip shows that person or somebody who talks about them."""

from collections.abc import Sequence

from engine.common.text import extract_terms
from engine.domain.cue import TranscriptSource
from engine.domain.face import Face
from engine.domain.mention import Mention
from engine.domain.person import Person
from engine.identification.snapshot import IndexSnapshot
from engine.identities.descriptors import group_by_identity
from engine.names.wordlists import FIRST_PERSON_PRONOUNS, SPEECH_WORDS

MIN_DOMINANT_FRACTION = 0.7  # Of the screen time of all faces in the video.
MAX_CLIP_DURATION_SECONDS = 3600
# Speech has 2 to 3 words per second, so a sparser transcript describes the clip and does not quote it.
MAX_DESCRIPTION_WORDS_PER_SECOND = 1.5


def find_dominant_identities(snapshot: IndexSnapshot, person: Person, mentions: Sequence[Mention]) -> dict[int, int]:
    """Return the dominant identity's id by video id, for the videos that present `person` and name nobody else."""
    storage = snapshot.storage
    first_mentions = {mention.video_id: mention for mention in reversed(mentions)}
    dominant_identity_ids = {}
    for video_id, mention in first_mentions.items():
        is_only_name = storage.names.find_people_in_videos([video_id]) <= person.keys
        if not is_only_name or not _is_presented(snapshot, person, mention):
            continue
        identity_id = _find_dominant_identity(storage.faces.get_by_video(video_id))
        if identity_id is not None:
            dominant_identity_ids[video_id] = identity_id
    return dominant_identity_ids


def _find_dominant_identity(faces: Sequence[Face]) -> int | None:
    screen_times = {
        identity_id: sum((face.end - face.start + 1) * face.prominence**2 for face in identity_faces)
        for identity_id, identity_faces in group_by_identity(faces).items()
    }
    if screen_times and max(screen_times.values()) >= MIN_DOMINANT_FRACTION * sum(screen_times.values()):
        return max(screen_times, key=screen_times.__getitem__)
    return None


def _is_presented(snapshot: IndexSnapshot, person: Person, mention: Mention) -> bool:
    """Return whether the file name or the transcript presents the video of `mention` as a clip of `person`."""
    video = snapshot.videos[mention.video_id]
    if video.duration > MAX_CLIP_DURATION_SECONDS or mention.is_approximate:
        return False
    if person.names[0].surname in extract_terms(video.path.stem):
        return True
    terms = set(extract_terms(mention.sentence))
    # Recognized speech most likely comes from the face on screen, and speakers do not present themselves.
    if video.transcript_source is TranscriptSource.SPEECH or terms & FIRST_PERSON_PRONOUNS:
        return False
    word_count = sum(len(line.cue.text.split()) for line in snapshot.storage.transcripts.get_by_video(video.id))
    return bool(terms & SPEECH_WORDS) or word_count < MAX_DESCRIPTION_WORDS_PER_SECOND * video.duration
