"""The base class of the stores, and conversions between Python values and SQL."""

import json
import struct
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from engine.domain.arrays import IdArray
from engine.domain.box import Box
from engine.storage.database import ConnectionPool

# Any number of values in one parameter: write `WHERE id IN {JSON_VALUES}`, and bind `to_json_array(ids)`.
JSON_VALUES = "(SELECT value FROM json_each(?))"
ID_DTYPE = "<u4"


class Store:
    """The queries on one group of tables. Call a method that writes within `Storage.write_transaction`."""

    def __init__(self, database: ConnectionPool) -> None:
        self._database = database

    def _execute(self, sql: str, *parameters: object) -> None:
        self._database.connection.execute(sql, parameters)

    def _execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._database.connection.executemany(sql, rows)

    def _insert_row(self, table: str, **columns: object) -> int:
        """Insert a row with the values in `columns`, and return its row id."""
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        return self._database.connection.execute(sql, tuple(columns.values())).lastrowid or 0

    def _fetch_rows(self, sql: str, *parameters: object) -> list[Any]:
        return self._database.connection.execute(sql, parameters).fetchall()

    def _fetch_value(self, sql: str, *parameters: object) -> Any:  # noqa: ANN401
        """Return the first column of the first row, or None if there are no rows."""
        rows = self._fetch_rows(sql, *parameters)
        return rows[0][0] if rows else None

    def _fetch_integer_columns(self, columns: Sequence[str], source: str, *parameters: object) -> tuple[IdArray, ...]:
        """Return an array for each of `columns`, selected from `source`.

        Parsing one string for each column is several times as fast as fetching a tuple for each row.
        """
        aggregates = ", ".join(f"group_concat({column})" for column in columns)
        (column_texts,) = self._fetch_rows(f"SELECT {aggregates} FROM {source}", *parameters)
        return tuple(np.fromstring(text or "", np.int64, sep=",") for text in column_texts)

    def _fetch_ids(self, column: str, source: str, *parameters: object) -> IdArray:
        return self._fetch_integer_columns([column], source, *parameters)[0]


def to_json_array(values: Iterable[int | str]) -> str:
    """Encode `values` as the parameter of `JSON_VALUES`."""
    return json.dumps(list(values))


def build_timestamp_sql(video_id_sql: str, seconds_sql: str) -> str:
    """Return SQL for a library-wide timestamp: the video id in the high 32 bits, and milliseconds in the low."""
    return f"({video_id_sql} << 32) + CAST(1000 * {seconds_sql} AS INTEGER)"


def build_phrase_query(terms: Sequence[str], *, is_prefix: bool = False) -> str:
    """Return the FTS5 query for consecutive `terms`. Terms are alphanumeric, so they need no escaping."""
    phrase = f'"{" ".join(terms)}"'
    return f"{phrase}*" if is_prefix else phrase


def pack_array(values: ArrayLike, dtype: DTypeLike = "<f4") -> bytes:
    """Encode `values` as a blob of `dtype` elements."""
    return np.asarray(values, dtype).tobytes()


def unpack_array(blob: bytes, dtype: DTypeLike = "<f4") -> NDArray[np.float32]:
    """Decode a blob of `dtype` elements into a flat float32 array."""
    return np.frombuffer(blob, dtype).astype(np.float32)


def unpack_box(blob: bytes) -> Box:
    """Decode a box that `pack_array` encoded."""
    return Box._make(struct.unpack("<4f", blob))
