"""Lookup of the spellings in a library that are similar to a name, phonetically or by edit distance."""

from rapidfuzz import fuzz, process

from engine.domain.name import Name, Spelling
from engine.names.phonetic_matching import find_phonetic_candidates
from engine.storage.cache import DataSet, cached
from engine.storage.names import SpellingColumns
from engine.storage.storage import Storage

MIN_TYPO_SIMILARITY = 84  # Per cent.


@cached(DataSet.NAMES)
def get_written_spellings(storage: Storage) -> SpellingColumns:
    """Return the spellings that occur in a caption or a typed transcript."""
    return storage.names.get_spelling_columns(is_recognized=False)


@cached(DataSet.NAMES)
def get_recognized_spellings(storage: Storage) -> SpellingColumns:
    """Return the spellings that only speech recognition produced."""
    return storage.names.get_spelling_columns(is_recognized=True)


def find_phonetic_spellings(storage: Storage, name: Name, columns: SpellingColumns) -> list[Spelling]:
    """Return the spellings in `columns` that are phonetically similar to `name`."""
    indexes = find_phonetic_candidates(name, columns.phonetic_codes)
    return storage.names.get_spellings_by_texts(columns.texts[index] for index in indexes)


def find_similar_spellings(storage: Storage, name: Name) -> list[Spelling]:
    """Return the written spellings of which `name` may be a typo, most similar first."""
    columns = get_written_spellings(storage)
    texts = [columns.texts[index] for index in find_typo_candidates(name, columns.words)]
    return sorted(storage.names.get_spellings_by_texts(texts), key=lambda spelling: texts.index(spelling.text))


def find_typo_candidates(name: Name, candidates: list[str]) -> list[int]:
    """Return the indexes of the `candidates` of which `name` may be a typo, most similar first."""
    query = " ".join(name.words)
    matches = process.extract(query, candidates, scorer=fuzz.token_sort_ratio, score_cutoff=MIN_TYPO_SIMILARITY)
    return [index for *_, index in matches]
