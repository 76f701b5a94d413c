"""Measure search by description, relevance feedback, concept detection and tag learning on the labelled scene reels.

Usage: uv run python -m tests.bench.concepts LIBRARY TRUTH
"""

import json
import sys
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import fmean

import sightings
from engine.concepts.vocabulary import load_vocabulary
from engine.domain.query import And, Field, Term, format_query
from engine.domain.search_options import SearchOptions
from engine.domain.video import Shot
from tests.bench.harness import copy_library, find_truth_index

MIN_RELEVANT_SHOT_COUNT = 5
FEEDBACK_SHOT_COUNT = 20
TAG_EXAMPLE_COUNT = 3


@dataclass(frozen=True)
class Topic:
    """A label and the shots of one reel that have it."""

    reel: str
    label: str
    relevant_shots: list[Shot]


@dataclass(frozen=True)
class FeedbackResult:
    """Average precisions. The residual ones exclude the judged shots, and are None if no relevant shot remains."""

    initial: float
    residual_before: float | None
    residual_after: float | None


def list_topics(library, truth):
    topics = []
    for video in library.videos.get_all().values():
        truth_shots = truth["videos"][video.path.name]
        shots_by_label = defaultdict(list)
        for shot in library.videos.list_shots(video.id):
            scene = truth_shots[find_truth_index(truth_shots, shot.start, shot.end)]["scene"]
            for label in filter(None, truth["labels"][scene]):
                shots_by_label[label].append(shot)
        topics += [Topic(video.path.stem, label, shots) for label, shots in shots_by_label.items()]
    return [topic for topic in topics if len(topic.relevant_shots) >= MIN_RELEVANT_SHOT_COUNT]


def compute_average_precision(ranking, relevant_shots, judged_shots=()):
    remaining_shots = set(relevant_shots) - set(judged_shots)
    if not remaining_shots:
        return None
    residual_ranking = (shot for shot in ranking if shot not in judged_shots)
    ranks = [rank for rank, shot in enumerate(residual_ranking, 1) if shot in remaining_shots]
    return sum(hit_count / rank for hit_count, rank in enumerate(ranks, 1)) / len(remaining_shots)


def rank_shots(library, reel, term, *, use_concepts=True):
    query = format_query(And((term, Term(Field.VIDEO, reel))))
    return [hit.shot for hit in library.searches.search_page(query, SearchOptions(use_concepts=use_concepts)).hits]


def simulate_feedback(library, topic, *, use_concepts):
    """Judge the first results of `topic`, search again, and undo the judgements."""
    term = Term(None, topic.label)
    initial_ranking = rank_shots(library, topic.reel, term, use_concepts=use_concepts)
    # Both settings of `use_concepts` get the same baseline and judgements, so that their gains are comparable.
    baseline_ranking = rank_shots(library, topic.reel, term, use_concepts=False)
    judged_shots = baseline_ranking[:FEEDBACK_SHOT_COUNT]
    for is_relevant in (True, False):
        shots = [shot for shot in judged_shots if (shot in topic.relevant_shots) is is_relevant]
        library.concepts.judge_shots(term, shots, is_relevant=is_relevant)
    final_ranking = rank_shots(library, topic.reel, term, use_concepts=use_concepts)
    library.undo()
    library.undo()
    return FeedbackResult(
        initial=compute_average_precision(initial_ranking, topic.relevant_shots),
        residual_before=compute_average_precision(baseline_ranking, topic.relevant_shots, judged_shots),
        residual_after=compute_average_precision(final_ranking, topic.relevant_shots, judged_shots),
    )


def add_total(results_by_reel):
    return results_by_reel | {"all": list(chain.from_iterable(results_by_reel.values()))}


def report_feedback(library, topics, *, use_concepts):
    results_by_reel = defaultdict(list)
    for topic in topics:
        results_by_reel[topic.reel].append(simulate_feedback(library, topic, use_concepts=use_concepts))
    mean_precision = fmean(fmean(result.initial for result in results) for results in results_by_reel.values())
    print(f"use_concepts={use_concepts}: mAP {mean_precision:.3f}")
    for reel, results in add_total(results_by_reel).items():
        residual_results = [result for result in results if result.residual_before is not None]
        before = fmean(result.residual_before for result in residual_results)
        after = fmean(result.residual_after for result in residual_results)
        error_reduction = (after - before) / (1 - before)
        print(f"  {reel}: {len(residual_results)} topics, {before:.3f} to {after:.3f}, {error_reduction:.0%}")


def compute_precision_recall(pairs):
    """Return the micro-averaged scores of `pairs` of returned and relevant shots."""
    correct_count = sum(len(set(returned) & set(relevant)) for returned, relevant in pairs)
    returned_count = sum(len(returned) for returned, _ in pairs)
    relevant_count = sum(len(relevant) for _, relevant in pairs)
    return {
        "labels": len(pairs),
        "precision": round(correct_count / max(1, returned_count), 3),
        "recall": round(correct_count / relevant_count, 3),
    }


def report_detection(library, topics):
    concept_names = {concept.name for concept in load_vocabulary()}
    concept_pairs = defaultdict(list)
    tag_pairs = defaultdict(list)
    for index, topic in enumerate(topics):
        if topic.label in concept_names:
            detected_shots = rank_shots(library, topic.reel, Term(Field.CONCEPT, topic.label))
            concept_pairs[topic.reel].append((detected_shots, topic.relevant_shots))

        tag_name = f"tag {index}"  # The name gives the text model no information.
        examples = topic.relevant_shots[:TAG_EXAMPLE_COUNT]
        library.concepts.tag_shots([tag_name], examples, is_present=True)
        predicted_shots = set(rank_shots(library, topic.reel, Term(Field.CONCEPT, tag_name))) - set(examples)
        tag_pairs[topic.reel].append((predicted_shots, topic.relevant_shots[TAG_EXAMPLE_COUNT:]))

    for title, pairs_by_reel in (("concepts", concept_pairs), ("new tags", tag_pairs)):
        print(title, {reel: compute_precision_recall(pairs) for reel, pairs in add_total(pairs_by_reel).items()})


def main(library_directory, truth_path):
    with copy_library(library_directory) as copy_directory, sightings.open_library(copy_directory) as library:
        topics = list_topics(library, json.loads(truth_path.read_bytes()))
        for use_concepts in (False, True):
            report_feedback(library, topics, use_concepts=use_concepts)
        report_detection(library, topics)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
