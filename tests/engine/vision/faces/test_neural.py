import cv2
import numpy as np
import onnx
from skimage import data

from engine.vision.faces.factory import find_face_model_files, load_face_model
from tests.support.shared_data import requires_shared_data

ASTRONAUT_IMAGE = data.astronaut()[:288, :, ::-1].copy()


def compute_opencv_descriptor(image, temporary_directory):
    yunet_path, sface_path = find_face_model_files()
    sface = onnx.load(sface_path)
    del sface.graph.input[1:]  # SFace lists its weights as inputs, and OpenCV 5 accepts only one input.
    onnx.save(sface, temporary_directory / "sface.onnx")
    recognizer = cv2.FaceRecognizerSF.create(str(temporary_directory / "sface.onnx"), "")
    _, detections = cv2.FaceDetectorYN.create(str(yunet_path), "", image.shape[1::-1]).detect(image)
    descriptor = recognizer.feature(recognizer.alignCrop(image, detections[0]))[0]
    return descriptor / np.linalg.norm(descriptor)


@requires_shared_data
def test_compute_descriptor_matches_opencv(face_models, tmp_path):
    model = load_face_model(find_face_model_files())
    detection = model.detect_faces(ASTRONAUT_IMAGE, full_resolution=True)[0]
    descriptor = model.compute_descriptor(model.align_face(ASTRONAUT_IMAGE, detection))
    assert descriptor @ compute_opencv_descriptor(ASTRONAUT_IMAGE, tmp_path) > 0.97


@requires_shared_data
def test_detect_faces_finds_face_that_fills_frame(face_models):
    close_up = cv2.resize(ASTRONAUT_IMAGE[60:180, 140:310], (1020, 720))
    detections = load_face_model(find_face_model_files()).detect_faces(close_up, full_resolution=True)
    assert detections[0].box.height > 0.7
