"""Mentions of a person's name in a transcript."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.domain.video import TranscriptLine


class MentionType(Enum):
    """The function of a mention in a broadcast, which predicts when the person is on screen."""

    REFERENCE = auto()  # "Clinton said nothing."
    SELF_INTRODUCTION = auto()  # "I'm Tom Llamas."
    SIGN_OFF = auto()  # "Valerie Castro, NBC News."
    SPEAKER_LABEL = auto()  # "JIM LEHRER: Good evening."
    GUEST_INTRODUCTION = auto()  # "Joining me now is Paul Ryan."
    CREDIT = auto()  # "Ed Henry reports."


@dataclass(frozen=True, slots=True)
class Mention:
    """One occurrence of a person's name in a transcript."""

    video_id: int
    time: float  # The time at which it is spoken: the transcript time minus the caption lag.
    weight: float  # The probability that it refers to this person.
    type: MentionType
    sentence: str  # The sentence that contains it.
    line: TranscriptLine
    is_approximate: bool = False  # Whether the words are only phonetically similar to the name.
