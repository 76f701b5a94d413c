"""The results of a search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.domain.concept import HelpfulConcept
from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.query import Query
from engine.domain.result_set import Clip
from engine.domain.sighting import Sighting, Status, Verdict
from engine.domain.video import ScreenText, Shot, TranscriptLine

MIN_CERTAIN_VISUAL_PROBABILITY = 0.5
LATE_ENTRANCE_SECONDS = 1  # If a face appears later than this in its shot, playback starts at the face.


@dataclass(frozen=True, slots=True)
class Quote:
    """An occurrence of the query's words in a transcript."""

    line: TranscriptLine  # The line in which the words start.
    start: float  # In transcript time, like `end`.
    end: float
    before: str  # The preceding context.
    words: str  # The matched text.
    after: str  # The following context.
    caption_lag: float = 0.0  # Subtract this from a transcript time to get the time of the speech.


@dataclass(frozen=True, slots=True)
class VisualMatch:
    """A visual condition of the query, evaluated on one shot."""

    explanation: str
    probability: float  # The probability that the shot satisfies the condition.


@dataclass(frozen=True, slots=True)
class Hit:
    """A shot that matches a query, with the reasons."""

    shot: Shot
    score: float  # Higher is better.
    sightings: tuple[Sighting, ...] = ()  # The matches of people and faces.
    quotes: tuple[Quote, ...] = ()  # The matches in the transcript.
    screen_texts: tuple[ScreenText, ...] = ()  # The matches in on-screen text.
    clip: Clip | None = None  # Set if the hit comes from a result set.
    custom_span: tuple[float, float] | None = None  # The start and end, if they override the shot's.
    shot_count: int = 1  # The number of shots that were combined into this hit.
    visual_matches: tuple[VisualMatch, ...] = ()
    is_relevant: bool | None = None  # The user's judgement for the query's topic, if there is one.

    @classmethod
    def from_sighting(cls, sighting: Sighting) -> Hit:
        """Create a hit with the shot and score of `sighting`."""
        return cls(sighting.shot, sighting.score, (sighting,))

    @property
    def face(self) -> Face | None:
        """The face of the first sighting."""
        return self.sightings[0].face if self.sightings else None

    @property
    def is_uncertain(self) -> bool:
        """Whether a sighting is uncertain, or a visual match is improbable and the user has not judged the shot."""
        if (
            self.visual_matches
            and self.is_relevant is None
            and any(match.probability < MIN_CERTAIN_VISUAL_PROBABILITY for match in self.visual_matches)
        ):
            return True
        return any(sighting.status is Status.UNCERTAIN for sighting in self.sightings)

    @property
    def is_wrong(self) -> bool:
        """Whether the user judged the shot not relevant, or marked a sighting wrong."""
        return self.is_relevant is False or any(sighting.mark is Verdict.WRONG for sighting in self.sightings)

    @property
    def is_confirmed(self) -> bool:
        """Whether the user judged the shot relevant, or marked every sighting correct."""
        if self.is_relevant is not None or self.visual_matches:
            return bool(self.is_relevant) and not self.is_uncertain
        if self.clip and not self.sightings:
            return self.clip.is_confirmed
        return bool(self.sightings) and all(sighting.mark is Verdict.CORRECT for sighting in self.sightings)

    @property
    def span(self) -> tuple[float, float]:
        """The start and end to play or export: `transcript_span`, with a quote's start corrected for caption lag."""
        if self.custom_span:
            return self.custom_span
        start, end = self.transcript_span
        if self._is_quote_only:
            start = max(0.0, start - self.quotes[0].caption_lag)
        return start, end

    @property
    def transcript_span(self) -> tuple[float, float]:
        """The span of the shot or, for a hit that is only a quote, of the quote in transcript time.

        A quote starts with its line if the transcript has no word times.
        """
        if not self._is_quote_only:
            return self.custom_span or (self.shot.start, self.shot.end)
        (quote,) = self.quotes
        start = quote.start if quote.line.cue.word_starts else quote.line.cue.start
        return start, quote.end

    @property
    def _is_quote_only(self) -> bool:
        return len(self.quotes) == 1 and not (self.sightings or self.screen_texts or self.custom_span)

    @property
    def seek_time(self) -> float:
        """The time at which playback starts: the first matched words, a face's late entrance, or the shot's start."""
        if self.custom_span:
            return self.custom_span[0]
        text_starts = [quote.start - quote.caption_lag for quote in self.quotes]
        text_starts += [max(text.start, self.shot.start) for text in self.screen_texts]
        entrance_times = [
            sighting.face.start
            for sighting in self.sightings
            if sighting.face and sighting.face.start > self.shot.start + LATE_ENTRANCE_SECONDS
        ]
        return min(text_starts or entrance_times or [self.shot.start])

    @property
    def person_names(self) -> str:
        """The names of the people in the hit, separated by "; "."""
        names = [sighting.person.name for sighting in self.sightings if sighting.person]
        if self.clip and self.custom_span and self.clip.person.count("; ") >= len(names):
            return self.clip.person
        return "; ".join(dict.fromkeys(names)) or (self.clip.person if self.clip else "")

    @property
    def note(self) -> str:
        """The user's note on the clip, or ""."""
        return self.clip.note if self.clip else ""

    @property
    def explanation(self) -> str:
        """The distinct reasons for the hit, separated by "; "."""
        reasons = [sighting.explanation for sighting in self.sightings]
        if self.quotes:
            quote = self.quotes[0]
            reasons.append(f"Said: “{' '.join(filter(None, (quote.before, quote.words, quote.after)))}”")
        reasons += [f"On screen: “{text.text}”" for text in self.screen_texts]
        reasons += [match.explanation for match in self.visual_matches]
        if self.is_relevant:
            reasons.append("Marked relevant")
        return "; ".join(dict.fromkeys(reasons))

    def merge(self, other: Hit, score: float) -> Hit:
        """Return a hit with `score` and the matches of both this hit and `other`, which has the same shot."""
        return Hit(
            shot=self.shot,
            score=score,
            sightings=self.sightings + other.sightings,
            quotes=self.quotes + other.quotes,
            screen_texts=self.screen_texts + other.screen_texts,
            clip=self.clip or other.clip,
            visual_matches=self.visual_matches + other.visual_matches,
            is_relevant=self.is_relevant,
        )


@dataclass(frozen=True)
class SearchResults:
    """The hits of a search, with information on how its query was interpreted."""

    hits: list[Hit]  # In rank order.
    messages: list[str]  # Notices for the user, such as the reason why there are no hits.
    people: tuple[Person, ...] = ()  # The people to whom the query's names resolved.
    suggestions: tuple[Person, ...] = ()  # Other people to whom a name may refer.
    query: Query | None = None  # The resolved query.
    helpful_concepts: Sequence[HelpfulConcept] = ()  # The concepts that are informative for this search.
    rejected_hits: Sequence[Hit] = ()  # The hits that the user marked wrong or judged not relevant.
    has_more: bool = False  # Whether the limit excluded further hits.
    is_face_search: bool = False  # Whether a mark on a hit identifies a person, rather than judging relevance.

    def truncate(self, limit: int | None) -> SearchResults:
        """Return a copy with at most `limit` hits."""
        if limit is None or len(self.hits) <= limit:
            return self
        return replace(self, hits=self.hits[:limit], has_more=True)
