import cv2
import numpy as np
from skimage import data

from engine.domain.box import Box
from engine.vision.faces.factory import find_face_model_files, load_face_model
from engine.vision.faces.tracking import FaceTracker
from tests.support.shared_data import SHARED_DIRECTORY, requires_shared_data

ASTRONAUT_IMAGE = data.astronaut()[:288, :, ::-1].copy()
ASTRONAUT_FACE_BOX = Box(0.345, 0.22, 0.19, 0.36)


def shift_image(image, x_offset):
    return cv2.warpAffine(image, np.float32([[1, 0, x_offset], [0, 1, 0]]), image.shape[1::-1])


def read_photo(person_name):
    return cv2.imread(str(next((SHARED_DIRECTORY / "photos/people" / person_name).iterdir())))


def track_faces(model, images):
    tracker = FaceTracker(model)
    for index, image in enumerate(images):
        tracker.add_detections(float(index), image, model.detect_faces(image, full_resolution=True))
    return tracker.finish_tracks()


def test_face_tracker_returns_one_track_for_moving_face_with_occlusion():
    images = [shift_image(ASTRONAUT_IMAGE, 8 * index) for index in range(12)]
    images[5] = np.zeros_like(ASTRONAUT_IMAGE)
    (track,) = track_faces(load_face_model(None), images)
    assert track.trajectory[:, 0].tolist() == [index for index in range(12) if index != 5]
    assert Box(*track.trajectory[0, 1:]).compute_iou(ASTRONAUT_FACE_BOX) > 0.5


@requires_shared_data
def test_face_tracker_separates_two_people_at_same_position(face_models):
    images = [read_photo("Kofi_Annan")] * 5 + [read_photo("Vladimir_Putin")] * 5
    tracks = track_faces(load_face_model(find_face_model_files()), images)
    assert [len(track.trajectory) for track in tracks] == [5, 5]
