from engine.annotations.topics import get_topics
from engine.commands.topics import judge_shots
from engine.search.executor import execute_query
from engine.search.parser import parse_query


def get_positions(hits):
    return {hit.shot.position for hit in hits}


def test_judge_shots_creates_topic_that_reranks_hits_and_selects_concepts(visual_library, storage):
    shots = storage.shots.get_by_video(1)
    judge_shots(storage, parse_query("boat"), shots[6:8], is_relevant=True)
    judge_shots(storage, parse_query("Boat concept:sea"), shots[3:5], is_relevant=False)

    results = execute_query(storage, parse_query("boat"))

    assert list(get_topics(storage)) == ["boat"]
    assert get_positions(results.hits[:2]) == {6, 7}
    assert get_positions(results.hits[2:4]) == {8, 9}
    assert get_positions(results.rejected_hits) == {3, 4}
    assert results.helpful_concepts[0].concept.name == "boat"
    kinds_by_name = {helpful.concept.name: helpful.kind for helpful in results.helpful_concepts}
    assert (kinds_by_name["sea"], kinds_by_name["kitchen"]) == ("P", "N")
