import pytest

from engine.commands.people import (
    add_alias,
    mark_faces,
    merge_people,
    reassign_faces,
    rename_person,
    set_authorities,
    set_hidden,
)
from engine.commands.undo import redo_action, undo_action
from engine.common.errors import SightingsError
from engine.domain.edit import describe_undo
from engine.domain.sighting import Status, Verdict
from engine.identification.face_naming import name_faces_in_video
from engine.identification.identifier import PersonIdentifier
from engine.identification.review import sort_for_review
from engine.identification.summaries import get_identification_result, list_named_people, list_unnamed_faces
from engine.storage.storage import Storage
from tests.support.library_builder import ShotSpec

VIDEO_A_SHOTS = [
    ShotSpec("Tom", caption="Tom Hoover"),
    ShotSpec("Tom"),
    ShotSpec("Ann"),
    ShotSpec("Ann"),
    ShotSpec("Lee", caption="Denise Rivera"),
]
VIDEO_B_SHOTS = [ShotSpec("Tom"), ShotSpec("Ann")]


@pytest.fixture
def library(library_builder):
    library_builder.add_video("a", VIDEO_A_SHOTS)
    library_builder.add_video("b", VIDEO_B_SHOTS)
    return library_builder


def mark_face(library, name, verdict, video_name, position):
    mark_faces(library.storage, library.get_person(name), verdict, [library.get_face(video_name, position)])


def merge_by_name(library, name, duplicate_name):
    merge_people(library.storage, library.get_person(name), [library.get_person(duplicate_name)])


def get_visible_names(storage):
    return {listing.summary.name for listing in list_named_people(storage) if not listing.is_hidden}


def list_people_with_shots(storage):
    return [(listing.summary.name, list(listing.summary.shot_ids)) for listing in list_named_people(storage)]


def test_correct_mark_names_matching_faces(library, storage):
    mark_face(library, "Ann Curry", Verdict.CORRECT, "a", 2)
    assert library.find_shots("ann curry") == library.get_expected_shots("Ann")
    assert "Ann Curry" in get_visible_names(storage)
    assert list_unnamed_faces(storage) == []


def test_wrong_mark_removes_matching_faces(library, storage):
    mark_face(library, "Tom Hoover", Verdict.WRONG, "a", 0)
    assert library.identifier.find_by_name("Tom Hoover").sightings == []
    assert get_visible_names(storage) == {"Denise Rivera"}


def test_correct_mark_removes_face_from_previous_person(library):
    mark_face(library, "Bob Smith", Verdict.CORRECT, "a", 0)
    assert library.find_shots("Bob Smith") == library.get_expected_shots("Tom")
    assert library.find_shots("Tom Hoover") == set()
    assert "marked as Bob Smith" in library.identifier.find_by_name("Tom Hoover").message


def test_marks_override_new_footage_and_survive_reindexing(library):
    mark_face(library, "Tom Hoover", Verdict.WRONG, "b", 0)
    mark_face(library, "Tom Hoover", Verdict.CORRECT, "a", 2)
    for day in range(3):
        library.add_video(f"day {day}", [ShotSpec("Tom", caption="Tom Hoover"), ShotSpec("Ann", caption="Ann Curry")])
    library.add_video("a", VIDEO_A_SHOTS)
    library.add_video("b", VIDEO_B_SHOTS)
    assert ("b", 0) not in library.find_shots("Tom Hoover")
    assert ("a", 2) in library.find_shots("Tom Hoover") - library.find_shots("Ann Curry")


def test_mark_keeps_cached_results_of_other_people(library, storage):
    mark_face(library, "Ann Curry", Verdict.CORRECT, "a", 2)
    cached_result = get_identification_result(storage, library.get_person("Ann Curry").key)
    mark_face(library, "Tom Hoover", Verdict.CORRECT, "a", 0)
    assert get_identification_result(storage, library.get_person("Ann Curry").key) is cached_result


def test_alias_keeps_its_person_when_new_footage_has_same_surname(library, storage):
    add_alias(storage, library.get_person("Tom Hoover"), "Walker")
    library.add_video("c", [ShotSpec("Brian", caption="Brian Walker")])
    assert library.find_shots("Brian Walker") == {("c", 0)}
    assert library.find_shots("Walker") == library.get_expected_shots("Tom")


def test_rename_alias_authority_merge_and_hide_accumulate_on_one_person(library, storage):
    tom_shots = library.get_expected_shots("Tom")
    rename_person(storage, library.get_person("Tom Hoover"), "Thomas R. Hoover")
    add_alias(storage, library.get_person("Tom Hoover"), "The Mayor")
    set_authorities(storage, library.get_person("Tom Hoover"), {"wikidata": "https://www.wikidata.org/wiki/q42"})
    assert library.find_shots("The Mayor") == library.find_shots("Tom Hoover") == tom_shots
    assert library.get_person("Thomas R. Hoover").authorities == {"wikidata": "Q42"}
    assert get_visible_names(storage) == {"Thomas R. Hoover", "Denise Rivera"}

    merge_by_name(library, "Tom Hoover", "Denise Rivera")
    assert library.find_shots("Denise Rivera") == tom_shots | library.get_expected_shots("Lee")

    set_hidden(storage, library.get_person("Tom Hoover"), is_hidden=True)
    assert get_visible_names(storage) == set()


