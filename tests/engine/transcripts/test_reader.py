import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.text import extract_terms
from engine.transcripts.cues import NotATranscriptError, UnreadableTranscriptError
from engine.transcripts.normalization import rebase_cue_times
from engine.transcripts.reader import MAX_TRANSCRIPT_MEGABYTES, read_transcript
from engine.transcripts.sidecars import TRANSCRIPT_SUFFIXES
from tests.support.shared_data import REAL_DATA_DIRECTORY, parametrize_by_tsv

FIRST_TEXT = "Le président François Mitterrand"
SECOND_TEXT = "est arrivé à Genève où il a été reçu."
EXPECTED_PASSAGES = [(1.5, FIRST_TEXT), (64.0, SECOND_TEXT)]
SRT_CONTENT = (
    "1\n00:00:01,500 --> 00:00:03,000\nLe président <i>François</i>\nMitterrand\n\n"
    f"2\n00:01:04,000 --> 00:01:06,250\n{SECOND_TEXT}\n"
)
CONTENT_BY_FILE_NAME = {
    "a.srt": SRT_CONTENT,
    "nonstandard.srt": SRT_CONTENT.replace("00:00:01,500 -->", "0:0:1.5->").replace("00:01:04,000", "00:01:04"),
    "srt.txt": SRT_CONTENT,
    "a.vtt": (
        f"WEBVTT\n\nNOTE x\n\nintro\n00:01.50 --> 00:03.000 align:left\n<c.a>{FIRST_TEXT}</c>\n\nNOTE y\n\n"
        "next\n01:04.000 --> 01:06.250\nest <00:01:05.000>arriv&eacute; à Genève où il a été reçu.\n"
    ),
    "a.ass": (
        "[Script Info]\n[Events]\n"
        f"Dialogue: 0,0:00:01.50,0:00:03.00,D,,0,0,0,,{{\\an8}}{FIRST_TEXT}\n"
        "Comment: 0,0:00:02.00,0:00:03.00,D,,0,0,0,,no\n"
        f"Dialogue: 0,0:01:04.00,0:01:06.25,D,,0,0,0,,{SECOND_TEXT}\n"
    ),
    "a.smi": (
        f"<sami><body><sync start=1500><p>{FIRST_TEXT}<sync start=3000><p>&nbsp;"
        f"<sync start=64000><p>{SECOND_TEXT}</body>"
    ),
    "a.xml": (
        f'<tt xmlns="http://www.w3.org/ns/ttml"><body><div begin="1s"><p begin="0.5s" dur="1s">{FIRST_TEXT}</p>'
        '<p begin="63s" dur="2s"><span>est arrivé</span><br/>à Genève où il a été reçu.</p></div></body></tt>'
    ),
    "whisper.json": json.dumps(
        {
            "segments": [
                {"start": 1.5, "end": 3, "text": f" {FIRST_TEXT}"},
                {"start": 64, "end": 66, "text": SECOND_TEXT},
            ]
        },
        ensure_ascii=False,
    ),
    "aapb.json": json.dumps(
        {
            "parts": [
                {"start_time": "1.5", "end_time": "3", "text": FIRST_TEXT},
                {"start_time": "64", "end_time": "66", "text": SECOND_TEXT},
            ]
        },
        ensure_ascii=False,
    ),
    "a.ctm": ";; x\n"
    + "".join(
        f"a 1 {start + index / 4} 0.25 {word}\n"
        for start, text in EXPECTED_PASSAGES
        for index, word in enumerate(text.split())
    ),
}
NEWLINE_BY_ENCODING = {"utf-8": "\n", "utf-8-sig": "\r", "utf-16": "\r\n", "cp1252": "\r\n"}
# These files have too little text, relative to their markup, for the code page to be detected.
UNDETECTABLE_ENCODINGS = {("a.smi", "cp1252"), ("a.ctm", "cp1252")}


def read_passages(path):
    """Return (start, text) for each group of cues that start within 5 seconds, as CTM does not store line breaks."""
    passages = []
    for cue in read_transcript(path).cues:
        if passages and cue.start < passages[-1][0] + 5:
            start, text = passages[-1]
            passages[-1] = (start, f"{text} {cue.text}")
        else:
            passages.append((cue.start, cue.text))
    return passages


