"""What keeps the tables from crowding out everything else."""

import threading
from collections import deque

from craps.web.semaphore import NonBlockingSemaphore

# Well below the server's threads, so that moves and solo games always find one.
MOST_WAITERS = 32
# More than a full table's worth of updates being drawn at once means that the server is behind.
MOST_DRAWING = 16
WRONG_CODES_A_MINUTE = 30


class LongPolls:
    """Each holds a thread, while it waits and while its page is drawn."""

    def __init__(self) -> None:
        self.closed = False
        self.waiting = NonBlockingSemaphore(MOST_WAITERS)
        self.drawing = NonBlockingSemaphore(MOST_DRAWING)


class WrongCodes:
    """The last minute's wrong table codes, by address."""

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
