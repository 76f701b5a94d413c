import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

JSON_VALUES = st.recursive(st.none() | st.floats() | st.integers() | st.text(max_size=5), st.lists, max_leaves=5)


@pytest.fixture
def face_ids(sample_library, cli):
    return [row["face"] for row in cli.get_rows("person", sample_library, "Grace Hopper")]


@pytest.fixture
def marks_path(sample_library, cli, face_ids, tmp_path):
    """A colleague's file with a tag, an authority identifier, and two of Grace Hopper's faces marked correct."""
    other_library = shutil.copytree(sample_library, tmp_path / "colleague")
    path = tmp_path / "marks.json"
    assert cli("mark", other_library, "Grace Hopper", "correct", *face_ids[:2]) == 0
    assert cli("tag", other_library, "desk", "add", "computing@1") == 0
    assert cli("edit", other_library, "Hopper", "--viaf", "1") == 0
    assert cli("share", other_library, "--export", path) == 0
    return path


def get_marked_face_ids(cli, library_directory):
    return {row["face"] for row in cli.get_rows("person", library_directory, "Grace Hopper") if row["mark"]}


@pytest.mark.parametrize(("name", "verdict"), [("Grace Hopper", "wrong"), ("Eileen Collins", "correct")])
def test_merge_marks_keeps_local_mark_unless_theirs_is_preferred(
    sample_library, cli, face_ids, marks_path, name, verdict
):
    assert cli("mark", sample_library, name, verdict, face_ids[0]) == 0
    for expected_message in ("Merged 3 marks", "Merged 0 marks"):
        (conflict,) = cli.get_rows("share", sample_library, "--merge", marks_path)
        assert (conflict["yours"], conflict["theirs"]) == (f"{name}: {verdict}", "Grace Hopper: correct")
        assert expected_message in cli.err
    assert get_marked_face_ids(cli, sample_library) == {face_ids[1]}

    assert cli("share", sample_library, "--merge", marks_path, "--theirs") == 0
    assert get_marked_face_ids(cli, sample_library) == set(face_ids[:2])

    for _ in range(2):
        assert cli("undo", sample_library) == 0
    assert get_marked_face_ids(cli, sample_library) == set()


@settings(suppress_health_check=list(HealthCheck))
@given(st.integers(0, 3), st.sampled_from(["kind", "subject", "value", "video", "time", "box"]), JSON_VALUES)
def test_merge_marks_with_corrupt_field_leaves_library_usable(sample_library, cli, marks_path, edit_index, key, value):
    document = json.loads(marks_path.read_bytes())
    document["edits"][edit_index][key] = value
    corrupt_path = marks_path.with_name("corrupt.json")
    corrupt_path.write_text(json.dumps(document))
    cli("share", sample_library, "--merge", corrupt_path)
    assert "unexpected" not in cli.err
    assert cli("people", sample_library) == 0, cli.err
