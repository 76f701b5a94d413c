def get_features(library_builder, name, video_name, shot_index):
    evidence = library_builder.identifier.get_evidence(library_builder.get_person(name))
    identity_id = library_builder.get_face(video_name, shot_index).identity_id
    (features,) = (features for features in evidence.features if features.identity_id == identity_id)
    return features


def test_extract_features_measures_the_recurrences_of_a_story_subject(two_bulletins):
    features = get_features(two_bulletins, "Boris Yeltsin", "2003-03-01", 7)
    cooccurrence = features.cooccurrence

    assert sorted(recurrence.is_same_story for recurrence in cooccurrence.recurrences) == [False, True]
    assert cooccurrence.story_coverage == 1
    assert not cooccurrence.is_phonetic_only
    assert features.caption_probabilities == features.speech_probabilities == ()
    assert features.centroid is None


def test_extract_features_records_the_caption_of_a_person_without_mentions(two_bulletins):
    features = get_features(two_bulletins, "Tom Hoover", "2003-03-01", 19)
    (caption_probability,) = features.caption_probabilities

    assert caption_probability > 0.9
    assert features.cooccurrence is None
    assert features.centroid is not None
