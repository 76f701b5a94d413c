"""Importing an annotation file as tags and relevance judgements."""

from collections.abc import Sequence
from pathlib import Path

from engine.annotations.locations import get_shot_locations
from engine.annotations.tags import TAG_VALUES
from engine.annotations.topics import JUDGEMENT_VALUES, get_topics
from engine.commands.annotation_file import AnnotationRow, read_annotations
from engine.commands.tags import validate_tag
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.concepts.detection import MIN_OVERLAP_SECONDS
from engine.domain.edit import Edit, EditKind, MediaLocation
from engine.domain.query import Field, Term
from engine.domain.video import Shot
from engine.domain.video_format import parse_video_time
from engine.search.parser import parse_query
from engine.storage.journal import record_action
from engine.storage.lookups import get_reference_resolver
from engine.storage.references import ReferenceResolver
from engine.storage.storage import Storage


def import_annotations(storage: Storage, path: Path) -> str:
    """Import the tags and judgements in the CSV, XLSX or qrels file at `path` as one action. Return a summary."""
    rows = read_annotations(path)
    resolver = get_reference_resolver(storage)
    topic_names = {name.casefold(): name for name in get_topics(storage)}
    edits: list[Edit] = []
    unmatched_rows: list[str] = []
    for row in rows:
        locations = get_shot_locations(storage, _find_shots(storage, resolver, row))
        if not locations:
            unmatched_rows.append(row.source_row)
            continue
        if row.concept:
            edits += _build_tag_edits(row, locations)
        if row.topic:
            topic_key = row.topic.casefold()
            if topic_key not in topic_names:
                topic_names[topic_key] = row.topic
                edits.append(_build_topic_edit(row))
            value = JUDGEMENT_VALUES[row.is_positive]
            edits += [Edit(EditKind.JUDGEMENT, topic_names[topic_key], value, location) for location in locations]
    if not edits:
        raise SightingsError(f"No row of {path.name} names a shot in this library.")
    counts_text = _format_edit_counts(edits)
    # Keep the last of each set of duplicates, since a later edit overrides an earlier one.
    unique_edits = list(reversed(dict.fromkeys(reversed(edits))))
    record_action(storage, f"Import {counts_text} from {path.name}", unique_edits)
    if not unmatched_rows:
        return f"Imported {counts_text}."
    suffix = f", nor did {len(unmatched_rows) - 1:,} more" if len(unmatched_rows) > 1 else ""
    return f"Imported {counts_text}. {unmatched_rows[0]} matched no shot{suffix}."


def _find_shots(storage: Storage, resolver: ReferenceResolver, row: AnnotationRow) -> list[Shot]:
    """Return the shots that overlap the span of `row` or, if it has no span, the shot that it references."""
    if not (row.video and row.start):
        shot = resolver.find_shot(storage.shots, row.shot)
        return [shot] if shot else []
    video = resolver.find_video(row.video)
    if video is None:
        return []
    start = parse_video_time(row.start, video.format)
    end = parse_video_time(row.end or row.start, video.format)
    if start is None or end is None or end < start:
        raise SightingsError(
            f"{row.source_row} has no clear start and end: “{row.start}”, “{row.end}”. "
            "Write seconds, 1:02:03 or a timecode."
        )
    if start > video.duration:
        return []
    margin = min(MIN_OVERLAP_SECONDS, (end - start) / 3)
    shots = storage.shots.get_between(video.id, start + margin, end - margin)
    return shots or [storage.shots.get_at_time(video.id, start)]


def _build_tag_edits(row: AnnotationRow, locations: Sequence[MediaLocation]) -> list[Edit]:
    name = validate_tag(row.concept)
    edits = [Edit(EditKind.CATEGORY, name, row.category)] if row.category else []
    return edits + [Edit(EditKind.TAG, name, TAG_VALUES[row.is_positive], location) for location in locations]


def _build_topic_edit(row: AnnotationRow) -> Edit:
    """Return the edit that creates the topic of `row`. A topic without a query is ranked by its judgements alone."""
    query = row.query or str(Term(Field.TOPIC, row.topic))
    parse_query(query)  # Raises if the query is invalid.
    return Edit(EditKind.SAVED_SEARCH, row.topic, query)


def _format_edit_counts(edits: Sequence[Edit]) -> str:
    counts_by_noun = {
        "tag": sum(edit.kind is EditKind.TAG for edit in edits),
        "judgement": sum(edit.kind is EditKind.JUDGEMENT for edit in edits),
    }
    return " and ".join(format_count(count, noun) for noun, count in counts_by_noun.items() if count)
