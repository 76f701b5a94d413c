"""Evaluate a Viola-Jones cascade of Haar features, stored in OpenCV's XML format.

Viola and Jones, "Rapid object detection using a boosted cascade of simple features" (CVPR 2001). The scales, window
strides, rounding and grouping are those of OpenCV 4's `CascadeClassifier.detectMultiScale2`, so the detections are
identical. OpenCV 5 has that class only in its contrib wheel, which overwrites the `cv2` package that RapidOCR requires.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import cv2
import numba
import numpy as np
from defusedxml import ElementTree
from numpy.typing import NDArray

WINDOW_SIZE = 20  # Width and height of the cascade's window, in pixels.
MIN_STANDARD_DEVIATION = 10  # Windows with less contrast, in gray levels, are rejected without evaluation.
STAGE_THRESHOLD_EPSILON = 1e-5
GROUPING_TOLERANCE = 0.2  # Maximum distance between the edges of two grouped windows, as a fraction of their size.
STRIPE_WIDTH = 32  # OpenCV divides the rows into one stripe for each STRIPE_WIDTH columns of windows.


class Cascade(NamedTuple):
    """Stages of two-node decision trees. This is a named tuple because Numba does not accept a dataclass."""

    stage_offsets: NDArray[np.int64]  # Stage `i` consists of the trees in `stage_offsets[i]:stage_offsets[i + 1]`.
    stage_thresholds: NDArray[np.float32]
    rectangles: NDArray[np.int32]  # (tree, node, 3, 5): left, top, width, height, weight. Unused rows are zero.
    node_thresholds: NDArray[np.float32]  # (tree, node)
    leaf_values: NDArray[np.float32]  # (tree, 4), indexed by 2 * (root >= threshold) + (child >= threshold).


@dataclass(frozen=True)
class CascadeDetection:
    """The mean box of `window_count` overlapping accepted windows, in pixels."""

    left: int
    top: int
    width: int
    height: int
    window_count: int


def parse_cascade(xml_text: str) -> Cascade:
    """Parse a cascade with a `WINDOW_SIZE` window, upright features and exactly two nodes in each tree."""
    root = ElementTree.fromstring(xml_text).find("cascade")
    features = np.zeros((len(root.find("features")), 3, 5), np.int32)
    for feature, element in zip(features, root.find("features"), strict=True):
        rectangles = [[float(value) for value in rectangle.text.split()] for rectangle in element.find("rects")]
        feature[: len(rectangles)] = rectangles

    stages = root.findall("stages/_")
    trees = root.findall("stages/_/weakClassifiers/_")
    # A node is (left, right, feature index, threshold). A positive branch is the child, and any other is -leaf_index.
    nodes = np.array([tree.findtext("internalNodes").split() for tree in trees], float).reshape(len(trees), 2, 4)
    leaves = np.array([tree.findtext("leafValues").split() for tree in trees], float).astype(np.float32)
    root_branches = np.repeat(nodes[:, 0, :2], 2, axis=1)
    child_branches = np.tile(nodes[:, 1, :2], 2)
    leaf_indices = -np.where(root_branches > 0, child_branches, root_branches).astype(int)
    stage_thresholds = np.array([float(stage.findtext("stageThreshold")) for stage in stages], np.float32)
    return Cascade(
        stage_offsets=np.cumsum([0, *(len(stage.find("weakClassifiers")) for stage in stages)]),
        stage_thresholds=stage_thresholds - np.float32(STAGE_THRESHOLD_EPSILON),
        rectangles=features[nodes[:, :, 2].astype(int)],
        node_thresholds=nodes[:, :, 3].astype(np.float32),
        leaf_values=np.take_along_axis(leaves, leaf_indices, axis=1),
    )


def detect_objects(
    cascade: Cascade, image: NDArray[np.uint8], scale_factor: float, min_neighbor_count: int
) -> list[CascadeDetection]:
    """Return the groups of more than `min_neighbor_count` accepted windows in the grayscale `image`.

    The window grows by `scale_factor` from `WINDOW_SIZE` to the shorter side of `image`.
    """
    height, width = image.shape
    stripe_count = -((WINDOW_SIZE - 1 - width) // STRIPE_WIDTH)
    windows: list[list[int]] = []
    for scale in _generate_scales(min(width, height), scale_factor):
        size = (round(width / scale), round(height / scale))
        scaled_image = cv2.resize(image, size, interpolation=cv2.INTER_LINEAR_EXACT)
        sums, squared_sums = cv2.integral2(scaled_image, sdepth=cv2.CV_32S, sqdepth=cv2.CV_64F)
        stride = 1 if scale >= 2 else 2
        row_count = size[1] + 1 - WINDOW_SIZE
        # OpenCV's stripes omit the last row when the other rows divide evenly between them.
        row_count = min(row_count, max(1, -(-(row_count // stride) // stripe_count)) * stride * stripe_count)
        for offset in _find_windows(cascade, sums, squared_sums, row_count, stride).tolist():
            top, left = divmod(offset, size[0] + 1)
            windows.append([round(value * scale) for value in (left, top, WINDOW_SIZE)])
    return [
        CascadeDetection(left, top, min(side, width - left), min(side, height - top), window_count)
        for left, top, side, window_count in _group_windows(windows, min_neighbor_count)
    ]


def _generate_scales(max_window_size: int, scale_factor: float) -> Iterator[np.float32]:
    scale = 1.0
    while round(WINDOW_SIZE * scale) <= max_window_size:
        yield np.float32(scale)
        scale *= scale_factor


def _group_windows(windows: list[list[int]], min_neighbor_count: int) -> list[list[int]]:
    """Return (left, top, side, window count) for each connected component of similar (left, top, side) `windows`."""
    if not windows:
        return []
    squares = np.array(windows, np.int64)
    labels = _label_components(squares)
    groups = []
    for label in np.flatnonzero(np.bincount(labels) > min_neighbor_count):
        members = squares[labels == label]
        mean = members.sum(axis=0).astype(np.float32) * (np.float32(1) / np.float32(len(members)))
        groups.append([*map(round, mean), len(members)])
    return [group for group in groups if not any(_is_suppressed(group, other) for other in groups)]


def _is_suppressed(group: list[int], other: list[int]) -> bool:
    """Return whether `group` lies inside `other`, and `other` has more windows."""
    left, top, side, window_count = group
    other_left, other_top, other_side, other_window_count = other
    margin = round(other_side * GROUPING_TOLERANCE)
    return other_window_count > window_count and all(
        -margin <= offset <= other_side + margin - side for offset in (left - other_left, top - other_top)
    )


def _compile_function[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile `function` on its first call, and cache the machine code if a cache directory is writable."""
    try:
        return cast("Function", numba.njit(function, nogil=True, cache=True))
    except RuntimeError:
        return cast("Function", numba.njit(function, nogil=True))


