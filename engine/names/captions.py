"""Classification of on-screen text as name captions, and assignment of each caption to the faces that it may name.

A name caption is a line that contains only a name, or a name and a role. A headline, quotation or ticker embeds its
name in a sentence. A credit or a programme title has a keyword in the line above it.

Positions and sizes are fractions of the frame's width and height.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.common.text import extract_terms
from engine.domain.box import Box
from engine.domain.face import Face
from engine.domain.name import Name
from engine.names.lexicon import (
    LIKELY_NAME_SCORE,
    POSSIBLE_NAME_SCORE,
    is_common_word,
    is_given_name,
    is_in_dictionary,
    is_inflected,
    is_known_name,
    is_place_name,
    score_name,
)
from engine.names.parsing import parse_name
from engine.names.wordlists import (
    CREDIT_WORDS,
    FUNCTION_WORD_NAMES,
    FUNCTION_WORDS,
    NON_NAME_WORDS,
    PARTICLES,
    ROLES,
    TITLES,
)
from engine.vision.ocr import OcrLine

MIN_CAPTION_CENTER_Y = 0.3  # The area above this holds locations, sources and logos.
MAX_ROLE_TERM_COUNT = 8
MAX_SHOT_COUNT = 3  # Text that spans more shots belongs to the programme, not to a face.
MIN_SHOT_OVERLAP_FRACTION = 0.4  # Of the line's duration.
MIN_BANNER_WIDTH = 0.6
MAX_ALIGNMENT_OFFSET = 0.13  # The horizontal distance between the centres of a caption and the face above it.
SINGLE_FACE_PROBABILITY = 0.97
ALIGNED_FACE_PROBABILITY = 0.9
MIN_FACE_PROBABILITY = 0.04

_ROLE_SEPARATOR = re.compile(r"\s*(?:[|/\\•·,;(]|\s[-–—]|\s[Il1]\s(?=\S{3}))\s*")
_SHORT_PARENTHETICAL = re.compile(r"\([^()]{1,12}\)")  # A party and a state, such as "(R-LA)".
_LEADING_SYMBOL = re.compile(r"^(?:\W+|\w\s+(?=\S+\s+\S+$))")  # OCR may read an arrow or a logo as a letter.
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏḀ-ỿ][A-Za-zÀ-ɏḀ-ỿ.'’-]*")
_CONNECTIVES = frozenset(
    {"of", "the", "for", "and", "de", "du", "des", "der", "fur", "und", "del", "della", "di", "van"}
)
_OFF_SCREEN_ROLE_TERMS = frozenset({"phone", "voice", "telephone"})


@dataclass(frozen=True)
class NameCaption:
    """A line of on-screen text that names one of the visible faces."""

    name: Name
    role: str
    is_likely_name: bool  # If False, the caption counts only for a person who is otherwise known or is searched for.
    time: float
    line: OcrLine
    box: Box  # Encloses the name and the role.
    face_probabilities: dict[int, float]  # By face id.


@dataclass(frozen=True)
class _Candidate:
    """A line that parses as a name, before it is assigned to faces."""

    line: OcrLine
    name: Name
    role: str
    is_likely_name: bool
    box: Box


def find_name_captions(lines: Sequence[OcrLine], faces: Sequence[Face]) -> list[NameCaption]:
    """Return the name captions among the OCR `lines` of one video, whose face tracks are `faces`."""
    candidates = [candidate for line in lines if (candidate := _parse_candidate(line, lines))]
    likely_candidates = [candidate for candidate in candidates if candidate.is_likely_name]
    captions = []
    for candidate in candidates:
        line = candidate.line
        other_candidates = [other for other in likely_candidates if other is not candidate]
        if any(other.role == line.text for other in other_candidates):
            continue
        visible_faces = _find_visible_faces(line, faces)
        other_name_lines = [
            other.line
            for other in other_candidates
            if _is_concurrent(other.line, line) and other.line.text != line.text
        ]
        probabilities = _compute_face_probabilities(
            line, visible_faces, other_name_lines, _find_concurrent_lines(line, lines)
        )
        probabilities = {face_id: value for face_id, value in probabilities.items() if value >= MIN_FACE_PROBABILITY}
        if probabilities:
            captions.append(
                NameCaption(
                    name=candidate.name,
                    role=candidate.role,
                    is_likely_name=candidate.is_likely_name,
                    time=max(line.start, visible_faces[0].shot.start),
                    line=line,
                    box=candidate.box,
                    face_probabilities=probabilities,
                )
            )
    return captions


def _parse_candidate(line: OcrLine, all_lines: Sequence[OcrLine]) -> _Candidate | None:
    """Parse `line` as a name and a role. Return None if its text, position or adjacent lines rule that out."""
    if line.box.center[1] < MIN_CAPTION_CENTER_Y:
        return None
    words, role = _split_name_and_role(line.text)
    name = parse_name(" ".join(words))
    if name is None or not _has_name_format(words):
        return None

    concurrent_lines = _find_concurrent_lines(line, all_lines)
    line_above = _find_adjacent_line(line, concurrent_lines, direction=-1)
    line_below = _find_adjacent_line(line, concurrent_lines, direction=1)
    # After a connective, as in "Mother of", the name is not that of the person on screen.
    if line_above and (_is_credit(line_above.text) or extract_terms(line_above.text)[-1] in _CONNECTIVES):
        return None

    box = line.box
    if not role and (role_line := _select_role_line(line, line_above, line_below)):
        role = role_line.text
        box = box.union(role_line.box)
    if not _OFF_SCREEN_ROLE_TERMS.isdisjoint(extract_terms(role)):
        return None
    if len(name.words) == 1 and not _is_role(role):
        # A single word is a sign or a location, unless OCR dropped the space between two words.
        if is_in_dictionary(name.text):
            return None
        role = ""

    title_count = len(words) - len(name.text.split())
    name_words = words[title_count:]
    has_title_or_role = _is_role(role) or len(name_words) < len(words)
    is_likely_name = _is_likely_name(name_words, role, has_title_or_role=has_title_or_role)
    return _Candidate(line=line, name=name, role=role, is_likely_name=is_likely_name, box=box)


def _split_name_and_role(text: str) -> tuple[list[str], str]:
    """Return the words of the name in `text`, and the role. There are no words if `text` is a sentence."""
    text = _SHORT_PARENTHETICAL.sub(" ", text).lstrip("▶►>•·|/-– ")
    head, _, role = _ROLE_SEPARATOR.sub("|", text, count=1).partition("|")
    starts_with_initial = re.match(r"\w\.", head)
    if not starts_with_initial:
        head = _LEADING_SYMBOL.sub("", head)
    words = _restore_missing_space(head.split())
    # OCR often drops the bar between a name and a role.
    for word_count in (2, 3):
        tail = " ".join(words[word_count:])
        if _is_role(tail) and is_given_name(words[0]) and score_name(words[:word_count]):
            return words[:word_count], ", ".join(filter(None, (tail, role)))
    if role and _is_role(head) and not _is_role(role):  # The role comes first: "Mayor, Tom Hoover".
        return role.split(), head
    is_sentence = bool(role) and not _is_role(role) and any(map(is_inflected, role.split()[:2]))
    return ([] if is_sentence else words), role


def _restore_missing_space(words: list[str]) -> list[str]:
    """Split a single word in two, if that gives a known given name and a known surname."""
    if len(words) != 1 or is_common_word(words[0]):
        return words
    word = words[0]
    splits = [[word[:index], word[index:]] for index in range(len(word) - 3, 2, -1)]
    if not word.isupper():
        splits = [split for split in splits if split[1].istitle()]
    return next((split for split in splits if is_known_name(*split)), words)


def _has_name_format(words: Sequence[str]) -> bool:
    """Return whether the length, script, case and vocabulary of `words` allow them to be a name."""
    name_words = [word for word in words if not set(extract_terms(word)) <= TITLES | PARTICLES]
    terms = set(extract_terms(" ".join(name_words)))
    return (
        1 <= len(name_words) <= 4
        and len("".join(name_words)) >= 5
        and all(_LATIN_WORD.fullmatch(word) and not word.islower() for word in name_words)
        and not re.search(r"['’]s$", words[-1], re.IGNORECASE)
        and terms.isdisjoint(NON_NAME_WORDS)
        and not is_place_name(name_words)
        and all(len(term) == 1 or term in FUNCTION_WORD_NAMES for term in terms & FUNCTION_WORDS)
    )


def _is_likely_name(words: Sequence[str], role: str, *, has_title_or_role: bool) -> bool:
    """Return whether `words` are probably a name.

    A merely possible name needs a title or a known role. Any `role` suffices if the surname is not a dictionary word.
    """
    score = score_name(words)
    is_unlisted = [not is_in_dictionary(word) for word in words]
    if has_title_or_role:
        return score >= POSSIBLE_NAME_SCORE or (len(words) == 2 and any(is_unlisted))
    return score >= (POSSIBLE_NAME_SCORE if role and is_unlisted[-1] else LIKELY_NAME_SCORE)


def _is_credit(text: str) -> bool:
    terms = extract_terms(text)
    return "©" in text or (
        len(terms) <= 4 and (terms[-1] in CREDIT_WORDS or terms[0] in CREDIT_WORDS or terms == ["director"])
    )


def _is_role(text: str) -> bool:
    terms = extract_terms(text)
    is_sentence = bool((set(terms) & FUNCTION_WORDS) - _CONNECTIVES) or any(map(is_inflected, terms[:1]))
    return not ROLES.isdisjoint(terms) and len(terms) <= MAX_ROLE_TERM_COUNT and not is_sentence


def _select_role_line(name_line: OcrLine, line_above: OcrLine | None, line_below: OcrLine | None) -> OcrLine | None:
    """Return the adjacent line that contains a known role, or else `line_below` if it has the size of a role."""
    for line in (line_below, line_above):
        if line and _is_role(line.text):
            return line
    if (
        line_below
        and line_below.box.height <= 1.3 * name_line.box.height
        and len(line_below.text.split()) <= 5
        and line_below.box.width < 0.8
    ):
        return line_below
    return None


def _is_concurrent(first: OcrLine, second: OcrLine) -> bool:
    return min(first.end, second.end) > max(first.start, second.start)


def _find_concurrent_lines(line: OcrLine, all_lines: Sequence[OcrLine]) -> list[OcrLine]:
    """Return the lines that are displayed at the same time as `line`, at a different position."""
    return [other for other in all_lines if _is_concurrent(line, other) and other.box.compute_iou(line.box) < 0.5]


def _find_adjacent_line(line: OcrLine, other_lines: Sequence[OcrLine], direction: Literal[-1, 1]) -> OcrLine | None:
    """Return the line directly above (`direction` -1) or below (1) `line`, in the same column."""
    box = line.box

    def compute_distance(other: OcrLine) -> float:
        return direction * (other.box.center[1] - box.center[1]) / (box.height + other.box.height)

    adjacent_lines = [
        other
        for other in other_lines
        if other.box.left < box.center[0]
        and other.box.right > box.left + 0.3 * min(box.width, other.box.width)
        and 0.2 < compute_distance(other) < 0.9
    ]
    return min(adjacent_lines, key=compute_distance, default=None)


def _find_visible_faces(line: OcrLine, faces: Sequence[Face]) -> list[Face]:
    """Return the faces that are visible with `line`, in the shot that overlaps it longest."""

    def compute_overlap(face: Face) -> float:
        return min(line.end, face.shot.end) - max(line.start, face.shot.start)

    overlapping_faces = [face for face in faces if compute_overlap(face) > 0]
    best_face = max(overlapping_faces, key=compute_overlap, default=None)
    if (
        best_face is None
        or compute_overlap(best_face) < MIN_SHOT_OVERLAP_FRACTION * (line.end - line.start)
        or len({face.shot for face in overlapping_faces}) > MAX_SHOT_COUNT
    ):
        return []
    return [
        face
        for face in overlapping_faces
        if face.shot == best_face.shot and face.is_visible_between(line.start, line.end)
    ]


def _compute_face_probabilities(
    line: OcrLine, faces: Sequence[Face], other_name_lines: Sequence[OcrLine], concurrent_lines: Sequence[OcrLine]
) -> dict[int, float]:
    """Return the probability that `line` names each of `faces`, by face id."""
    max_height = max((face.box.height for face in faces), default=0)
    weights = {face.id: min(1.0, face.box.height / max_height / 0.7) ** 6 for face in faces}
    foreground_faces = [face for face in faces if weights[face.id] > 0.5]
    if len(foreground_faces) > 1:
        if aligned_face := _find_aligned_face(line, foreground_faces, other_name_lines, concurrent_lines):
            return {aligned_face.id: ALIGNED_FACE_PROBABILITY}
    elif _is_in_name_list(line, other_name_lines):
        return {face_id: weight / (1 + len(other_name_lines)) for face_id, weight in weights.items()}
    total_weight = sum(weights.values())
    return {face_id: SINGLE_FACE_PROBABILITY * weight / total_weight for face_id, weight in weights.items()}


def _find_aligned_face(
    line: OcrLine, faces: Sequence[Face], other_name_lines: Sequence[OcrLine], concurrent_lines: Sequence[OcrLine]
) -> Face | None:
    """Return the one of two or more `faces` that `line` is unambiguously positioned under, if any."""
    box = line.box

    def compute_offset(face: Face) -> float:
        return abs(face.box.center[0] - box.center[0])

    nearest, second_nearest = sorted(faces, key=compute_offset)[:2]
    offset = compute_offset(nearest)
    if compute_offset(second_nearest) <= offset + MAX_ALIGNMENT_OFFSET or box.top <= nearest.box.center[1]:
        return None
    is_in_name_row = any(abs(other.box.center[1] - box.center[1]) < box.height for other in other_name_lines)
    # A name on a full-width banner has a fixed position, regardless of the speaker's.
    is_on_banner = any(
        other.box.width > MIN_BANNER_WIDTH and abs(other.box.top - box.top) < 0.15 for other in concurrent_lines
    )
    return nearest if is_in_name_row or (offset < MAX_ALIGNMENT_OFFSET and not is_on_banner) else None


def _is_in_name_list(line: OcrLine, other_name_lines: Sequence[OcrLine]) -> bool:
    """Return whether another name is displayed close to `line`, as in credits."""
    return any(
        abs(other.box.top - line.box.top) < 0.25 and other.box.compute_iou(line.box) < 0.3 for other in other_name_lines
    )
