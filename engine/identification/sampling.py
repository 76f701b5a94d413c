"""Sampling the videos that mention a frequent name. Reading more of them would not change the identification."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product

import numpy as np

from engine.domain.person import Person
from engine.names.mentions import CandidateLines
from engine.storage.lookups import get_line_video_ids
from engine.storage.storage import Storage

MAX_SAMPLED_VIDEO_COUNT = 20
HASH_MULTIPLIER = 2654435761  # Knuth's multiplicative hash, which keeps the sample stable as videos are added.


def sample_candidate_lines(storage: Storage, person: Person, lines: CandidateLines) -> tuple[CandidateLines, float]:
    """Return the `lines` of a sample of videos, and the sampled fraction of the videos that name `person`.

    If any videos have the full name, those that have only the surname are ignored.
    """
    video_ids = set(get_line_video_ids(storage, lines.spelled_line_ids + lines.phonetic_line_ids).tolist())
    if len(video_ids) <= MAX_SAMPLED_VIDEO_COUNT:
        return lines, 1.0
    video_ids = (_find_full_name_videos(storage, person, lines) & video_ids) or video_ids
    sampled_ids = sorted(video_ids, key=lambda video_id: video_id * HASH_MULTIPLIER % 2**32)[:MAX_SAMPLED_VIDEO_COUNT]
    return filter_candidate_lines(storage, lines, sampled_ids), len(sampled_ids) / len(video_ids)


def filter_candidate_lines(storage: Storage, lines: CandidateLines, video_ids: Collection[int]) -> CandidateLines:
    """Return those of `lines` that are in the videos with `video_ids`."""

    def filter_line_ids(line_ids: list[int]) -> list[int]:
        is_selected = np.isin(get_line_video_ids(storage, line_ids), list(video_ids))
        return np.array(line_ids, np.int64)[is_selected].tolist()

    return replace(
        lines,
        spelled_line_ids=filter_line_ids(lines.spelled_line_ids),
        phonetic_line_ids=filter_line_ids(lines.phonetic_line_ids),
    )


def _find_full_name_videos(storage: Storage, person: Person, lines: CandidateLines) -> set[int]:
    given_names = {name.given_name for name in person.names if name.given_name}
    line_ids = storage.transcripts.find_line_ids_with_pairs(product(given_names, lines.surname_variants))
    return set(get_line_video_ids(storage, line_ids).tolist()) | storage.names.find_videos_by_people(person.keys)