@_compile_function
def _label_components(squares: NDArray[np.int64]) -> NDArray[np.int64]:
    """Label each (left, top, side) square with the lowest index in its connected component."""
    labels = np.arange(len(squares))
    for index in range(len(squares)):
        for other in range(index):
            if labels[index] == labels[other]:
                continue
            left = squares[index, 0] - squares[other, 0]
            top = squares[index, 1] - squares[other, 1]
            side = squares[index, 2] - squares[other, 2]
            distance = max(abs(left), abs(top), abs(left + side), abs(top + side))
            if distance <= GROUPING_TOLERANCE * min(squares[index, 2], squares[other, 2]):
                new_label, old_label = min(labels[index], labels[other]), max(labels[index], labels[other])
                for member in range(index + 1):
                    if labels[member] == old_label:
                        labels[member] = new_label
    return labels


@_compile_function
def _get_corners(rectangle: Any, row_length: int) -> Any:  # noqa: ANN401
    """Return the flat offsets of a rectangle's corners. They are unsigned, which omits the negative-index check."""
    top_left = rectangle[1] * row_length + rectangle[0]
    width, height = rectangle[2], rectangle[3] * row_length
    return (
        np.uint64(top_left),
        np.uint64(top_left + width),
        np.uint64(top_left + height),
        np.uint64(top_left + height + width),
    )


