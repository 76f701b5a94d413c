"""Executing a query. Its terms restrict a scope in turn, cheapest first, so that few shots beyond the hits are read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce

from engine.annotations.topics import resolve_topic
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.concepts.presence import (
    ConceptPresence,
    can_search_visually,
    describe_unknown_concept,
    find_concept_presence,
)
from engine.domain.concept import HelpfulConcept
from engine.domain.indexing_options import StageName
from engine.domain.person import Person
from engine.domain.query import And, Field, Not, Or, Query, Term, build_conjunction, get_conjuncts
from engine.domain.results import Hit, SearchResults, VisualMatch
from engine.domain.search_options import SearchOptions
from engine.domain.video import Shot
from engine.identification.identifier import PersonIdentifier
from engine.search.combination import HitsByShot, group_hits_by_shot, intersect_hits, split_hit, union_hits
from engine.search.matchers.concepts import add_concept_match, select_most_probable_shots
from engine.search.matchers.result_sets import expand_clips_to_shots, match_result_set
from engine.search.matchers.videos import VIDEO_FIELDS, match_videos
from engine.search.matchers.visual import (
    MAX_RANKED_SHOT_COUNT,
    NO_EMBEDDINGS_MESSAGE,
    VISUAL_FIELDS,
    VisualQuery,
    build_visual_hits,
    build_visual_query,
    find_top_scoring_shots,
    fit_to_judgements,
    rank_visually,
)
from engine.search.matchers.words import find_speech_candidates, match_screen_text, match_speech
from engine.search.parser import parse_query
from engine.search.plan import QueryPlan
from engine.search.resolver import find_query_topic, resolve_query
from engine.storage.cache import DataSet, cached
from engine.storage.lookups import get_videos
from engine.storage.scope import Scope, get_full_scope
from engine.storage.storage import Storage

CANDIDATE_GROWTH_FACTOR = 4  # The candidate shots for each requested hit, and their growth in each further round.
NO_EMBEDDING_MATCH = VisualMatch("Its picture has not been looked at yet", 0.0)

type Judgements = dict[Shot, bool]  # Whether each shot is relevant to the query's topic, oldest judgement first.


def execute_query(storage: Storage, query: Query, options: SearchOptions | None = None) -> SearchResults:
    """Resolve `query` and return its hits, best first. They exceed `options.limit` where that costs nothing more."""
    options = options or SearchOptions()
    with storage.read_transaction():
        query = resolve_query(storage, query)
        if isinstance(query, Term) and query.field is Field.SET:
            return SearchResults(*match_result_set(storage, query.value), query=query)
        topic = find_query_topic(storage, query)
        judgements = topic.judgements if topic else {}
        irrelevant_shots = [shot for shot, is_relevant in judgements.items() if not is_relevant]
        scope = get_full_scope(storage).restrict((shot.id for shot in irrelevant_shots), keep=False)
        limit = options.limit + 1 if options.limit else options.limit  # The extra hit determines `has_more`.
        evaluator = _QueryEvaluator(storage, options)
        hits_by_shot = evaluator.evaluate_conjunction(_expand_topics(storage, query), scope, limit, judgements)
        hits = _rank_hits(storage, hits_by_shot, judgements)
        is_face_search = bool(evaluator.people) and not evaluator.has_visual_term
        rejected_hits = evaluator.find_rejected_hits() if is_face_search else []
    rejected_hits += [Hit(shot, 0.0, is_relevant=False) for shot in irrelevant_shots]
    has_more = evaluator.is_truncated and options.limit is not None and len(hits) > options.limit
    return SearchResults(
        hits=hits[: options.limit] if has_more else hits,
        messages=list(dict.fromkeys(evaluator.messages)),
        people=tuple(evaluator.people),
        suggestions=tuple(evaluator.suggestions),
        query=query,
        helpful_concepts=evaluator.helpful_concepts,
        rejected_hits=rejected_hits,
        has_more=has_more,
        is_face_search=is_face_search,
    )


def _expand_topics(storage: Storage, query: Query) -> Query:
    """Replace each topic term with the topic's query. That of a topic imported without a query is the term itself."""
    match query:
        case Term(Field.TOPIC, name):
            return resolve_query(storage, parse_query(resolve_topic(storage, name).query))
        case And(operands):
            expanded_operands = (_expand_topics(storage, operand) for operand in operands)
            return build_conjunction([conjunct for operand in expanded_operands for conjunct in get_conjuncts(operand)])
        case Or(operands):
            return Or(tuple(_expand_topics(storage, operand) for operand in operands))
        case Not(operand):
            return Not(_expand_topics(storage, operand))
    return query


