"""Concurrency within one task. Decoders and neural networks release the GIL, so a thread can use a second core."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import cast

_END_OF_ITEMS = object()


@contextmanager
def prefetch_items[Item](items: Iterator[Item], buffer_size: int) -> Iterator[Iterator[Item]]:
    """Yield an iterator over `items`, which a background thread produces at most `buffer_size` items in advance.

    The thread has stopped when the block exits.
    """
    executor = ThreadPoolExecutor(1)
    futures = deque(executor.submit(next, items, _END_OF_ITEMS) for _ in range(buffer_size))

    def get_next_item() -> object:
        futures.append(executor.submit(next, items, _END_OF_ITEMS))
        return futures.popleft().result()

    try:
        yield cast("Iterator[Item]", iter(get_next_item, _END_OF_ITEMS))
    finally:
        executor.shutdown(cancel_futures=True)