def test_commands_reject_name_of_other_person_and_invalid_identifier(library, storage):
    person = library.get_person("Tom Hoover")
    with pytest.raises(SightingsError, match="somebody else"):
        rename_person(storage, person, "Denise Rivera")
    with pytest.raises(SightingsError, match="somebody else"):
        add_alias(storage, person, "Rivera")
    with pytest.raises(SightingsError, match="looks like Q76"):
        set_authorities(storage, person, {"wikidata": "76"})
    assert storage.edits.get_undo_action() is None


def test_reassign_faces_splits_namesakes(library, storage):
    merge_by_name(library, "Tom Hoover", "Denise Rivera")
    reassign_faces(storage, library.get_person("Tom Hoover"), [library.get_face("a", 4)], "Tom Hoover (farmer)")
    assert library.find_shots("Tom Hoover") == library.get_expected_shots("Tom")
    assert library.find_shots("Tom Hoover (farmer)") == {("a", 4)}


def test_reassign_faces_of_captioned_person_gives_no_face_two_names(library, storage):
    library.add_video("c", [ShotSpec("Tom", caption="Tom Hoover"), *[ShotSpec("Tom")] * 6])
    reassign_faces(storage, library.get_person("Tom Hoover"), [library.get_face("c", 3)], "Bob Smith")
    tom_shots = library.find_shots("Tom Hoover")
    bob_shots = library.find_shots("Bob Smith")
    assert ("c", 0) in tom_shots
    assert ("c", 3) in bob_shots
    assert tom_shots.isdisjoint(bob_shots)


def test_undo_and_redo_restore_each_state_after_reopening(library, storage):
    states = [list_people_with_shots(storage)]
    mark_face(library, "Ann Curry", Verdict.CORRECT, "a", 2)
    states.append(list_people_with_shots(storage))
    rename_person(storage, library.get_person("Ann Curry"), "Ann Jones")
    states.append(list_people_with_shots(storage))
    merge_by_name(library, "Ann Jones", "Tom Hoover")
    states.append(list_people_with_shots(storage))

    with Storage(storage.directory) as reopened_storage:
        for expected in reversed(states[:-1]):
            undo_action(reopened_storage)
            assert list_people_with_shots(reopened_storage) == expected
        for expected in states[1:]:
            redo_action(reopened_storage)
            assert list_people_with_shots(reopened_storage) == expected
        assert describe_undo(redo_action(reopened_storage), is_redo=True) == "There is nothing to redo."


def test_people_list_and_face_names_match_uncached_search_after_each_edit(library, storage):
    video = library.add_video("c", [ShotSpec("Tom, Ann"), ShotSpec("Lee, Tom")])

    def assert_consistent():
        shot_ids_by_name = {name: set(shot_ids) for name, shot_ids in list_people_with_shots(storage)}
        with Storage(storage.directory) as uncached_storage:
            expected = {name: set(shot_ids) for name, shot_ids in list_people_with_shots(uncached_storage)}
            identifier = PersonIdentifier(uncached_storage)
            expected_names = {
                sighting.face: name
                for name in shot_ids_by_name
                for sighting in identifier.find_by_name(name).sightings
                if sighting.status is Status.FOUND
            }
        assert shot_ids_by_name == expected
        names_by_face = name_faces_in_video(storage, video.id)
        assert names_by_face == {face: expected_names.get(face, "") for face in names_by_face}

    assert_consistent()
    for name, verdict, position in [
        ("Ann Curry", Verdict.CORRECT, 2),
        ("Denise Rivera", Verdict.CORRECT, 4),
        ("Bob Smith", Verdict.CORRECT, 2),
        ("Tom Hoover", Verdict.WRONG, 0),
        ("Eve Stone", Verdict.CORRECT, 4),
    ]:
        mark_face(library, name, verdict, "a", position)
        assert_consistent()
    merge_by_name(library, "Eve Stone", "Bob Smith")
    assert_consistent()
    for _ in range(6):
        undo_action(storage)
        assert_consistent()


def test_sort_for_review_starts_with_face_whose_mark_affects_most_shots(library_builder):
    caption = "Tom Hoover/and two more lines of talk"
    library_builder.add_video("a", [ShotSpec("Left, Right", caption=caption), *[ShotSpec("Right")] * 3])
    library_builder.add_video("b", [ShotSpec("Solo, Right, Other", caption=caption)])
    sightings = sort_for_review(library_builder.identifier.find_sightings(library_builder.get_person("Tom Hoover")))
    assert sightings[0].face.identity_id == library_builder.get_face("a", 1).identity_id
    assert len({sighting.face.identity_id for sighting in sightings[:3]}) == 3
