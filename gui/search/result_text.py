"""The text that describes search results: the summary line, and the labels of each hit."""

from engine.api.text import format_count
from engine.domain.results import Hit, SearchResults
from engine.domain.video_format import format_clock_time
from gui.text import join_details

MAX_DISPLAYED_PROBABILITY = 0.99  # An estimate must not be rounded up to 100%.
MAX_TITLE_DETAIL_COUNT = 2


def format_probability(probability: float) -> str:
    """Return `probability` as a whole percentage of at most 99%."""
    return f"{min(probability, MAX_DISPLAYED_PROBABILITY):.0%}"


def format_hit_title(hit: Hit, *, is_marked: bool) -> str:
    """Return the time of `hit`, followed by its score, matched text, note or people, whichever it has first."""
    times = hit.span if hit.custom_span else hit.span[:1]
    details = ["–".join(map(format_clock_time, times))]
    if (hit.sightings or hit.visual_matches) and not is_marked and not hit.custom_span:
        details.append(format_probability(hit.score))
    details += [f"{quote.words} {quote.after}" for quote in hit.quotes]
    details += [screen_text.text for screen_text in hit.screen_texts]
    if hit.note:
        details.append(hit.note)
    if hit.clip:
        details.append(hit.person_names)
    return join_details(*details[:MAX_TITLE_DETAIL_COUNT])


def format_hit_tooltip(hit: Hit) -> str:
    """Return the explanation of `hit`, preceded by its shot count if it combines several shots."""
    shot_count_text = format_count(hit.shot_count, "shot") if hit.shot_count > 1 else ""
    return "\n".join(filter(None, (shot_count_text, hit.explanation)))


def format_results_summary(results: SearchResults, title: str, expected_found_count: int | None) -> str:
    """Return the counts of `results` and of their marks, or "" if there are no hits.

    The prefix is the people's names in a search for people, and otherwise `title`, which may be empty. If the number
    of found hits differs from `expected_found_count`, the difference is reported as the effect of the latest mark.
    """
    if not results.hits:
        return ""
    found_hits = [hit for hit in results.hits if not hit.is_uncertain]
    confirmed_count = sum(hit.is_confirmed for hit in found_hits)
    marked_count = confirmed_count + len(results.rejected_hits)
    counts_text = _format_hit_counts(results, found_hits)

    if not (results.people and results.is_face_search):
        if marked_count:
            counts_text += f", {marked_count:,} marked"
        return f"{title}: {counts_text}" if title else counts_text

    progress_text = f"{marked_count:,} reviewed, {len(results.hits) - confirmed_count:,} left"
    if expected_found_count is not None and len(found_hits) != expected_found_count:
        count_change = len(found_hits) - expected_found_count
        verb = "brought in" if count_change > 0 else "took out"
        progress_text += f". The mark {verb} {format_count(abs(count_change), 'look-alike')}"
    names_text = " and ".join(person.name for person in results.people)
    return f"{names_text}: {counts_text}\n{progress_text}"


def _format_hit_counts(results: SearchResults, found_hits: list[Hit]) -> str:
    clauses = []
    if found_hits:
        video_count = len({hit.shot.video_id for hit in found_hits})
        clauses.append(f"{format_count(len(found_hits), 'result')} in {format_count(video_count, 'video')}")
    if uncertain_count := len(results.hits) - len(found_hits):
        clauses.append(f"{uncertain_count:,} uncertain")
    if results.has_more:
        clauses.append("and more below")
    return ", ".join(clauses)
