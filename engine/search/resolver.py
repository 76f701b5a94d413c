"""Resolving a query's bare words in one library: to the rest of a name, a person or a visual description."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.annotations.person_resolver import get_person_resolver
from engine.annotations.result_sets import find_result_set
from engine.annotations.topics import get_saved_searches, get_topics, resolve_topic
from engine.common.errors import SightingsError
from engine.common.text import extract_terms
from engine.concepts.presence import can_search_visually, get_concept_matrix
from engine.domain.query import Field, Not, Or, Query, Term, build_conjunction, format_query, get_conjuncts
from engine.domain.topic import Topic
from engine.identification.identifier import PersonIdentifier
from engine.names.lexicon import UNLIKELY_NAME_SCORE, is_common_word, score_name
from engine.names.parsing import MAX_NAME_LENGTH, parse_name
from engine.names.wordlists import FUNCTION_WORDS, TITLES
from engine.search.parser import parse_query
from engine.storage.storage import Storage

MAX_NAME_WORD_COUNT = 6
MAX_UNKNOWN_NAME_WORD_COUNT = 4
STOP_WORDS = FUNCTION_WORDS | TITLES  # These alone are not a visual description.
NON_NAME_WORDS = FUNCTION_WORDS - {"will", "may"}  # A name neither starts nor ends with one of these.


def resolve_query(storage: Storage, query: Query) -> Query:
    """Return `query` with its bare words attached to the names that they continue, or converted to person terms."""
    match query:
        case Or(operands):
            return Or(tuple(resolve_query(storage, operand) for operand in operands))
        case Not(operand):
            return Not(resolve_query(storage, operand))
    conjuncts: list[Query] = []
    for conjunct in _join_multiword_names(storage, get_conjuncts(query)):
        if not isinstance(conjunct, Term):
            conjuncts.append(resolve_query(storage, conjunct))
        elif conjunct.field is None:
            conjuncts += _resolve_bare_words(storage, conjunct.value)
        else:
            conjuncts.append(conjunct)
    return build_conjunction(conjuncts)


def _join_multiword_names(storage: Storage, conjuncts: Sequence[Query]) -> list[Query]:
    """Extend each term with the bare words after it to the longest known name: `concept:press conference at night`."""
    joined_conjuncts: list[Query] = []
    for conjunct in conjuncts:
        previous = joined_conjuncts[-1] if joined_conjuncts else None
        previous_term = previous.operand if isinstance(previous, Not) else previous
        if not (isinstance(conjunct, Term) and conjunct.field is None and isinstance(previous_term, Term)):
            joined_conjuncts.append(conjunct)
            continue
        words = conjunct.value.split()
        for word_count in range(min(len(words), MAX_NAME_WORD_COUNT), 0, -1):
            extended_term = Term(previous_term.field, " ".join([previous_term.value, *words[:word_count]]))
            if _is_known_term(storage, extended_term):
                joined_conjuncts[-1] = Not(extended_term) if isinstance(previous, Not) else extended_term
                words = words[word_count:]
                break
        if words:
            joined_conjuncts.append(Term(None, " ".join(words)))
    return joined_conjuncts


def _is_known_term(storage: Storage, term: Term) -> bool:
    match term.field:
        case Field.PERSON:
            return _is_known_full_name(storage, term.value)
        case Field.CONCEPT:
            return get_concept_matrix(storage).find_concept_index(term.value) is not None
        case Field.SET:
            return find_result_set(storage, term.value) is not None
        case Field.TOPIC:
            return term.value.casefold() in map(str.casefold, get_saved_searches(storage))
    return False


def _is_known_full_name(storage: Storage, text: str) -> bool:
    name = parse_name(text) if len(text) <= MAX_NAME_LENGTH else None
    if name is None or not name.given_name:
        return False
    # A key has no doubled letters, so “Eva Herrera a” has the key of “Eva Herrera”.
    if name.key == replace(name, words=name.words[:-1]).key:
        return False
    resolver = get_person_resolver(storage)
    known_people = [person for person in resolver.resolve_name(text).people if resolver.is_known(person.key)]
    variants = (variant for person in known_people for variant in person.names if variant != name)
    if any(0 < len(name.words) <= len(variant.words) for variant in variants):
        return True
    return resolver.is_known(resolver.resolve_exact_name(text).key)


def _resolve_bare_words(storage: Storage, text: str) -> Iterator[Term]:
    """Yield a person term for each name in `text`, and a bare term for any description that remains."""
    words = text.split()
    may_contain_name = len(words) > 2 and not _is_known_full_name(storage, text)
    name_slice = _find_longest_name(storage, words) if may_contain_name else None
    if name_slice is None:
        yield Term(Field.PERSON if _is_person_name(storage, text) else None, text)
        return
    yield Term(Field.PERSON, " ".join(words[name_slice]))
    remainder = " ".join(words[: name_slice.start] + words[name_slice.stop :])
    if set(extract_terms(remainder)) - STOP_WORDS:
        yield from _resolve_bare_words(storage, remainder)


def _find_longest_name(storage: Storage, words: Sequence[str]) -> slice | None:
    """Return the longest proper slice of `words` that is the full name of a known person."""
    for word_count in range(min(len(words) - 1, MAX_NAME_WORD_COUNT), 1, -1):
        for start in range(len(words) - word_count + 1):
            candidate = words[start : start + word_count]
            if candidate[0].lower() in NON_NAME_WORDS or candidate[-1].lower() in NON_NAME_WORDS:
                continue
            if _is_known_full_name(storage, " ".join(candidate)):
                return slice(start, start + word_count)
    return None


def _is_person_name(storage: Storage, text: str) -> bool:
    """Return whether `text` is a name. An unknown one counts, since a visual search for it would return look-alikes."""
    if len(text) > MAX_NAME_LENGTH or text.endswith("*") or (name := parse_name(text)) is None:
        return False
    words = text.split()
    resolver = get_person_resolver(storage)
    has_visual_search = can_search_visually(storage)
    person = resolver.resolve_name(text).people[0]
    is_known = resolver.is_known(person.key)
    if is_known and name.given_name and storage.candidates.has_summary(person.key):
        return True
    if has_visual_search and all(map(is_common_word, words)):  # Such as “white house” or “bush”.
        is_written_as_name = bool(name.given_name) or not text.islower()
        return is_known and is_written_as_name and bool(PersonIdentifier(storage).find_sightings(person))
    if is_known or not 1 < len(words) <= MAX_UNKNOWN_NAME_WORD_COUNT:
        return is_known
    if text.istitle() and (not has_visual_search or score_name(words) > UNLIKELY_NAME_SCORE):
        return True
    return bool(
        storage.screen_text.get_captions([name.key]) or resolver.suggest_people(text, include_partial_matches=False)
    )


def find_query_topic(storage: Storage, query: Query) -> Topic | None:
    """Return the topic that `query` names or equals. A topic with a visual description also covers narrower queries."""
    conjuncts = get_conjuncts(query)
    for conjunct in conjuncts:
        if isinstance(conjunct, Term) and conjunct.field is Field.TOPIC:
            return resolve_topic(storage, conjunct.value)
    query_keys = _normalize_queries(conjuncts)
    descriptions = _get_descriptions(conjuncts)
    candidates: list[tuple[tuple[bool, int], Topic]] = []  # A judged topic has priority, and then a narrower one.
    for topic in get_topics(storage).values():
        try:
            topic_conjuncts = get_conjuncts(parse_query(topic.query))
        except SightingsError:
            continue
        topic_keys = _normalize_queries(topic_conjuncts)
        if topic_keys == query_keys or (
            topic_keys < query_keys and descriptions and _get_descriptions(topic_conjuncts) == descriptions
        ):
            candidates.append(((bool(topic.judgements), len(topic_keys)), topic))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _get_descriptions(conjuncts: Sequence[Query]) -> set[str]:
    terms = [conjunct for conjunct in conjuncts if isinstance(conjunct, Term) and conjunct.field in (None, Field.LIKE)]
    return _normalize_queries(terms)


def _normalize_queries(queries: Sequence[Query]) -> set[str]:
    return {format_query(query).casefold() for query in queries}