@_compile_function
def _sum_rectangle(integral: Any, offset: Any, corners: Any) -> Any:  # noqa: ANN401
    top_edge = integral[offset + corners[1]] - integral[offset + corners[0]]
    return integral[offset + corners[3]] - integral[offset + corners[2]] - top_edge


@_compile_function
def _score_stage(cascade: Cascade, stage: int, sums: Any, offsets: Any, inverse_norms: Any) -> Any:  # noqa: ANN401
    """Return the score of `stage` for each window in `offsets`.

    The inner loop runs over windows and evaluates both nodes of each tree, so it has no data-dependent branch.
    """
    integral = sums.ravel()
    row_length = sums.shape[1]
    scores = np.zeros(len(offsets))
    leaf_indices = np.zeros(len(offsets), np.uint8)
    for tree in range(cascade.stage_offsets[stage], cascade.stage_offsets[stage + 1]):
        for node in range(2):
            rectangles, threshold = cascade.rectangles[tree, node], cascade.node_thresholds[tree, node]
            first, first_weight = _get_corners(rectangles[0], row_length), rectangles[0, 4]
            second, second_weight = _get_corners(rectangles[1], row_length), rectangles[1, 4]
            third, third_weight = _get_corners(rectangles[2], row_length), rectangles[2, 4]
            for index in range(len(offsets)):
                offset = offsets[index]
                value = first_weight * _sum_rectangle(integral, offset, first)
                value += second_weight * _sum_rectangle(integral, offset, second)
                if third_weight:
                    value += third_weight * _sum_rectangle(integral, offset, third)
                is_right_branch = np.float32(np.int32(value)) * inverse_norms[index] >= threshold
                leaf_indices[index] = 2 * (leaf_indices[index] & 1) + is_right_branch
        for index in range(len(offsets)):
            scores[index] += cascade.leaf_values[tree, leaf_indices[index]]
    return scores


@_compile_function
def _find_windows(cascade: Cascade, sums: Any, squared_sums: Any, row_count: int, stride: int) -> Any:  # noqa: ANN401
    """Return the flat offsets, in the integral image `sums`, of the windows that pass every stage."""
    integral, squared_integral = sums.ravel(), squared_sums.ravel()
    row_length = sums.shape[1]
    interior = _get_corners((1, 1, WINDOW_SIZE - 2, WINDOW_SIZE - 2), row_length)
    area = (WINDOW_SIZE - 2) ** 2
    offsets = np.empty(len(integral), np.uint32)
    inverse_norms = np.empty(len(integral), np.float32)
    window_count: Any = 0
    for top in range(0, row_count, stride):
        for left in range(0, row_length - WINDOW_SIZE, stride):
            offset = np.uint32(top * row_length + left)
            total = float(_sum_rectangle(integral, offset, interior))
            squared_norm = area * _sum_rectangle(squared_integral, offset, interior) - total * total
            if squared_norm > 0:
                offsets[window_count], inverse_norms[window_count] = offset, 1 / np.sqrt(squared_norm)
                window_count += area * np.float64(inverse_norms[window_count]) < 1 / MIN_STANDARD_DEVIATION

    for stage in range(len(cascade.stage_thresholds)):
        if not window_count:
            break
        scores = _score_stage(cascade, stage, sums, offsets[:window_count], inverse_norms)
        window_count = 0
        skipped_offset = -1
        for index in range(len(scores)):
            offset = offsets[index]
            is_accepted = scores[index] >= cascade.stage_thresholds[stage]
            if stage == 0:  # A window that fails the first stage rejects the next window in its row too.
                if offset == skipped_offset:
                    continue
                if not is_accepted:
                    skipped_offset = offset + stride
            offsets[window_count], inverse_norms[window_count] = offset, inverse_norms[index]
            window_count += is_accepted
    return offsets[:window_count]
