import pytest

from engine.domain.cue import TranscriptSource
from engine.domain.mention import MentionType
from tests.support.library_builder import SHOT_DURATION_SECONDS, ShotSpec


def find_mentions(library_builder, name):
    return library_builder.identifier.find_mentions(library_builder.get_person(name))


def find_mention_weights(library_builder, name):
    """Return the shot index and the weight of each mention of `name`."""
    mentions = find_mentions(library_builder, name)
    return [(int(mention.time // SHOT_DURATION_SECONDS), mention.weight) for mention in mentions]


def test_find_mentions_matches_full_names_surnames_and_possessives(library_builder):
    texts = ["So said Gerhard", "Schröder today.", "SCHROEDER'S PLAN FAILED.", "Nothing more.", "Ask Schroder, then."]
    library_builder.add_video("a", [ShotSpec(speech=text) for text in texts])
    assert find_mention_weights(library_builder, "gerhard schröder") == [(0, 1), (2, 1), (4, 1)]


def test_find_mentions_resolves_a_surname_to_the_previous_full_name(library_builder):
    texts = [
        "Bill Clinton flew in.",
        "Clinton waved.",
        "Hillary Clinton spoke.",
        "Clinton left.",
        "Paul Ryan stayed.",
        "Rand Paul did not.",
        "They ate rice with Susan Rice.",
    ]
    library_builder.add_video("a", [ShotSpec(speech=text) for text in texts])
    assert find_mention_weights(library_builder, "Bill Clinton") == [(0, 1), (1, 1)]
    assert find_mention_weights(library_builder, "Hillary Clinton") == [(2, 1), (3, 1)]
    assert find_mention_weights(library_builder, "Rand Paul") == [(5, 1)]
    assert find_mention_weights(library_builder, "Susan Rice") == [(6, 1)]


@pytest.mark.parametrize(("source", "expected_indexes"), [(TranscriptSource.SPEECH, [1]), (TranscriptSource.FILE, [])])
def test_find_mentions_matches_phonetically_only_in_recognized_speech(library_builder, source, expected_indexes):
    library_builder.add_video("a", [ShotSpec(), ShotSpec(speech="It was a long day for Kristen Bright Wiser.")], source)
    assert [index for index, _ in find_mention_weights(library_builder, "Kristen Breitweiser")] == expected_indexes


@pytest.mark.parametrize(
    ("sentence", "expected_type"),
    [
        ("Good evening, I'm Tom Hoover.", MentionType.SELF_INTRODUCTION),
        ("I'm Tom Hoover's lawyer.", MentionType.REFERENCE),
        ("Tom Hoover, NBC News, Chicago.", MentionType.SIGN_OFF),
        ("IN WASHINGTON, TOM HOOVER, FOX NEWS.", MentionType.SIGN_OFF),
        ("Tom Hoover, the mayor, said no.", MentionType.REFERENCE),
        ("Tom Hoover, good morning.", MentionType.REFERENCE),
        ("TOM HOOVER: Good evening.", MentionType.SPEAKER_LABEL),
        ("Joining us now is Senator Tom Hoover.", MentionType.GUEST_INTRODUCTION),
        ("Tom Hoover reports.", MentionType.CREDIT),
    ],
)
def test_find_mentions_classifies_a_mention_by_its_context(library_builder, sentence, expected_type):
    library_builder.add_video("a", [ShotSpec(speech=sentence)])
    assert [mention.type for mention in find_mentions(library_builder, "Tom Hoover")] == [expected_type]
