"""Completing partial input to queries, so that a user need not learn the query language."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engine.annotations.metadata import get_video_metadata
from engine.annotations.person_resolver import get_person_resolver
from engine.annotations.result_sets import list_result_sets
from engine.annotations.topics import get_saved_searches
from engine.common.errors import SightingsError
from engine.common.text import extract_terms, normalize_label
from engine.concepts.presence import can_search_visually, list_concept_names
from engine.domain.query import Field, QuerySuggestion, Term, format_term_title
from engine.search.matchers.videos import match_videos, parse_date_range
from engine.search.parser import parse_query
from engine.storage.storage import Storage

MAX_SUGGESTIONS_PER_FIELD = 6
MIN_FREE_TEXT_LENGTH = 3  # Shorter input only completes names and matches whole words.


def suggest_queries(storage: Storage, text: str, person_names: Sequence[str]) -> list[QuerySuggestion]:
    """Return the queries that `text` may stand for: people first, and then only those that would have results.

    `person_names` is sorted by screen time, longest first. Text that uses query syntax gets no suggestions.
    """
    prefixes = extract_terms(text)
    if not (prefixes and _is_bare_text(text)):
        return []
    text = text.strip()
    people = _filter_by_prefixes(person_names, prefixes) or _find_names_by_alias(storage, text)
    concepts = _filter_by_prefixes(list_concept_names(storage, only_present=True), prefixes)
    result_sets = _filter_by_prefixes((result_set.name for result_set in list_result_sets(storage)), prefixes)
    terms = [
        *(Term(Field.PERSON, name) for name in people),
        *(Term(Field.CONCEPT, name) for name in concepts),
        *_suggest_content_terms(storage, text, prefixes),
        *_suggest_video_terms(storage, text, prefixes),
        *(Term(Field.SET, name) for name in result_sets),
    ]
    suggestions = [QuerySuggestion(_format_title(term), str(term)) for term in dict.fromkeys(terms)]
    saved_searches = get_saved_searches(storage)
    return suggestions + [
        QuerySuggestion(f"Saved search: {name}", saved_searches[name])
        for name in _filter_by_prefixes(saved_searches, prefixes)
    ]


def _is_bare_text(text: str) -> bool:
    try:
        return parse_query(text) == Term(None, " ".join(text.split()))
    except SightingsError:
        return False


def _filter_by_prefixes(names: Iterable[str], prefixes: Sequence[str]) -> list[str]:
    """Return the first of `names` in which each of `prefixes` starts a word."""
    matches = (name for name in names if all(f" {prefix}" in f" {normalize_label(name)}" for prefix in prefixes))
    return list(islice(matches, MAX_SUGGESTIONS_PER_FIELD))


def _find_names_by_alias(storage: Storage, alias: str) -> list[str]:
    """Return the current name of the person who has `alias` as a former or alternative name, unless they are hidden."""
    resolver = get_person_resolver(storage)
    try:
        person = resolver.resolve_exact_name(alias)
    except SightingsError:
        return []
    return [person.name] if resolver.is_known(person.key) and not person.is_hidden else []


def _suggest_content_terms(storage: Storage, text: str, phrase: Sequence[str]) -> Iterator[Term]:
    is_long_enough = len(text) >= MIN_FREE_TEXT_LENGTH
    if is_long_enough and can_search_visually(storage):
        yield Term(None, text)
    for field, has_phrase in (
        (Field.SAID, storage.transcripts.has_phrase),
        (Field.TEXT, storage.screen_text.has_phrase),
    ):
        if has_phrase(phrase, is_prefix=False):
            yield Term(field, text)
        elif is_long_enough and has_phrase(phrase, is_prefix=True):
            yield Term(field, f"{text}*")


def _suggest_video_terms(storage: Storage, text: str, prefixes: Sequence[str]) -> Iterator[Term]:
    channels = sorted({metadata.channel for metadata in get_video_metadata(storage).values()})
    yield from (Term(Field.VIDEO, channel) for channel in _filter_by_prefixes(channels, prefixes))
    if _is_date_range(text):
        yield Term(Field.DATE, text)
    if len(text) >= MIN_FREE_TEXT_LENGTH:
        for term in (Term(Field.VIDEO, text), Term(Field.CATALOGUE, f"{text}*")):
            if match_videos(storage, term):
                yield term


def _is_date_range(text: str) -> bool:
    try:
        parse_date_range(text)
    except SightingsError:
        return False
    return True


def _format_title(term: Term) -> str:
    title = format_term_title(term)
    return title if term.field else f"Shows: {title}"
