from unittest.mock import Mock

from engine.identification import update
from tests.support.library_builder import ShotSpec


def test_update_assignments_scores_only_the_people_in_a_new_video(two_bulletins, monkeypatch):
    score_person = Mock(wraps=update._score_person)
    monkeypatch.setattr(update, "_score_person", score_person)
    identity_id = two_bulletins.get_face("2003-03-01", 7).identity_id

    two_bulletins.add_video("extra", [ShotSpec("Newcomer", caption="Denise Rivera")])

    scored_keys = [call.args[1] for call in score_person.call_args_list]
    assert scored_keys == [two_bulletins.get_person("Denise Rivera").key]
    assert two_bulletins.get_face("2003-03-01", 7).identity_id == identity_id
