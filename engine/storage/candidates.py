"""The stored results of identification: candidate matches, person summaries and mention offset counts."""

import struct
from collections.abc import Iterable, Mapping
from dataclasses import astuple

from engine.domain.person import CandidateMatch, PersonSummary
from engine.storage.store import ID_DTYPE, JSON_VALUES, Store, pack_array, to_json_array

MIN_CONTENDER_PROBABILITY = 0.02


def _unpack_ids(blob: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(blob) // 4}I", blob)


class CandidateStore(Store):
    """Queries on the results of identification, which do not include the user's edits."""

    def get_by_people(self, person_keys: Iterable[str]) -> list[CandidateMatch]:
        """Return the candidate matches of `person_keys`, sorted by person and identity."""
        sql = f"""SELECT person, identity, odds, is_exclusive FROM candidate_matches
                  WHERE person IN {JSON_VALUES} ORDER BY person, identity"""
        return [
            CandidateMatch(person_key, identity_id, odds, bool(is_exclusive))
            for person_key, identity_id, odds, is_exclusive in self._fetch_rows(sql, to_json_array(person_keys))
        ]

    def replace_for_person(self, person_key: str, matches: Iterable[CandidateMatch]) -> None:
        """Replace a person's candidate matches with `matches`, whose message weights start at 0."""
        self._execute("DELETE FROM candidate_matches WHERE person = ?", person_key)
        self._execute_many("INSERT INTO candidate_matches VALUES (?, ?, ?, ?, 0)", map(astuple, matches))

    def get_message_weights(self, identity_ids: Iterable[int]) -> list[tuple[str, int, float]]:
        """Return a (person key, identity id, message weight) row for each candidate match of `identity_ids`.

        A message weight is the odds of a match, given the other identities that the person could be.
        """
        sql = f"SELECT person, identity, message_weight FROM candidate_matches WHERE identity IN {JSON_VALUES}"
        return self._fetch_rows(sql, to_json_array(identity_ids))

    def set_message_weights(self, weighted_matches: Iterable[tuple[CandidateMatch, float]]) -> None:
        """Set the message weight of each match in `weighted_matches`."""
        rows = ((weight, match.person_key, match.identity_id) for match, weight in weighted_matches)
        self._execute_many("UPDATE candidate_matches SET message_weight = ? WHERE person = ? AND identity = ?", rows)

    def find_contenders(self, identity_ids: Iterable[int]) -> set[str]:
        """Return the keys of the people who exceed `MIN_CONTENDER_PROBABILITY` for one of `identity_ids`."""
        sql = f"""SELECT person FROM (
                      SELECT person, message_weight, sum(message_weight) OVER (PARTITION BY identity) AS total_weight
                      FROM candidate_matches WHERE identity IN {JSON_VALUES}
                  ) WHERE message_weight > ? * (1 + total_weight)"""
        rows = self._fetch_rows(sql, to_json_array(identity_ids), MIN_CONTENDER_PROBABILITY)
        return {person_key for (person_key,) in rows}

    def get_stale_people(self) -> set[str]:
        """Return the keys of the people whose evidence has changed since their candidate matches were stored."""
        return {person_key for (person_key,) in self._fetch_rows("SELECT person FROM stale_people")}

    def set_stale(self, person_keys: Iterable[str], *, is_stale: bool = True) -> None:
        """Add `person_keys` to the stale people or, if `is_stale` is False, remove them."""
        if is_stale:
            sql = "INSERT OR IGNORE INTO stale_people VALUES (?)"
        else:
            sql = "DELETE FROM stale_people WHERE person = ?"
        self._execute_many(sql, ([person_key] for person_key in person_keys))

    def invalidate_identities(self, identity_ids: Iterable[int]) -> None:
        """Flag the candidates for `identity_ids` as stale, because those identities were deleted or lost faces."""
        self.set_stale(person_key for person_key, *_ in self.get_message_weights(identity_ids))

    def get_summaries(self) -> dict[str, PersonSummary]:
        """Return all summaries by person key."""
        rows = self._fetch_rows("SELECT person, name, role, portrait, shots, duration, videos FROM person_summaries")
        return {
            person_key: PersonSummary(name, role, face_id, _unpack_ids(shots_blob), duration, _unpack_ids(videos_blob))
            for person_key, name, role, face_id, shots_blob, duration, videos_blob in rows
        }

    def has_summary(self, person_key: str) -> bool:
        """Return whether a person has a summary."""
        return bool(self._fetch_value("SELECT 1 FROM person_summaries WHERE person = ?", person_key))

    def set_summary(self, person_key: str, summary: PersonSummary | None) -> None:
        """Replace a person's summary. None deletes it."""
        self._execute("DELETE FROM person_summaries WHERE person = ?", person_key)
        if summary:
            self._insert_row(
                "person_summaries",
                person=person_key,
                name=summary.name,
                role=summary.role,
                portrait=summary.portrait_face_id,
                shots=pack_array(summary.shot_ids, ID_DTYPE),
                duration=summary.duration,
                videos=pack_array(summary.video_ids, ID_DTYPE),
            )

    def find_people_in_video(self, video_id: int) -> list[str]:
        """Return the keys of the people whose summaries include a video."""
        sql = "SELECT person, videos FROM person_summaries WHERE instr(videos, ?)"
        rows = self._fetch_rows(sql, pack_array([video_id], ID_DTYPE))
        # `instr` also matches bytes that span two ids.
        return [person_key for person_key, videos_blob in rows if video_id in _unpack_ids(videos_blob)]

    def get_offset_counts(self) -> dict[int, tuple[int, int]]:
        """Return, by shot offset from a mention, the number of shots that show the captioned person, and the total."""
        rows = self._fetch_rows("SELECT offset, sum(hit_count), sum(trial_count) FROM offset_counts GROUP BY offset")
        return {offset: (hit_count, trial_count) for offset, hit_count, trial_count in rows}

    def set_offset_counts(self, person_key: str, counts_by_offset: Mapping[int, tuple[int, int]]) -> None:
        """Replace a person's contribution to `get_offset_counts`."""
        self._execute("DELETE FROM offset_counts WHERE person = ?", person_key)
        rows = ((person_key, offset, *counts) for offset, counts in counts_by_offset.items())
        self._execute_many("INSERT INTO offset_counts VALUES (?, ?, ?, ?)", rows)
