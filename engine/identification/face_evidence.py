"""Evidence that names one face directly: a name caption, or speech that states who is on screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.domain.face import Face, select_visible_faces
from engine.domain.mention import Mention, MentionType
from engine.domain.person import Person
from engine.domain.sighting import Evidence, EvidenceType
from engine.storage.storage import Storage

STRONG_EVIDENCE_PROBABILITY = 0.6
# The probability that the only face on screen is the person named. A sign-off is often spoken over other footage, a
# labeled speaker over a shot of a listener, and an introduction may be followed by a clip.
SINGLE_FACE_PROBABILITIES = {
    MentionType.SELF_INTRODUCTION: 0.95,
    MentionType.SIGN_OFF: 0.65,
    MentionType.SPEAKER_LABEL: 0.55,
    MentionType.GUEST_INTRODUCTION: 0.5,
}
MENTION_LABELS = {
    MentionType.SELF_INTRODUCTION: "Introduces themself",
    MentionType.SIGN_OFF: "Signs off",
    MentionType.SPEAKER_LABEL: "Named as the speaker",
    MentionType.GUEST_INTRODUCTION: "Introduced",
}
THIRD_PERSON_MENTION_TYPES = (MentionType.REFERENCE, MentionType.GUEST_INTRODUCTION)
# Anchors sign off in the first person, so a mention of any other type over an anchor's face names somebody else.
ANCHOR_MENTION_TYPES = (MentionType.SELF_INTRODUCTION, MentionType.SPEAKER_LABEL)

INSET_PROBABILITY = 0.85
MIN_INSET_HEIGHT_RATIO = 0.3  # To the anchor's face. A smaller face is in the newsroom behind the anchor.
MAX_INSET_HEIGHT_RATIO = 0.7  # A larger face is a guest.
MAX_INSET_SAMPLE_SHOT_COUNT = 100
CUT_TOLERANCE_SECONDS = 0.5  # A line that starts on a cut belongs to the new shot, despite errors in its timing.
MAX_SPEAKER_SHOT_COUNT = 5  # Appearing in more shots than this does not make a face a likelier speaker.
MAX_INTRODUCTION_DELAY_SECONDS = 12.0


@dataclass(frozen=True, slots=True)
class FaceEvidence:
    """One observation that ties a name to `face`."""

    face: Face
    probability: float  # That `face` is the person, from this observation alone.
    evidence: Evidence
    role: str = ""  # As written in a caption.

    @property
    def is_strong(self) -> bool:
        return self.probability >= STRONG_EVIDENCE_PROBABILITY


def collect_caption_evidence(storage: Storage, person: Person) -> list[FaceEvidence]:
    """Return the evidence of each caption that has a name of `person`."""
    captions = storage.screen_text.get_captions(name.key for name in person.names)
    if not any(name.given_name for name in person.names):
        # A single word without a role may be any sign.
        captions = [caption for caption in captions if caption.role]
    faces_by_id = {face.id: face for face in storage.faces.get_by_ids(caption.face_id for caption in captions)}
    observations = []
    for caption in captions:
        face = faces_by_id[caption.face_id]
        label = "Caption" if caption.probability > 0.5 else "Caption, with others on screen"
        caption_text = ", ".join(filter(None, (caption.name, caption.role)))
        evidence = Evidence(
            EvidenceType.CAPTION,
            f"{label}: “{caption_text}”",
            face.video_id,
            caption.time,
            caption_image_id=caption.image_id,
        )
        observations.append(FaceEvidence(face, caption.probability, evidence, caption.role))
    return observations


def collect_speech_evidence(storage: Storage, mentions: Sequence[Mention]) -> Iterator[FaceEvidence]:
    """Yield the evidence of those `mentions` that indicate a particular face."""
    for mention in mentions:
        if mention.is_approximate and mention.type in THIRD_PERSON_MENTION_TYPES:
            continue  # Both the name and the face would be guesses.
        if mention.type is MentionType.REFERENCE:
            if inset := _find_inset_face(storage, mention):
                evidence = _quote_mention("Pictured beside the anchor", mention)
                yield FaceEvidence(inset, INSET_PROBABILITY * mention.weight, evidence)
        elif mention.type in SINGLE_FACE_PROBABILITIES:
            yield from _collect_speaker_evidence(storage, mention)


def _collect_speaker_evidence(storage: Storage, mention: Mention) -> Iterator[FaceEvidence]:
    if mention.type is MentionType.GUEST_INTRODUCTION:
        faces = _find_introduced_faces(storage, mention)
    else:
        faces = _find_visible_faces(storage, mention)
    evidence = _quote_mention(MENTION_LABELS[mention.type], mention)
    for face, speaker_weight in zip(faces, _compute_speaker_weights(storage, faces), strict=True):
        if not face.is_anchor or mention.type in ANCHOR_MENTION_TYPES:
            probability = SINGLE_FACE_PROBABILITIES[mention.type] * mention.weight * speaker_weight
            yield FaceEvidence(face, probability, evidence)


def _quote_mention(label: str, mention: Mention) -> Evidence:
    return Evidence(EvidenceType.SPEECH, f"{label}: “{mention.sentence}”", mention.video_id, mention.time)


def _compute_speaker_weights(storage: Storage, faces: Sequence[Face]) -> list[float]:
    """Return the probability that each face is the speaker, which is higher for large and recurring faces."""
    if len(faces) < 2:
        return [face.prominence**4 for face in faces]
    shot_counts = storage.faces.count_by_identity(faces[0].video_id)
    weights = [face.prominence**4 * min(shot_counts[face.identity_id], MAX_SPEAKER_SHOT_COUNT) ** 3 for face in faces]
    total_weight = sum(weights)
    return [weight / total_weight for weight in weights]


def _find_inset_face(storage: Storage, mention: Mention) -> Face | None:
    """Return the single small face beside an anchor, which is an over-the-shoulder image of the story's subject."""
    faces = _find_visible_faces(storage, mention)
    if len(faces) != 2:
        return None
    inset, anchor = sorted(faces, key=lambda face: face.box.height)
    if not anchor.is_anchor or inset.is_anchor:
        return None
    if not MIN_INSET_HEIGHT_RATIO < inset.box.height / anchor.box.height < MAX_INSET_HEIGHT_RATIO:
        return None
    # A face that is usually beside an anchor belongs to the studio, and not to this story.
    studio_count, shot_count = storage.faces.count_shots_with_anchor(inset.identity_id, MAX_INSET_SAMPLE_SHOT_COUNT)
    return inset if studio_count <= max(1, shot_count / 2) else None


def _find_visible_faces(storage: Storage, mention: Mention) -> list[Face]:
    time = mention.time + CUT_TOLERANCE_SECONDS
    shot = storage.shots.get_at_time(mention.video_id, time)
    return select_visible_faces(storage.faces.get_by_shots([shot.id]), time)


def _find_introduced_faces(storage: Storage, mention: Mention) -> list[Face]:
    """Return the first faces to appear after an introduction, other than those on screen during it."""
    host_shot = storage.shots.get_at_time(mention.video_id, mention.time)
    host_identity_ids = {face.identity_id for face in storage.faces.get_by_shots([host_shot.id])}
    shots = storage.shots.get_between(mention.video_id, mention.time, mention.time + MAX_INTRODUCTION_DELAY_SECONDS)
    faces = storage.faces.get_by_shots(shot.id for shot in shots)
    guest_faces = [face for face in faces if face.identity_id not in host_identity_ids]
    return [face for face in guest_faces if face.shot == guest_faces[0].shot]
