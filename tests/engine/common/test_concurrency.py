import threading
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.concurrency import prefetch_items


@given(st.lists(st.none() | st.integers()), st.integers(1, 4))
def test_prefetch_items_preserves_order(items, buffer_size):
    with prefetch_items(iter(items), buffer_size) as prefetched_items:
        assert list(prefetched_items) == items


def test_prefetch_items_raises_an_error_after_the_preceding_items():
    with prefetch_items((1 // divisor for divisor in (1, 1, 0, 1)), 8) as quotients:
        assert [next(quotients), next(quotients)] == [1, 1]
        with pytest.raises(ZeroDivisionError):
            next(quotients)


def test_prefetch_items_stops_its_thread_on_early_exit():
    numbers = count()
    thread_count = threading.active_count()
    with prefetch_items(numbers, 5) as prefetched_numbers:
        assert next(prefetched_numbers) == 0
    assert threading.active_count() == thread_count
    assert next(numbers) <= 6
