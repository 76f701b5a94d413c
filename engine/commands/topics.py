"""Saving searches, and judging the relevance of shots to them."""

from collections.abc import Sequence

from engine.annotations.locations import get_shot_locations
from engine.annotations.topics import JUDGEMENT_VALUES
from engine.commands.result_sets import MAX_TITLE_LENGTH, validate_title
from engine.common.text import format_count
from engine.domain.edit import Action, Edit, EditKind
from engine.domain.query import Query, Term, format_query
from engine.domain.video import Shot
from engine.search.resolver import find_query_topic
from engine.storage.journal import record_action
from engine.storage.storage import Storage

MAX_NAME_SUFFIX_LENGTH = 10  # Reserved for a suffix such as " (2)".


def save_search(storage: Storage, name: str, query: str) -> Action:
    """Save `query` under `name`. An empty `query` deletes the saved search."""
    name = validate_title(name)
    summary = f"{'Save' if query else 'Delete'} the search “{name}”"
    return record_action(storage, summary, [Edit(EditKind.SAVED_SEARCH, name, query)])


def judge_shots(storage: Storage, query: Query, shots: Sequence[Shot], *, is_relevant: bool | None) -> Action:
    """Judge `shots` relevant or not to the topic of `query`. If `is_relevant` is None, clear the judgements.

    A query that has no topic yet is saved as one, with its text as the name.
    """
    edits = []
    if topic := find_query_topic(storage, query):
        name = topic.name
    else:
        query_text = format_query(query)
        name = _generate_unique_name(storage, query_text.strip('"') if isinstance(query, Term) else query_text)
        edits.append(Edit(EditKind.SAVED_SEARCH, name, query_text))
    value = JUDGEMENT_VALUES[is_relevant]
    edits += [Edit(EditKind.JUDGEMENT, name, value, location) for location in get_shot_locations(storage, shots)]
    count_text = format_count(len(shots), "shot")
    if is_relevant is None:
        return record_action(storage, f"Clear the marks on {count_text} for “{name}”", edits)
    return record_action(storage, f"Mark {count_text} {value} to “{name}”", edits)


def _generate_unique_name(storage: Storage, base_name: str) -> str:
    """Return a name that no topic has ever had, so that a new topic does not inherit a deleted one's judgements."""
    used_names = {edit.subject.casefold() for edit in storage.edits.get_active(EditKind.SAVED_SEARCH)}
    name = base_name = base_name[: MAX_TITLE_LENGTH - MAX_NAME_SUFFIX_LENGTH]
    suffix_number = 1
    while name.casefold() in used_names:
        suffix_number += 1
        name = f"{base_name} ({suffix_number})"
    return name
