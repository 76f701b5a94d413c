import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.domain.box import Box

BOXES = st.builds(Box, st.floats(0, 1), st.floats(0, 1), st.floats(0.01, 1), st.floats(0.01, 1))


@given(BOXES, BOXES)
def test_compute_iou_is_symmetric_and_normalized(first, second):
    assert 0 <= first.compute_iou(second) == pytest.approx(second.compute_iou(first))
    assert first.compute_iou(first) == pytest.approx(1)


@given(BOXES, BOXES)
def test_union_contains_its_operand(first, second):
    assert first.union(second).compute_intersection_area(first) == pytest.approx(first.area)