@pytest.mark.parametrize(
    ("file_name", "encoding"),
    [
        (file_name, encoding)
        for file_name in CONTENT_BY_FILE_NAME
        for encoding in NEWLINE_BY_ENCODING
        if (file_name, encoding) not in UNDETECTABLE_ENCODINGS
    ],
)
def test_read_transcript_parses_each_format_in_each_encoding(tmp_path, file_name, encoding):
    content = CONTENT_BY_FILE_NAME[file_name]
    if (file_name, encoding) == ("a.xml", "cp1252"):  # XML must declare an encoding that is not Unicode.
        content = '<?xml version="1.0" encoding="windows-1252"?>' + content
    (tmp_path / file_name).write_text(content, encoding=encoding, newline=NEWLINE_BY_ENCODING[encoding])
    assert read_passages(tmp_path / file_name) == EXPECTED_PASSAGES


@pytest.mark.parametrize("separator", ["\n2\n", "\n\n2\n", "\n\n2\n\n"])
def test_read_transcript_removes_cue_numbers_with_irregular_blank_lines(tmp_path, separator):
    path = tmp_path / "a.srt"
    path.write_text(f"1\n00:00:01,000 --> 00:00:02,000\nBorn in\n1984{separator}00:00:03,000 --> 00:00:04,000\n42\n")
    assert [cue.text for cue in read_transcript(path).cues] == ["Born in 1984", "42"]


@parametrize_by_tsv(REAL_DATA_DIRECTORY / "transcripts" / "expected.tsv", "file")
def test_read_transcript_finds_expected_phrase_in_real_file(row):
    cues = rebase_cue_times(read_transcript(REAL_DATA_DIRECTORY / "transcripts" / row["file"]), 1800, 0)
    cue_starts, terms = zip(*((cue.start, term) for cue in cues for term in extract_terms(cue.text)), strict=True)
    phrase = tuple(extract_terms(row["phrase"]))
    phrase_starts = [start for index, start in enumerate(cue_starts) if terms[index : index + len(phrase)] == phrase]
    assert phrase_starts
    if row["seconds"]:
        assert phrase_starts[0] == pytest.approx(float(row["seconds"]), abs=1.5)


@pytest.mark.parametrize(
    ("file_name", "content", "expected_message"),
    [
        ("a.srt", "just some notes", "no timed words"),
        ("a.json", "{", "damaged"),
        ("a.json", '[{"start": NaN, "end": 1, "text": "Hello"}]', "“Hello” is not a number"),
        ("a.ctm", "a 1 x y word", "line 1"),
        (
            "a.ttml",
            '<!DOCTYPE tt [<!ENTITY e SYSTEM "other.txt">]><tt xmlns="http://www.w3.org/ns/ttml">&e;</tt>',
            "damaged",
        ),
        ("a.ttml", '<tt xmlns="http://www.w3.org/ns/ttml">' + "<div>" * 99 + "</div>" * 99 + "</tt>", "nested"),
    ],
)
def test_read_transcript_reports_cause_for_invalid_file(tmp_path, file_name, content, expected_message):
    (tmp_path / file_name).write_text(content)
    with pytest.raises(UnreadableTranscriptError, match=expected_message):
        read_transcript(tmp_path / file_name)


def test_read_transcript_rejects_file_above_size_limit(tmp_path):
    with (tmp_path / "a.srt").open("wb") as file:
        file.truncate((MAX_TRANSCRIPT_MEGABYTES << 20) + 1)
    with pytest.raises(UnreadableTranscriptError, match="limit"):
        read_transcript(tmp_path / "a.srt")


@pytest.mark.parametrize(
    ("file_name", "content"), [("a.xml", "<record><title>x</title></record>"), ("a.json", '{"id": 1}')]
)
def test_read_transcript_rejects_catalogue_record(tmp_path, file_name, content):
    (tmp_path / file_name).write_text(content)
    with pytest.raises(NotATranscriptError):
        read_transcript(tmp_path / file_name)


@given(
    file_name=st.sampled_from(sorted(CONTENT_BY_FILE_NAME)),
    suffix=st.sampled_from(TRANSCRIPT_SUFFIXES),
    offset=st.integers(0, 300),
    replacement=st.binary(max_size=12),
)
def test_read_transcript_returns_valid_cues_or_raises_for_corrupted_file(
    tmp_path_factory, file_name, suffix, offset, replacement
):
    data = CONTENT_BY_FILE_NAME[file_name].encode()
    path = tmp_path_factory.getbasetemp() / f"corrupted{suffix}"
    path.write_bytes(data[:offset] + replacement + data[offset + len(replacement) :])
    try:
        cues = read_transcript(path).cues
    except UnreadableTranscriptError:
        return
    assert all(cue.text and cue.start <= cue.end for cue in cues)
