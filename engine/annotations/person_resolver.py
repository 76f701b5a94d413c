"""Resolution of names to people, from the spellings in the index and the user's renames, aliases and merges."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.common.text import extract_terms
from engine.domain.edit import EditKind
from engine.domain.name import Name, NameSource, Spelling
from engine.domain.person import Person
from engine.names.matching import is_partial_name, is_same_name, is_spelling_variant
from engine.names.parsing import validate_name
from engine.names.phonetic_matching import compute_phonetic_confidence
from engine.names.spelling_index import (
    find_phonetic_spellings,
    find_similar_spellings,
    find_typo_candidates,
    get_recognized_spellings,
    get_written_spellings,
)
from engine.names.wordlists import SPOUSE_TITLES
from engine.storage.cache import DataSet, cached
from engine.storage.storage import Storage

MAX_SUGGESTION_COUNT = 5

_PERSON_EDIT_KINDS = (EditKind.SAME_PERSON, EditKind.RENAME, EditKind.AUTHORITY, EditKind.HIDE)


@dataclass(frozen=True)
class NameResolution:
    """The people to whom a name may refer."""

    people: list[Person]  # More than one if they share a surname.
    is_unambiguous: bool


@dataclass(frozen=True)
class _ParsedSpelling:
    """A name from the index or from an edit."""

    name: Name
    person_key: str  # Before merges are applied.
    source: NameSource


class PersonResolver:
    """A snapshot of the people in a library. It is valid only until the spellings or the edits change."""

    def __init__(self, storage: Storage, *, apply_edits: bool = True) -> None:
        self._storage = storage
        self._keys_by_edited_text: dict[str, str] = {}
        # The remaining maps are by person key.
        self._edited_names: defaultdict[str, list[Name]] = defaultdict(list)  # The names that occur in edits.
        self._parent_keys: dict[str, str] = {}  # The merges, as a disjoint-set forest.
        self._display_names: dict[str, str] = {}
        self._authorities: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._hidden_flags: dict[str, bool] = {}
        if not apply_edits:
            return
        for text in storage.edits.get_marked_names():
            self._register_name(text)
        for edit in storage.edits.get_active(*_PERSON_EDIT_KINDS):
            self._apply_edit(edit.kind, self._register_name(edit.subject), edit.value)

    def get_person_key(self, text: str) -> str:
        """Return the person key of a name in an edit. The match is exact, so new footage cannot redirect it."""
        return self.get_root_key(self._keys_by_edited_text.get(text) or self._find_exact_key(validate_name(text)))

    def get_root_key(self, person_key: str) -> str:
        """Return the key of the person into whom `person_key` was merged, or `person_key` itself."""
        while person_key in self._parent_keys:
            person_key = self._parent_keys[person_key]
        return person_key

    def get_person(self, person_key: str, extra_name: Name | None = None) -> Person:
        """Return the person with `person_key`. `extra_name`, a spelling from a query, is added if it is compatible."""
        root_key = self.get_root_key(person_key)
        keys = frozenset({root_key, *(key for key in self._parent_keys if self.get_root_key(key) == root_key)})
        spellings = _parse_spellings(self._storage.names.get_spellings_by_people(keys))
        spellings.sort(
            key=lambda spelling: (
                spelling.name.key != root_key,
                list(NameSource).index(spelling.source),
                spelling.name.text.isascii(),
            )
        )
        names = [
            spelling.name
            for spelling in spellings
            if spelling.person_key == root_key and spelling.source is not NameSource.RECOGNIZED
        ]
        for key in sorted(keys, key=lambda key: key != root_key):
            names += self._edited_names.get(key, [])
        if (
            extra_name
            and (not names or is_same_name(extra_name, names[0]))
            and (extra_name.given_name or not spellings)
        ):
            names.append(extra_name)
        names += [spelling.name for spelling in spellings]
        return Person(
            key=root_key,
            name=self._display_names.get(root_key) or names[0].text,
            names=tuple(dict.fromkeys(names)),
            keys=keys,
            authorities=self.get_authorities(root_key),
            is_hidden=self.is_hidden(root_key),
        )

    def get_authorities(self, person_key: str) -> dict[str, str]:
        """Return the person's authority identifiers, by scheme."""
        return {scheme: value for scheme, value in self._authorities.get(person_key, {}).items() if value}

    def get_edited_keys(self) -> set[str]:
        """Return the root keys of the people whose names occur in edits."""
        return {self.get_root_key(key) for key in self._edited_names}

    def is_hidden(self, person_key: str) -> bool:
        """Return whether the user has hidden the person."""
        return self._hidden_flags.get(person_key, False)

    def is_known(self, person_key: str) -> bool:
        """Return whether the person occurs in an edit or in the index."""
        return person_key in self._edited_names or bool(self._storage.names.get_spellings_by_people([person_key]))

    def resolve_exact_name(self, text: str) -> Person:
        """Return the person with exactly the name `text`, who need not be known."""
        name = validate_name(text)
        return self.get_person(self._find_exact_key(name), extra_name=name)

    def resolve_name(self, text: str) -> NameResolution:
        """Resolve `text` as an exact name, else a longer or shorter form, else a surname, else a new person."""
        name = validate_name(text)
        keys = self._find_matching_keys(name)
        people = [self.get_person(key, extra_name=name) for key in sorted(keys or {name.key})]
        may_be_spouse = bool(keys) and not name.given_name and extract_terms(text)[0] in SPOUSE_TITLES
        return NameResolution(people, is_unambiguous=len(people) == 1 and not may_be_spouse)

    def suggest_people(self, text: str, *, include_partial_matches: bool = True) -> list[Person]:
        """Return the known people whose names are similar to `text`.

        If there are none and `include_partial_matches`, return those whose first word is `text` or who share its
        surname.
        """
        name = validate_name(text)
        edited_spellings = self._get_edited_spellings()
        edited_texts = [" ".join(spelling.name.words) for spelling in edited_spellings]
        matches = _parse_spellings(find_similar_spellings(self._storage, name))
        matches += [edited_spellings[index] for index in find_typo_candidates(name, edited_texts)]
        if include_partial_matches and not matches:
            matches = [
                spelling
                for spelling in self._get_candidate_spellings(name.buckets)
                if spelling.source is not NameSource.RECOGNIZED
                and (name.words == spelling.name.words[:1] or name.surname == spelling.name.surname)
            ]
        keys = dict.fromkeys(self.get_root_key(spelling.person_key) for spelling in matches)
        return [self.get_person(key) for key in keys][:MAX_SUGGESTION_COUNT]

    def find_confusable_names(self, person: Person) -> list[Name]:
        """Return other people's names that contain a surname of `person`, or are written and phonetically similar."""
        surnames = {name.surname for name in person.names}
        excluded_keys = person.keys | self.find_misrecognized_keys(person)
        other_names = [
            spelling.name
            for spelling in self._get_candidate_spellings([name.buckets[1] for name in person.names])
            if spelling.person_key not in excluded_keys and spelling.name.given_name
        ]
        namesakes = [
            name
            for name in other_names
            if any(
                is_spelling_variant(surname, term) for surname in surnames for term in (name.given_name, name.surname)
            )
        ]
        phonetic_spellings = _parse_spellings(
            find_phonetic_spellings(self._storage, person.names[0], get_written_spellings(self._storage))
        )
        return namesakes + [spelling.name for spelling in phonetic_spellings if spelling.person_key not in person.keys]

    def find_misrecognized_keys(self, person: Person) -> set[str]:
        """Return the keys of the people who exist only as speech recognition errors for the name of `person`."""
        name = person.names[0]
        recognized_spellings = _parse_spellings(
            find_phonetic_spellings(self._storage, name, get_recognized_spellings(self._storage))
        )
        candidate_keys = {
            spelling.person_key
            for spelling in recognized_spellings
            if compute_phonetic_confidence(name.words, spelling.name.words)
        } - self._edited_names.keys()
        written_keys = {
            spelling.person_key
            for spelling in self._storage.names.get_spellings_by_people(candidate_keys)
            if spelling.source is not NameSource.RECOGNIZED
        }
        return candidate_keys - written_keys

    def _register_name(self, text: str) -> str:
        """Record that an edit uses the name `text`, and return its person key."""
        if text not in self._keys_by_edited_text:
            name = validate_name(text)
            person_key = self._find_exact_key(name)
            self._keys_by_edited_text[text] = person_key
            self._edited_names[person_key].append(name)
        return self.get_person_key(text)

    def _apply_edit(self, kind: EditKind, person_key: str, value: str) -> None:
        if kind is EditKind.AUTHORITY:
            scheme, _, identifier = value.partition(":")
            self._authorities[person_key][scheme] = identifier
        elif kind is EditKind.HIDE:
            self._hidden_flags[person_key] = bool(value)
        else:
            merged_key = self._register_name(value)
            if merged_key != person_key:
                self._parent_keys[merged_key] = person_key
                self._authorities[person_key] = self._authorities[merged_key] | self._authorities[person_key]
            if kind is EditKind.RENAME:
                self._display_names[person_key] = value

    def _find_exact_key(self, name: Name) -> str:
        return self._storage.names.find_person_key(name.key) or name.key

    def _find_matching_keys(self, name: Name) -> set[str]:
        """Return the root keys of the people who match `name` by the strictest rule that has any match."""
        spellings = self._get_candidate_spellings(name.buckets)
        reversed_name = Name("", name.words[::-1], name.suffix)
        rules: list[Callable[[_ParsedSpelling], bool]] = [
            lambda spelling: spelling.name.key == name.key,
            lambda spelling: is_same_name(name, spelling.name) or spelling.name.key == reversed_name.key,
            lambda spelling: is_partial_name(name, spelling.name),
            lambda spelling: spelling.source is not NameSource.CAPTION and is_partial_name(spelling.name, name),
            lambda spelling: not name.given_name and is_spelling_variant(name.surname, spelling.name.surname),
        ]
        for is_match in rules:
            if keys := {self.get_root_key(spelling.person_key) for spelling in spellings if is_match(spelling)}:
                return keys
        return set()

    def _get_candidate_spellings(self, buckets: Iterable[str]) -> list[_ParsedSpelling]:
        """Return the indexed spellings in `buckets`, followed by all the names that occur in edits."""
        return _parse_spellings(self._storage.names.get_spellings_by_buckets(buckets)) + self._get_edited_spellings()

    def _get_edited_spellings(self) -> list[_ParsedSpelling]:
        return [
            _ParsedSpelling(name, person_key, NameSource.WRITTEN)
            for person_key, names in self._edited_names.items()
            for name in names
        ]


@cached(DataSet.NAMES, EditKind.MARK, *_PERSON_EDIT_KINDS)
def get_person_resolver(storage: Storage) -> PersonResolver:
    """Return the resolver for the current spellings and edits."""
    return PersonResolver(storage)


def _parse_spellings(spellings: Iterable[Spelling]) -> list[_ParsedSpelling]:
    return [
        _ParsedSpelling(validate_name(spelling.text), spelling.person_key, spelling.source) for spelling in spellings
    ]
