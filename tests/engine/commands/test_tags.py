from engine.commands.tags import tag_shots
from engine.commands.undo import undo_action
from engine.search.executor import execute_query
from engine.search.parser import parse_query

BOAT_POSITIONS = set(range(3, 10))
ZEPPELIN_POSITIONS = set(range(6, 10))


def find_certain_positions(storage, text):
    return {hit.shot.position for hit in execute_query(storage, parse_query(text)).hits if not hit.is_uncertain}


def test_tag_shots_overrides_model_until_undone(visual_library, storage):
    shots = storage.shots.get_by_video(1)
    tag_shots(storage, ["Boat"], [shots[3]], is_present=False)
    tag_shots(storage, ["boat"], [shots[0]], is_present=True)
    assert find_certain_positions(storage, "concept:boat") == BOAT_POSITIONS - {3} | {0}
    undo_action(storage)
    assert find_certain_positions(storage, "concept:boat") == BOAT_POSITIONS - {3}


def test_tag_shots_with_new_name_creates_concept_that_matches_similar_shots(visual_library, storage):
    tag_shots(storage, ["Airship story"], storage.shots.get_by_positions(1, [6, 7]), is_present=True)
    assert {6, 7} <= find_certain_positions(storage, "concept:airship story") <= BOAT_POSITIONS
    similar_hits = execute_query(storage, parse_query("like:news@32")).hits
    assert {hit.shot.position for hit in similar_hits[:4]} == ZEPPELIN_POSITIONS
