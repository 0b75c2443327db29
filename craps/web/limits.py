"""Caps on how many requests may do one thing at once, and on how many may guess at a code."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

# Well below the server's threads, so that moves and solo games always find one.
MOST_WAITERS = 32
# More than a full table's worth of updates being drawn at once means that the server is behind.
MOST_DRAWING = 16
WRONG_CODES_A_MINUTE = 30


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


class LongPolls:
    """Each holds a thread, while it waits and while its page is drawn."""

    def __init__(self) -> None:
        self.closed = False
        self.waiting = NonBlockingSemaphore(MOST_WAITERS)
        self.drawing = NonBlockingSemaphore(MOST_DRAWING)


class WrongCodes:
    """The last minute's wrong codes, by address."""

    def __init__(self) -> None:
        self._times: dict[str, deque[float]] = {}
        self._lock = threading.Lock()

    def too_many(self, address: str, now: float) -> bool:
        with self._lock:
            times = self._times.get(address, deque())
            return len(times) == WRONG_CODES_A_MINUTE and 0 <= now - times[0] < 60

    def add(self, address: str, now: float) -> None:
        with self._lock:
            self._times = {a: times for a, times in self._times.items() if now - times[-1] < 60}
            self._times.setdefault(address, deque(maxlen=WRONG_CODES_A_MINUTE)).append(now)
