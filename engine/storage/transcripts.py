"""Transcripts: the unmodified cues of each source, and the searchable lines of the selected source."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from engine.common.phonetics import PhoneticCode
from engine.common.text import compute_skeleton, extract_terms
from engine.domain.arrays import IdArray
from engine.domain.cue import Cue, TranscriptSource, cues_from_json, cues_to_json
from engine.domain.video import TranscriptLine
from engine.storage.store import (
    JSON_VALUES,
    Store,
    build_phrase_query,
    build_timestamp_sql,
    pack_array,
    to_json_array,
    unpack_array,
)

# A line is indexed with the terms that follow it, so that a phrase matches when it continues into the next lines.
LOOKAHEAD_TERM_COUNT = 12
MAX_LINE_OVERLAP_SECONDS = 20  # How long a line may continue after a later line has started.
MAX_PAIR_GAP_TERM_COUNT = 3
MAX_QUERY_TRIGRAM_COUNT = 16
MIN_LONG_CODE_TRIGRAM_COUNT = 6  # A phonetic code of this length must match two trigrams, and a shorter code one.


def _build_overlap_sql(video_id_sql: str, start_sql: str, end_sql: str) -> str:
    """Return a condition for the lines that overlap an interval. It scans only the lines that start near it."""
    earliest_start_sql = f"""
        SELECT max(earlier.start) FROM lines AS earlier
        WHERE earlier.video = {video_id_sql} AND earlier.start < {start_sql} - {MAX_LINE_OVERLAP_SECONDS}"""
    return f"lines.start BETWEEN coalesce(({earliest_start_sql}), -1e9) AND {end_sql} AND lines.end >= {start_sql}"


class TranscriptStore(Store):
    """Queries on transcripts. Lists of lines are sorted by id, which is transcript order within a video."""

    def set_cues(self, video_id: int, source: TranscriptSource, cues: Sequence[Cue]) -> None:
        """Replace a video's cues from `source`."""
        self._execute("DELETE FROM transcripts WHERE video = ? AND source = ?", video_id, source)
        if cues:
            blob = zlib.compress(cues_to_json(cues).encode())
            self._insert_row("transcripts", video=video_id, source=source, cues=blob)

    def get_cues_by_source(self, video_id: int) -> dict[TranscriptSource, list[Cue]]:
        """Return a video's cues from each source that has any."""
        rows = self._fetch_rows("SELECT source, cues FROM transcripts WHERE video = ?", video_id)
        return {TranscriptSource(source): cues_from_json(zlib.decompress(blob)) for source, blob in rows}

    def add_partial_cues(self, video_id: int, stage_version: str, end_time: float, cues: Sequence[Cue]) -> None:
        """Store a checkpoint of unfinished speech recognition: the `cues` of the segment that ends at `end_time`."""
        sql = "REPLACE INTO partial_transcripts VALUES (?, ?, ?, ?)"
        self._execute(sql, video_id, stage_version, end_time, cues_to_json(cues))

    def get_partial_end_time(self, video_id: int, stage_version: str) -> float:
        """Return the time from which speech recognition resumes, which is 0 if there is no checkpoint."""
        sql = "SELECT max(end_time) FROM partial_transcripts WHERE video = ? AND stage_version = ?"
        return self._fetch_value(sql, video_id, stage_version) or 0.0

    def has_partial_cues(self) -> bool:
        """Return whether any video has a checkpoint."""
        return bool(self._fetch_value("SELECT 1 FROM partial_transcripts LIMIT 1"))

    def delete_partial_cues(self) -> None:
        """Delete the checkpoints of all videos."""
        self._execute("DELETE FROM partial_transcripts")

    def pop_partial_cues(self, video_id: int, stage_version: str) -> list[Cue]:
        """Delete all of a video's checkpoints, and return the cues of those with `stage_version`."""
        sql = "SELECT cues FROM partial_transcripts WHERE video = ? AND stage_version = ? ORDER BY end_time"
        rows = self._fetch_rows(sql, video_id, stage_version)
        self._execute("DELETE FROM partial_transcripts WHERE video = ?", video_id)
        return [cue for (cues_json,) in rows for cue in cues_from_json(cues_json)]

    def set_lines(self, video_id: int, cues: Sequence[Cue], *, index_phonetically: bool = False) -> None:
        """Replace a video's lines with `cues`, and index their terms and, optionally, their phonetic trigrams."""
        for table in ("line_terms", "line_phonetic_terms"):
            self._execute(f"DELETE FROM {table} WHERE rowid IN (SELECT id FROM lines WHERE video = ?)", video_id)
        self._execute("DELETE FROM lines WHERE video = ?", video_id)
        terms_by_cue = [extract_terms(cue.text) for cue in cues]
        all_terms = [term for terms in terms_by_cue for term in terms]
        self._execute_many(
            "INSERT OR IGNORE INTO terms VALUES (?, ?)", ((term, compute_skeleton(term)) for term in set(all_terms))
        )
        term_offset = 0
        for cue, terms in zip(cues, terms_by_cue, strict=True):
            word_starts = pack_array(cue.word_starts)
            line_id = self._insert_row(
                "lines", video=video_id, start=cue.start, end=cue.end, text=cue.text, word_starts=word_starts
            )
            indexed_terms = all_terms[term_offset : term_offset + len(terms) + LOOKAHEAD_TERM_COUNT]
            self._insert_row("line_terms", rowid=line_id, terms=" ".join(indexed_terms))
            if index_phonetically:
                trigrams = PhoneticCode(terms).consonant_trigrams
                self._insert_row("line_phonetic_terms", rowid=line_id, triples=" ".join(trigrams))
            term_offset += len(terms)

    def delete_unused_terms(self) -> None:
        """Delete the vocabulary terms that no line contains."""
        self._execute("DELETE FROM terms WHERE term NOT IN (SELECT term FROM spoken_terms)")

    def get_by_video(self, video_id: int) -> list[TranscriptLine]:
        """Return a video's lines."""
        return self._select_lines("video = ?", video_id)

    def get_by_ids(self, line_ids: Iterable[int]) -> list[TranscriptLine]:
        """Return those of `line_ids` that exist."""
        return self._select_lines(f"id IN {JSON_VALUES}", to_json_array(line_ids))

    def get_between(self, video_id: int, start: float, end: float) -> list[TranscriptLine]:
        """Return the lines that overlap the interval from `start` to `end`, in transcript time."""
        condition = f"video = ?1 AND {_build_overlap_sql('?1', '?2', '?3')} AND end > ?2"
        return self._select_lines(condition, video_id, start, end)

    def get_first_line_ids(self) -> list[tuple[int, int]]:
        """Return a (first line id, video id) pair for each video that has lines, sorted by line id."""
        sql = "SELECT (SELECT min(id) FROM lines WHERE video = videos.id) AS line, id FROM videos WHERE line ORDER BY 1"
        return self._fetch_rows(sql)

    def get_line_timestamps(self) -> tuple[IdArray, ...]:
        """Return the ids of all lines, and their starts and ends as library-wide timestamps, less the caption lag.

        Each start is a millisecond early, to allow for the rounding of timestamps.
        """
        timestamps = (
            build_timestamp_sql("video", f"max(0, {time_sql} - caption_lag)") for time_sql in ("start - 0.001", "end")
        )
        return self._fetch_integer_columns(("lines.id", *timestamps), "videos CROSS JOIN lines ON video = videos.id")

    def has_phrase(self, terms: Sequence[str], *, is_prefix: bool) -> bool:
        """Return whether any transcript contains the phrase `terms`."""
        query = build_phrase_query(terms, is_prefix=is_prefix)
        return bool(self._fetch_value("SELECT rowid FROM line_terms(?) LIMIT 1", query))

    def find_line_ids(self, phrases: Iterable[Sequence[str]], *, is_prefix: bool = False) -> IdArray:
        """Return the lines that contain any of `phrases`, counting the `LOOKAHEAD_TERM_COUNT` terms after each line."""
        return self._match_any_query([build_phrase_query(terms, is_prefix=is_prefix) for terms in phrases])

    def find_line_ids_with_pairs(self, term_pairs: Iterable[tuple[str, str]]) -> IdArray:
        """Return the lines in or after which both terms of a pair occur, within `MAX_PAIR_GAP_TERM_COUNT` terms."""
        queries = [
            f"NEAR({build_phrase_query([first])} {build_phrase_query([second])}, {MAX_PAIR_GAP_TERM_COUNT})"
            for first, second in term_pairs
        ]
        return self._match_any_query(queries)

    def find_line_ids_in_shots(self, shot_ids: Iterable[int]) -> IdArray:
        """Return the lines that are spoken during `shot_ids`, once for each shot that they overlap."""
        condition = _build_overlap_sql("shots.video", "shots.start + caption_lag", "shots.end + caption_lag")
        source = f"""json_each(?) JOIN shots ON shots.id = value JOIN videos ON videos.id = shots.video
                     JOIN lines ON lines.video = shots.video WHERE {condition}"""
        return self._fetch_ids("lines.id", source, to_json_array(shot_ids))

    def find_phonetic_line_ids(self, codes: Iterable[PhoneticCode]) -> list[int]:
        """Return the recognized lines that share a consonant trigram with a short code, or two with a long code."""
        queries: list[str] = []
        for code in codes:
            trigrams = [f'"{trigram}"' for trigram in dict.fromkeys(code.consonant_trigrams)][:MAX_QUERY_TRIGRAM_COUNT]
            required_count = 1 if len(trigrams) < MIN_LONG_CODE_TRIGRAM_COUNT else 2
            queries += [f"({' AND '.join(group)})" for group in combinations(trigrams, required_count)]
        if not queries:
            return []
        rows = self._fetch_rows("SELECT rowid FROM line_phonetic_terms(?)", " OR ".join(queries))
        return [line_id for (line_id,) in rows]

    def find_similar_terms(self, word: str, variants: Iterable[str]) -> list[str]:
        """Return the transcript terms that have the skeleton of `word`, or that are among `variants`."""
        sql = f"SELECT term FROM terms WHERE skeleton = ? OR term IN {JSON_VALUES}"
        return [term for (term,) in self._fetch_rows(sql, compute_skeleton(word), to_json_array(variants))]

    def _match_any_query(self, queries: Sequence[str]) -> IdArray:
        return self._fetch_ids("rowid", "line_terms(?)", " OR ".join(queries)) if queries else np.zeros(0, np.int64)

    def _select_lines(self, condition: str, *parameters: object) -> list[TranscriptLine]:
        sql = f"SELECT id, video, start, end, text, word_starts FROM lines WHERE {condition} ORDER BY id"
        return [
            TranscriptLine(line_id, video_id, Cue(start, end, text, tuple(unpack_array(blob).tolist()) if blob else ()))
            for line_id, video_id, start, end, text, blob in self._fetch_rows(sql, *parameters)
        ]
