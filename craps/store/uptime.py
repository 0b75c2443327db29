"""A clock that stands still while the server isn't running, and never goes back.

The system has none: the wall clock can be set, and on Windows the monotonic one counts sleep.
"""

import threading
from collections.abc import Callable

# A longer silence between two readings means that the host slept, or that its clock was set.
_LONGEST_STEP_SECONDS = 40
_BEAT_SECONDS = 10


class Uptime:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._read_at, self._seconds = clock, clock(), 0.0
        self.breaks = 0  # how often it has stood still
        self._lock, self._stopped = threading.Lock(), threading.Event()
        threading.Thread(target=self._beat, name="uptime", daemon=True).start()

    def __call__(self) -> float:
        with self._lock:
            before, self._read_at = self._read_at, self._clock()
            if 0 <= (step := self._read_at - before) <= _LONGEST_STEP_SECONDS:
                self._seconds += step
            else:
                self.breaks += 1
            return self._seconds

    def stop(self) -> None:
        self._stopped.set()

    def _beat(self) -> None:
        """So that a server that nobody visits isn't taken for one that sleeps."""
        while not self._stopped.wait(_BEAT_SECONDS):
            self()
