"""Erased data must be absent from every file of the library, also after it is indexed again."""

import zlib
from typing import NamedTuple

import pytest

from engine.commands.erase import erase_person, remove_videos
from engine.commands.people import add_alias, mark_faces, rename_person
from engine.commands.result_sets import add_clips, create_clips
from engine.commands.topics import save_search
from engine.domain.cue import TranscriptSource
from engine.domain.sighting import Verdict
from engine.identification.lookup import resolve_person
from engine.search.executor import execute_query
from engine.search.parser import parse_query
from engine.storage.backups import DAILY_BACKUP, create_backup
from engine.storage.storage import Storage
from engine.storage.store import pack_array
from tests.support.indexing import list_transcript_texts
from tests.support.library_builder import ShotSpec


class EditedLibrary(NamedTuple):
    storage: Storage
    hopper_faces: list
    hopper_fragments: list  # Byte strings from her portraits, her descriptors and one keyframe.


def read_library_bytes(storage):
    """Return the bytes of every file in the library, followed by its decompressed transcripts."""
    rows = storage.index_database.connection.execute("SELECT cues FROM transcripts").fetchall()
    file_contents = [path.read_bytes() for path in storage.directory.rglob("*") if path.is_file()]
    return b"".join([*file_contents, *(zlib.decompress(cues) for (cues,) in rows)])


def count_faces(storage):
    return sum(len(storage.faces.get_by_video(video.id)) for video in storage.videos.get_all())


@pytest.fixture
def edited_library(sample_library, tmp_path, cli):
    """The sample library with several kinds of edit about Grace Hopper, and a backup of them."""
    (tmp_path / "a.srt").write_text("1\n00:00:01,000 --> 00:00:03,000\nHere Grace Hopper meets Eileen Collins.\n")
    assert cli("transcript", sample_library, "spaceflight", "--attach", tmp_path / "a.srt") == 0
    with Storage(sample_library) as storage:
        person = resolve_person(storage, "Grace Hopper")
        hits = execute_query(storage, parse_query("Grace Hopper")).hits
        faces = [hit.face for hit in hits if not hit.is_uncertain]
        mark_faces(storage, person, Verdict.CORRECT, faces[:1])
        add_alias(storage, person, "Amazing Grace Brewster")
        rename_person(storage, resolve_person(storage, "Eileen Collins"), "Eileen M. Collins")
        add_clips(storage, "Hopper reel", create_clips(storage, hits))
        save_search(storage, "Mine", "said:hopper")
        create_backup(storage.directory, DAILY_BACKUP)
        (storage.directory / "searches.txt").write_text("Grace Hopper")
        fragments = [
            *(storage.faces.get_portrait(face.id)[-400:-300] for face in faces),
            *(pack_array(face.descriptor, "<f2")[:64] for face in faces),
            storage.shots.get_keyframe(faces[0].shot.id)[-900:-800],
        ]
        library_bytes = read_library_bytes(storage)
        # A fragment that spans two database pages is not contiguous in the file.
        assert sum(fragment in library_bytes for fragment in fragments) > len(fragments) / 2
        yield EditedLibrary(storage, faces, fragments)


def test_erase_person_leaves_no_trace_before_or_after_rebuild(edited_library, cli):
    storage, faces, fragments = edited_library
    collins_shot_count = len(cli.get_rows("person", storage.directory, "Eileen Collins"))
    expected_face_count = count_faces(storage) - len(faces)

    def assert_only_hopper_is_erased():
        library_bytes = read_library_bytes(storage)
        assert [fragment for fragment in fragments if fragment in library_bytes] == []
        assert [word for word in (b"hopper", b"hoper", b"brewster") if word in library_bytes.lower()] == []
        assert [row["person"] for row in cli.get_rows("people", storage.directory)] == ["Eileen M. Collins"]
        assert len(cli.get_rows("person", storage.directory, "Eileen Collins")) == collins_shot_count
        assert len(cli.get_rows("search", storage.directory, "said:meets")) == 1
        assert count_faces(storage) == expected_face_count

    erase_person(storage, resolve_person(storage, "Grace Hopper"))
    assert_only_hopper_is_erased()
    assert cli("check", storage.directory, "--rebuild") == 0
    assert "Indexed 2 videos" in cli.err
    assert_only_hopper_is_erased()


def test_erase_person_keeps_other_person_with_same_surname(library_builder):
    shot_specs = [ShotSpec("Bill", "Bill Clinton spoke.", "Bill Clinton"), ShotSpec("Hillary", "Hillary Clinton won.")]
    library_builder.add_video("a", shot_specs)
    erase_person(library_builder.storage, library_builder.get_person("Bill Clinton"))
    assert list_transcript_texts(library_builder.storage) == ["[…] […] spoke.", "Hillary Clinton won."]


def test_erase_person_redacts_misrecognized_name(library_builder):
    storage = library_builder.storage
    shot_specs = [
        ShotSpec("Val", "I'm Valery Kastrow tonight.", "Valerie Castro"),
        ShotSpec("Traveller", "It is cold."),
    ]
    library_builder.add_video("a", shot_specs, TranscriptSource.SPEECH)
    assert storage.transcripts.find_line_ids([["castro"]]).size
    erase_person(storage, library_builder.get_person("Valerie Castro"))
    assert list_transcript_texts(storage)[0] == "I'm […] […] tonight."
    assert b"astro" not in read_library_bytes(storage)


def test_remove_videos_leaves_no_trace(edited_library):
    storage = edited_library.storage
    remove_videos(storage, storage.videos.get_all())
    library_bytes = read_library_bytes(storage)
    fragments = [*edited_library.hopper_fragments, b"Grace Hopper meets", b"computing.mp4", b"astronaut"]
    assert [fragment for fragment in fragments if fragment in library_bytes] == []
