import pytest

from engine.domain.sighting import EvidenceType, Status
from tests.support.library_builder import ShotSpec, build_bulletin

WEATHER_STORY = ("Now the weather.", ShotSpec("Forecaster"))


@pytest.mark.parametrize(
    ("name", "face_label"),
    [("Boris Yeltsin", "Yeltsin"), ("tom hoover", "Hoover"), ("Tibbles", "Reporter"), ("Pauley, Jane", "Anchor")],
)
def test_find_by_name_finds_shots_near_and_far_from_mentions(two_bulletins, name, face_label):
    assert two_bulletins.find_shots(name) == two_bulletins.get_expected_shots(face_label)


def test_find_by_name_finds_nothing_for_a_person_who_is_never_shown(two_bulletins):
    assert two_bulletins.find_shots("Osama Baker") == set()
    assert "is named 2 times" in two_bulletins.identifier.find_by_name("Osama Baker").message


def test_find_by_name_gives_evidence_for_every_sighting(two_bulletins):
    identifier = two_bulletins.identifier
    captioned, matched = sorted(identifier.find_by_name("Tom Hoover").sightings, key=lambda sighting: sighting.shot.id)
    caption_evidence, *_ = captioned.evidence
    match_evidence, *_ = matched.evidence

    assert captioned.explanation == "Caption: “Tom Hoover, City Councillor”"
    assert two_bulletins.storage.screen_text.get_caption_image(caption_evidence.caption_image_id)
    assert (match_evidence.type, match_evidence.face_id) == (EvidenceType.MATCH, captioned.face.id)
    uncaptioned_sightings = identifier.find_by_name("Boris Yeltsin").sightings
    assert uncaptioned_sightings
    assert all(list(sighting.evidence) for sighting in uncaptioned_sightings)


def test_find_by_name_counts_a_repeated_advert_once(library_builder):
    advert = ("After this.", ShotSpec("Actor@advert", "Vote against John Kerry."), ShotSpec("Extra@advert"))
    for day in range(6):
        library_builder.add_video(f"day {day}", build_bulletin(WEATHER_STORY, advert, WEATHER_STORY, WEATHER_STORY))
    assert library_builder.find_shots("John Kerry") == set()


def test_find_by_name_counts_cuts_back_to_an_interviewee_once(library_builder):
    expert = ShotSpec("Expert@office")
    interview = ("John Kerry is under fire.", expert, ShotSpec(), expert, expert)
    library_builder.add_video("a", build_bulletin(WEATHER_STORY, interview, WEATHER_STORY, WEATHER_STORY))
    assert library_builder.find_shots("John Kerry") == set()


def test_find_by_name_distinguishes_people_who_share_a_surname(library_builder):
    library_builder.add_video(
        "a",
        [ShotSpec("Bill", caption="Bill Clinton"), ShotSpec("Hillary", caption="HILLARY CLINTON"), ShotSpec("Bill")],
    )
    assert library_builder.find_shots("Bill Clinton") == {("a", 0), ("a", 2)}
    assert library_builder.find_shots("H. Clinton") == {("a", 1)}
    results = library_builder.identifier.find_by_name("Clinton")
    assert {sighting.status for sighting in results.sightings} == {Status.UNCERTAIN}
    assert "Bill Clinton or Hillary Clinton" in results.message


def test_find_by_name_only_suggests_a_similar_name(library_builder):
    library_builder.add_video("a", [ShotSpec("Putin", caption="Vladimir Putin")])
    assert library_builder.find_shots("Putin Vladimir") == {("a", 0)}
    for name in ("Mrs Putin", "Vladmir Putin", "Vladimir Putin Jr"):
        suggestions = library_builder.identifier.find_by_name(name).suggestions
        assert library_builder.find_shots(name) == set()
        assert [person.name for person in suggestions] == ["Vladimir Putin"]


@pytest.mark.parametrize(
    ("shot_spec", "is_found"),
    [
        (ShotSpec("Speaker", "Barack Obama speaks in Philadelphia."), True),
        (ShotSpec("Speaker", "Barack Obama once told me so."), False),
        (ShotSpec("Speaker", "Xi Jinping met Barack Obama and Angela Merkel."), False),
        (ShotSpec("Speaker", "Barack Obama resigned.", caption="Alan Partridge/Presenter"), False),
    ],
)
def test_find_by_name_finds_a_dominant_face_only_if_the_clip_presents_it(library_builder, shot_spec, is_found):
    library_builder.add_video("clip", [shot_spec])
    library_builder.add_video("other", [ShotSpec("Speaker")])
    expected_shots = library_builder.get_expected_shots("Speaker") if is_found else set()
    assert library_builder.find_shots("Barack Obama") == expected_shots
