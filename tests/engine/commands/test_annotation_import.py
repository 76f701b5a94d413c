import pytest

from engine.annotations.topics import get_topics
from engine.commands.annotation_import import import_annotations
from engine.common.errors import SightingsError
from engine.concepts.presence import get_tags

TAG_COMMAND = ("tag", "=my, tag", "add", "news@2", "news_2")
JUDGE_COMMAND = ("judge", "a boat", "relevant", "news@17", "news@22")


def get_annotations(storage):
    tags = {key: tag.presence_by_shot for key, tag in get_tags(storage).items()}
    return tags | {name: topic.judgements for name, topic in get_topics(storage).items()}


@pytest.mark.parametrize(
    ("command", "export_option", "file_name"),
    [
        (TAG_COMMAND, "--export-tags", "tags.csv"),
        (JUDGE_COMMAND, "--export-judgements", "judgements.csv"),
        (JUDGE_COMMAND, "--export-judgements", "judgements.qrels"),
    ],
)
def test_import_annotations_restores_export(visual_library, storage, cli, tmp_path, command, export_option, file_name):
    verb, *arguments = command
    assert cli(verb, storage.directory, *arguments) == 0
    expected = get_annotations(storage)
    assert [len(values_by_shot) for values_by_shot in expected.values()] == [2]

    assert cli("annotations", storage.directory, export_option, tmp_path / file_name) == 0
    assert cli("undo", storage.directory) == 0
    assert get_annotations(storage) == {}
    assert cli("annotations", storage.directory, "--import", tmp_path / file_name) == 0
    assert get_annotations(storage) == expected


def test_import_annotations_tags_every_shot_in_time_span(visual_library, storage, tmp_path):
    path = tmp_path / "log.csv"
    path.write_text("My log\n\nFile;In;Out;Label\nNEWS.mp4;0:15;00:00:25:00;Regatta\ngone;1;2;x\n")
    assert import_annotations(storage, path) == "Imported 2 tags. Row 5 of log.csv matched no shot."
    assert list(get_tags(storage)["regatta"].presence_by_shot) == storage.shots.get_by_positions(1, [3, 4])


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("concept,shot,seen\nflood,news@6,0\nflood,news@14,1\n", "“seen”"),
        ("video,start,duration (s),concept\nnews,4,12,flood\n", "“duration"),
        ("Floods 0 news@6 0.5\nFloods 0 news@14 1\n", "Line 1"),
        ("Coastal floods 0 news@6 1\n", "without spaces"),
    ],
)
def test_import_annotations_rejects_ambiguous_file(visual_library, storage, tmp_path, content, expected_message):
    path = tmp_path / "annotations.txt"
    path.write_text(content)
    with pytest.raises(SightingsError, match=expected_message):
        import_annotations(storage, path)
