"""Incremental grouping of the name spellings in a library by the person that they refer to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.common.text import compute_skeleton
from engine.domain.name import Name, NameSource, Spelling
from engine.names.matching import is_partial_name, is_same_name
from engine.names.parsing import parse_name
from engine.names.phonetic_matching import match_names_phonetically
from engine.names.spelling_index import find_phonetic_spellings, get_recognized_spellings, get_written_spellings
from engine.storage.names import SpellingKeys
from engine.storage.storage import Storage

_SOURCE_RANKS = {source: rank for rank, source in enumerate(NameSource)}  # The most reliable source has rank 0.


@dataclass
class _SpellingGroup:
    """The spellings of one person's name."""

    names: list[Name] = field(default_factory=list)  # Best attested first.
    identity_ids: set[int] = field(default_factory=set)  # The identities that are captioned with one of `names`.

    def accepts_name(self, name: Name, identity_ids: set[int]) -> bool:
        """Return whether `name`, which captions `identity_ids`, may refer to this person."""
        if identity_ids and self.identity_ids and identity_ids.isdisjoint(self.identity_ids):
            return False  # Captions on different identities name different people, however similar the names are.
        primary_name = self.names[0]
        if not identity_ids and is_partial_name(name, primary_name):
            return True
        if not self.identity_ids and is_partial_name(primary_name, name):
            return True
        return is_same_name(name, primary_name) and all(
            is_same_name(name, other) for other in self.names if len(other.words) > 2
        )


def regroup_spellings(storage: Storage) -> set[str]:
    """Regroup the pending spellings, with only those that they could match. Return the affected person keys."""
    store = storage.names
    pending_texts = store.pop_pending_spellings()
    related_spellings = store.get_spellings_by_texts(pending_texts) + _find_related_spellings(storage, pending_texts)
    old_spellings = set(store.get_spellings_by_people({spelling.person_key for spelling in related_spellings}))
    texts = pending_texts | {spelling.text for spelling in old_spellings}
    name_keys = (name.key for text in texts if (name := parse_name(text)))
    names_by_spelling = _group_spellings(
        store.count_occurrences(texts), storage.screen_text.get_captioned_identities(name_keys)
    )
    added_spellings = names_by_spelling.keys() - old_spellings
    removed_spellings = old_spellings - names_by_spelling.keys()
    store.replace_spellings(
        (spelling.text for spelling in removed_spellings),
        ((spelling, _build_lookup_keys(names_by_spelling[spelling])) for spelling in added_spellings),
    )
    return {spelling.person_key for spelling in added_spellings | removed_spellings}


def _find_related_spellings(storage: Storage, texts: set[str]) -> list[Spelling]:
    """Return the stored spellings that could be grouped with one of `texts`."""
    names = [name for text in texts if (name := parse_name(text))]
    if not names:
        return []  # Do not load the spelling columns.
    column_sets = (get_written_spellings(storage), get_recognized_spellings(storage))
    spellings = []
    for name in names:
        spellings += storage.names.get_spellings_by_key(name.key)
        for columns in column_sets:
            spellings += find_phonetic_spellings(storage, name, columns)
        spellings += [
            spelling
            for spelling in storage.names.get_spellings_by_buckets(name.buckets)
            if (other := parse_name(spelling.text))
            and any(is_same_name(*pair) or is_partial_name(*pair) for pair in ((name, other), (other, name)))
        ]
    return spellings


def _build_lookup_keys(name: Name) -> SpellingKeys:
    first_word_bucket, last_word_bucket = name.buckets
    return SpellingKeys(
        key=name.key,
        first_word_bucket=first_word_bucket,
        last_word_bucket=last_word_bucket,
        surname=compute_skeleton(name.surname),
        words=" ".join(name.words),
        phonetic_code=name.phonetic_code,
    )


def _group_spellings(
    occurrences: Sequence[tuple[str, NameSource, int]], captioned_identities: Sequence[tuple[str, int]]
) -> dict[Spelling, Name]:
    """Assign each spelling, best attested first, to the only group that accepts it, or else to a new group.

    `occurrences` holds (text, source, count) rows, and `captioned_identities` holds (name key, identity id) rows.
    """
    names, sources_by_text = _rank_names(occurrences)
    phonetic_matches = _match_recognized_names(names, sources_by_text)
    identity_ids_by_key = defaultdict(set)
    for name_key, identity_id in captioned_identities:
        identity_ids_by_key[name_key].add(identity_id)

    groups_by_bucket: defaultdict[str, list[_SpellingGroup]] = defaultdict(list)
    groups_by_key: dict[str, _SpellingGroup] = {}
    names_by_spelling = {}
    for name in names:
        identity_ids = identity_ids_by_key[name.key]
        group = groups_by_key.get(name.key)
        if group is None:
            candidate_groups = {id(other): other for bucket in name.buckets for other in groups_by_bucket[bucket]}
            matching_groups = [other for other in candidate_groups.values() if other.accepts_name(name, identity_ids)]
            if not matching_groups and (written_name := phonetic_matches.get(name)):
                matching_groups = [groups_by_key[written_name.key]]
            group = matching_groups[0] if len(matching_groups) == 1 else _SpellingGroup()
            groups_by_key[name.key] = group
            for bucket in name.buckets:
                groups_by_bucket[bucket].append(group)
        group.names.append(name)
        group.identity_ids |= identity_ids
        names_by_spelling[Spelling(name.text, group.names[0].key, sources_by_text[name.text])] = name
    return names_by_spelling


def _rank_names(occurrences: Sequence[tuple[str, NameSource, int]]) -> tuple[list[Name], dict[str, NameSource]]:
    """Return the names in `occurrences`, best attested first, and the most reliable source of each text."""
    sources_by_text: dict[str, NameSource] = {}
    counts: Counter[str] = Counter()
    for text, source, count in occurrences:
        sources_by_text[text] = min(source, sources_by_text.get(text, source), key=_SOURCE_RANKS.__getitem__)
        counts[text] += count

    def get_sort_key(name: Name) -> tuple[bool, int, int, str]:
        starts_with_initial = len(name.given_name) == 1
        return starts_with_initial, _SOURCE_RANKS[sources_by_text[name.text]], -counts[name.text], name.text

    names = [name for text in counts if (name := parse_name(text)) and name.text == text]
    return sorted(names, key=get_sort_key), sources_by_text


def _match_recognized_names(
    names: Sequence[Name], sources_by_text: Mapping[str, NameSource]
) -> dict[Name, Name | None]:
    """Map each name that only speech recognition produced to the written full name that it matches, if any."""
    recognized_names = [name for name in names if sources_by_text[name.text] is NameSource.RECOGNIZED]
    written_names = [
        name for name in names if sources_by_text[name.text] is not NameSource.RECOGNIZED and len(name.given_name) > 1
    ]
    return dict(zip(recognized_names, match_names_phonetically(recognized_names, written_names), strict=True))
