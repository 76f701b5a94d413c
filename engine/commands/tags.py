"""Tagging shots with concepts. A tag overrides the model's detection."""

from collections.abc import Sequence

from engine.annotations.locations import get_shot_locations
from engine.annotations.tags import TAG_VALUES
from engine.common.errors import SightingsError
from engine.common.text import format_count, normalize_label
from engine.domain.edit import Action, Edit, EditKind
from engine.domain.video import Shot
from engine.storage.journal import record_action
from engine.storage.storage import Storage

MAX_TAG_LENGTH = 100
_SUMMARY_TEMPLATES = {
    True: "Add {tags} to {shots}",
    False: "Remove {tags} from {shots}",
    None: "Clear {tags} on {shots}",
}


def validate_tag(text: str) -> str:
    """Return `text` with normalized whitespace. Raise SightingsError if it has no words or is too long."""
    if not normalize_label(text) or len(text) > MAX_TAG_LENGTH:
        raise SightingsError(f"A tag needs a name, of at most {MAX_TAG_LENGTH} characters.")
    return " ".join(text.split())


def tag_shots(storage: Storage, names: Sequence[str], shots: Sequence[Shot], *, is_present: bool | None) -> Action:
    """Tag the concepts `names` as present or absent in `shots`. If `is_present` is None, the model decides again."""
    names = [validate_tag(name) for name in names]
    locations = get_shot_locations(storage, shots)
    edits = [Edit(EditKind.TAG, name, TAG_VALUES[is_present], location) for name in names for location in locations]
    quoted_names = ", ".join(f"“{name}”" for name in names)
    summary = _SUMMARY_TEMPLATES[is_present].format(tags=quoted_names, shots=format_count(len(shots), "shot"))
    return record_action(storage, summary, edits)
