"""A person's identifiers in the Wikidata and VIAF authority files."""

import re

from engine.common.errors import SightingsError

AUTHORITY_PATTERNS = {
    "wikidata": re.compile(r"(?:.*wikidata\.org/(?:wiki|entity)/)?(Q\d+)/?", re.IGNORECASE),
    "viaf": re.compile(r"(?:.*viaf\.org/(?:\w+/)?viaf/)?(\d+)/?", re.IGNORECASE),
}
AUTHORITY_EXAMPLES = {"wikidata": "Q76", "viaf": "52010985"}


def parse_authority_id(scheme: str, text: str) -> str:
    """Return the `scheme` identifier in `text`, which may be a URL, or "" if `text` is blank.

    Raise SightingsError for any other text.
    """
    if not text.strip():
        return ""
    if match := AUTHORITY_PATTERNS[scheme].fullmatch(text.strip()):
        return match[1].upper()
    raise SightingsError(f"“{text}” is not a {scheme} identifier, which looks like {AUTHORITY_EXAMPLES[scheme]}.")
