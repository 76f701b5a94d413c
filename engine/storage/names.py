"""The names that occur in the footage, and the grouping of their spellings by person."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.domain.name import NameSource, Spelling
from engine.storage.store import JSON_VALUES, Store, to_json_array


@dataclass(frozen=True)
class SpellingKeys:
    """The values by which a spelling is looked up, in the order of their columns."""

    key: str
    first_word_bucket: str
    last_word_bucket: str
    surname: str
    words: str
    phonetic_code: str


@dataclass(frozen=True)
class SpellingColumns:
    """Spellings as parallel lists, for bulk matching."""

    texts: list[str]
    keys: list[str]
    words: list[str]
    phonetic_codes: list[str]


class NameStore(Store):
    """Queries on name occurrences and spellings. Lists of spellings are sorted by text."""

    def set_occurrences(
        self, video_id: int, sources: Iterable[NameSource], counts: Mapping[tuple[NameSource, str], int]
    ) -> None:
        """Replace a video's occurrences from `sources` with `counts`, which is keyed by source and spelling."""
        self._delete_matching_occurrences(f"video = ? AND source IN {JSON_VALUES}", video_id, to_json_array(sources))
        rows = ((video_id, source, text, count) for (source, text), count in counts.items())
        self._execute_many("INSERT INTO name_occurrences VALUES (?, ?, ?, ?)", rows)
        self._execute_many("INSERT OR IGNORE INTO pending_spellings VALUES (?)", ([text] for _, text in counts))

    def delete_occurrences(self, texts: Iterable[str]) -> None:
        """Delete the occurrences of the spellings `texts` in all videos."""
        self._delete_matching_occurrences(f"text IN {JSON_VALUES}", to_json_array(texts))

    def pop_pending_spellings(self) -> set[str]:
        """Return the spellings whose occurrences have changed since the previous call."""
        return {text for (text,) in self._fetch_rows("DELETE FROM pending_spellings RETURNING text")}

    def count_occurrences(self, texts: Iterable[str]) -> list[tuple[str, NameSource, int]]:
        """Return a (text, source, library-wide count) row for each source of each of `texts`."""
        sql = f"SELECT text, source, sum(count) FROM name_occurrences WHERE text IN {JSON_VALUES} GROUP BY text, source"
        rows = self._fetch_rows(sql, to_json_array(texts))
        return [(text, NameSource(source), count) for text, source, count in rows]

    def get_captioned_names(self, video_id: int) -> list[str]:
        """Return the spellings in a video's captions."""
        sql = "SELECT text FROM name_occurrences WHERE video = ? AND source = ?"
        return [text for (text,) in self._fetch_rows(sql, video_id, NameSource.CAPTION)]

    def find_people_in_videos(self, video_ids: Iterable[int]) -> set[str]:
        """Return the keys of the people whose names were extracted from `video_ids`."""
        sql = f"SELECT DISTINCT person FROM name_occurrences JOIN spellings USING (text) WHERE video IN {JSON_VALUES}"
        return {person_key for (person_key,) in self._fetch_rows(sql, to_json_array(video_ids))}

    def find_videos_by_people(self, person_keys: Iterable[str]) -> set[int]:
        """Return the ids of the videos from which a name of `person_keys` was extracted."""
        sql = f"SELECT video FROM spellings JOIN name_occurrences USING (text) WHERE person IN {JSON_VALUES}"
        return {video_id for (video_id,) in self._fetch_rows(sql, to_json_array(person_keys))}

    def find_people_by_surnames(self, skeletons: Iterable[str], max_person_count: int) -> set[str]:
        """Return the keys of the people with a surname in `skeletons` that at most `max_person_count` people share."""
        sql = f"""SELECT json_group_array(DISTINCT person) FROM spellings WHERE surname IN {JSON_VALUES}
                  GROUP BY surname HAVING count(DISTINCT person) <= ?"""
        rows = self._fetch_rows(sql, to_json_array(skeletons), max_person_count)
        return {person_key for (keys_json,) in rows for person_key in json.loads(keys_json)}

    def find_person_key(self, name_key: str) -> str | None:
        """Return the key of the person who has a spelling with `name_key`, if there is one."""
        return self._fetch_value("SELECT person FROM spellings WHERE key = ?", name_key)

    def get_spelling_columns(self, *, is_recognized: bool) -> SpellingColumns:
        """Return the spellings that only speech recognition produced or, if `is_recognized` is False, the others."""
        sql = """SELECT json_group_array(text), json_group_array(key), json_group_array(words),
                        json_group_array(phonetic_code)
                 FROM spellings WHERE (source = ?) = ?"""
        return SpellingColumns(*map(json.loads, self._fetch_rows(sql, NameSource.RECOGNIZED, is_recognized)[0]))

    def get_spellings_by_texts(self, texts: Iterable[str]) -> list[Spelling]:
        """Return the spellings whose text is in `texts`."""
        return self._select_spellings(f"text IN {JSON_VALUES}", to_json_array(texts))

    def get_spellings_by_key(self, name_key: str) -> list[Spelling]:
        """Return the spellings with `name_key`."""
        return self._select_spellings("key = ?", name_key)

    def get_spellings_by_people(self, person_keys: Iterable[str]) -> list[Spelling]:
        """Return the spellings that are grouped under `person_keys`."""
        return self._select_spellings(f"person IN {JSON_VALUES}", to_json_array(person_keys))

    def get_spellings_by_buckets(self, buckets: Iterable[str]) -> list[Spelling]:
        """Return the spellings whose first or last word is in one of `buckets`."""
        buckets_json = to_json_array(buckets)
        condition = f"first_word_bucket IN {JSON_VALUES} OR last_word_bucket IN {JSON_VALUES}"
        return self._select_spellings(condition, buckets_json, buckets_json)

    def replace_spellings(
        self, deleted_texts: Iterable[str], new_spellings: Iterable[tuple[Spelling, SpellingKeys]]
    ) -> None:
        """Delete the spellings `deleted_texts`, and then insert or replace `new_spellings`."""
        self._execute(f"DELETE FROM spellings WHERE text IN {JSON_VALUES}", to_json_array(deleted_texts))
        rows = (
            (spelling.text, spelling.person_key, spelling.source, *vars(keys).values())
            for spelling, keys in new_spellings
        )
        self._execute_many("REPLACE INTO spellings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def _delete_matching_occurrences(self, condition: str, *parameters: object) -> None:
        sql = f"INSERT OR IGNORE INTO pending_spellings SELECT text FROM name_occurrences WHERE {condition}"
        self._execute(sql, *parameters)
        self._execute(f"DELETE FROM name_occurrences WHERE {condition}", *parameters)

    def _select_spellings(self, condition: str, *parameters: object) -> list[Spelling]:
        sql = f"SELECT text, person, source FROM spellings WHERE {condition} ORDER BY text"
        rows = self._fetch_rows(sql, *parameters)
        return [Spelling(text, person_key, NameSource(source)) for text, person_key, source in rows]
