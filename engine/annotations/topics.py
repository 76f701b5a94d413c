"""Saved searches and topics. A topic is a saved search with the user's relevance judgements."""

from collections import defaultdict

from engine.annotations.locations import get_location_resolver
from engine.common.errors import SightingsError
from engine.domain.edit import EditKind
from engine.domain.topic import Topic
from engine.domain.video import Shot
from engine.storage.cache import cached
from engine.storage.storage import Storage

JUDGEMENT_VALUES = {True: "relevant", False: "not relevant", None: ""}  # The `Edit.value` for each relevance.


def get_saved_searches(storage: Storage) -> dict[str, str]:
    """Return the query of each saved search by name, in name order."""
    queries_by_name = {edit.subject: edit.value for edit in storage.edits.get_active(EditKind.SAVED_SEARCH)}
    return {name: query for name, query in sorted(queries_by_name.items()) if query}


@cached(EditKind.SAVED_SEARCH, EditKind.JUDGEMENT, *get_location_resolver.dependencies)
def get_topics(storage: Storage) -> dict[str, Topic]:
    """Return every saved search with its judgements, by name."""
    judgements_by_topic: defaultdict[str, dict[Shot, bool]] = defaultdict(dict)
    resolve_location = get_location_resolver(storage)
    for edit in storage.edits.get_active(EditKind.JUDGEMENT):
        if edit.location and (location := resolve_location(edit.location)):
            shot, _ = location
            judgements = judgements_by_topic[edit.subject]
            judgements.pop(shot, None)
            if edit.value:
                judgements[shot] = edit.value == JUDGEMENT_VALUES[True]
    return {name: Topic(name, query, judgements_by_topic[name]) for name, query in get_saved_searches(storage).items()}


def resolve_topic(storage: Storage, name: str) -> Topic:
    """Return the topic called `name`, ignoring case. Raise `SightingsError` if there is none."""
    for topic in get_topics(storage).values():
        if topic.name.casefold() == name.strip().casefold():
            return topic
    raise SightingsError(f"There is no topic or saved search called “{name}”.")