def _rank_hits(storage: Storage, hits_by_shot: HitsByShot, judgements: Judgements) -> list[Hit]:
    """Split, annotate and sort the hits: confirmed first, uncertain last, and otherwise by score, video and time."""
    hits = [hit for shot_hit in hits_by_shot.values() for hit in split_hit(shot_hit)]
    if judgements:
        hits = [replace(hit, is_relevant=judgements.get(hit.shot)) for hit in hits]
    video_ranks = _get_video_ranks(storage)
    return sorted(
        hits,
        key=lambda hit: (not hit.is_confirmed, hit.is_uncertain, -hit.score, video_ranks[hit.shot.video_id], hit.span),
    )


class _QueryEvaluator:
    """Evaluates a resolved query in one read transaction, and collects what `SearchResults` holds besides the hits."""

    def __init__(self, storage: Storage, options: SearchOptions) -> None:
        self._storage = storage
        self._options = options
        self.messages: list[str] = []
        self.people: list[Person] = []
        self.suggestions: list[Person] = []
        self.helpful_concepts: list[HelpfulConcept] = []
        self.has_visual_term = False
        self.is_truncated = False

    @cached_property
    def _identifier(self) -> PersonIdentifier:
        return PersonIdentifier(self._storage)

    def evaluate_conjunction(self, query: Query, scope: Scope, limit: int | None, judgements: Judgements) -> HitsByShot:
        """Return at least the best `limit` shots in `scope` that match all conjuncts of `query`."""
        plan = self._build_plan(get_conjuncts(query), scope, judgements)
        if limit and plan.is_word_driven and (judgements or not plan.is_single_query):
            return self._evaluate_incrementally(plan, limit, judgements)
        return self._evaluate_plan(plan, plan.scope, limit, judgements)

    def find_rejected_hits(self) -> list[Hit]:
        """Return the faces and shots that are marked wrong for the people who were searched for."""
        return [
            Hit.from_sighting(sighting)
            for person in self.people
            for sighting in self._identifier.find_rejected_sightings(person)
        ]

    def _build_plan(self, conjuncts: Sequence[Query], scope: Scope, judgements: Judgements) -> QueryPlan:
        plan = QueryPlan(scope)
        for conjunct in sorted(conjuncts, key=lambda conjunct: isinstance(conjunct, Not)):
            if isinstance(conjunct, Not):
                self._add_to_plan(plan, conjunct.operand, is_negated=True)
            else:
                self._add_to_plan(plan, conjunct, is_negated=False)
        plan.required_queries.sort(key=lambda query: not _is_selective(query))
        if plan.visual_queries:
            plan.visual_queries[0] = fit_to_judgements(self._storage, plan.visual_queries[0], _key_by_id(judgements))
        return plan

    def _add_to_plan(self, plan: QueryPlan, query: Query, *, is_negated: bool) -> None:
        match query:
            case Term(field) if field in VIDEO_FIELDS:
                video_ids = match_videos(self._storage, query)
                if not video_ids:
                    self.messages.append(f"No video matches {query}.")
                plan.scope = plan.scope.restrict_to_videos(video_ids, keep=not is_negated)
            case Term(Field.CONCEPT, name):
                presence = self._resolve_concept(name, is_negated=is_negated)
                plan.scope = plan.scope.restrict(presence.shot_ids, keep=not is_negated)
                if not is_negated:
                    self.has_visual_term = True
                    plan.concepts.append(presence)
            case Term(field) if field in VISUAL_FIELDS and (field or can_search_visually(self._storage)):
                self.has_visual_term = True
                plan.visual_queries.append(build_visual_query(self._storage, query, is_negated=is_negated))
            case _ if is_negated:
                plan.excluded_queries.append(query)
            case _:
                plan.required_queries.append(query)

    def _resolve_concept(self, name: str, *, is_negated: bool) -> ConceptPresence:
        presence = find_concept_presence(self._storage, name)
        if presence is None:
            raise SightingsError(describe_unknown_concept(self._storage, name))
        if not (is_negated or len(presence.shot_ids)):
            has_embeddings = self._storage.embeddings.get_last_id()
            self.messages.append(
                f"“{presence.name}” was not found in any shot." if has_embeddings else NO_EMBEDDINGS_MESSAGE
            )
        return presence

    def _evaluate_incrementally(self, plan: QueryPlan, limit: int, judgements: Judgements) -> HitsByShot:
        """Match the plan's words in a growing prefix of the ranking, until it contains `limit` hits."""
        scope = plan.scope
        for phrase in plan.spoken_phrases:
            scope = scope.restrict(find_speech_candidates(self._storage, phrase))
        judged_ids = [shot.id for shot in judgements]
        candidate_count = CANDIDATE_GROWTH_FACTOR * limit
        while candidate_count < len(scope):
            if plan.visual_queries:
                candidate_ids = find_top_scoring_shots(self._storage, plan.visual_queries[0], scope, candidate_count)
            else:
                candidate_ids = select_most_probable_shots(scope, plan.concepts, candidate_count)
            hits = self._evaluate_plan(plan, scope.restrict(candidate_ids.tolist() + judged_ids), limit, judgements)
            if len(hits) >= limit:
                self.is_truncated = True
                return hits
            candidate_count *= CANDIDATE_GROWTH_FACTOR
        return self._evaluate_plan(plan, scope, limit, judgements)

    def _evaluate_plan(self, plan: QueryPlan, scope: Scope, limit: int | None, judgements: Judgements) -> HitsByShot:
        hits: HitsByShot | None = None  # None until a term has produced hits, as opposed to restricting `scope`.
        operand_limit = limit if plan.is_single_query and not judgements else None
        for query in plan.required_queries:
            operand_hits = self._evaluate_operand(query, scope, operand_limit)
            hits = operand_hits if hits is None else intersect_hits(hits, operand_hits)
            scope = scope.restrict(shot.id for shot in hits)
        for query in plan.excluded_queries:
            scope = self._exclude_matches(query, scope)
        if hits is not None:
            hits = {shot: hit for shot, hit in hits.items() if shot.id in scope}
        if plan.visual_queries and hits is not None:
            visual_hits = self._match_visually(plan.visual_queries, scope, len(hits), judgements)
            default_hits = {shot: Hit(shot, 0.0, visual_matches=(NO_EMBEDDING_MATCH,)) for shot in hits}
            hits = intersect_hits(hits, default_hits | visual_hits)
        elif plan.visual_queries:
            hits = self._match_visually(plan.visual_queries, scope, limit, judgements)
        elif hits is None:
            hits = self._list_scope(scope, plan.concepts, limit, judgements)
        return reduce(add_concept_match, plan.concepts, hits)

    def _exclude_matches(self, query: Query, scope: Scope) -> Scope:
        # A separate evaluator keeps the people and messages of a negated query out of the results.
        hits = _QueryEvaluator(self._storage, self._options)._evaluate_operand(query, scope, limit=None)
        return scope.restrict((shot.id for shot, hit in hits.items() if not hit.is_uncertain), keep=False)

    def _evaluate_operand(self, query: Query, scope: Scope, limit: int | None) -> HitsByShot:
        match query:
            case Or(operands):
                operand_hits = (self.evaluate_conjunction(operand, scope, limit, judgements={}) for operand in operands)
                return reduce(union_hits, operand_hits)
            case Term(Field.PERSON, name):
                return group_hits_by_shot(hit for hit in self._match_person(name) if hit.shot.id in scope)
            case Term(Field.SET, name):
                clip_hits, messages = match_result_set(self._storage, name)
                self.messages += messages
                return expand_clips_to_shots(self._storage, clip_hits, scope)
            case Term():
                return self._match_words(query, scope, limit)
        return self.evaluate_conjunction(query, scope, limit, judgements={})

    def _match_person(self, name: str) -> Iterator[Hit]:
        results = self._identifier.find_by_name(name, self._options.method, self._options.window)
        if results.message:
            self.messages.append(results.message)
        self.people += results.people
        self.suggestions += results.suggestions
        return map(Hit.from_sighting, results.sightings)

    def _match_words(self, term: Term, scope: Scope, limit: int | None) -> HitsByShot:
        """Match a `said:` or `text:` term, or both for bare words in a library that cannot be searched visually."""
        matchers, no_match_template = {
            Field.SAID: ([match_speech], "Nobody is heard to say “{}”."),
            Field.TEXT: ([match_screen_text], "“{}” was not read on screen."),
            None: ([match_speech, match_screen_text], "No caption or transcript has “{}”. " + NO_EMBEDDINGS_MESSAGE),
        }[term.field]
        hit_sets = [group_hits_by_shot(matcher(self._storage, term.value, scope), limit) for matcher in matchers]
        self.is_truncated |= any(len(hits) == limit for hits in hit_sets)
        if not any(hit_sets):
            full_scope = get_full_scope(self._storage)
            if not any(next(matcher(self._storage, term.value, full_scope), None) for matcher in matchers):
                self.messages.append(no_match_template.format(term.value))
        return reduce(union_hits, hit_sets)

    def _match_visually(
        self, queries: Sequence[VisualQuery], scope: Scope, limit: int | None, judgements: Judgements
    ) -> HitsByShot:
        storage = self._storage
        limit = MAX_RANKED_SHOT_COUNT if limit is None else limit
        use_concepts = self._options.use_concepts
        ranking = rank_visually(storage, queries, scope, _key_by_id(judgements), limit, use_concepts=use_concepts)
        self.helpful_concepts = self.helpful_concepts or ranking.helpful_concepts
        self.is_truncated |= len(scope) > limit
        relevant_shots = [shot for shot, is_relevant in judgements.items() if is_relevant and shot.id in scope]
        hits = build_visual_hits(storage, queries, ranking, relevant_shots, limit)
        if names := [query.possible_name for query in queries if query.possible_name]:
            self.messages.append(
                f"If “{names[0]}” is a person, the library has no face for them: these only look alike."
            )
        elif hits and not judgements and all(hit.is_uncertain for hit in hits.values()):
            self.messages.append("No shot clearly shows that. These are the closest.")
        if pending_count := len(get_videos(storage)) - _count_embedded_videos(storage):
            self.messages.append(f"The pictures of {format_count(pending_count, 'video')} have not been analysed yet.")
        return hits

    def _list_scope(
        self, scope: Scope, concepts: Iterable[ConceptPresence], limit: int | None, judgements: Judgements
    ) -> HitsByShot:
        """Return the best `limit` shots and the judged shots in `scope`, for a plan whose terms only restrict it."""
        self.is_truncated |= limit is not None and len(scope) > limit
        shot_ids = select_most_probable_shots(scope, concepts, limit or len(scope)).tolist()
        shot_ids += [shot.id for shot in judgements if shot.id in scope]
        return {shot: Hit(shot, 1.0) for shot in self._storage.shots.get_by_ids(shot_ids)}


def _is_selective(query: Query) -> bool:
    """Return whether `query` matches few shots: a person or a result set does, and a word may not."""
    return isinstance(query, Term) and query.field in (Field.PERSON, Field.SET)


def _key_by_id(judgements: Judgements) -> dict[int, bool]:
    return {shot.id: is_relevant for shot, is_relevant in judgements.items()}


@cached(DataSet.VIDEOS)
def _get_video_ranks(storage: Storage) -> dict[int, int]:
    return {video_id: rank for rank, video_id in enumerate(get_videos(storage))}


@cached(DataSet.STAGES)
def _count_embedded_videos(storage: Storage) -> int:
    return len(storage.videos.get_stage_versions(StageName.CONCEPTS))
