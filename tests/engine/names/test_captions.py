import pytest

from engine.domain.box import Box
from engine.names.captions import find_name_captions
from engine.vision.ocr import OcrLine
from tests.support.library_builder import ShotSpec

MIN_ASSIGNED_PROBABILITY = 0.7


def create_line(text, left=0.1, top=0.8, width=0.3):
    return OcrLine(text, 1, 4, Box(left, top, width, 0.06))


def create_stacked_lines(texts):
    return [create_line(text, top=0.75 + 0.07 * row) for row, text in enumerate(texts)]


@pytest.fixture
def find_captions(library_builder):
    """Return a function that gives the name, role and assigned face indexes of each likely caption in one shot."""

    def find_likely_captions(lines, people="A"):
        video = library_builder.add_video("a", [ShotSpec(people)])
        faces = library_builder.storage.faces.get_by_video(video.id)
        indexes_by_face_id = {face.id: index for index, face in enumerate(faces)}
        results = []
        for caption in find_name_captions(lines, faces):
            face_indexes = [
                indexes_by_face_id[face_id]
                for face_id, probability in caption.face_probabilities.items()
                if probability > MIN_ASSIGNED_PROBABILITY
            ]
            if caption.is_likely_name:
                results.append((caption.name.text, caption.role, face_indexes))
        return results

    return find_likely_captions


@pytest.mark.parametrize(
    ("texts", "expected_name", "expected_role"),
    [
        (["TOM HOOVER", "CITY COUNCILLOR"], "Tom Hoover", "CITY COUNCILLOR"),
        (["MIKE JOHNSON (R-LA) I SPEAKER OF THE HOUSE"], "Mike Johnson", "SPEAKER OF THE HOUSE"),
        (["Jason Pollock Filmmaker"], "Jason Pollock", "Filmmaker"),
        (["Former Middle East Minister", "Alistair Burt"], "Alistair Burt", "Former Middle East Minister"),
        (["Sen. Maria Cantwell"], "Maria Cantwell", ""),
        (["MICHAELWIENER"], "Michael Wiener", ""),
        (["Ségolène Royal", "Ancienne ministre"], "Ségolène Royal", "Ancienne ministre"),
        (["Lech Wałęsa", "były prezydent"], "Lech Wałęsa", "były prezydent"),
        (["Ursula von der Leyen", "Kommissionspräsidentin"], "Ursula von der Leyen", "Kommissionspräsidentin"),
    ],
)
def test_find_name_captions_extracts_name_and_role(find_captions, texts, expected_name, expected_role):
    assert find_captions(create_stacked_lines(texts)) == [(expected_name, expected_role, [0])]


@pytest.mark.parametrize(
    "texts",
    [
        ["NEW MICHAEL BROWN VIDEO RAISES QUESTIONS"],
        ["KELCE: EXCITED"],
        ["Angela Merkel besucht Paris"],
        ["Emmanuel Macron en visite"],
        ["Donald Trump Wins"],
        ["PRODUCER", "MATTHEW SNEDDON"],
        ["THE NEWS WITH", "SHEPARD SMITH"],
        ["Mother of", "Daniel Pearl"],
        ["Tom Hoover", "On the phone"],
        ["Storm Warning"],
        ["SANTA FE"],
    ],
)
def test_find_name_captions_rejects_text_that_names_no_visible_person(find_captions, texts):
    assert find_captions(create_stacked_lines(texts)) == []


def test_find_name_captions_assigns_split_screen_names_to_the_faces_above(find_captions):
    lines = [create_line("Sonia Sarno", left=0.18), create_line("Tom Hoover", left=0.52)]
    assert find_captions(lines, people="A, B") == [("Sonia Sarno", "", [0]), ("Tom Hoover", "", [1])]


def test_find_name_captions_leaves_a_name_on_a_banner_under_several_faces_unassigned(find_captions):
    banner = create_line("TALKS GO ON INTO THE NIGHT IN GENEVA", left=0.05, top=0.72, width=0.85)
    assert find_captions([banner, create_line("Tom Hoover", left=0.18)], people="A, B") == [("Tom Hoover", "", [])]
