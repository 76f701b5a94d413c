"""Reading the assignment that indexing stored, which ignores the user's edits."""

from collections.abc import Iterable

from engine.identification.assignment import EVEN_ODDS
from engine.storage.storage import Storage


def find_probable_matches(
    storage: Storage, identity_ids: Iterable[int], weight_threshold: float = EVEN_ODDS
) -> list[tuple[str, int]]:
    """Return (person key, identity id) for each match of `identity_ids` with a message weight over `weight_threshold`.

    The keys are the stored ones, to which merges have not been applied.
    """
    return [
        (person_key, identity_id)
        for person_key, identity_id, message_weight in storage.candidates.get_message_weights(identity_ids)
        if message_weight > weight_threshold
    ]
