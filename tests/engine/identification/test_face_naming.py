from engine.identification.face_naming import count_co_appearances


def test_count_co_appearances_counts_shared_shots(two_bulletins):
    person = two_bulletins.get_person("Boris Yeltsin")
    counts = count_co_appearances(two_bulletins.storage, person, two_bulletins.identifier.find_sightings(person))
    assert [(other_person.name, shot_count) for other_person, shot_count in counts] == [("Tom Hoover", 1)]
