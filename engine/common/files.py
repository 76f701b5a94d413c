"""Writing files atomically, and decoding text of unknown encoding."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

TEMPORARY_FILE_PREFIX = ".draft-"


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path in the directory of `path`, and rename it to `path` if the block succeeds."""
    temporary_path = path.with_name(f"{TEMPORARY_FILE_PREFIX}{secrets.token_hex(4)}{path.suffix}")
    try:
        yield temporary_path
        with temporary_path.open("rb+") as file:
            os.fsync(file.fileno())  # Otherwise a power failure could leave `path` empty.
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def decode_text(data: bytes) -> str:
    """Decode `data` in its detected encoding, and normalize its newlines. Raise ValueError if it is not text."""
    import chardet

    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise ValueError("it is not text")
    return re.sub(r"\r+\n|\r", "\n", data.decode(encoding, "replace")).lstrip("\ufeff")
