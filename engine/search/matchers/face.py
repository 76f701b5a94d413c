"""Searching by a face from the library, a photograph or a video frame."""

import math
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from engine.common.errors import SightingsError, describe_os_error
from engine.domain.arrays import Descriptor, ImageArray
from engine.domain.face import Face
from engine.domain.results import Hit, SearchResults
from engine.domain.sighting import Evidence, EvidenceType, Sighting, Status, select_best_per_shot
from engine.domain.video import Video
from engine.identification.ranking import FOUND_THRESHOLD, UNCERTAIN_THRESHOLD, compute_match_probability
from engine.identification.snapshot import IndexSnapshot
from engine.identities.descriptors import stack_weighted_descriptors
from engine.media.frame_reader import FrameReader
from engine.storage.lookups import get_centroids, get_videos
from engine.storage.storage import Storage
from engine.vision.analysis import ANALYSIS_IMAGE_SIZE
from engine.vision.faces.factory import find_face_model_files, load_face_model
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

PHOTO_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP")
MAX_PHOTO_SIDE_PIXELS = 4000
# An identity may contain a matching face if its centroid reaches this fraction of the `same_person` threshold.
CANDIDATE_SIMILARITY_FRACTION = 0.5


def search_by_face(storage: Storage, face: Face) -> SearchResults:
    """Return the shots whose faces match `face`."""
    return _search_by_descriptors(storage, {face.embedding_model: face.descriptor})


def search_by_photo(storage: Storage, path: Path) -> SearchResults:
    """Return the shots whose faces match the largest face in the image file at `path`."""
    return search_by_image(storage, _read_photo(path), path.name)


def search_by_frame(storage: Storage, video: Video, time: float, point: tuple[float, float]) -> SearchResults:
    """Return the shots whose faces match the face nearest to `point` in the frame of `video` at `time`."""
    with FrameReader(video.path, video.timestamp_origins) as reader:
        return search_by_image(storage, reader.read_frame(time).to_image(ANALYSIS_IMAGE_SIZE), "this frame", point)


def search_by_image(
    storage: Storage, image: ImageArray, title: str, point: tuple[float, float] | None = None
) -> SearchResults:
    """Search by the face in `image` that is nearest to `point`, or else the largest. `title` is used in errors."""
    indexed_model_names = {video.embedding_model for video in get_videos(storage).values()}
    available_models = map(load_face_model, {None, find_face_model_files()})
    models = [model for model in available_models if model.name in indexed_model_names]
    if indexed_model_names and not models:
        raise SightingsError("Searching by a picture needs the face models that this library was indexed with.")
    descriptors_by_model = {}
    for model in models:
        if detections := model.detect_faces(image, full_resolution=True):
            if point:
                detection = min(detections, key=lambda detection: math.dist(detection.box.center, point))
            else:
                detection = detections[0]
            descriptors_by_model[model.name] = model.compute_descriptor(model.align_face(image, detection))
    if models and not descriptors_by_model:
        raise SightingsError(f"No face was found in {title}.")
    return _search_by_descriptors(storage, descriptors_by_model)


def _read_photo(path: Path) -> ImageArray:
    try:
        with (
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
            Image.open(path, formats=PHOTO_FORMATS) as photo,
        ):
            photo.thumbnail((MAX_PHOTO_SIDE_PIXELS, MAX_PHOTO_SIDE_PIXELS))
            rgb_image = np.array(ImageOps.exif_transpose(photo).convert("RGB"))
            return np.ascontiguousarray(rgb_image[..., ::-1])
    except (Image.DecompressionBombWarning, Image.DecompressionBombError) as error:
        raise SightingsError(f"{path.name} is larger than the limit of 89 megapixels for a photo.") from error
    except (OSError, ValueError, SyntaxError) as error:
        if isinstance(error, OSError) and error.errno:
            raise SightingsError(f"{path} cannot be read: {describe_os_error(error)}.") from error
        raise SightingsError(f"{path.name} is not a picture that can be read. Use JPEG, PNG, TIFF or WebP.") from error


def _search_by_descriptors(storage: Storage, descriptors_by_model: dict[str, Descriptor]) -> SearchResults:
    sightings: list[Sighting] = []
    with storage.read_transaction():
        for embedding_model, descriptor in descriptors_by_model.items():
            sightings += _match_descriptor(storage, embedding_model, descriptor)
    hits = [Hit.from_sighting(sighting) for sighting in select_best_per_shot(sightings)]
    return SearchResults(hits, [] if hits else ["No face in this library is like that one."], is_face_search=True)


def _match_descriptor(storage: Storage, embedding_model: str, descriptor: Descriptor) -> Iterator[Sighting]:
    """Yield the faces that match `descriptor`, either themselves or by the centroid of their identity."""
    centroids = get_centroids(storage, embedding_model)
    if not len(centroids.identity_ids):
        return
    centroid_similarities = centroids.vectors @ descriptor
    min_similarity = CANDIDATE_SIMILARITY_FRACTION * SIMILARITY_THRESHOLDS[embedding_model].same_person
    faces = storage.faces.get_by_identities(centroids.identity_ids[centroid_similarities >= min_similarity].tolist())
    if not faces:
        return
    centroid_rows = centroids.identity_ids.searchsorted([face.identity_id for face in faces])
    similarities = np.maximum(stack_weighted_descriptors(faces) @ descriptor, centroid_similarities[centroid_rows])
    probabilities = compute_match_probability(IndexSnapshot(storage), embedding_model, similarities)
    for face, probability in zip(faces, probabilities.tolist(), strict=True):
        if probability >= UNCERTAIN_THRESHOLD:
            yield Sighting(
                person=None,
                shot=face.shot,
                face=face,
                score=probability,
                status=Status.FOUND if probability >= FOUND_THRESHOLD else Status.UNCERTAIN,
                evidence=(Evidence(EvidenceType.MATCH, "Matches the face searched for", face.video_id, face.time),),
            )
