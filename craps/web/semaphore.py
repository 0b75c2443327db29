"""A cap on how many requests may do one thing at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class NonBlockingSemaphore:
    """So many at once. Nobody queues: whoever finds them all taken is told so."""

    def __init__(self, count: int) -> None:
        self._semaphore = threading.Semaphore(count)

    @contextmanager
    def one(self) -> Iterator[bool]:
        granted = self._semaphore.acquire(blocking=False)
        try:
            yield granted
        finally:
            if granted:
                self._semaphore.release()
